"""The button that records a round, which with quick rounds presses itself."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.entry.mode import Doubt
from companion.scoring.game import Game
from companion.scoring.refusal import Refusal
from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import GOLD, INK, Palette
from companion.ui.parts.view import turning_row
from companion.ui.screens.table.countdown import use_countdown
from companion.ui.widgets.buttons import button, primary_button, quick_button
from companion.ui.widgets.component import component, memoized, use_steady
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import fitted, note, read_out
from companion.ui.widgets.layout import FILL_STACK, PRIMARY_HEIGHT, stacked
from companion.words.entry import doubts_text
from companion.words.events import forecast_text
from companion.words.language import Words


async def record(nav: Navigator, scorer: Scorer, game: Game, despite: Sequence[Doubt] = ()) -> None:
    if doubts := await scorer.record(game, despite):
        nav.open_dialog(_DoubtsDialog, scorer, game, doubts)
    else:
        nav.close_dialog()


async def record_if_at_once(nav: Navigator, scorer: Scorer) -> None:
    if entry_mode((game := scorer.game).table).records_at_once and scorer.draft(game).has_results:
        await record(nav, scorer, game)


def forecast(look: Look, game: Game, draft: Draft) -> tuple[bool, str]:
    """Whether the draft is a round, and what it would do or what it lacks."""
    try:
        played = entry_mode(game.table).round(draft)
        return True, forecast_text(look.words, played, game.table, game.preview(played))
    except Refusal as refusal:
        return False, look.explain(refusal)


def main_button(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, draft: Draft, width: float
) -> ft.Control:
    if (device := scorer.admission.device).is_turning:
        return turning_row(look, nav, device)
    return _RecordButton(look, nav, scorer, game, draft, width)


@component
def _RecordButton(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, draft: Draft, width: float
) -> ft.Control:
    words, (is_ready, caption) = look.words, forecast(look, game, draft)
    (press,) = use_steady(partial(record, nav, scorer, game) if is_ready else None)
    is_asking = entry_mode(game.table).asked(draft) is not None and not draft.typed
    counts = look.view.quick and nav.dialog is None and not is_asking
    left = use_countdown(game.head, draft, scorer.admission.device.taps, press if counts else None)
    title = words.say("Recording in {n}", n=left) if left else words.say("Record round")
    return _Face(words, look.palette, title, caption, press, width)


@memoized
def _Face(
    words: Words, palette: Palette, title: str, caption: str, press: Handler | None, width: float
) -> ft.Control:
    color, room = INK if press else palette.muted, (width - 16, PRIMARY_HEIGHT / 2 - 1)
    lines = stacked(
        fitted(title, color, room, 18, bold=True, centered=True),
        fitted(caption, color, room, 14, centered=True),
        spacing=0,
    )
    label, fill = words.say("Record round"), GOLD if press else palette.surface
    face = quick_button(palette, label, lines, press, fill=fill, radius=16, **FILL_STACK)
    # The button's name stays the same while its caption changes, so that is read out apart.
    heard = caption if title == label else f"{title}. {caption}"
    return ft.Stack([face, read_out(heard)], height=PRIMARY_HEIGHT)


@component
def _DoubtsDialog(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, doubts: Sequence[Doubt]
) -> ft.Control:
    words, palette = look.words, look.palette
    actions = [
        button(
            palette, words.say("Change it"), nav.close_dialog, expand=True, height=PRIMARY_HEIGHT
        ),
        primary_button(
            palette,
            words.say("Yes, record"),
            partial(record, nav, scorer, game, doubts),
            expand=True,
        ),
    ]
    return dialog_frame(
        look,
        nav,
        words.say("Is that right?"),
        [note(palette, doubts_text(words, game.table.unit, doubts))],
        actions,
    )
