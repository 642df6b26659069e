"""A whole evening, with the laptop's stage and three phones on its network."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.serving import serve


class Evening:
    def __init__(self, stack, folder, clock, open_screen):
        self._stack, self._folder, self._clock, self._open_screen = (
            stack,
            folder,
            clock,
            open_screen,
        )
        self.start_house(port=0)
        self.stage = open_screen(self.house, viewport={"width": 800, "height": 600})
        self.phones = {}

    def start_house(self, port):
        self.house = self._stack.enter_context(
            serve(self._folder, self._clock, party=True, port=port)
        )
        self.host = self.house.client()

    def stop_house(self):
        self._stack.close()
        return urlsplit(self.house.url).port

    def phone(self, name, **options):
        self.phones[name] = self._open_screen(
            self.house, reduced_motion="reduce", **PHONE | options
        )
        return self.phones[name]

    def party(self):
        return self.host.ok("GET", "/parties")["parties"][0]

    def game(self):
        return self.host.show({"id": self.party()["game_id"]})

    def on_turn(self):
        return self.party()["on_stage"]["seats"][self.game()["due"][0]]["name"]


def sees(screen, text):
    screen.hurry_until(
        screen.page.get_by_role("main").get_by_text(text).filter(visible=True), step=1
    )


def everyone_joins(evening):
    stage = evening.stage
    stage.visit(f"{evening.house.url}/new/party")
    stage.button("Start the party").click()
    invitation = stage.page.get_by_label("Invitation")
    expect(invitation).to_contain_text(urlsplit(evening.house.site.url).netloc)
    party = evening.party()
    for name in ("Ada", "Bo"):
        evening.phone(name).visit(f"/party/{party['code']}?key={party['key']}")
        evening.phones[name].give_name(name, "Join")
        sees(stage, name)
    oma = evening.phone("Oma", locale="de-DE")
    oma.visit("/").get_by_label("Die vier Buchstaben").fill(party["code"].lower())
    oma.page.get_by_label("Dein Name").fill("Oma")
    oma.button("Mitspielen").click()
    sees(stage, "3 players are here")


def conflux_is_solved_through_a_pause_and_a_restart(evening, clock):
    """Returns the winner's name."""
    stage, oma = evening.stage, evening.phones["Oma"]
    stage.button("Start the game").click()
    stage.page.locator(".tv-game").wait_for()
    game, winner = evening.game(), evening.on_turn()
    phrase, solver = evening.house.deal(game).phrase, evening.phones[winner]
    solver.pick(*evening.house.squares(game, "900"))
    sees(oma, "Du kennst den Begriff?")
    for screen in (stage, *evening.phones.values()):
        assert phrase.lower() not in screen.page.content().lower()

    oma.page.get_by_label("Dein geheimer Tipp").fill(phrase)
    oma.page.reload()
    oma.button("Senden").click()
    sees(stage, "1 guess")
    stage.button("Pause").click()
    sees(solver, "The host has paused the party.")
    port = evening.stop_house()
    sees(solver, "No connection.")
    clock.advance(minutes=10)
    evening.start_house(port)
    stage.button("Go on").click()
    sees(solver, "Your turn!")
    solver.button("SOLVE PUZZLE").click()
    solver.page.get_by_label("Your guess").fill(phrase)
    solver.page.keyboard.press("Enter")
    sees(solver, "You win!")
    sees(oma, "Dein Tipp stimmt: 23 Punkte!")
    sees(stage, "Standings")
    return winner


def teams_play_flut_while_a_phone_is_away(evening, clock):
    stage = evening.stage
    stage.button("Game").click()
    for choice in ("Flut!", "Teams"):
        stage.page.get_by_role("radio", name=choice, exact=True).check()
    with stage.page.expect_response(lambda reply: reply.request.post_data == '{"paused":false}'):
        stage.answer("Save")
    oma = evening.phones["Oma"]
    oma.page.context.set_offline(True)
    clock.advance(seconds=20)
    evening.house.catch_up()
    oma.page.context.set_offline(False)

    movers = []
    for bucket in ("a1", "c3", "e5", "a5"):
        movers.append(evening.on_turn())
        phone = evening.phones[movers[-1]]
        phone.press(phone.bucket(bucket))
    assert (set(movers), evening.game()["seq"]) == ({"Ada", "Bo", "Oma"}, 4)
    stage.hurry_until(stage.page.locator("[data-bucket=a5].last"), step=1)


@pytest.mark.slow
def test_a_family_plays_an_evening(tmp_path, clock, open_screen):
    with ExitStack() as stack:
        evening = Evening(stack, tmp_path, clock, open_screen)
        everyone_joins(evening)
        winner = conflux_is_solved_through_a_pause_and_a_restart(evening, clock)
        teams_play_flut_while_a_phone_is_away(evening, clock)

        stage = evening.stage
        stage.button("End…").click()
        stage.answer("End the party")
        stage.button("End the party").and_(stage.page.locator(".danger")).click()
        sees(stage, f"{winner} wins the evening!")
        sees(stage, "Best guessers")
        sees(evening.phones[winner], "You win the evening!")
        assert evening.house.faults() == []
