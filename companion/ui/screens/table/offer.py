"""The way from a table to its run-through."""

from functools import partial

import flet as ft

from companion.content import is_taught
from companion.keeper.scorer import Scorer
from companion.play.run_through import has_its_cast
from companion.scoring.game import Game
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.screens.table.record import main_button
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.labels import fitted
from companion.ui.widgets.layout import PRIMARY_HEIGHT
from companion.ui.widgets.room import GAP, Room


def can_run_through(scorer: Scorer, game: Game) -> bool:
    is_host, table = scorer.admission.role == "host", game.table
    return is_host and is_taught(table.definition.key) and has_its_cast(table)


def with_the_offer(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, room: Room
) -> ft.Control:
    """Beside the main button, until that has something to do. It stays mounted, for its count."""
    words, palette, width = look.words, look.palette, (room.controls_width - GAP) / 2
    draft = scorer.draft(game)
    is_idle = not (draft.is_touched or scorer.admission.device.is_turning)
    label, watch = words.say("Teach the table in a minute"), routes.run_through(game.id)
    face: list[ft.Control] = [
        ft.Icon(ft.Icons.PLAY_CIRCLE_OUTLINE, palette.accent),
        fitted(label, palette.text, (width - 52, PRIMARY_HEIGHT - 8), 15, bold=True, expand=True),
    ]
    offer = pressable(
        palette,
        label,
        ft.Row(face, spacing=8),
        partial(nav.go, watch),
        fill=palette.raised,
        radius=16,
        padding=ft.Padding.symmetric(horizontal=9),
        width=width,
        height=PRIMARY_HEIGHT,
        visible=is_idle,
    )
    width = width if is_idle else room.controls_width
    record = main_button(look, nav, scorer, game, draft, width)
    return ft.Row([offer, ft.Container(record, width=width)], spacing=GAP)
