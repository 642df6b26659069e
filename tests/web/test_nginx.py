"""The example configuration in `deploy/nginx.conf`, with a real nginx."""

import ssl

import pytest

from tests.nginx import HOST, listening_socket, make_certificate, nginx_in_front
from tests.serving import Client, serve

TAKING_THE_PATH_OFF = {"location / {": "location /games/ {", "//tidehall;": "//tidehall/;"}


@pytest.mark.parametrize(("path", "changes"), [("", {}), ("/games", TAKING_THE_PATH_OFF)])
def test_the_nginx_example_carries_a_game_over_tls(tmp_path, clock, path, changes):
    trusted = ssl.create_default_context(cafile=make_certificate(tmp_path))
    with (
        listening_socket() as listener,
        serve(tmp_path / "data", clock, public={"public_url": f"https://{HOST}{path}/"}) as club,
        nginx_in_front(tmp_path, listener, club.url, changes),
        Client(f"https://127.0.0.1:{listener.getsockname()[1]}{path}", verify=trusted) as ada,
    ):
        ada.headers.update({"Host": HOST, "Origin": f"https://{HOST}"})
        cookie = ada.post("/guests", json={"name": "Ada", "cookie": True}).headers["Set-Cookie"]
        assert "Secure" in cookie
        ada.headers["Cookie"] = cookie.partition(";")[0]
        game = ada.start("flut", "Ada", "Bo")
        with ada.events(game) as views:
            assert next(views) == game
            assert ada.fill(game, "a1") == next(views)
        assert "bundles/pages/game.js" in ada.get(f"{ada.url}/games/{game['id']}").text
