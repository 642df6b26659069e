from playwright.sync_api import expect

from tidehall.house import linking_by_code
from tidehall.house.bbs import boards, callers


def test_a_holiday_is_declared_and_a_bbs_linked_on_the_account_page(club, open_screen, ada):
    house = club.house
    rain = club.run(
        house.write(
            lambda tx: callers.let_in(tx, boards.of_door(tx, "Harbour"), "door", "7", "Rain")
        )
    )
    screen = open_screen(club, locale="en-GB").sign_in_as(ada)
    page = screen.visit("/account")
    page.get_by_label("First day").fill("2027-02-01")
    page.get_by_label("Last day").fill("2027-02-07")
    screen.button("Add holiday").click()
    expect(page.get_by_text("1 Feb 2027 to 7 Feb 2027")).to_be_visible()
    expect(page.get_by_text("You have 23 days left this year.")).to_be_visible()

    screen.button("Link a BBS").click()
    code = page.locator(".caller-code strong").inner_text()
    offer = club.run(linking_by_code.offer(house, rain, code))
    club.run(house.write(linking_by_code.link, rain, code, offer))
    screen.hurry_until(unlink := screen.button("Unlink Harbour"))
    expect(page.get_by_text("Harbour is linked.")).to_be_visible()
    unlink.click()
    page.get_by_role("dialog").get_by_role("button", name="Unlink").click()
    expect(unlink).to_have_count(0)
    expect(screen.button("Link a BBS")).to_be_focused()


def test_a_guest_adds_a_password_and_signs_in_elsewhere(club, open_screen, ada):
    here, there = open_screen(club).sign_in_as(ada), open_screen(club)
    here.visit("/account").get_by_label("New password").fill("correct horse")
    here.button("Save the password").click()
    here.page.get_by_role("heading", name="Change your password").wait_for()
    here.button("Sign out").click()
    expect(here.link("Sign in")).to_be_visible()

    there.visit("/account").get_by_label("Password").fill("correct horse")
    there.give_name("ada", "Sign in")
    there.link("Ada").click()
    there.page.get_by_label("What it is for").fill("my bot")
    there.button("Make a token").click()
    token = there.page.get_by_label("Copy it now").input_value()
    assert club.client(token).ok("GET", "/me")["name"] == "Ada"


def test_the_site_can_be_installed_and_its_worker_shows_a_pushed_notice(club, open_screen):
    page = open_screen(club, permissions=["notifications"]).visit("/")
    devtools = page.context.new_cdp_session(page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Every test's browser context is a private one.
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["errors"] == []

    with page.context.expect_event("serviceworker") as started:
        page.evaluate("navigator.serviceWorker.register('/worker.js').then(() => null)")
    shown = started.value.evaluate(
        """() => new Promise((resolve) => {
          registration.showNotification = async (title, { data }) => resolve([title, data]);
          const data = JSON.stringify({ title: "Your turn in Flut!", body: "", path: "/games/x" });
          dispatchEvent(new PushEvent("push", { data }));
        })"""
    )
    assert shown == ["Your turn in Flut!", "/games/x"]
