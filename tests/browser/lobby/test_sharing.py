"""Invitations on a phone that has a Share sheet."""

from playwright.sync_api import expect

# Each sheet stays open until the test closes it with the name of an error.
A_SHARE_SHEET = """() => {
  Object.assign(window, { shared: [], copied: [] });
  navigator.clipboard.writeText = async (text) => void copied.push(text);
  navigator.share = (data) => new Promise((_, reject) => {
    shared.push(data);
    window.closeSheet = (name) => reject(new DOMException("", name));
  });
}"""


def test_an_invitation_goes_to_the_share_sheet_and_is_copied_if_that_fails(club, open_screen, ada):
    game = ada.open("flut", pace="daily")
    screen = open_screen(club).sign_in_as(ada)
    page = screen.visit("/account")
    page.evaluate(A_SHARE_SHEET)
    page.get_by_label("What it is for").fill("script")
    page.keyboard.press("Enter")
    screen.button("Copy").wait_for()
    expect(screen.button("Share")).to_have_count(0)

    screen.navigate(f"/games/{game['id']}")
    url = f"{club.url}/join/{game['id']}"
    text = "Ada invites you to play Flut! at Tidehall. It is one move a day."
    expect(page.locator(".share-buttons .primary")).to_have_text("Share")
    screen.button("Share").click()
    screen.button("Share").click()
    page.evaluate("closeSheet('AbortError')")
    assert page.evaluate("[shared, copied]") == [[{"text": text, "url": url}], []]

    screen.button("Share").click()
    page.evaluate("closeSheet('NotAllowedError')")
    expect(page.get_by_text("it was copied instead")).to_be_visible()
    assert page.evaluate("copied") == [url]
