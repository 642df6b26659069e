import re

from playwright.sync_api import expect

from tests.browser.conflux.games import drawn
from tests.browser.screen import middle
from tests.serving import serve
from tidehall.conflux.phrases import letters

# In pixels, with every tile held at the start of its flight.
FURTHEST_START_FROM_A_CELL = """() => {
  const cells = [...document.querySelectorAll(".cells .letter")];
  const misses = [...document.querySelectorAll(".phrase-tile b")].flatMap((tile, index) => {
    tile.style.animation = "gather 1s 1000000s backwards";
    const [from, to] = [tile, cells[index]].map((each) => each.getBoundingClientRect());
    tile.style.animation = "none";
    return ["left", "top", "right", "bottom"].map((side) => Math.abs(from[side] - to[side]));
  });
  return Math.max(...misses);
}"""


def pair(served, game, *cards):
    return [square for card in cards for square in served.squares(game, card)]


def miss(served, game):
    return served.squares(game, "100")[0], served.squares(game, "200")[0]


def name_on_turn(view):
    return view["players"][view["due"][0]]["name"]


def letters_in_words(page):
    return "".join(page.locator(".phrase-tile").all_text_contents())


def test_a_game_for_two_is_started_from_home_and_solved_and_its_winner_continues(
    served, screen, home
):
    page = screen.visit("/")
    screen.more_ways("CONFLUX")
    screen.answer("Two at this screen")
    game = home.show(screen.game())
    first, phrase = name_on_turn(game), served.deal(game).phrase
    expect(page.locator(".podium.lit .player-name")).to_have_text(first)
    expect(page.locator(".podium.lit .player-name")).to_have_css("font-weight", "800")

    screen.pick(*pair(served, game, "900"))
    screen.button("SOLVE PUZZLE").click()
    screen.hurry_until(page.get_by_label("Your guess"))
    page.locator("#letters-so-far").click()
    page.keyboard.type("no idea")
    page.reload()
    expect(page.get_by_label("Your guess")).to_have_value("no idea")
    page.keyboard.press("Enter")
    expect(page.locator(".host")).to_contain_text("“no idea” is not it.")
    expect(page.locator("[role=grid] :focus")).to_have_count(1)

    screen.pick(*pair(served, game, "800"))
    screen.hurry_until(page.locator(".square.open:not(.up)").nth(3))
    page.keyboard.press("s")
    screen.hurry_until(page.get_by_label("Your guess"))
    expect(page.get_by_label("Your guess")).to_be_focused()
    page.keyboard.type(phrase.lower())
    screen.stop_time()
    page.keyboard.press("Enter")
    screen.hurry_until(page.locator(".result"))
    expect(page.locator(".result .phrase")).to_have_text(phrase)
    expect(page.locator(".result h2")).to_have_text(f"{first} wins")
    expect(page.locator(".square.open")).to_have_count(25)
    expect(page.locator(".result")).to_be_focused()

    expect(page.locator(".podium.lit")).to_have_count(0)
    screen.hurry_until(page.locator(".gathering"), step=0.5)
    assert letters_in_words(page) == letters(phrase)
    assert page.evaluate(FURTHEST_START_FROM_A_CELL) < 1
    screen.hurry_until(plate := page.locator(".winner-plate"))
    screen.pass_time(0.3)
    assert 0 < int(re.sub(r"\D", "", plate.inner_text())) < 2700
    screen.hurry_until(page.locator(".confetti"), step=0.5)
    expect(plate).to_have_text(f"{first} wins$2,700")
    assert screen.hear(phrase).count(phrase) == 1
    page.clock.resume()

    screen.button("Winner stays on").click()
    page.get_by_label("Challenger: name").fill("Cy")
    screen.button("Start the game").click()
    expect(page.locator(".scoreboard")).to_contain_text("Cy")
    expect(page.locator(".reign")).to_have_text("$2,700 in 1 win")


def test_the_last_pair_is_a_choice_and_matching_it_ends_the_game(served, screen, home):
    game = home.start("conflux", "Ada", "Bo")
    home.pick(game, *pair(served, game, "take", "half", *map(str, range(300, 1000, 100))))
    page = screen.open(game)
    screen.pick(*pair(served, game, "200"))
    expect(page.locator(".last-pair")).to_contain_text("solve now for $1,000, or match the pair")
    screen.pick(*pair(served, game, "100"))
    screen.hurry_until(page.locator(".result"))
    expect(page.locator(".result")).to_contain_text("nobody gets the bonus")
    page.keyboard.press("Escape")
    expect(page.locator(".podium.lit .money")).to_have_text("$4,500")
    expect(page.locator(".winner-plate .money")).to_have_text("$4,500")
    expect(page.locator(".confetti")).to_have_count(0)


def test_with_reduced_motion_or_after_a_reload_the_end_is_there_at_once(served, open_screen, home):
    game = home.start("conflux", "Ada", "Bo")
    screen = open_screen(served, reduced_motion="reduce")
    page = screen.open(game)
    drawn(served, home, game)
    screen.hurry_until(page.locator(".result"), step=1)
    assert page.locator(".winner-plate").all_text_contents() == ["It’s a draw$1,100"]

    screen.stop_time()
    page.emulate_media(reduced_motion="no-preference")
    page.reload()
    screen.hurry_until(page.locator(".result"))
    assert page.locator(".winner-plate").all_text_contents() == ["It’s a draw$1,100"]
    assert letters_in_words(page) == letters(served.deal(game).phrase)


def test_a_take_moves_money_and_a_losing_guess_is_warned_of(served, screen, home):
    game = home.start("conflux", "Ada", "Bo")
    home.pick(game, *pair(served, game, "900", "800", "700"), *miss(served, game))
    page = screen.open(game)
    screen.pick(*pair(served, game, "100"))
    screen.hurry_until(page.locator(".warning"))
    expect(page.locator(".warning")).to_contain_text("would still lose, $1,100 to $2,400")
    screen.stop_time()
    screen.pick(*pair(served, game, "half"))
    screen.hurry_until(page.locator(".coins"))
    expect(page.locator(".change.loss")).to_have_text("\N{MINUS SIGN}$1,200")
    screen.hurry_until(page.locator(".podium.lit .money", has_text="$1,300"))
    expect(page.locator(".warning")).to_have_count(0)


def test_the_solve_button_counts_down_and_goes(served, screen, home):
    game = home.start("conflux", "Ada", "Bo")
    page = screen.open(game)
    screen.stop_time()
    home.pick(game, *pair(served, game, "100"))
    expect(page.locator(".countdown")).to_have_text("10")
    screen.pass_time(7.5)
    expect(page.locator(".countdown")).to_have_text("3")
    screen.pass_time(2.7)
    expect(screen.button("SOLVE PUZZLE")).to_have_count(0)


def test_a_fast_third_click_never_takes_the_opponents_pick(served, screen, home):
    game = home.start("conflux", "Ada", "Bo")
    page = screen.open(game)
    screen.button("Settings").click()
    page.get_by_label("Quick").check()
    page.keyboard.press("Escape")
    screen.stop_time()
    one, two = miss(served, game)
    third = served.squares(game, "300")[0]
    # All before the first answer: the double click is one pick, and the second pick is kept.
    page.evaluate(
        "(all) => all.forEach((n) => document.querySelector(`[data-square='${n}']`).click())",
        [one, one, two, third],
    )
    screen.hurry_until(page.locator(".square.miss"))
    screen.square(third).click(force=True)
    # Between people neither a tap nor the quick pace shortens the look.
    screen.pass_time(2)
    assert page.locator(".square.miss").count() == 2
    screen.pass_time(1)
    expect(page.locator(".square.up")).to_have_count(0)
    assert home.show(game)["seq"] == 2
    screen.hear(f"Square {two}: $200. No match.")


def test_a_missed_pair_shows_for_the_players_time_however_fast_the_next_pick(served, screen, home):
    game = home.start("conflux", "Ada", "Bo")
    page = screen.open(game)
    screen.button("Settings").click()
    page.get_by_label("Very slow").check()
    page.keyboard.press("Escape")
    screen.stop_time()
    home.pick(game, *miss(served, game), served.squares(game, "300")[0])
    expect(page.locator(".square.up .face")).to_have_count(2)
    screen.pass_time(5)
    expect(page.locator(".square.up .face")).to_have_count(2)
    screen.pass_time(1)
    expect(page.locator(".face")).to_have_text("$300")


def test_against_a_bot_a_tap_or_a_key_moves_on_and_never_picks(tmp_path, clock, open_screen):
    # The house's clock stands still, so the bot moves only when it is hurried.
    with serve(tmp_path, clock, bot_pace=1) as served:
        home, screen = served.client(), open_screen(served)
        while (game := home.start("conflux", "Ada", None))["due"] != [0]:
            pass
        page = screen.open(game)
        screen.stop_time()
        covered = middle(screen.square(served.squares(game, "300")[0]))

        home.pick(game, *pair(served, game, "900"))
        expect(page.locator(".square.match")).to_have_count(2)
        with screen.quickly(gap=0.4):
            for _ in range(5):
                page.mouse.click(*covered)
                screen.pass_time(0.4)
        assert page.locator(".square[aria-disabled=false]").count() == 23
        assert (screen.button("SOLVE PUZZLE").count(), home.show(game)["seq"]) == (1, 2)

        home.pick(game, *miss(served, game))
        expect(page.get_by_text("press Space to move on")).to_be_visible()
        page.mouse.click(*covered)
        home.wait_until(game, lambda view: view["seq"] == 5)
        screen.pass_time(0.5)
        assert page.locator(".square.miss").count() == 2
        screen.pass_time(0.5)
        expect(page.locator(".square.up")).to_have_count(1)

        page.keyboard.press("Space")
        home.wait_until(game, lambda view: view["seq"] == 6)
        assert page.locator(".square.up").count() == 1

        page.get_by_role("switch", name="Quick pace").click()
        screen.hurry_until(page.locator(".square[aria-disabled=false]"), step=1)
        view, cards = home.show(game), served.deal(game).cards
        prizes = {cards[each - 1]: each for each in view["legal"] if cards[each - 1] != "wild"}
        home.pick(game, *list(prizes.values())[:2])
        home.wait_until(game, lambda later: later["seq"] == view["seq"] + 3)
        assert page.evaluate("JSON.parse(localStorage.tidehall).missSeconds") == 1


def test_a_guess_is_sent_even_if_the_reply_to_solve_is_still_on_its_way(served, screen, home):
    game = home.start("conflux", "Ada", "Bo")
    page = screen.open(home.pick(game, *pair(served, game, "100")))
    # The request reaches the house, whose stream says so, but its reply never comes.
    page.route("**/moves", lambda route: route.fetch(), times=1)
    screen.button("SOLVE PUZZLE").click()
    page.get_by_label("Your guess").fill(served.deal(game).phrase)
    page.keyboard.press("Enter")
    expect(page.locator(".result")).to_contain_text("solved the puzzle")


def test_only_a_square_that_turns_has_depth_or_webkit_may_leave_others_blank(screen, home):
    screen.open(home.pick(home.start("conflux", "Ada", "Bo"), 1))
    expect(screen.square(1).locator(".panel")).to_have_css("transform-style", "preserve-3d")
    expect(screen.square(2).locator(".panel")).to_have_css("transform-style", "flat")
