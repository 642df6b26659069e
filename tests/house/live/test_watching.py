from tests.serving import serve


def test_a_stream_sends_the_view_now_and_then_one_for_each_change(served, home):
    game = home.ok("POST", "/games", {"game": "flut"})
    with home.events(game) as views:
        assert next(views)["status"] == "waiting"
        served.guest("Bo").ok("POST", f"/games/{game['id']}/join")
        home.fill(game, "a1")
        assert [next(views)["due"] for _ in range(2)] == [[0], [1]]


def test_moves_made_through_another_process_arrive_one_by_one(served, home, tmp_path, clock):
    game = home.start("conflux", "Ada", "Bo")
    squares = [served.squares(game, card)[0] for card in ("100", "200", "300")]
    with home.events(game) as views, serve(tmp_path / "data", clock) as other:
        next(views)
        other.client().pick(game, *squares)
        assert [next(views)["last"]["kind"] for _ in squares] == ["pick", "miss", "pick"]


def test_a_missed_pair_is_not_sent_again(served, home, clock):
    game = home.start("conflux", "Ada", "Bo")
    missed = home.pick(game, served.squares(game, "100")[0], served.squares(game, "200")[0])
    assert [face["card"] for face in missed["last"]["faces"]] == ["100", "200"]
    clock.advance(seconds=3)
    with home.events(game) as views:
        assert next(views)["last"]["faces"] == []


def test_the_record_of_conflux_waits_for_the_end(served, home):
    game = home.start("conflux", "Ada", "Bo")
    assert home.refused("GET", f"/games/{game['id']}/record") == (403, "forbidden")
    home.move(game, "resign")
    assert home.ok("GET", f"/games/{game['id']}/record")["phrase"] == served.deal(game).phrase


def test_a_reload_does_not_renew_the_time_to_solve(served, home, clock):
    game = home.start("conflux", "Ada", "Bo")
    home.pick(game, *served.squares(game, "500"))
    clock.advance(seconds=7)
    assert home.show(game)["offer_seconds"] == 3
    clock.advance(seconds=3.001)
    assert home.refused_move(game, "solve") == (409, "cannot_solve")
