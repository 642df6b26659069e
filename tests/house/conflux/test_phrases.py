import pytest

from tidehall.phrases import built_in

SAYINGS = "phrase;category\nIm goldenen Käfig;Oma\nkurz;Oma\nRock & Roll auf der Straße;Opa\n"


def add_pack(client, text=SAYINGS, name="Sprüche", method="POST", path="/packs"):
    options = {"params": {"name": name, "language": "de"}, "content": text.encode("cp1252")}
    return client.ok(method, path, **options)


def top_ten(client, ledger=None):
    query = f"?ledger={ledger}" if ledger else ""
    return [row["name"] for row in client.ok("GET", f"/conflux/top-ten{query}")["reigns"]]


def test_no_phrase_comes_again_until_all_that_were_chosen_have(served, home):
    def dealt(count, **choice):
        return [served.deal(home.start("conflux", "A", "B", **choice)).phrase for _ in range(count)]

    (proverb,) = dealt(1, categories=["proverbs"])
    children = built_in.category("de", "children")
    phrases = dealt(len(children) + 1, language="de", categories=["children"])
    assert sorted(phrases[:-1]) == sorted(children)
    assert phrases[-1] in children
    assert (proverb,) in served.sql("SELECT phrase FROM played_phrases")


@pytest.mark.parametrize("guess", ["rock & roll auf der strasse", "ROCK UND ROLL AUF DER STRAßE"])
def test_a_pack_is_played_in_its_language_and_category(served, home, guess):
    pack = add_pack(home)
    assert [(each["line"], each["error"]) for each in pack["problems"]] == [(3, "too_short")]
    game = home.start("conflux", "Ada", "Bo", pack=pack["id"], categories=["Opa"])
    assert "".join(served.deal(game).layout).replace(" ", "") == "ROCKUNDROLLAUFDERSTRAßE"
    home.move(home.pick(game, *served.squares(game, "100")), "solve")
    assert home.move(game, "guess", text=guess)["outcome"]["reason"] == "solved"


def test_a_pack_is_its_owners(ada, bo):
    pack = add_pack(ada)
    path, missing = f"/packs/{pack['id']}", (404, "not_found")
    assert bo.ok("GET", "/puzzles")["packs"] == []
    assert bo.refused("GET", path) == bo.refused("DELETE", path) == missing
    assert bo.refused("PUT", f"{path}?name=x", content="All mine now") == missing
    assert bo.refused("POST", "/games", {"game": "conflux", "pack": pack["id"]}) == missing
    assert len(ada.ok("GET", path)["phrases"]) == 2


def test_a_game_says_that_its_host_wrote_the_phrases_and_stays_out_of_the_top_ten(club, ada, bo):
    game = ada.open("conflux", pack=add_pack(ada)["id"])
    (listed,) = bo.ok("GET", "/lobby")["games"]
    assert (listed["pack"], listed["language"]) == ({"name": "Sprüche", "by": 0}, "de")
    bo.act(game, "join")
    ada.move(game, "resign")
    assert (top_ten(bo, "live"), top_ten(bo)) == ([], ["Bo"])
    assert bo.refused_act(game, "continue", {"kind": "open"}) == (403, "forbidden")
    bo.act(game, "rematch")
    again = ada.act(game, "rematch")
    assert again["pack"] == listed["pack"]
    assert club.deal(again).phrase != club.deal(game).phrase
    assert club.faults() == []


def test_a_game_outlasts_its_pack(ada, bo):
    pack = add_pack(ada)
    game = ada.open("conflux", pack=pack["id"])
    ada.ok("DELETE", f"/packs/{pack['id']}")
    assert bo.act(game, "join")["status"] == "running"
    assert ada.move(game, "resign")["phrase"] in SAYINGS
    assert ada.refused_act(game, "rematch") == (409, "not_offered")


def test_a_pack_is_replaced_only_when_that_is_asked_for(home):
    path = f"/packs/{add_pack(home)['id']}"
    assert home.refused("POST", "/packs?name=SPRÜCHE", content="Something else") == (
        409,
        "name_taken",
    )
    assert home.refused("PUT", f"{path}?name=x", content="short") == (422, "bad_pack")
    assert home.refused("PUT", f"{path}?name=x", content=bytes(2**21 + 1)) == (413, "too_large")
    assert home.ok("GET", path)["count"] == 2
    add_pack(home, "A long list of one\n" * 2000, "New", "PUT", path)
    assert home.ok("GET", path)["phrases"] == [{"phrase": "A long list of one", "category": ""}]


def test_an_unknown_category_is_refused(home):
    wanted = {"game": "conflux", "categories": ["songs"]}
    assert home.refused("POST", "/games", wanted) == (422, "bad_request")


def test_the_computer_solves_a_packs_phrase(served, home):
    players = [{"kind": "bot", "level": "master"}] * 2
    pack = add_pack(home, "Großmutters Käsekuchen ist der beste")["id"]
    game = home.ok("POST", "/games", {"game": "conflux", "players": players, "pack": pack})
    assert home.wait_until(game, lambda view: view["over"])["outcome"]["reason"] == "solved"


def test_packs_leave_with_their_account(club, ada, bo):
    game = ada.open("conflux", bo, pack=add_pack(ada)["id"], categories=["Oma"])
    assert ada.ok("GET", "/me/export")["packs"][0]["phrases"][0]["phrase"] == "Im goldenen Käfig"
    ada.ok("DELETE", "/me", {})
    assert club.sql("SELECT id FROM packs") == []
    assert (bo.show(game)["pack"]["name"], bo.show(game)["categories"]) == ("", [])
    assert club.faults() == []
