"""Network addresses: the house's own, and its visitors'."""

import re
import socket
from functools import cache
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from tidehall.errors import Refusal
from tidehall.house import rate_limits

API = "/api/v1"
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
_DEFAULT_PORTS = {"http": 80, "https": 443}
_MAX_FOLDERS = 10
# What browsers, proxies and cookies all leave as it is. A folder of dots alone is not.
_PLAIN_PATH = re.compile(rf"(/\.*[\w~-][\w.~-]*){{0,{_MAX_FOLDERS}}}", re.ASCII)
# Home networks first: the other private ranges are often a container's or a VPN's.
_LIKELY_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def public_url(given: str, option: str = "--public-url") -> str:
    """The operator's address for the house, spelled as a browser does, with no final slash."""
    try:
        url = urlsplit(given.strip().rstrip("/"))
        if url.hostname and not (url.query or url.fragment or url.username):
            port = "" if url.port in (None, _DEFAULT_PORTS[url.scheme]) else f":{url.port}"
            host = _bracketed(url.hostname.encode("idna").decode())
            if url.scheme in _DEFAULT_PORTS:
                return f"{url.scheme}://{host}{port}{_checked_path(url.path, option)}"
    except (KeyError, ValueError):
        pass
    raise Refusal(
        "bad_request",
        "{option} must look like https://games.example.org or https://example.org/games/",
        option=option,
    )


def _checked_path(path: str, option: str) -> str:
    if not _PLAIN_PATH.fullmatch(path):
        raise Refusal(
            "bad_request",
            "{option}: the path may have up to {limit} folders, named with a to z, A to Z, "
            "digits and - _ . ~",
            option=option,
            limit=_MAX_FOLDERS,
        )
    return path


def listening_url(host: str, port: int) -> str:
    """The address for others to use: on all interfaces, that is this machine's on the LAN."""
    if host in ("0.0.0.0", "::"):
        adapters = ifaddr.get_adapters()
        host = lan_address(
            [ip.ip for each in adapters for ip in each.ips if isinstance(ip.ip, str)]
        )
    return f"http://{'localhost' if host == '127.0.0.1' else _bracketed(host.lower())}:{port}"


def lan_address(candidates: list[str]) -> str:
    usable = [ip for ip in map(ip_address, candidates) if not (ip.is_loopback or ip.is_link_local)]
    likely = [ip for network in _LIKELY_NETWORKS for ip in usable if ip in network]
    return str(next(iter(likely or usable), "127.0.0.1"))


def host_name(host: str) -> str:
    """A Host header, or a URL's, without its port."""
    return host if host.endswith("]") else host.rsplit(":", 1)[0]


def is_loopback(url: str) -> bool:
    return host_name(urlsplit(url).netloc) in LOOPBACK_NAMES


def is_from_loopback(request: HTTPConnection) -> bool:
    return request.client is not None and request.client.host in ("127.0.0.1", "::1")


def is_this_machine(name: str) -> bool:
    """Whether a name cannot be an outsider's: a bare IP address, or this machine's own name."""
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return name in _own_names()
    return True


def visitor(request: HTTPConnection) -> str:
    return rate_limits.visitor(request.client.host if request.client else "")


@cache
def _own_names() -> tuple[str, ...]:
    name = socket.gethostname().lower()
    return name, f"{name.partition('.')[0]}.local"


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
