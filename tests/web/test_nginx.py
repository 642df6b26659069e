"""The example configuration in `deploy/nginx.conf`, with a real nginx."""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

from scripts.provide import find
from tests.serving import Client, serve

EXAMPLE = Path(__file__).parents[2] / "deploy/nginx.conf"
HOST = "games.example.org"


def make_certificate(folder):
    request = ("req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes")
    files = ("-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem")
    subject = ("-subj", f"/CN={HOST}", "-addext", "subjectAltName=IP:127.0.0.1")
    subprocess.run(["openssl", *request, *files, *subject], check=True, capture_output=True)
    return folder / "fullchain.pem"


def write_configuration(folder, port, house_url):
    site = (
        EXAMPLE.read_text()
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace(f"/etc/letsencrypt/live/{HOST}", str(folder))
        .replace("127.0.0.1:8433", house_url.removeprefix("http://"))
    )
    main = "".join(re.findall(r"^#     (.*)", site, re.MULTILINE))
    temporary = "".join(
        f"{each}_temp_path {folder}/{each};"
        for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; pid {folder}/pid; {main} http {{ access_log off; {temporary} {site} }}"
    )
    return folder / "nginx.conf"


@contextmanager
def nginx_in_front(folder, house_url):
    """Gives its URL. nginx inherits a socket that listens already, so a client need not wait."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        nginx = subprocess.Popen(
            [find("nginx"), "-e", "stderr", "-c", write_configuration(folder, port, house_url)],
            env={"NGINX": f"{listener.fileno()};"},
            pass_fds=[listener.fileno()],
        )
    with nginx:
        try:
            yield f"https://127.0.0.1:{port}"
        finally:
            nginx.terminate()


def test_the_nginx_example_carries_a_game_over_tls(tmp_path, clock):
    trusted = ssl.create_default_context(cafile=make_certificate(tmp_path))
    with (
        serve(tmp_path / "data", clock, public={"public_url": f"https://{HOST}"}) as club,
        nginx_in_front(tmp_path, club.url) as url,
        Client(url, verify=trusted) as ada,
    ):
        ada.headers.update({"Host": HOST, "Origin": f"https://{HOST}"})
        cookie = ada.post("/guests", json={"name": "Ada", "cookie": True}).headers["Set-Cookie"]
        assert "Secure" in cookie
        ada.headers["Cookie"] = cookie.partition(";")[0]
        game = ada.start("flut", "Ada", "Bo")
        with ada.events(game) as views:
            assert next(views) == game
            assert ada.fill(game, "a1") == next(views)
