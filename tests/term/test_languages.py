from operator import itemgetter

from tests.cli.running import COMMAND
from tests.term.emulator import by_telnet, on_pty
from tests.term.sample import PASSWORD
from tidehall.phrases import built_in


def test_play_follows_the_locale(tmp_path):
    with on_pty([*COMMAND, "play", "--data", tmp_path], fresh=True, LANG="de_DE.UTF-8") as caller:
        caller.sees("Willkommen bei Tidehall").type("l")
        caller.answer("Gegen", "b").answer("Breite", "").answer("Höhe", "").answer("Richtung", "")
        caller.answer("Rand (j=ja, n=nein)", "j").answer("Spieler", "").answer("Stufe", "")
        assert caller.sees("Enter füllt").rows[0].split()[0] == "Rand"


def test_a_switch_is_remembered_and_has_its_umlauts_in_cp437(club, member):
    with by_telnet(club.ports["telnet"], "ansi", encoding="cp437") as caller:
        caller.answer("Your name", "?").sees("Language: English").press("n", "Sprache: Deutsch")
        caller.press("q", "Dein Name").answer("Dein Name", "Ada").answer("Passwort", PASSWORD)
        caller.sees("Passwort, SSH-Schlüssel").press("f", "deine:  dran drin bereit raus")
    with by_telnet(club.ports["telnet"]) as caller:
        caller.answer("Your name", "Ada").answer("Password", PASSWORD).sees("Begriffe")
        assert "Jeder Zug ist gespeichert" in caller.press("q", "Tschüss").text


def test_the_caller_chooses_the_phrases(club, member, caller):
    def dealt():
        caller.press("qc", "Against").answer("Against", "o").sees("Waiting for players")
        return club.deal(max(member.ok("GET", "/games")["games"], key=itemgetter("number"))).phrase

    member.ok("POST", "/packs?name=Ours", content="Our only saying")
    caller.press("p", "Phrases: English").press("p", "Phrases: Deutsch").press(
        "6", "[x] For children"
    )
    assert dealt() in built_in.category("de", "children")
    caller.press("q", "Q:uit").press("pp", "Phrases: Ours")
    assert dealt() == "Our only saying"
    assert "Ada wrote the phrases." in caller.text


def test_any_of_many_categories_can_be_chosen_and_umlauts_typed_in_ascii(club, member):
    rows = "".join(f"Größe Nummer {n};Week {n}\n" for n in range(1, 13))
    member.ok("POST", "/packs?name=Ours", content=f"phrase;category\n{rows}")
    with by_telnet(club.ports["telnet"], "dumb", rows=200) as caller:
        caller.answer("Your name", "Ada").answer("Password", PASSWORD).sees("Q Quit")
        caller.press("p\rp\rp\rn\r12\r", "[x] Week 12").press("q\rc\rk\r\r\r", "Pick a square")
        game = member.ok("GET", "/conflux/saved-game")["game"]
        caller.press("".join(f"{n}\r" for n in club.squares(game, "100")), "Type S")
        caller.press("s\rGröße Nummer 12\r", "solves it")
