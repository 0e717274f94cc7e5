"""The table between rounds, the taps that it saves, and the ways that it is drawn."""

import flet as ft
import pytest
from playwright.sync_api import expect

from companion.keeper.keeper import local_now
from companion.records.preferences import View
from companion.ui.page.services import Services
from scripts.driving import count_frames, until_still
from tests.support.games import LIVES, METERS, lose, new_game, own_game, stored
from tests.support.keepers import opened
from tests.support.offstage import Offstage
from tests.support.screen import ANIMATED, SMALL_PHONE, starting
from tests.support.typesetting import Typesetter, within

NAMES = ["Anna", "Bo", "Cilla", "David", "Elsa", "Farid", "Greta", "Hugo"]
WITHOUT_WASM_GC = "WebAssembly.validate = () => false"


def test_one_of_eight_scores_with_the_seat_the_digits_and_two_more_taps(app):
    screen = app.at(new_game(own_game().definition, NAMES))
    screen.tap_seat("Elsa")
    screen.tap("2", "5", "The rest get 0")
    screen.record()
    assert (screen.taps, app.standings()) == (5, [0, 0, 0, 0, 25, 0, 0, 0])
    expect(screen.seat("Elsa")).to_have_accessible_description("leads, +25 last round")


def test_the_next_game_has_the_next_dealer_and_its_options_in_view(app):
    stored(app.data, lose(new_game(LIVES, NAMES[:3], local_now(), lives=1), 0, 1))
    screen = app.home(SMALL_PHONE)
    screen.tap(starting("Skittunnan"))
    screen.add_players(*NAMES)
    screen.says("Cilla deals first")
    screen.tap(starting("Options: "), starting("No meters"), "Done", "Start")
    screen.has("Cilla, 0 rounds won, dealer")


@pytest.mark.parametrize(("script", "renderer"), [("", "skwasm"), (WITHOUT_WASM_GC, "canvaskit")])
def test_either_renderer_draws_a_round_and_then_no_more_frames(app, script, renderer):
    stored(app.data, game := new_game(METERS, ["Anna", "Bo 🎉", "Cilla"]))
    screen, fetched = app.screen(**ANIMATED), []
    screen.page.add_init_script(script)
    count_frames(screen.page)
    screen.page.on("response", lambda response: fetched.append(response.url))
    screen.open(f"/game/{game.id}").sink("Bo 🎉", 3, 4)
    screen.says("Round 2")
    until_still(screen.page, frames=60)
    assert any(url.endswith(f"/{renderer}.wasm") for url in fetched)
    assert any(url.endswith("roboto-bold.ttf") for url in fetched)


def test_the_typesetter_gives_buttons_the_sizes_that_the_browser_does(app):
    keeper = opened(app.data, lose(new_game(LIVES, NAMES, lives=1), *range(7)))
    offstage = Offstage(Services(keeper, app.data), SMALL_PHONE, "sv", View())
    control, room = offstage.go(route := "/new/skittunnan").drawn()
    (typesetter := Typesetter()).lay(control, *room)
    buttons = {b.content.label: b for b in within(control) if isinstance(b, ft.FilledButton)}
    screen = app.screen(SMALL_PHONE, locale="sv-SE").open(route)
    chips = [name for name in buttons if name.endswith(("Anna", "Cilla", "Hugo"))]
    assert len(chips) == 3
    for name in chips:
        drawn = screen.button(name).bounding_box()
        size = pytest.approx((drawn["width"], drawn["height"]), abs=1.5)
        assert typesetter.sizes[id(buttons[name])] == size
    start = screen.button("Starta").bounding_box()
    assert typesetter.sizes[id(buttons["Starta"])][1] == pytest.approx(start["height"], abs=1.5)
