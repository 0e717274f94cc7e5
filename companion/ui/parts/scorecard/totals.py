"""The form of a catch-up: the rounds missed, every score, and who deals next."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from companion.scoring.bids import BAGS
from companion.scoring.lives import has_a_bus
from companion.scoring.log import CatchUp
from companion.scoring.refusal import Refusal, Why
from companion.scoring.rules import rounds_left, scoring_of
from companion.scoring.table import Table
from companion.ui.drawing.emblems import dealer_chip
from companion.ui.page.look import Look
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.fields import labelled, or_below, stepper, stepper_width
from companion.ui.widgets.frames import dialog_width
from companion.ui.widgets.labels import fitted, fitted_name, note
from companion.ui.widgets.layout import TOUCH
from companion.words.names import short
from companion.words.scores import on_the_bus_key

# The dealer's chip and the padding.
_BESIDE_A_NAME = 34


def use_totals(
    look: Look, table: Table, names: Mapping[int, str], initial: CatchUp
) -> tuple[list[ft.Control], Callable[[], CatchUp]]:
    """The rows, and what gives their contents or raises a `Refusal`. `table` is as before it."""
    words, palette = look.words, look.palette
    limits = scoring_of(table.definition).score_range(table)
    scores, set_scores = ft.use_state(dict[int, int | None](initial.scores))
    bags, set_bags = ft.use_state(dict[int, int | None](initial.bags))
    first_rounds: int | None = initial.rounds
    rounds, set_rounds = ft.use_state(first_rounds)
    nobody: int | None = None
    chosen_dealer, choose_dealer = ft.use_state(nobody)

    def dealer() -> int:
        """Until someone is tapped, the deal moves on with the rounds."""
        player = initial.dealer
        for _ in range(((rounds or 0) - initial.rounds) % len(table.seats_in)):
            player = table.next_in(player)
        return player if chosen_dealer is None else chosen_dealer

    def set_score(player: int, score: int | None) -> None:
        set_scores(lambda current: current | {player: score})

    def filled_in() -> CatchUp:
        given = {player: score for player, score in scores.items() if score is not None}
        if missing := scores.keys() - given.keys():
            raise Refusal(Why.SCORE_MISSING, name=names[min(missing)])
        counted = {player: or_below(count, 0) for player, count in bags.items()}
        return CatchUp(given, dealer(), or_below(rounds, 0), counted)

    def bags_row(player: int) -> ft.Control:
        label = words.say("{name}’s bags", name=short(names[player], names.values(), 10))
        count = stepper(look, label, bags[player], BAGS, lambda n: set_bags(bags | {player: n}))
        return labelled(palette, label, count)

    def row(player: int) -> ft.Control:
        deals, name = player == dealer(), names[player]
        room = dialog_width(look) - stepper_width(limits) - _BESIDE_A_NAME, TOUCH - 6
        shown = fitted_name(name, names.values(), palette.player(player), room, 16)
        choose = pressable(
            palette,
            words.say("{name} deals next", name=name),
            ft.Row(
                [ft.Container(shown, expand=True), *[dealer_chip(words.say("D"), 20)] * deals],
                spacing=2,
            ),
            partial(choose_dealer, player),
            selected=deals,
            padding=ft.Padding.symmetric(horizontal=6),
            height=TOUCH,
            expand=True,
        )
        if (scorer := table.scorer_for(player)) != player:
            with_whom = words.say("with {names}", names=short(names[scorer], names.values(), 10))
            beside = fitted(
                with_whom, palette.muted, (stepper_width(limits) - 8, TOUCH), 14, centered=True
            )
            return ft.Row([choose, ft.Container(beside, width=stepper_width(limits))], spacing=0)
        score = stepper(look, name, scores[player], limits, partial(set_score, player))
        return ft.Row([choose, score], spacing=0)

    players = [seat.player for seat in table.seats] if table.has_teams else list(scores)
    label = words.say("Rounds missed")
    missed = stepper(look, label, rounds, (0, rounds_left(table)), set_rounds)
    key = [note(palette, on_the_bus_key(words))] if has_a_bus(table.options) else []
    rows = [labelled(palette, label, missed), *key, *map(row, players), *map(bags_row, bags)]
    return rows, filled_in
