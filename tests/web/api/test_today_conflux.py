def test_a_visitor_without_a_name_plays_the_days_board_in_their_language(club):
    visitor = club.client()
    begun = visitor.post("/today/conflux", headers={"Accept-Language": "de"}).json()
    assert (begun["language"], begun["seq"], begun["phrase"]) == ("de", 0, None)

    def move(**body):
        return visitor.post("/today/conflux/moves", json={"date": begun["date"], **body})

    picked = move(action="pick", square=7, seq=0).json()
    assert [face["square"] for face in picked["faces"]] == [7]
    assert visitor.post("/today/conflux", json={"date": begun["date"]}).json() == picked
    refusals = [
        move(action="pick", square=8, seq=0),
        move(action="pick", square=8),
        move(action="pick", square=26, seq=1),
        move(action="guess", text="Too soon", seq=1),
        move(action="guess", text="x" * 121, seq=1),
        move(action="pick", square=8, seq=1, date="0001-01-01"),
        visitor.post("/today/conflux", json={"date": "9999-12-31"}),
    ]
    assert [(each.status_code, each.json()["error"]) for each in refusals] == [
        (409, "stale"),
        (422, "bad_request"),
        (409, "off_board"),
        (409, "cannot_solve"),
        (422, "bad_request"),
        (409, "day_over"),
        (409, "not_yet"),
    ]
