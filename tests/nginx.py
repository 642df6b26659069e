"""A real nginx with the example configuration, `deploy/nginx.conf`."""

import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from scripts.provide import find

EXAMPLE = Path(__file__).parents[1] / "deploy/nginx.conf"
HOST = "games.example.org"


def make_certificate(folder):
    request = ("req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes")
    files = ("-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem")
    subject = ("-subj", f"/CN={HOST}", "-addext", "subjectAltName=IP:127.0.0.1")
    subprocess.run(["openssl", *request, *files, *subject], check=True, capture_output=True)
    return folder / "fullchain.pem"


def write_configuration(folder, port, house_url, changes):
    site = (
        EXAMPLE.read_text()
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace(f"/etc/letsencrypt/live/{HOST}", str(folder))
        .replace("127.0.0.1:8433", house_url.removeprefix("http://"))
    )
    for old, new in changes.items():
        assert old in site
        site = site.replace(old, new)
    main = "".join(re.findall(r"^#     (.*)", site, re.MULTILINE))
    temporary = "".join(
        f"{each}_temp_path {folder}/{each};"
        for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; pid {folder}/pid; {main} http {{ access_log off; {temporary} {site} }}"
    )
    return folder / "nginx.conf"


def listening_socket():
    """nginx inherits it, so its port is known beforehand and a client need not wait."""
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setblocking(False)
    return listener


@contextmanager
def nginx_in_front(folder, listener, house_url, changes=None):
    """`changes` maps text of the example to what replaces it."""
    configuration = write_configuration(folder, listener.getsockname()[1], house_url, changes or {})
    with subprocess.Popen(
        [find("nginx"), "-e", "stderr", "-c", configuration],
        env={"NGINX": f"{listener.fileno()};"},
        pass_fds=[listener.fileno()],
    ) as nginx:
        try:
            yield
        finally:
            nginx.terminate()
