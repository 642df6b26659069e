"""Playing without sight and without a mouse."""

import re
import time

from playwright.sync_api import expect

from tests.serving import PATIENCE


class Listener:
    """Someone who has only a keyboard, and what a screen reader is told."""

    def __init__(self, screen, game):
        self.screen, self.page = screen, screen.open(game)
        self.box = self.page.get_by_label("Type a move")
        for _ in range(30):
            if self.page.evaluate("Boolean(document.activeElement.closest('.move-box'))"):
                break
            self.page.keyboard.press("Tab")
        expect(self.box).to_be_focused()

    def hear(self, pattern):
        """All that has been said since last time, up to and including the pattern."""
        give_up = time.monotonic() + PATIENCE
        while not re.search(pattern, said := self.screen.announced()):
            assert time.monotonic() < give_up, f"only heard: {said}"
            self.screen.pass_time(1)
        self.page.evaluate("announced.length = 0")
        return said

    def enter(self, text, until):
        self.page.keyboard.type(f"{text}\n")
        return self.hear(until)


def test_flut_is_finished_by_ear_and_the_focus_stays(home, screen):
    game = home.start("flut", "Ada", None, width=3, height=3)
    ada, said = Listener(screen, game), ""
    assert "They go from a1 to c3" in ada.enter("z9", "no bucket")
    while not re.search("wins|share", said):
        board = ada.enter("?", r"Your turn\.")
        closed = " ".join(re.findall(r"Guppy, [^.]*|full \(\d\): [^.]*", board))
        bucket = next(c + r for r in "123" for c in "abc" if c + r not in closed)
        said = ada.enter(bucket.upper(), r"Your turn\.|wins|share")
        assert f"Ada fills {bucket}" in said
    assert home.show(game)["over"]
    expect(ada.box).to_be_focused()


def test_conflux_is_cleared_by_ear_and_nothing_covered_is_told(served, home, screen):
    game = home.start("conflux", "Ada", "Bo", solve_seconds=600)
    # Three pairs and the wild cards are left.
    for card in "take", "half", *map(str, range(400, 1000, 100)):
        home.pick(game, *served.squares(game, card))
    pair, seen, said = Listener(screen, game), {}, ""
    turned = r"Square (\d+): ([^.]+)\."
    while "The phrase" not in said:
        board = pair.enter("?", "Covered")
        up = re.findall(turned, board)
        covered = re.search(r"Covered: ([^.]+)", board)[1].split(", ")
        closed = [square for square in covered if square not in dict(up)]
        twins = [square for square in closed if up and seen.get(square) == up[-1][1]]
        square = (twins or sorted(closed, key=seen.__contains__))[0]
        more = up and any(face != "Wild card" for _, face in up)
        said = pair.enter(
            square,
            r"turn\.|so far|The phrase"
            if more
            else rf"Square {square}: Wild|so far|The phrase"
            if up
            else turned,
        )
        told = {int(each) for each, _ in re.findall(turned, said)}
        assert told - set(home.show(game)["cleared"]) <= {int(square)} <= told
        seen |= re.findall(turned, said)
    assert served.deal(game).phrase in said
    expect(pair.box).to_be_focused()


def test_the_countdown_is_told_and_a_guess_hands_the_focus_back(served, home, screen):
    game = home.start("conflux", "Ada", "Bo")
    ada = Listener(screen, game)
    screen.stop_time()
    home.pick(game, *served.squares(game, "100"))
    ada.hear("10 seconds to solve")
    assert "4 seconds left to solve." in ada.hear("The time to solve is over")
    home.pick(game, *served.squares(game, "200"))
    ada.hear("10 seconds to solve")
    ada.enter("s", "is solving")
    expect(screen.page.get_by_label("Your guess")).to_be_focused()
    ada.enter("no idea", "is not it")
    expect(ada.box).to_be_focused()


def test_a_typed_daily_move_is_confirmed(club, ada, bo, open_screen):
    game = ada.open("flut", bo, pace="daily")
    listener = Listener(open_screen(club).sign_in_as(ada), game)
    listener.enter("c3", "Press Enter again")
    assert ada.show(game)["seq"] == 0
    listener.enter("", "Ada fills c3")


def test_a_pick_typed_during_a_miss_is_not_the_other_players(served, home, screen):
    game = home.start("conflux", "Ada", "Bo")
    one, two, three = (served.squares(game, card)[0] for card in ("100", "200", "300"))
    pair = Listener(screen, game)
    pair.enter(f"{one} {two}", "A number from 1 to 25")
    pair.enter(one, "Square")
    screen.stop_time()
    pair.enter(two, "No match")
    pair.enter(three, "Not played")
    assert home.show(game)["seq"] == 2


def test_what_others_do_is_told_and_the_focus_keeps_its_place(club, ada, bo, open_screen):
    game = ada.open("flut", bo)
    listener = Listener(open_screen(club).sign_in_as(ada), game)
    for player, bucket in zip([ada, bo] * 3, ["a1", "b1", "a1", "e5", "a1"], strict=False):
        player.fill(game, bucket)
    listener.hear(r"Taken: b1\. A third more: a2\.")
    bo.move(game, "resign")
    listener.hear("Ada wins")
    listener.screen.button("Rematch").focus()
    bo.act(game, "rematch")
    listener.hear("You are offered a rematch")
    expect(listener.page.locator(".result")).to_be_focused()


def test_a_daily_turn_is_told_when_it_falls_due(club, clock, ada, bo, open_screen):
    game = ada.fill(ada.open("flut", bo, pace="daily"), "a1")
    listener = Listener(open_screen(club).sign_in_as(ada), game)
    clock.advance(days=4)
    club.catch_up()
    listener.hear(r"Your turn\. Two moves")
    bo.act(game, "wall", {"text": "Hurry up"})
    listener.hear("Bo writes: Hurry up")
