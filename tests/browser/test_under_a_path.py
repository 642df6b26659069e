"""A house at /games/ behind nginx, on a host whose root belongs to another site."""

import pytest
from playwright.sync_api import expect

from tests.nginx import listening_socket, make_certificate, nginx_in_front
from tests.serving import serve

PRESS_A_NOTICE = """() => new Promise((resolve) => {
  clients.openWindow = async (address) => resolve(address);
  registration.showNotification = async (title, { data }) => {
    const fields = { notification: { data, close() {} }, waitUntil() {} };
    dispatchEvent(Object.assign(new Event("notificationclick"), fields));
  };
  dispatchEvent(new PushEvent("push", { data: JSON.stringify({ path: "/games/x" }) }));
})"""


@pytest.fixture
def club(tmp_path, clock):
    other_site = f"location / {{ access_log {tmp_path}/escaped; return 404; }}"
    # Without TLS, since Chromium runs no service worker from a self-signed site.
    changes = {" ssl http2": "", "location / {": f"{other_site} location /games/ {{"}
    make_certificate(tmp_path)
    with listening_socket() as listener:
        public = {"public_url": f"http://127.0.0.1:{listener.getsockname()[1]}/games/"}
        with (
            serve(tmp_path / "data", clock, public=public) as served,
            nginx_in_front(tmp_path, listener, served.url, changes),
        ):
            yield served


def test_a_visitor_joins_and_plays_and_nothing_leaves_the_path(club, open_screen, ada, tmp_path):
    game, screen = ada.open("flut", width=3, height=3), open_screen(club)
    page = screen.visit(f"/games/join/{game['id']}")
    screen.give_name("Bo", "Take a seat")
    page.wait_for_url(f"{club.site.url}/games/{game['id']}")
    screen.game()
    if ada.show(game)["legal"]:
        ada.fill(game, "a1")
    screen.pass_time(0.5)
    screen.press(screen.bucket("c3"))
    page.reload()
    screen.game()
    ada.fill(game, "b1")
    screen.hurry_until(screen.bucket("b1").and_(page.get_by_label("Ada")))

    screen.link("Tidehall").first.click()
    page.wait_for_url(f"{club.site.url}/")
    page.go_back()
    expect(screen.bucket("b1")).to_be_visible()
    addresses = page.evaluate(
        "[...document.querySelectorAll('[href], [src]')].map((each) => each.href ?? each.src)"
    )
    assert [each for each in addresses if not each.startswith(f"{club.site.url}/")] == []

    with page.context.expect_event("serviceworker") as started:
        page.evaluate("navigator.serviceWorker.register('/games/worker.js').then(() => null)")
    assert started.value.evaluate(PRESS_A_NOTICE) == "/games/games/x"
    assert [(each["name"], each["path"]) for each in page.context.cookies()] == [
        ("tidehall.games", "/games")
    ]
    assert (tmp_path / "escaped").read_text() == ""
