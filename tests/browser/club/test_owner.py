"""A club's first evening, run from its owner's phone."""

import re

from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.mocks import mail_server
from tests.serving import serve
from tidehall.house.admin import boards
from tidehall.house.bbs import board_secrets
from tidehall.house.club import letting_in


def test_an_owner_closes_the_house_invites_keeps_order_and_lets_a_member_back_in(
    tmp_path, clock, open_screen
):
    with mail_server() as mailbox:
        mail = {"smtp_url": f"smtp://127.0.0.1:{mailbox.port}", "mail_from": "house@example.org"}
        with serve(tmp_path, clock, public=mail, welcome="Mondays at 8.") as club:
            olga, ada = open_screen(club, **PHONE), open_screen(club, **PHONE)
            take_over(club, olga)
            invite(club, olga, ada)
            keep_order(club, olga)
            add_a_board(club, olga)
            forget_the_password(club, mailbox, ada)


def take_over(club, olga):
    page = olga.visit(f"/link/{club.run(club.house.write(letting_in.first_owners_link))}")
    page.get_by_label("New password").fill("correct horse")
    olga.give_name("Olga", "Become the owner")
    page.get_by_label("The house’s name").fill("Chess <b>Corner")
    expect(page.get_by_label("Welcome text")).to_be_disabled()
    expect(page.locator(".fixed-setting")).to_contain_text("--welcome")
    page.get_by_label("By invitation").click()
    olga.button("Save").click()
    expect(page.locator(".brand")).to_have_text("Chess <b>Corner")


def invite(club, olga, ada):
    olga.button("Make an invitation").click()
    link = olga.page.get_by_label("The link", exact=True).input_value().removeprefix(club.url)
    olga.page.keyboard.press("Escape")
    expect(ada.visit("/tables").locator("main")).to_contain_text("This house is by invitation.")
    ada.navigate(link).get_by_label("A password").fill("soon forgotten")
    expect(ada.page.locator("main")).to_contain_text("Mondays at 8.")
    ada.give_name("Adda", "Join")
    expect(ada.page).to_have_url(f"{club.url}/")


def keep_order(club, olga):
    sign_in = {"name": "Adda", "password": "soon forgotten"}
    member = club.client(club.client().ok("POST", "/session", sign_in)["token"])
    member.ok("POST", "/wall", {"text": "Limpets!"})
    member.ok("PUT", "/me/mail", {"address": "ada@example.org"})
    olga.navigate("/club/posts")
    olga.button("Remove").click()
    olga.answer("Remove")
    expect(olga.page.locator("main")).to_contain_text("Nobody has written anything yet.")
    olga.navigate("/club/members").get_by_role("button", name="Adda").click()
    olga.page.get_by_role("button", name="Rename").click()
    olga.page.get_by_label("New name").fill("Ada")
    olga.answer("Rename")
    expect(olga.page.locator(".member").first).not_to_contain_text("Adda")
    expect(olga.navigate("/club/log").locator("main li")).to_contain_text(
        ["Renamed Adda to Ada", "Removed a message from Ada", "Made an invitation for 1 person"]
    )


def add_a_board(club, olga):
    page = olga.navigate("/club/boards")
    olga.button("Add a BBS").click()
    page.get_by_label("The name of the BBS").fill("Harbour")
    olga.answer("Add")
    digest = board_secrets.digest(page.get_by_label("The secret").input_value())
    board = club.run(club.house.read(boards.named, "Harbour"))
    assert board.secret_digest == digest
    expect(page.get_by_role("dialog")).to_contain_text("--rlogin-port")
    club.run(club.house.write(boards.replace_secret, "Harbour"))
    olga.hurry_until(page.get_by_text("no longer works"), step=3)
    expect(page.get_by_label("The secret")).to_have_count(0)


def forget_the_password(club, mailbox, ada):
    club.catch_up()
    confirmation = re.search(r"/mail/confirm/\S+", mailbox.take()[0].get_content())[0]
    club.client().ok("POST", confirmation)
    ada.page.context.clear_cookies()
    page = ada.visit("/tables")
    ada.button("Forgot password?").click()
    page.get_by_label("Your name or e-mail address").fill("ada@example.org")
    ada.button("Mail me a link").click()
    expect(page.get_by_role("status").filter(has_text="on its way")).to_be_visible()
    link = re.search(r"/link/\S+", mailbox.wait().get_content())[0]
    ada.navigate(link).get_by_label("New password").fill("never forgotten")
    ada.button("Save and sign in").click()
    expect(page).to_have_url(f"{club.url}/")
    expect(page.locator("header .own")).to_have_text("Ada")
    expect(ada.navigate(link).locator("main")).to_contain_text("This link has been used")
