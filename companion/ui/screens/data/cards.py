"""What the previews of a sheet and of a backup are made of."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from companion.history.dates import date_of
from companion.history.roster import Roster
from companion.history.summary import Summary
from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.theme import Palette
from companion.ui.screens.data.transfer import Transfer
from companion.ui.widgets.buttons import button, primary_button
from companion.ui.widgets.fields import chip, chips
from companion.ui.widgets.labels import prose, spoken
from companion.ui.widgets.layout import PRIMARY_HEIGHT, stacked
from companion.words.history import day_text, game_details, result_text, standings_text


def statement(palette: Palette, said: str, bold: bool = False) -> ft.Control:
    padding = ft.Padding.symmetric(horizontal=4)
    return ft.Container(spoken(said, prose(said, palette.text, 15, bold=bold)), padding=padding)


def card(palette: Palette, outcome: str, scores: str, about: str) -> ft.Control:
    lines = stacked(
        prose(outcome, palette.text, bold=True),
        prose(scores, palette.text, 15),
        prose(about, palette.muted, 13),
    )
    said = spoken(f"{outcome}, {scores}, {about}", lines)
    return ft.Container(said, bgcolor=palette.surface, border_radius=14, padding=12)


def question(
    palette: Palette,
    asked: str,
    labels: Mapping[bool, str],
    chosen: bool,
    choose: Callable[[bool], object],
    about: str = "",
) -> ft.Control:
    """`about` tells its buttons from those of the next question, for a screen reader."""
    answers = [
        chip(palette, label, yes == chosen, partial(choose, yes), about and f"{about}: {label}")
        for yes, label in labels.items()
    ]
    lines = stacked(statement(palette, asked), chips(answers), spacing=8)
    return ft.Container(
        lines, border=ft.Border.all(1.5, palette.line), border_radius=14, padding=10
    )


def cancel_or(
    look: Look, transfer: Transfer, label: str, go: Handler | None, caption: str = ""
) -> ft.Control:
    cancel = None if transfer.working else transfer.cancel
    return ft.Row(
        [
            button(look.palette, look.words.say("Cancel"), cancel, height=PRIMARY_HEIGHT),
            primary_button(look.palette, label, go, caption, expand=True),
        ]
    )


def game_card(look: Look, roster: Roster, game: Summary) -> ft.Control:
    words = look.words
    outcome = words.say("Deleted") if game.shelf == "deleted" else result_text(words, game, roster)
    about = f"{day_text(words, date_of(game.played_at))} · {game_details(words, game)}"
    return card(look.palette, outcome, standings_text(words, game, roster), about)
