"""The buttons that choose which games are looked at."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import flet as ft

from companion.history.dates import UNDATED
from companion.history.filters import Period
from companion.keeper.keeper import Keeper
from companion.ui.page.filtering import Filtering
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import choices
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import fitted
from companion.ui.widgets.layout import TOUCH
from companion.words.history import period_text


def filter_row(
    look: Look, nav: Navigator, keeper: Keeper, filtering: Filtering, width: float, by_player: bool
) -> ft.Control:
    words = look.words
    games = {key: words.pick(game.names) for key, game in keeper.definitions.items()}
    for own in keeper.catalogue.own.values():
        if own.removed and any(game.game == own.id for game in keeper.archive.games()):
            games[own.id] = words.say("{name} (removed)", name=own.name)
    years = [year for year in keeper.archive.years() if year != UNDATED.year]
    periods: list[Period] = ["ever", "30 days", "12 months", *years]
    filters: list[tuple[str, str, Mapping[Any, str]]] = [
        ("game", words.say("Game"), {None: words.say("All games"), **games}),
        ("period", words.say("Period"), {period: period_text(words, period) for period in periods}),
    ]
    if by_player:
        players = {player.id: player.name for player in keeper.roster.distinct}
        filters.insert(0, ("player", words.say("Player"), {None: words.say("Everyone"), **players}))
    each = min(width / len(filters) - 4, 200)
    return ft.Row([_button(look, nav, filtering, each, *parts) for parts in filters], spacing=6)


def _button(
    look: Look,
    nav: Navigator,
    filtering: Filtering,
    width: float,
    field: str,
    title: str,
    labels: Mapping[Any, str],
) -> ft.Control:
    palette, chosen = look.palette, getattr(filtering.chosen, field)
    label, narrowed = labels.get(chosen, str(chosen)), chosen != next(iter(labels))
    face: list[ft.Control] = [
        fitted(label, palette.text, (width - 36, TOUCH - 4), 15, bold=narrowed, expand=True),
        ft.Icon(ft.Icons.ARROW_DROP_DOWN, palette.muted),
    ]
    return pressable(
        palette,
        f"{title}: {label}",
        ft.Row(face, spacing=0),
        partial(nav.open_dialog, _FilterDialog, filtering, field, title, labels),
        outline=ft.BorderSide(2.5, palette.accent) if narrowed else ft.BorderSide(1, palette.line),
        padding=ft.Padding.only(left=10),
        width=width,
        height=TOUCH,
    )


@component
def _FilterDialog(
    look: Look,
    nav: Navigator,
    filtering: Filtering,
    field: str,
    title: str,
    labels: Mapping[Any, str],
) -> ft.Control:
    def choose(value: Any) -> None:
        filtering.choose(**{field: value})
        nav.close_dialog()

    options = choices(look.palette, labels, getattr(filtering.chosen, field), choose)
    return dialog_frame(look, nav, title, [options])
