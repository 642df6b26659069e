"""The links in a mail, the account page's notices, and the service worker."""

import re

import pytest
from playwright.sync_api import expect

from tests.mocks import mail_server, push_service, sending_to
from tests.serving import serve

# The tests' browser must reach no push service, so this stands in for its `PushManager`.
# Pages and the worker share the subscription through a cache.
PUSH_MANAGER = """(offered) => {
  const store = () => caches.open("test");
  self.setSubscription = async (json) =>
    (await store()).put("/held", new Response(JSON.stringify(json)));
  self.subscriptionOf = (json) =>
    json && { ...json, toJSON: () => json, unsubscribe: () => setSubscription(null) };
  PushManager.prototype.getSubscription = async () =>
    subscriptionOf((await (await (await store()).match("/held"))?.json()) ?? null);
  PushManager.prototype.subscribe = () =>
    setSubscription(offered).then(() => subscriptionOf(offered));
  Notification.requestPermission = async () => "granted";
}"""

# Resolves once the worker has done all that the event asked it to wait for.
ANNOUNCE_CHANGE = """(old) => new Promise((waitUntil) => {
  const fields = { oldSubscription: subscriptionOf(old), waitUntil };
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), fields));
})"""


@pytest.fixture
def mailbox():
    with mail_server() as box:
        yield box


@pytest.fixture(scope="module")
def pushes():
    with push_service() as service:
        yield service


@pytest.fixture
def club(tmp_path, clock, mailbox, pushes):
    with serve(tmp_path, clock, public=sending_to(mailbox, pushes)) as served:
        yield served


def notices(person):
    return person.ok("GET", "/me/notices")


def test_a_mails_links_act_only_when_their_button_is_pressed(club, open_screen, mailbox, ada):
    ada.ok("PUT", "/me/mail", {"address": "ada@example.org"})
    club.catch_up()
    confirm, unsubscribe = re.findall(r"/mail/\S+", mailbox.take()[0].get_content())
    screen, before, methods = open_screen(club), notices(ada), set()
    screen.page.on("request", lambda request: methods.add(request.method))
    for link in (unsubscribe, confirm):
        screen.visit(link)
        screen.pass_time(10)
    assert (methods, notices(ada)) == ({"GET"}, before)

    heading = screen.page.get_by_role("heading", level=1)
    screen.button("Yes, send me mail").click()
    expect(heading).to_have_text("Confirmed")
    assert notices(ada)["mail_confirmed"]
    screen.navigate(unsubscribe)
    screen.button("Unsubscribe").click()
    expect(heading).to_have_text("Unsubscribed")
    assert notices(ada)["mail"] is None

    screen.navigate(confirm)
    screen.button("Yes, send me mail").click()
    expect(heading).to_have_text("Nothing has changed")


def test_a_refused_address_is_mended_and_its_link_sent_again(club, open_screen, mailbox, ada):
    screen = open_screen(club).sign_in_as(ada)
    page = screen.visit("/account")
    mailbox.answers["RCPT"] = "550 5.1.1 No such user"
    page.get_by_label("Your address").fill("aad@example.org")
    screen.button("Send a link").click()
    screen.button("Resend").wait_for()
    club.catch_up()
    screen.hurry_until(page.get_by_text("refused the address aad@example.org"), step=5)

    mailbox.answers.clear()
    screen.button("Remove").click()
    expect(page.get_by_label("Your address")).to_have_value("aad@example.org")
    page.get_by_label("Your address").fill("ada@example.org")
    screen.button("Send a link").click()
    screen.button("Resend").wait_for()
    club.catch_up()
    screen.button("Resend").click()
    expect(page.get_by_text("on its way to ada@example.org again")).to_be_visible()
    expect(screen.button("Resend")).to_be_disabled()
    club.catch_up()
    first, second = mailbox.take()
    assert first.get_content() == second.get_content()


class Device:
    """A browser with its service worker, signed in to an account."""

    def __init__(self, screen, pushes):
        self.screen, self._pushes = screen, pushes
        page = screen.visit("/account")
        with page.context.expect_event("serviceworker") as started:
            page.evaluate("navigator.serviceWorker.register('/worker.js').then(() => null)")
        self.worker = started.value
        page.evaluate(PUSH_MANAGER, self.subscription("first"))
        self.worker.evaluate(PUSH_MANAGER, self.subscription("the-workers"))

    def subscription(self, name):
        return name and self._pushes.subscription(f"{self._pushes.origin}/{name}")

    def changes_to(self, name, old=None):
        self.worker.evaluate("(json) => setSubscription(json)", self.subscription(name))
        self.worker.evaluate(ANNOUNCE_CHANGE, self.subscription(old))

    def subscribe(self):
        self.screen.button("Notify this device").click()
        self.screen.button("Stop notifying this device").wait_for()


@pytest.fixture
def device(club, open_screen, pushes, ada):
    return Device(open_screen(club).sign_in_as(ada), pushes)


def endpoints(person):
    return [each.rpartition("/")[2] for each in notices(person)["push_endpoints"]]


def test_a_replaced_subscription_reaches_the_house_for_its_own_account(device, ada, bo):
    device.subscribe()
    device.changes_to("second")
    assert endpoints(ada) == ["second"]
    device.changes_to(None)
    assert endpoints(ada) == ["the-workers"]

    device.screen.sign_in_as(bo)
    device.changes_to("third")
    assert (endpoints(ada), endpoints(bo)) == (["the-workers"], [])

    with device.screen.page.context.expect_event(
        "response", lambda response: response.request.method == "PUT"
    ):
        device.screen.sign_in_as(ada).visit("/")
    assert endpoints(ada) == ["third"]


def test_a_subscription_of_an_earlier_release_is_renewed_but_a_stopped_one_is_not(device, ada):
    ada.ok("PUT", "/me/push", device.subscription("old"))
    device.changes_to("new", old="old")
    assert endpoints(ada) == ["new"]
    stop = device.screen.button("Stop notifying this device")
    device.screen.hurry_until(stop, step=5)
    stop.click()
    device.screen.button("Notify this device").wait_for()
    device.changes_to(None, old="new")
    assert endpoints(ada) == []


def test_a_second_notice_for_a_game_closes_the_first_and_sounds_again(device):
    # A headless browser shows no notifications, so the worker's calls are noted instead.
    calls = device.worker.evaluate(
        """() => new Promise((resolve) => {
          const calls = [];
          registration.getNotifications = async ({ tag }) =>
            [{ close: () => calls.push(["close", tag]) }];
          registration.showNotification = async (title, { tag, renotify }) =>
            resolve([...calls, ["show", tag, renotify]]);
          const data = JSON.stringify({ title: "Your turn in Flut!", path: "/games/x" });
          dispatchEvent(new PushEvent("push", { data }));
        })"""
    )
    assert calls == [["close", "/games/x"], ["show", "/games/x", True]]
