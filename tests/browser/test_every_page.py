"""What must hold on every page, in every state that a tour can reach."""

import re
from pathlib import Path

import pytest

from tests.browser.screen import PHONE
from tests.browser.today.daily_deal import pair, stored_deal
from tests.browser.today.problem_moves import wrong_move
from tests.browser.today.scores import score
from tests.house.bbs.members import plays_for
from tests.languages import bracketed
from tests.lived_in import play_out
from tests.serving import serve
from tidehall.house.club import letting_in
from tidehall.problems import collection
from tidehall.web.client.release import STATIC

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

WORDS_ON_THE_PAGE = """() => {
  const found = [];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    const phrases = ".cells, .phrase, .phrase-lines, .phone-phrase, .letters-so-far";
    const untranslated = `${phrases}, .solo-heading time, .phone-code, code`;
    if (!parentElement.closest(untranslated)) found.push(data);
  }
  for (const name of ["aria-label", "title", "placeholder"]) {
    for (const each of document.querySelectorAll(`[${name}]`)) found.push(each.getAttribute(name));
  }
  return [...found, document.title];
}"""

# Rules that apply to this page, from stylesheets that its modules have not brought along.
# Reading all the styles takes longer than the check, so a tab does it once and keeps the result.
RULES_NOT_LOADED = """(texts) => {
  const rules = (parent) =>
    [...parent.cssRules].flatMap((rule) =>
      rule instanceof CSSConditionRule ? rules(rule) : rule instanceof CSSStyleRule ? rule : []);
  if (texts) {
    const all = new CSSStyleSheet();
    all.replaceSync(texts);
    sessionStorage.allRules = JSON.stringify(rules(all).map((r) => [r.selectorText, r.cssText]));
  }
  if (!sessionStorage.allRules) return null;
  const sheets = [...document.styleSheets, ...document.adoptedStyleSheets];
  const loaded = new Set(sheets.flatMap(rules).map((rule) => rule.cssText));
  return JSON.parse(sessionStorage.allRules)
    .filter(([selector, text]) => !loaded.has(text) && document.querySelector(selector))
    .map(([selector]) => selector);
}"""
ALL_STYLES = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.css"))

# Names, and what the browser itself puts into German.
UNTRANSLATED = re.compile(
    r"Tidehall|CONFLUX|Flut!|Preact|htm|Bricolage Grotesque|Ada|Bo|\bund\b"
    r"|Shrimp|Guppy|Otter|Mako|Kraken|Pebble"
    r"|English|Englisch|Deutsch|½|\b(Mo|Di|Mi|Do|Fr|Sa|So)\b"
    r"|\w+tag, \d+\. \w+|Mittwoch, \d+\. \w+|\b[a-k]\d*\b"
)


def stops(go, *paths, dialogs=True):
    """Stops on each page, and with `dialogs` in each of its dialogs too."""
    for path in paths:
        page = go(path)
        yield path
        for opener in page.locator("main [aria-haspopup=dialog]").all() if dialogs else ():
            opener.click()
            page.get_by_role("dialog").wait_for()
            yield f"{path}: {opener.text_content()}"
            page.keyboard.press("Escape")


def private_tour(served, screen, go):
    home, page = served.client(), screen.page
    finished = home.fill_to_the_end(home.start("flut", "Ada", "Bo", width=3, height=3))
    flut = home.fill(home.start("flut", "Ada", "Bo", None), "a1")
    won = home.move(home.start("conflux", "Ada", "Bo"), "resign")
    games = (f"/games/{game['id']}" for game in (finished, flut, won))
    by_game = (
        f"/{part}/{game}"
        for part in ("new", "rules", "learn", "scores")
        for game in ("flut", "conflux")
    )
    home.ok("POST", "/packs?name=42", content="phrase,category\n12345678,1\n23456789,2")
    yield from stops(go, "/learn/flut/take", "/puzzles")
    go("/puzzles/1").locator("textarea").fill("12345678\n1")
    screen.hurry_until(page.locator(".pack-rows.notice"))
    yield "a pack's preview"
    yield from stops(
        go, "/", "/games", "/about", "/nowhere", f"/games/{won['id']}/replay", *games, *by_game
    )
    lost = home.fill(home.start("flut", "Ada", "Bo", width=4, height=4), "b2", "c2", "b2", "c2")
    go(f"/games/{home.move(lost, 'resign', seat=1)['id']}/review").locator(
        ".turning-points button"
    ).first.click()
    yield "the review"
    screen.page.locator(".coach-buttons button").last.click()
    screen.page.locator(".coach-buttons [aria-pressed]").first.click()
    screen.page.locator(".line-bar li button").last.click()
    yield "a line of the review"

    day = home.ok("POST", "/today/conflux")["date"]
    for seq, square in enumerate(pair(stored_deal(served), "100")):
        home.ok("POST", "/today/conflux/moves", {"action": "pick", "square": square, "seq": seq})
    yield from stops(go, f"/today/conflux/{day}")
    number = home.ok("POST", "/today/flut")["number"]
    mistake = wrong_move(collection.problem(number).position)
    home.ok("POST", f"/flut/problems/{number}/tries", {"moves": [mistake]})
    go(f"/today/flut/{day}").locator(".line-bar").wait_for()
    yield "a problem's refutation"
    go("/practice")
    yield "practice"

    beaten = home.move(home.start("conflux", "Ada", None), "resign")
    for path, shown in (
        (f"/games/{beaten['id']}", ".rival strong:not(:empty)"),
        ("/ladder/conflux", ".ladder"),
    ):
        go(path).locator(shown).wait_for()
        yield path

    conflux = home.start("conflux", "Ada", "Bo", solve_seconds=600)
    home.pick(conflux, *served.squares(conflux, "100"))
    yield from stops(go, f"/games/{conflux['id']}")
    go("/").locator(".for-you .icon-button").first.click()
    page.get_by_role("dialog").wait_for()
    yield "the question"
    go(f"/games/{conflux['id']}")
    home.move(conflux, "solve")
    page.locator(".guess").wait_for()
    yield "the guess"
    page.locator("header [aria-haspopup=dialog]").click()
    page.get_by_role("dialog").wait_for()
    yield "the settings"


def public_tour(served, screen, go):
    ada, bo = served.guest("Ada"), served.guest("Bo")
    plays_for(served, "Ada", "1" * 40)
    plays_for(served, "Bo", "2")
    play_out(ada.open("flut", bo, width=3, height=3), ada, bo)
    ada.open("flut", bo, pace="daily")
    ada.open("flut", pace="daily")
    invitation = bo.open("flut", pace="daily")
    bo.move(ada.open("flut", bo, pace="daily"), "resign")
    seeking = ada.open("flut")
    post = bo.ok("POST", "/wall", {"text": "42"})
    waiting, running, finished = bo.open("conflux"), bo.open("flut", ada), bo.open("conflux", ada)
    bo.act(bo.move(finished, "resign"), "rematch")
    yield from stops(go, f"/join/{waiting['id']}", "/account", "/mail/unsubscribe/x")
    go(f"/games/{running['id']}")
    yield "Sign in to play"
    first_owner = served.run(served.house.write(letting_in.first_owners_link))
    ada.ok("POST", f"/links/{first_owner}", {})
    ada.ok("POST", f"/posts/{post['id']}/reports")
    sign_in_link = ada.ok("POST", "/members/3/sign-in-link")["url"]
    for url in sign_in_link, ada.ok("POST", "/invitations")["url"]:
        go(url.removeprefix(served.url))
        yield url
    screen.sign_in_as(ada)
    yield from stops(go, f"/join/{invitation['id']}")
    cup = ada.ok(
        "POST", "/tournaments", {"name": "7", "format": "swiss", "options": {"game": "flut"}}
    )
    go("/tournaments")
    yield "the tournaments"
    go(f"/tournaments/{cup['id']}/edit").locator(".tournament-options .stepper").first.wait_for()
    yield "a tournament's set-up"
    go("/new/tournament").locator(".suggested-length").wait_for()
    yield "a new tournament"
    go(f"/games/{seeking['id']}").locator(".bell").click()
    screen.page.get_by_role("dialog").wait_for()
    yield "the waiting room and its alerts"
    screen.page.keyboard.press("Escape")
    games = (f"/games/{game['id']}" for game in (running, finished))
    for player, name, picks in (ada, "Ada", 30), (bo, "Bo", 12):
        score(served, name, picks)
        problem = player.ok("GET", "/today")["flut"]["problem"]
        player.ok("POST", f"/flut/problems/{problem}/tries", {"moves": [], "give_up": True})
    go("/today").locator(".today-spread").wait_for()
    yield "the day's results"
    go("/scores/boards").locator(".bbs-league .own").get_by_text("1" * 40).wait_for()
    yield "the boards' league"
    ada.ok("POST", "/club/boards", {"name": "2" * 40, "address": "192.0.2.7"})
    owners = ("/club", "/club/posts", "/club/games", "/club/boards", "/club/members")
    yield from stops(go, "/players", "/players/Bo", *owners, dialogs=False)
    screen.page.get_by_role("button", name="Bo").click()
    yield "a member"
    screen.page.keyboard.press("Escape")
    yield from stops(go, "/", "/account", "/new/flut", "/scores/conflux", *games, "/tables")
    yield from stops(go, "/tables/new", "/tables/4", "/tables/2", "/tables/1", dialogs=False)
    screen.bucket("a1").click()
    screen.page.locator(".confirmation").wait_for()
    yield "the confirmation"
    yield from league_stops(served, screen, go, ada, bo)
    yield from big_screen_stops(served, screen, go, ada, bo)


def league_stops(served, screen, go, ada, bo):
    """Ada directs and plays."""
    wanted = {"name": "7", "format": "league", "occasion": "season", "options": {"game": "flut"}}
    league = f"/tournaments/{ada.ok('POST', '/tournaments', wanted)['id']}"
    for player in bo, ada, served.guest("42"):
        player.ok("POST", f"{league}/join")
    page = go(league)
    yield "an open tournament"
    [game] = ada.ok("POST", f"{league}/start")["rounds"][0]["games"]
    page.locator(".director-panel summary").click()
    yield "its standings and controls"
    page.locator("[value=rounds]").check()
    yield "a round"
    ada.ok("PUT", f"{league}/results/{game['id']}", {"places": [1, 2]})
    ada.ok("POST", f"{league}/finish")
    page.locator("[value=cross-table]").check()
    page.locator(".small-podium").wait_for()
    yield "the podium and the cross-table"


def big_screen_stops(served, screen, go, ada, bo):
    people = {"Ada": ada, "Bo": bo, "43": served.guest("43")}
    wanted = {"name": "8", "format": "swiss", "options": {"game": "flut"}}
    swiss = f"/tournaments/{ada.ok('POST', '/tournaments', wanted)['id']}"
    for player in people.values():
        player.ok("POST", f"{swiss}/join")
    [game] = ada.ok("POST", f"{swiss}/start")["rounds"][0]["games"]
    for name in game["players"]:
        people[name].show(game)
    go(f"{swiss}/stage").locator(".flut-board").wait_for()
    yield "a tournament's big screen"
    people[game["players"][0]].move(game, "resign")
    screen.hurry_until(screen.page.get_by_role("timer"), step=2)
    yield "its break"


def party_tour(served, screen, go):
    """The browser is the host's, on the stage and also as a guest's phone."""
    home = served.client()
    code = home.ok("POST", "/parties", {"options": {"game": "conflux"}})["code"]
    party, phone = f"/parties/{code}", f"/party/{code}"

    def both_screens(moment, on_stage, on_phone):
        for path, shown in ((f"{phone}/stage", on_stage), (phone, on_phone)):
            screen.hurry_until(go(path).locator(shown))
            yield f"{path}: {moment}"

    for name in ("Ada", "Pebble"):
        home.ok("POST", f"{party}/members", {"name": name})
    yield from stops(go, "/new/party")
    go("/party")
    yield "the code"
    go(phone).get_by_role("textbox").fill("Bo")
    yield "the name"
    screen.page.keyboard.press("Enter")
    screen.page.locator(".phone-rules").wait_for()
    yield from both_screens("the lobby", ".tv-lobby", ".phone-rules")
    game = {"id": home.ok("POST", f"{party}/next")["game_id"]}
    home.pick(game, *served.squares(game, "900"))
    yield from both_screens("a game", ".tv-game", ".phone-guess")
    home.move(game, "resign")
    yield from both_screens("its end", ".tv-results", ".phone-next")
    home.ok("POST", f"{party}/end")
    yield from both_screens("the podium", ".tv-podium", ".phone-podium")


MAIL = {"smtp_url": "smtp://127.0.0.1:1", "mail_from": "house@example.org"}
houses = pytest.mark.parametrize(
    ("tour", "public"),
    [(private_tour, None), (public_tour, MAIL), (party_tour, None)],
    ids=["private", "public", "party"],
)


@houses
def test_on_a_desk_every_page_is_accessible_and_every_word_from_the_catalogue(
    public, tour, tmp_path, clock, open_screen
):
    with serve(tmp_path, clock, public=public, catalogues=bracketed(tmp_path)) as house:
        screen = open_screen(house, color_scheme="light", locale="de-DE", reduced_motion="reduce")
        checks = violations, overflow, stray_words, missing_styles
        # Each page is loaded afresh, or it could use styles and texts that another has brought.
        assert faults_on(tour(house, screen, screen.visit), screen.page, *checks) == []


@houses
def test_on_a_dark_german_phone_every_page_is_accessible_and_fits(
    public, tour, tmp_path, clock, open_screen
):
    with serve(tmp_path, clock, public=public) as house:
        options = {"color_scheme": "dark", "locale": "de-DE", "reduced_motion": "reduce", **PHONE}
        screen = open_screen(house, **options)
        checks = violations, overflow, fields_that_zoom
        assert faults_on(tour(house, screen, screen.navigate), screen.page, *checks) == []


def faults_on(tour, page, *checks):
    page.add_init_script(path=AXE)
    return [(stop, fault) for stop in tour for check in checks for fault in check(page)]


def violations(page):
    # Describing every element that passes takes axe longer than checking it.
    options = {"runOnly": WCAG, "resultTypes": ["violations"]}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def overflow(page):
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        yield "too wide"


def fields_that_zoom(page):
    """iOS zooms in on a field with text under 16 pixels, and does not zoom out again."""
    return page.locator("select, textarea, input[type=text]").evaluate_all(
        """(fields) => fields
          .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
          .map((field) => field.outerHTML)"""
    )


def stray_words(page):
    for text in page.evaluate(WORDS_ON_THE_PAGE):
        # A message may stop at a name that has an element of its own.
        rest = UNTRANSLATED.sub("", re.sub("⟦.*⟧|⟦.* $", "", text))
        yield from re.findall(r"[^\W\d]+", rest)


def missing_styles(page):
    found = page.evaluate(RULES_NOT_LOADED)
    return page.evaluate(RULES_NOT_LOADED, ALL_STYLES) if found is None else found
