"""A latecomer joins, or a player comes back."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.scoring.lives import has_a_bus
from companion.scoring.log import ComeBack, Join
from companion.scoring.names import check_name, name_key
from companion.scoring.refusal import Refusal, Why
from companion.scoring.rules import scoring_of
from companion.scoring.table import Seat, Table
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.writing import write
from companion.ui.widgets.buttons import primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import (
    chip,
    chips,
    labelled,
    name_field,
    or_below,
    stepper,
    use_text_box,
)
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import heading, note
from companion.ui.widgets.layout import stacked
from companion.words.names import called, short
from companion.words.scores import on_the_bus_key, unit_heading

_KNOWN_SHOWN = 6


@component
def JoinDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> ft.Control:
    words, palette, table = look.words, look.palette, game.table
    if table.has_teams:
        why = note(palette, look.explain(Refusal(Why.TEAMS_ARE_SET)))
        return dialog_frame(look, nav, words.say("Add a player"), [why])
    box = use_text_box()
    error, set_error = ft.use_state("")
    after, set_after = ft.use_state(table.seats_present[-1].player)
    score_row, chosen_score = _use_arriving_score(look, table, None)

    async def join() -> None:
        person = scorer.keeper.roster.person(box.text)
        for seat in table.seats:
            if seat.away and name_key(seat.name) == name_key(person.name):
                return nav.open_dialog(ComeBackDialog, scorer, game, seat)
        try:
            check_name(person.name, (seat.name for seat in table.seats))
            table.definition.check_room_for(len(table.seats_present) + 1)
        except Refusal as refusal:
            set_error(look.explain(refusal))
            return await box.focus()
        set_error("")
        return await write(
            nav, scorer, game, Join(table.next_number, person, after, chosen_score())
        )

    def pick(name: str) -> None:
        box.set(name)
        nav.redraw()

    on_phone = look.is_phone
    present = {seat.person.id for seat in table.seats_present}
    known = [p.name for p in scorer.keeper.roster.people if p.id not in present][:_KNOWN_SHOWN]
    neighbours = [
        chip(
            palette,
            called(table, seat.player),
            seat.player == after,
            partial(set_after, seat.player),
            name=words.say("After {name}", name=seat.name),
        )
        for seat in table.seats_present
    ]
    body = [
        # On a phone Enter only closes the keyboard, which hides the seats to choose from.
        name_field(look, box, error or None, None if on_phone else join, autofocus=not on_phone),
        chips(
            [
                chip(
                    palette,
                    short(n, scorer.keeper.roster.names),
                    n == box.text,
                    partial(pick, n),
                    name=n,
                )
                for n in known
            ]
        ),
        score_row,
        heading(palette, words.say("Sits after whom, clockwise?")),
        chips(neighbours),
    ]
    if table.counts_lives and any(not seat.score and not seat.rides for seat in table.seats):
        advice = words.say("Someone is already out, so it is fairer to join the next game.")
        body.insert(1, note(palette, advice))
    add = primary_button(palette, words.say("Join the game"), join, expand=True)
    return dialog_frame(look, nav, words.say("Add a player"), body, [add])


@component
def ComeBackDialog(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, seat: Seat
) -> ft.Control:
    words = look.words
    score_row, chosen_score = _use_arriving_score(look, game.table, seat)
    back = primary_button(
        look.palette,
        words.say("Come back"),
        lambda: write(nav, scorer, game, ComeBack(seat.player, chosen_score())),
        expand=True,
    )
    return dialog_frame(look, nav, words.say("{name} is back", name=seat.name), [score_row], [back])


def _use_arriving_score(
    look: Look, table: Table, returner: Seat | None
) -> tuple[ft.Control, Callable[[], int | None]]:
    """Lives once handed out are a fact. An unedited total follows corrections to missed rounds."""
    scoring = scoring_of(table.definition)
    by_rule, limits = scoring.arriving_score(table, returner), scoring.score_range(table)
    initial: int | None = by_rule
    score, set_score = ft.use_state(initial)

    def chosen() -> int | None:
        return None if score == by_rule and not table.counts_lives else or_below(score, limits[0])

    label = unit_heading(look.words, table.unit)
    row = labelled(look.palette, label, stepper(look, label, score, limits, set_score))
    key = [note(look.palette, on_the_bus_key(look.words))] if has_a_bus(table.options) else []
    return stacked(row, *key), chosen
