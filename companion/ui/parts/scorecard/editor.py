"""Correcting or deleting a line of the scorecard."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.bids import cards_each
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.entry.mode import EntryMode, Part
from companion.scoring.game import Game, Step
from companion.scoring.log import CatchUp, Correction, Deletion, Recount, Round
from companion.scoring.named_keys import keys_at
from companion.scoring.refusal import Refusal, Why
from companion.scoring.table import Seat
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.scorecard.totals import use_totals
from companion.ui.parts.writing import write
from companion.ui.widgets.buttons import button, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import NumberBox, chip, chips, toggle
from companion.ui.widgets.frames import dialog_frame, dialog_width
from companion.ui.widgets.labels import fitted_name, note, warning
from companion.ui.widgets.layout import PRIMARY_HEIGHT, TOUCH
from companion.words.entry import correction_hint, doubts_text
from companion.words.events import key_text, step_text

# In a longer list the losers come first, so that they are found without scrolling.
_WIDEST_CONTROL = 68
_LONG_LIST = 10

Change = Callable[[Callable[[Draft], Draft]], None]


def edit_step(nav: Navigator, scorer: Scorer, entry_id: str) -> None:
    game = scorer.game
    if isinstance((step := game.step(entry_id)).event, Round):
        nav.open_dialog(_RoundEditor, scorer, game, step, step.event)
    elif isinstance(step.event, CatchUp):
        nav.open_dialog(_TotalsEditor, scorer, game, step, step.event)
    else:
        nav.open_dialog(_ChangeDialog, scorer, game, step)


@component
def _ChangeDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game, step: Step) -> ft.Control:
    hint = note(look.palette, look.words.say("Delete it, and the game goes on as if it never was."))
    return dialog_frame(
        look, nav, step_text(look.words, step), [hint], [_delete(look, nav, scorer, game, step)]
    )


@component
def _TotalsEditor(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, step: Step, caught: CatchUp
) -> ft.Control:
    words = look.words
    rows, filled_in = use_totals(look, step.before, game.table.names, caught)

    async def save() -> None:
        if filled_in() == caught:
            nav.close_dialog()
        else:
            await write(nav, scorer, game, Recount(step.entry.id, filled_in()))

    actions = [
        _delete(look, nav, scorer, game, step),
        primary_button(look.palette, words.say("Save"), save, expand=True),
    ]
    return dialog_frame(look, nav, words.say("Correct the totals"), rows, actions)


@component
def _RoundEditor(
    look: Look, nav: Navigator, scorer: Scorer, game: Game, step: Step, played: Round
) -> ft.Control:
    words, palette, table = look.words, look.palette, step.before
    mode = entry_mode(table)
    draft, set_draft = ft.use_state(Draft.of(played))
    doubted, set_doubted = ft.use_state("")

    def change(edit: Callable[[Draft], Draft]) -> None:
        set_draft(edit)
        set_doubted("")
        nav.report(None)

    async def save() -> None:
        for player in draft.playing(table) if "number" in mode.parts else ():
            if player not in draft.amounts:
                raise Refusal(Why.SCORE_MISSING, name=game.table.names[player])
        corrected = mode.as_round(draft, played.dealer)
        doubt = doubts_text(words, table.unit, entry_mode(game.table).doubts(draft))
        if corrected == replace(played, miscounted=False):
            nav.close_dialog()
        elif doubt and not doubted:
            set_doubted(doubt)
        else:
            await write(nav, scorer, game, Correction(step.entry.id, corrected))

    def row(seat: Seat) -> ft.Control:
        now = game.table.seat(seat.player)
        controls, names = _Line(look, mode, now, draft, change).controls(), game.table.names
        room = dialog_width(look) - 4 - len(controls) * _WIDEST_CONTROL, TOUCH
        color = palette.player(seat.player)
        parts = [fitted_name(now.name, names.values(), color, room, 16, expand=True), *controls]
        return ft.Row(parts, spacing=6, margin=ft.Margin.only(left=4), key=f"seat-{seat.player}")

    dealer = words.say("{name} dealt", name=game.table.names[played.dealer])
    unseated = {seat.player for seat in game.table.unseated}
    everyone = table.seats_in if "bid" in mode.parts else table.scorers
    seats = [seat for seat in everyone if seat.player not in unseated]
    if len(seats) > _LONG_LIST:
        seats.sort(key=lambda seat: seat.player not in played.amounts)
    body = [note(palette, f"{dealer}. {correction_hint(words, mode)}"), *map(row, seats)]
    if "key" in mode.parts:
        body.append(_keys(look, mode, draft, change))
    if game.is_caught_up_after(step.entry.id):
        why = words.say("The totals were set by a later catch-up. To change them, tap that line.")
        body.insert(1, warning(palette, why))
    label = words.say("Yes, record") if doubted else words.say("Save")
    actions = [
        _delete(look, nav, scorer, game, step),
        primary_button(palette, label, save, expand=True),
    ]
    title = words.say("Round {n}", n=step.number)
    return dialog_frame(
        look, nav, title, body, actions, warning(palette, doubted) if doubted else None
    )


@dataclass(frozen=True)
class _Line:
    """One player's line in the editor, with a control for each part that a round can hold."""

    look: Look
    mode: EntryMode
    seat: Seat
    draft: Draft
    change: Change

    def controls(self) -> list[ft.Control]:
        return [control for part in self.mode.parts for control in self._of(part)]

    def _of(self, part: Part) -> list[ft.Control]:
        words, mode, draft = self.look.words, self.mode, self.draft
        player, name, definition = self.seat.player, self.seat.name, mode.table.definition
        match part:
            case "lives":
                return [self._loses(lives) for lives in range(1, 1 - definition.min_amount)]
            case "number":
                limits = definition.min_amount, definition.max_amount
                return [NumberBox(self.look, name, draft.amounts.get(player), limits, self._give)]
            case "loser":
                label, lost = words.say("{name} lost", name=name), bool(draft.amounts.get(player))
                return self._mark(label, ft.Icons.THUMB_DOWN, lost, lambda d: mode.tap(d, player))
            case "winner":
                label, won = words.say("{names} went out", names=name), player in draft.winners
                icon = ft.Icons.EMOJI_EVENTS
                return self._mark(label, icon, won, lambda d: d.with_winner(mode.table, player))
            case "bid":
                return [self._count(field) for field in ("bids", "tricks")]
            case "key":
                label, scored = words.say("{name} scored", name=name), player in draft.amounts
                return self._mark(
                    label, ft.Icons.CHECK, scored, lambda d: _by_key(mode, d, player, d.key or 0)
                )
            case "sits_out" if not mode.lets_sit_out:
                return []
            case "sits_out":
                label, sat = words.say("{name} sat out", name=name), player in draft.sat_out
                return self._mark(label, ft.Icons.PAUSE, sat, lambda d: d.with_sitter(player))

    def _give(self, amount: int | None) -> None:
        self.change(lambda draft: draft.with_amount(self.seat.player, amount))

    def _count(self, field: Literal["bids", "tricks"]) -> ft.Control:
        words, player, name = self.look.words, self.seat.player, self.seat.name

        def give(count: int | None) -> None:
            def edit(draft: Draft) -> Draft:
                held = {
                    p: n
                    for p, n in {**getattr(draft, field), player: count}.items()
                    if n is not None
                }
                draft = (
                    replace(draft, bids=held) if field == "bids" else replace(draft, tricks=held)
                )
                return replace(draft, sat_out=tuple(p for p in draft.sat_out if p != player))

            self.change(edit)

        label = (
            words.say("{name}’s bid", name=name)
            if field == "bids"
            else words.say("{name}’s tricks", name=name)
        )
        limits = 0, cards_each(self.mode.table)
        return NumberBox(self.look, label, getattr(self.draft, field).get(player), limits, give)

    def _loses(self, lives: int) -> ft.Control:
        palette, chosen = self.look.palette, self.draft.amounts.get(self.seat.player) == -lives
        label = self.look.words.plural(
            "{names} lost a life", "{names} lost {n} lives", lives, names=self.seat.name
        )
        press = partial(self._give, None if chosen else -lives)
        return toggle(palette, label, [ft.Icons.HEART_BROKEN] * lives, palette.heart, chosen, press)

    def _mark(
        self, label: str, icon: ft.IconData, on: bool, edit: Callable[[Draft], Draft]
    ) -> list[ft.Control]:
        palette = self.look.palette
        press = partial(self.change, (lambda d: d.without(self.seat.player)) if on else edit)
        return [toggle(palette, label, [icon], palette.accent, on, press)]


def _by_key(mode: EntryMode, draft: Draft, player: int, key: int) -> Draft:
    return mode.enter(draft.without(player).focused(player), key)


def _keys(look: Look, mode: EntryMode, draft: Draft, change: Change) -> ft.Control:
    player = next(
        iter(draft.amounts), draft.playing(mode.table)[0] if draft.playing(mode.table) else 0
    )
    return chips(
        [
            chip(
                look.palette,
                key_text(look.words, key),
                bool(draft.amounts) and position == draft.key,
                partial(change, partial(_by_key, mode, player=player, key=position)),
            )
            for position, key in enumerate(keys_at(mode.table))
        ]
    )


def _delete(look: Look, nav: Navigator, scorer: Scorer, game: Game, step: Step) -> ft.Control:
    return button(
        look.palette,
        look.words.say("Delete"),
        lambda: write(nav, scorer, game, Deletion(step.entry.id)),
        icon=ft.Icons.DELETE_OUTLINE,
        color=look.palette.danger,
        height=PRIMARY_HEIGHT,
        expand=True,
    )
