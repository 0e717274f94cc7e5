"""What setup has to say to a crowd."""

from functools import partial

import flet as ft

from companion.scoring.lives import LIVES_EACH, suggested_lives
from companion.ui.page.look import Look
from companion.ui.screens.setup.lineup import Lineup
from companion.ui.widgets.buttons import button
from companion.ui.widgets.labels import fitted, spoken
from companion.ui.widgets.layout import TOUCH
from companion.words.scores import score_text

_BUTTON_WIDTH = 112


def crowd_advice(look: Look, lineup: Lineup, width: float) -> list[ft.Control]:
    """Kept beside Start, since a crowd's seats push the options out of sight."""
    words, palette, players = look.words, look.palette, len(lineup.names)
    rows: list[ft.Control] = []

    def said(advice: str, across: float) -> ft.Control:
        drawn = fitted(advice, palette.muted, (across - 4, TOUCH), 14)
        return ft.Container(spoken(advice, drawn), width=across, padding=ft.Padding.only(left=4))

    if (decks := lineup.definition.decks_for(players)) > 1:
        advice = words.say("{n} players need {decks} decks of cards.", n=players, decks=decks)
        rows.append(said(advice, width))
    if (fewer := suggested_lives(lineup.definition, players)) and fewer < LIVES_EACH.of(
        lineup.options
    ):
        advice = words.say("With {n} players, fewer lives keep the game short.", n=players)
        label = words.say("Use {lives}", lives=score_text(words, "lives", fewer))
        use = partial(lineup.choose, LIVES_EACH.set(lineup.options, fewer))
        accept = button(palette, label, use, width=_BUTTON_WIDTH)
        rows.append(ft.Row([said(advice, width - _BUTTON_WIDTH - 10), accept], spacing=10))
    return rows
