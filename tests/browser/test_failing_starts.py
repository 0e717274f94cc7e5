"""A browser that lacks what the app needs, or refuses it."""

import pytest
from playwright.sync_api import expect

from scripts.hosting import hosting
from tests.support.games import LIVES, new_game, stored
from tests.support.server import until

TROUBLES = {
    "too old": "delete globalThis.WebAssembly",
    "could not start: ": "Object.defineProperty(navigator, 'languages', { value: ['C'] })",
}
NO_WAKE_LOCK = """delete Navigator.prototype.wakeLock;
window.played = [];
addEventListener("pointerdown", () => (window.isTapped = true), true);
HTMLMediaElement.prototype.play = async () => {
    played.push(Boolean(window.isTapped));
    if (!window.isTapped) throw new DOMException("", "NotAllowedError");
}"""


@pytest.mark.parametrize("said", TROUBLES)
def test_what_is_wrong_is_said_served_and_on_the_site(app, browser, built_site, said):
    served = app.screen().address
    with hosting(built_site) as port, browser.new_context() as context:
        context.add_init_script(TROUBLES[said])
        for address in (served, f"http://127.0.0.1:{port}/"):
            (page := context.new_page()).goto(address)
            expect(page.get_by_text(said).first).to_be_visible(timeout=60_000)
            page.close()


def test_without_the_wake_lock_the_screen_is_kept_on_after_a_tap(app):
    stored(app.data, game := new_game(LIVES, 3))
    screen = app.screen()
    screen.page.add_init_script(NO_WAKE_LOCK)
    screen.open(f"/game/{game.id}")
    until(lambda: screen.page.evaluate("played") == [False])
    screen.tap_seat("B")
    until(lambda: screen.page.evaluate("played") == [False, True])
