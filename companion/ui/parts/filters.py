"""The buttons that choose which games are looked at."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import flet as ft

from companion.exchange.dates import read_clear_date
from companion.history.dates import UNDATED
from companion.history.filters import Period, Span
from companion.keeper.keeper import Keeper
from companion.scoring.refusal import Refusal, Why
from companion.ui.page.ambient import Handler
from companion.ui.page.filtering import Filtering
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.search import use_search
from companion.ui.widgets.buttons import menu_row, pressable, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import choices, use_text_box
from companion.ui.widgets.fitting import clipped
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import fitted
from companion.ui.widgets.layout import TOUCH, spaced
from companion.words.history import period_text
from companion.words.language import Words

_MOST_CHOICES = 60


def filter_row(
    look: Look, nav: Navigator, keeper: Keeper, filtering: Filtering, width: float, by_player: bool
) -> ft.Control:
    words, chosen = look.words, filtering.chosen
    player = keeper.roster.player(chosen.player or "")
    game = chosen.game and games_by_key(words, keeper).get(chosen.game)
    period = period_text(words, chosen.period) if chosen.period != "ever" else None
    filters = [
        (words.say("Player"), words.say("Everyone"), player and player.name, _PlayerDialog),
        (words.say("Game"), words.say("All games"), game, _GameDialog),
        (words.say("Period"), words.say("All time"), period, _PeriodDialog),
    ][not by_player :]
    each = min(width / len(filters) - 4, 200)
    buttons = [
        _button(
            look,
            title,
            label or every,
            bool(label),
            each,
            partial(nav.open_dialog, dialog, keeper, filtering),
        )
        for title, every, label, dialog in filters
    ]
    return ft.Row(buttons, spacing=6)


def games_by_key(words: Words, keeper: Keeper) -> dict[str, str]:
    """The names of those that have been played, the latest first, and then of the rest."""
    names = {key: words.pick(played) for key, played in keeper.archive.games_played().items()}
    for own in keeper.catalogue.own.values():
        if own.removed and own.id in names:
            names[own.id] = words.say("{name} (removed)", name=own.name)
    return names | {key: words.pick(game.names) for key, game in keeper.definitions.items()}


def _button(
    look: Look, title: str, label: str, is_narrowed: bool, width: float, on_press: Handler
) -> ft.Control:
    palette, room = look.palette, (width - 36, TOUCH - 4)
    face: list[ft.Control] = [
        fitted(clipped(label, room), palette.text, room, 15, bold=is_narrowed, expand=True),
        ft.Icon(ft.Icons.ARROW_DROP_DOWN, palette.muted),
    ]
    return pressable(
        palette,
        f"{title}: {label}",
        ft.Row(face, spacing=0),
        on_press,
        outline=ft.BorderSide(*((2.5, palette.accent) if is_narrowed else (1, palette.line))),
        padding=ft.Padding.only(left=10),
        width=width,
        height=TOUCH,
    )


def _choosing(nav: Navigator, filtering: Filtering, field: str) -> Callable[[Any], None]:
    def choose(value: Any) -> None:
        filtering.choose(**{field: value})
        nav.close_dialog()

    return choose


@component
def _PlayerDialog(look: Look, nav: Navigator, keeper: Keeper, filtering: Filtering) -> ft.Control:
    words, players = look.words, {player.id: player.name for player in keeper.roster.distinct}
    rows = _use_choices(look, nav, filtering, "player", words.say("Everyone"), players)
    return dialog_frame(look, nav, words.say("Player"), rows)


@component
def _GameDialog(look: Look, nav: Navigator, keeper: Keeper, filtering: Filtering) -> ft.Control:
    words = look.words
    rows = _use_choices(
        look, nav, filtering, "game", words.say("All games"), games_by_key(words, keeper)
    )
    return dialog_frame(look, nav, words.say("Game"), rows)


def _use_choices(
    look: Look,
    nav: Navigator,
    filtering: Filtering,
    field: str,
    every: str,
    names: Mapping[str, str],
) -> list[ft.Control]:
    search, found = use_search(look, nav, names, _MOST_CHOICES)
    labels: dict[str | None, str] = {None: every}
    labels.update(found)
    chosen = getattr(filtering.chosen, field)
    return [*search, choices(look.palette, labels, chosen, _choosing(nav, filtering, field))]


@component
def _PeriodDialog(look: Look, nav: Navigator, keeper: Keeper, filtering: Filtering) -> ft.Control:
    words, palette, choose = look.words, look.palette, _choosing(nav, filtering, "period")
    years = [year for year in keeper.archive.years() if year != UNDATED.year]
    periods: list[Period] = ["ever", *keeper.seasons.kept, "30 days", "12 months", *years]
    labels = {period: period_text(words, period) for period in periods}
    between = partial(nav.open_dialog, _SpanDialog, keeper, filtering)
    rows = [
        menu_row(palette, words.say("Between two dates"), ft.Icons.DATE_RANGE, between),
        choices(palette, labels, filtering.chosen.period, choose),
    ]
    return dialog_frame(look, nav, words.say("Period"), rows)


@component
def _SpanDialog(look: Look, nav: Navigator, keeper: Keeper, filtering: Filtering) -> ft.Control:
    words, today, chosen = look.words, keeper.now().date(), filtering.chosen
    this_year = Span(today.replace(month=1, day=1), today)
    fields, span = use_span(look, this_year if chosen.period == "ever" else chosen.span(today))

    def show() -> None:
        _choosing(nav, filtering, "period")(span())

    actions = [primary_button(look.palette, words.say("Show"), show, expand=True)]
    return dialog_frame(look, nav, words.say("Between two dates"), fields, actions)


def use_span(look: Look, first: Span) -> tuple[list[ft.Control], Callable[[], Span]]:
    """Two fields, and what gives their dates or raises a `Refusal`."""
    boxes = [use_text_box(day.isoformat()) for day in first]
    labels = look.words.say("First day"), look.words.say("Last day")

    def span() -> Span:
        typed = Span(*(read_clear_date(box.text) for box in boxes))
        if typed.last_day < typed.first_day:
            raise Refusal(Why.ENDS_BEFORE_IT_BEGINS)
        return typed

    return [
        spaced(box.draw(look.palette, label=label), label)
        for box, label in zip(boxes, labels, strict=True)
    ], span
