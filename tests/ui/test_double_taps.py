"""What the second half of a double tap can land on."""

import flet as ft
import pytest

from companion.keeper.scorer import Scorer
from companion.records.preferences import View
from companion.ui.page import routes
from companion.ui.page.services import Services
from tests.support.games import METERS, new_game
from tests.support.keepers import opened
from tests.support.offstage import Offstage
from tests.support.typesetting import children


def open_buttons(control):
    """Flet disables all that is inside a disabled control."""
    if getattr(control, "disabled", False):
        return set()
    is_button = isinstance(control, ft.Semantics) and control.button
    own = {control.label.split(",")[0]} if is_button else set()
    return own.union(*map(open_buttons, children(control)))


@pytest.mark.parametrize("is_settled", [False, True])
@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
def test_the_pad_that_takes_the_guides_place_waits(data, monkeypatch, size, is_settled):
    monkeypatch.setattr("companion.ui.screens.table.screen.use_settled", lambda _: is_settled)
    keeper = opened(data, game := new_game(METERS, ["Anna", "Bo", "Cilla"]))
    page = Offstage(Services(keeper, data), size, "en", View()).go(routes.table(game.id))
    scorer = Scorer(keeper, page.visit.admission, game.id)
    scorer.toggle_guide()
    for answer in ("next", "ring_gone", "went_out"):
        scorer.answer(answer)
    entry = {"Anna", "8", "Sits out"}
    assert open_buttons(page.drawn()[0]) & entry == (entry if is_settled else set())
