"""Large text, and a keyboard for the pad."""

import pytest

from tests.support.games import LIVES, new_game, own_game, stored
from tests.support.screen import DESKTOP, SMALL_PHONE, starting
from tests.support.server import until

NAMES = ["Anna", "Bo", "Cilla"]


@pytest.mark.parametrize(("size", "zoom"), [(SMALL_PHONE, 1.2), (DESKTOP, 2)])
def test_at_double_text_size_the_page_grows_as_far_as_it_has_room(app, size, zoom):
    stored(app.data, game := new_game(LIVES, NAMES))
    screen = app.screen(size).with_large_text().open(f"/game/{game.id}")

    def is_zoomed(name, height):
        box = screen.button(name).bounding_box()
        on_screen = box["x"] + box["width"] <= size[0] and box["y"] + box["height"] <= size[1]
        return on_screen and box["height"] == pytest.approx(height * zoom, abs=1)

    until(lambda: is_zoomed("Undo", 48))
    screen.lose("Bo")
    screen.tap("Menu", "Catch up", "Anna: less")
    until(lambda: is_zoomed("Save", 56))
    screen.tap("Save")
    screen.has(starting("Anna, 2 lives"), starting("Bo, 2 lives"))


def test_a_round_of_points_is_typed_and_enter_records_it(app):
    screen = app.at(new_game(own_game().definition, NAMES), DESKTOP)
    screen.says("Tap who scored")
    for key in ("-", "2", "5", "Enter", "1", "3", "Backspace", "2", "0", "Enter", "0", "Enter"):
        screen.page.keyboard.press(key)
    screen.says("Bo leads")
    screen.page.keyboard.press("Enter")
    screen.says("Round 2")
    assert app.standings() == [-25, 120, 0]
