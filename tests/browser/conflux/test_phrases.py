from playwright.sync_api import expect

from tests.browser.conflux.games import solved
from tests.phrases.test_reading import ROWS, xlsx
from tidehall.phrases import built_in


def test_a_pasted_list_is_previewed_saved_played_and_edited(served, home, screen):
    page = screen.visit("/puzzles/new")
    page.get_by_label("Name").fill("<b>Ours</b>")
    page.get_by_label("Phrases, one a line").fill("Déjà vu again\nshort")
    screen.hurry_until(page.get_by_text("1 phrase is ready. 1 is left out."))
    expect(page.get_by_text("line 2: too short")).to_be_visible()
    page.reload()
    screen.button("Save the pack").click()
    screen.link("Play: <b>Ours</b>").click()
    screen.button("Start the game").click()
    assert served.deal(screen.game()).phrase == "Déjà vu again"
    expect(page.locator(".phrase-source")).to_have_text("<b>Ours</b>")

    screen.visit("/puzzles")
    screen.link("Edit: <b>Ours</b>").click()
    expect(page.get_by_label("Phrases, one a line")).to_have_value("Déjà vu again")
    page.get_by_label("Upload a file").set_input_files(
        {"name": "a.xlsx", "mimeType": "", "buffer": xlsx([("Phrase", "Category"), *ROWS])}
    )
    screen.hurry_until(page.get_by_text("4 phrases are ready."))
    for _ in range(2):
        screen.button("Save the pack").click()
        screen.link("Edit: <b>Ours</b>").click()
    assert [tuple(each.values()) for each in home.ok("GET", "/packs/1")["phrases"]] == ROWS


def test_the_choice_of_phrases_holds_for_the_quick_buttons(served, screen):
    page = screen.visit("/")
    screen.button("Phrases: English").click()
    page.get_by_role("combobox", name="Phrases").select_option("German")
    page.get_by_label("For children").check()
    screen.button("Done").click()
    page.locator(".poster").first.get_by_role("button", name="Play a friend").click()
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
        screen.navigate("/puzzles/1").get_by_label("Phrases, one a line").fill(text.format(name))
        screen.button("Save the pack").click()
        screen.link("Edit: Ours").wait_for()
        screen.navigate("/")
        expect(screen.button(f"Phrases: {name}")).to_be_visible()

    screen.navigate(f"/games/{won['id']}")
    screen.button("Winner Continues").click()
    screen.answer("Start the game")
    expect(screen.button("Resign")).to_be_visible()
    expect(page.locator(".reign")).to_have_text("$1,900 in 1 win")
    assert home.show(screen.game())["categories"] == ["Animals"]
