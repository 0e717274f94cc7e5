"""Undo and Redo, wherever a game is shown."""

from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.scoring.log import Redo
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.writing import write
from companion.ui.widgets.buttons import Tool


def undo_and_redo(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, entering: bool = False
) -> list[Tool]:
    """While a round is being entered, Undo takes back its taps and leaves the log alone."""
    undo = (lambda: nav.close_after(scorer.undo(game))) if game.done else None
    redo = partial(write, nav, scorer, game, Redo()) if game.undone else None
    return [
        (look.words.say("Undo"), ft.Icons.UNDO, scorer.take_back_tap if entering else undo),
        (look.words.say("Redo"), ft.Icons.REDO, redo),
    ]
