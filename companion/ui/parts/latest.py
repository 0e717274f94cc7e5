"""The latest rounds, beside the table on a wide screen."""

import flet as ft

from companion.scoring.entry import entry_mode
from companion.scoring.game import Game, Step
from companion.scoring.log import Round
from companion.ui.page.look import Look
from companion.ui.page.theme import Palette
from companion.ui.widgets.component import memoized
from companion.ui.widgets.fitting import fits
from companion.ui.widgets.labels import fitted, note, spoken, text
from companion.ui.widgets.layout import stacked
from companion.words.entry import brief_side
from companion.words.events import step_text
from companion.words.language import Words
from companion.words.names import called

_ROW_HEIGHT = 52
_HEADING_HEIGHT = 48


def latest_rounds(look: Look, game: Game, width: float, height: float) -> ft.Control:
    """As many as fit in `height`, newest first."""
    words, palette = look.words, look.palette
    room = int((height - _HEADING_HEIGHT) // _ROW_HEIGHT)
    if room < 1:
        return ft.Container(expand=True)
    rows: list[ft.Control] = [
        ft.Container(_Line(words, palette, step, width - 58), key=step.entry.id)
        for step in reversed(game.steps[-room:])
    ]
    empty = note(palette, words.say("Each round shows here once it is recorded."))
    title = ft.Container(
        ft.Semantics(
            content=text(words.say("Latest rounds"), palette.muted, 15), header=True, container=True
        ),
        height=_HEADING_HEIGHT - 4,
        alignment=ft.Alignment.CENTER_LEFT,
    )
    lines = stacked(title, *rows or [empty], spacing=4)
    return ft.Container(lines, expand=True, alignment=ft.Alignment.TOP_CENTER)


@memoized
def _Line(words: Words, palette: Palette, step: Step, width: float) -> ft.Control:
    what, number, details = step_text(words, step), "", ""
    if isinstance(played := step.event, Round):
        number = str(step.number)
        details = words.say("{name} dealt", name=called(step.after, played.dealer))
        if {"number", "bid"} & {*entry_mode(step.after).parts}:
            seats = (s for s in step.before.scorers if step.gain(s.player))
            details = " · ".join(
                f"{brief_side(step.before, s.player)} {step.gain(s.player):+}" for s in seats
            )
    height = _ROW_HEIGHT - 6
    # The sheet has the details that are too many for here.
    shown = details if fits(details, width, height / 2, 11) else ""
    lines = [fitted(what, palette.text, (width, height * (0.55 if shown else 1)), 15)]
    if shown:
        lines.append(fitted(shown, palette.muted, (width, height * 0.45), 13))
    badge = ft.Container(text(number, palette.accent, 17, bold=True, centered=True), width=44)
    row = ft.Row([badge, ft.Container(stacked(*lines, spacing=0), expand=True)], spacing=2)
    return ft.Container(
        spoken(", ".join(filter(None, [number, what, details])), row),
        height=_ROW_HEIGHT - 4,
        bgcolor=palette.surface,
        border_radius=12,
        padding=ft.Padding.only(right=10),
    )
