from playwright.sync_api import expect

from tests.browser.conflux.games import solved
from tests.phrases.files import xlsx
from tests.phrases.test_reading import ROWS
from tidehall.phrases import built_in


def cell(page, name):
    return page.get_by_label(name, exact=True)


def upload(page, data):
    file = {"name": "Words.csv", "mimeType": "", "buffer": data}
    page.get_by_label("Upload a file").set_input_files(file)


def save(screen, home, *answers):
    screen.button("Save the pack").click()
    for answer in answers:
        screen.answer(answer)
    screen.link("Make a pack").wait_for()
    return [tuple(each.values()) for each in home.ok("GET", "/packs/1")["phrases"]]


def test_a_pasted_list_is_previewed_saved_and_played(served, home, screen):
    page = screen.visit("/puzzles/new")
    page.get_by_label("Name").fill("<b>Ours</b>")
    page.get_by_label("Phrases, one a line").fill("Déjà vu again\nshort")
    screen.hurry_until(page.get_by_text("1 phrase is ready. 1 is left out."))
    expect(page.get_by_text("line 2: too short")).to_be_visible()
    page.reload()
    screen.button("Save the pack").click()
    screen.answer("Leave out and save")
    screen.link("Play: <b>Ours</b>").click()
    screen.button("Start the game").click()
    assert served.deal(screen.game()).phrase == "Déjà vu again"
    expect(page.locator(".phrase-source")).to_have_text("<b>Ours</b>")


def test_a_files_columns_are_chosen_and_its_rows_mended(home, screen):
    page = screen.visit("/puzzles/new")
    lines = ["breakfast;Œufs à la neige", "cat;Chat", "dear;Chère Marie:", "bye;Au revoir"]
    upload(page, "\n".join(lines).encode("cp1252"))
    screen.hurry_until(page.get_by_text("so column 1 was taken"))
    page.get_by_role("combobox", name="Phrase").select_option("Column 2")
    page.get_by_role("combobox", name="Encoding").select_option("Cyrillic")
    screen.hurry_until(page.get_by_role("cell", name="Њufs"))
    page.get_by_role("combobox", name="Encoding").select_option("Western European")
    screen.button("Add 4 rows").click()

    expect(page.get_by_text("Left out: too short")).to_be_visible()
    cell(page, "Phrase 2").fill("Le chat noir")
    cell(page, "Also right in row 2").fill("Chat noir; Minou")
    screen.button("Keep it").click()
    screen.button("Remove row 1").click()
    screen.button("Put it back").click()
    screen.button("Remove row 4").click()
    screen.button("Add a row").click()
    page.keyboard.type("le chat noir")
    screen.hurry_until(page.get_by_text("Left out: repeats row 2"))
    cell(page, "Phrase 4").fill("Bon appétit")
    assert save(screen, home) == [
        ("Œufs à la neige", "", []),
        ("Le chat noir", "", ["Chat noir", "Minou"]),
        ("Chère Marie:", "", []),
        ("Bon appétit", "", []),
    ]


def test_a_saved_pack_is_kept_exactly_and_an_upload_asks_whether_it_replaces_it(home, screen):
    wars = [(f"{n}. Weltkrieg", "", []) for n in "123"]
    home.ok("POST", "/packs?name=Ours&format=rows", [{"phrase": each[0]} for each in wars])
    uploaded = [(*row, []) for row in ROWS]
    for button, result in ("Add 4 rows", wars + uploaded), ("Replace the pack’s 7 rows", uploaded):
        page = screen.visit("/puzzles/1")
        upload(page, xlsx([("Phrase", "Category"), *ROWS]))
        screen.hurry_until(screen.button(button))
        screen.button("Save the pack").click()
        expect(page.get_by_text("First say whether")).to_be_visible()
        screen.button(button).click()
        assert save(screen, home) == result


def test_a_draft_says_so_until_it_is_discarded_and_replaces_no_newer_pack_unasked(home, screen):
    home.ok("POST", "/packs?name=Ours", content="Polar bear")
    page = screen.visit("/puzzles/1")
    cell(page, "Phrase 1").fill("Guinea pig")
    screen.navigate("/puzzles")
    screen.link("Edit: Ours").click()
    expect(cell(page, "Phrase 1")).to_have_value("Guinea pig")
    expect(page.get_by_text("Draft, not saved yet")).to_be_visible()
    screen.button("Discard").click()
    screen.answer("Discard")
    expect(cell(page, "Phrase 1")).to_have_value("Polar bear")
    page.reload()
    expect(page.get_by_text("No changes")).to_be_visible()

    cell(page, "Phrase 1").fill("Train station")
    home.ok("PUT", "/packs/1?name=Ours", content="Apple crumble")
    assert save(screen, home, "Replace") == [("Train station", "", [])]


def test_a_large_pack_is_paged_and_searched_and_only_its_changed_rows_are_sent(home, screen):
    home.ok("POST", "/packs?name=Ours", content="".join(f"Room {n:04}a\n" for n in range(1, 1202)))
    page = screen.visit("/puzzles/1")
    expect(page.locator("li.pack-row")).to_have_count(15)
    screen.button("Last page").click()
    expect(cell(page, "Phrase 1,201")).to_have_value("Room 1201a")
    cell(page, "Search").fill("room 0777")
    with page.expect_response("**/preview?*") as checked:
        cell(page, "Phrase 777").fill("Attic")
        screen.hurry_until(page.get_by_text("Left out: too short"))
    assert [each["row"] for each in checked.value.json()["problems"]] == [0]
    cell(page, "Search").fill("")
    page.get_by_label("Left out (1)").check()
    expect(page.locator("li.pack-row")).to_have_count(1)
    cell(page, "Phrase 777").fill("Room 0001a")
    assert len(save(screen, home, "Leave out and save")) == 1200


def test_the_choice_of_phrases_holds_for_the_quick_buttons(served, screen):
    page = screen.visit("/")
    screen.more_ways("CONFLUX")
    screen.button("Phrases: English").click()
    page.get_by_role("combobox", name="Phrases").select_option("German")
    page.get_by_label("For children").check()
    screen.button("Done").click()
    screen.answer("Two at this screen")
    assert served.deal(screen.game()).phrase in built_in.category("de", "children")


def test_play_online_passes_by_a_pack_and_another_language(club, ada, bo, cy, open_screen):
    ada.open("conflux", pack=ada.ok("POST", "/packs?name=Mine", content="Ada knows this")["id"])
    bo.open("conflux", language="de")
    screen = open_screen(club).sign_in_as(cy)
    page = screen.visit("/")
    expect(page.locator(".lobby")).to_contain_text("Mine · phrases written by Ada")
    screen.button("Play online").first.click()
    expect(page.get_by_role("heading", name="Waiting for 1 more player")).to_be_visible()


def test_a_category_stays_chosen_and_its_winner_continues_after_it_is_renamed(served, screen, home):
    text = "phrase; category\nA cat in a hat; {0}\nA dog in a fog; {0}\nBread and butter; Food"
    home.ok("POST", "/packs?name=Ours", content=text.format("Pets"))
    page = screen.visit("/new/conflux")
    page.get_by_role("combobox", name="Phrases").select_option("Ours")
    page.get_by_label("Pets").check()
    screen.button("Start the game").click()
    won = solved(served, home, screen.game())

    for name in ("Pets", "Animals"):
        screen.navigate("/puzzles/1")
        for row in (1, 2):
            cell(page, f"Category of row {row}").fill(name)
        screen.button("Save the pack").click()
        screen.link("Edit: Ours").wait_for()
        screen.navigate("/")
        expect(screen.more_ways("CONFLUX")).to_contain_text(f"Phrases: {name}")

    screen.navigate(f"/games/{won['id']}")
    screen.button("Winner stays on").click()
    screen.answer("Start the game")
    expect(screen.button("Resign")).to_be_visible()
    expect(page.locator(".reign")).to_have_text("$1,900 in 1 win")
    assert home.show(screen.game())["categories"] == ["Animals"]


def test_a_chosen_separator_holds_while_the_list_is_typed_on(home, screen):
    page = screen.visit("/puzzles/new")
    lines = "Animal: Polar bear\nAnimal: Guinea pig\nAnimal: Sea turtle"
    page.get_by_label("Name").fill("Ours")
    page.get_by_label("Phrases, one a line").fill(lines)
    page.get_by_label("Separator").select_option("none")
    page.get_by_label("Phrases, one a line").fill(lines + "s")
    expect(page.get_by_role("cell", name="Animal: Sea turtles")).to_be_visible()
    assert save(screen, home)[0][0] == "Animal: Polar bear"


def test_the_editor_asks_whoever_has_been_signed_out_to_sign_in(club, ada, open_screen):
    ada.ok("POST", "/packs?name=Ours", content="Polar bear")
    page = open_screen(club).sign_in_as(ada).visit("/puzzles/1")
    expect(cell(page, "Phrase 1")).to_have_value("Polar bear")
    ada.ok("DELETE", "/session")
    expect(page.locator("h1")).to_have_text("Not signed in")
    expect(page.get_by_role("main").get_by_role("link", name="Sign in")).to_be_visible()
