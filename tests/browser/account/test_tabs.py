"""Every tab shows whom the browser is signed in as, and acts for nobody else.

A cookie that a test sets stands for a sign-in of which a frozen tab has not heard.
"""

from playwright.sync_api import expect

PASSWORD = "correct horse"


def play_the_computer(screen):
    screen.page.get_by_label("Flut!").get_by_role("button", name="Play the computer").click()


def test_a_name_given_in_one_tab_answers_the_question_in_another(club, open_screen):
    old = open_screen(club)
    old.visit("/")
    play_the_computer(old)
    old.page.get_by_role("dialog").wait_for()

    new = old.new_tab()
    new.visit("/account")
    new.button("I am new here").click()
    new.give_name("Ada", "Come in")
    expect(old.link("Ada")).to_be_visible()
    expect(old.page.get_by_role("dialog")).to_have_count(0)
    assert old.page.request.get("/api/v1/games?status=open").json()["games"] == []


def test_an_old_tab_plays_as_the_browsers_guest_without_asking_for_a_name(club, open_screen, ada):
    screen = open_screen(club)
    screen.visit("/")
    play_the_computer(screen.sign_in_as(ada))
    assert ada.show(screen.game())["players"][0]["yours"]


def test_a_name_typed_into_an_old_tab_does_not_replace_the_guest(club, open_screen, ada):
    screen = open_screen(club)
    page = screen.visit("/")
    play_the_computer(screen)
    page.get_by_role("dialog").wait_for()
    screen.sign_in_as(ada).give_name("Eve", "Come in")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".toast")).to_have_text("This browser is now signed in as Ada.")
    assert [cookie["value"] for cookie in page.context.cookies()] == [ada.token]


def test_an_account_page_follows_a_sign_out_and_in_elsewhere(club, open_screen, ada, bo):
    for member in (ada, bo):
        member.ok("PUT", "/me/password", {"new_password": PASSWORD})
    old = open_screen(club).sign_in_as(ada)
    old.visit("/account").get_by_label("What it is for").fill("Ada’s bot")

    new = old.new_tab()
    new.visit("/account")
    new.button("Sign out").click()
    expect(old.page.locator("h1")).to_have_text("Welcome")
    new.link("Sign in").click()
    new.give_password("Bo", PASSWORD)
    expect(old.page.locator("h1")).to_have_text("Bo")
    expect(old.page.get_by_label("What it is for")).to_have_value("")


def test_an_old_account_page_does_not_delete_the_new_account(club, open_screen, ada, bo):
    screen = open_screen(club).sign_in_as(ada)
    page = screen.visit("/account")
    screen.button("Delete the account").click()
    screen.sign_in_as(bo).answer("Delete for good")
    expect(page.locator(".toast")).to_have_text("This browser is now signed in as Bo.")
    expect(page.locator("h1")).to_have_text("Bo")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [each.ok("GET", "/me")["name"] for each in (ada, bo)] == ["Ada", "Bo"]


def test_a_tab_shows_at_once_that_its_sign_in_has_been_ended(club, open_screen, ada):
    screen = open_screen(club).sign_in_as(ada)
    with screen.page.expect_response(lambda response: "/events" in response.url):
        page = screen.visit("/account")
    expect(page.locator("h1")).to_have_text("Ada")
    ada.ok("DELETE", "/session")
    expect(page.locator("h1")).to_have_text("Welcome")
