"""Correcting or deleting a line of the sheet."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.scoring.draft import Draft
from companion.scoring.game import Game, Step
from companion.scoring.log import Correction, Deletion, Round
from companion.scoring.refusal import Refusal
from companion.scoring.table import Seat, Table
from companion.ui.buttons import button, primary_button
from companion.ui.component import component
from companion.ui.fields import NumberBox, toggle
from companion.ui.frames import dialog_frame
from companion.ui.labels import note, text, warning
from companion.ui.layout import PRIMARY_HEIGHT
from companion.ui.table.record import unlikely_text
from companion.ui.visit import Visit
from companion.words.events import step_text

# In a longer list the losers come first, so that they are found without scrolling.
_LONG_LIST = 10

Change = Callable[[Callable[[Draft], Draft]], None]


def edit_step(visit: Visit, game_id: str, entry_id: str) -> None:
    if game := visit.keeper.game(game_id):
        try:
            step = game.step(entry_id)
        except Refusal as refusal:
            return visit.report(refusal)
        if isinstance(step.event, Round):
            return visit.open_dialog(_RoundEditor, game, step, step.event)
        return visit.open_dialog(_ChangeDialog, game, step)
    return None


@component
def _ChangeDialog(visit: Visit, game: Game, step: Step) -> ft.Control:
    hint = note(
        visit.palette, visit.words.say("Delete it, and the game goes on as if it never was.")
    )
    return dialog_frame(visit, step_text(visit.words, step), [hint], [_delete(visit, game, step)])


@component
def _RoundEditor(visit: Visit, game: Game, step: Step, played: Round) -> ft.Control:
    words, palette, table = visit.words, visit.palette, step.before
    draft, set_draft = ft.use_state(Draft.of(played))
    doubted, set_doubted = ft.use_state("")

    def change(edit: Callable[[Draft], Draft]) -> None:
        set_draft(edit)
        set_doubted("")
        visit.report(None)

    async def save() -> None:
        corrected = Round(played.dealer, draft.all_amounts(table), draft.winners, draft.sat_out)
        doubt = unlikely_text(visit, game, draft)
        if corrected == played:
            visit.close_dialog()
        elif doubt and not doubted:
            set_doubted(doubt)
        else:
            await visit.write(game, Correction(step.entry.id, corrected))

    controls = _lives_controls if table.counts_lives else _points_controls

    def row(seat: Seat) -> ft.Control:
        now = game.table.seat(seat.player)
        name = text(now.name, palette.player(seat.player), 16, bold=True, lines=2, expand=True)
        parts = [name, *controls(visit, table, now, draft, change)]
        return ft.Row(parts, spacing=6, margin=ft.Margin.only(left=4), key=f"seat-{seat.player}")

    dealer = words.say("{name} dealt", name=game.table.seat(played.dealer).name)
    if table.counts_lives:
        hint = words.say("Mark the lives that each player lost.")
    elif table.definition.round_winners:
        hint = words.say("The cup marks who went out, and the pause who sat out.")
    else:
        hint = words.say("Tap the pause sign for anyone who sat out.")
    seats = list(table.seats_in)
    if len(seats) > _LONG_LIST:
        seats.sort(key=lambda seat: seat.player not in played.amounts)
    body = [note(palette, f"{dealer}. {hint}"), *map(row, seats)]
    label = words.say("Yes, record") if doubted else words.say("Save")
    actions = [_delete(visit, game, step), primary_button(palette, label, save, expand=True)]
    title = words.say("Round {n}", n=step.after.rounds)
    return dialog_frame(visit, title, body, actions, warning(palette, doubted) if doubted else None)


def _lives_controls(
    visit: Visit, table: Table, seat: Seat, draft: Draft, change: Change
) -> list[ft.Control]:
    def loses(lives: int) -> ft.Control:
        chosen = draft.amounts.get(seat.player) == -lives
        hearts = [ft.Icons.HEART_BROKEN] * lives
        label = visit.words.plural(
            "{names} lost a life", "{names} lost {n} lives", lives, names=seat.name
        )
        amount = None if chosen else -lives
        press = partial(change, lambda current: current.with_amount(seat.player, amount))
        return toggle(visit.palette, label, hearts, visit.palette.heart, chosen, press)

    return [loses(lives) for lives in range(1, 1 - table.definition.min_amount)]


def _points_controls(
    visit: Visit, table: Table, seat: Seat, draft: Draft, change: Change
) -> list[ft.Control]:
    words, palette, player = visit.words, visit.palette, seat.player

    def mark(label: str, icon: ft.IconData, on: bool, edit: Callable[[Draft], Draft]) -> ft.Control:
        press = partial(change, (lambda current: current.without(player)) if on else edit)
        return toggle(palette, label, [icon], palette.accent, on, press)

    def typed(amount: int | None) -> None:
        change(lambda current: current.with_amount(player, amount))

    controls = []
    if table.counts_losses:
        label, lost = words.say("{name} lost", name=seat.name), bool(draft.amounts.get(player))
        controls.append(mark(label, ft.Icons.THUMB_DOWN, lost, lambda d: d.tap(table, player)))
    elif table.takes_amounts:
        limits = table.definition.min_amount, table.definition.max_amount
        controls.append(NumberBox(visit, seat.name, draft.amounts.get(player), limits, typed))
    if table.definition.round_winners:
        label, won = words.say("{names} went out", names=seat.name), player in draft.winners
        controls.append(
            mark(label, ft.Icons.EMOJI_EVENTS, won, lambda d: d.with_winner(table, player))
        )
    label, sat_out = words.say("{name} sat out", name=seat.name), player in draft.sat_out
    return [*controls, mark(label, ft.Icons.PAUSE, sat_out, lambda d: d.with_sitter(player))]


def _delete(visit: Visit, game: Game, step: Step) -> ft.Control:
    return button(
        visit.palette,
        visit.words.say("Delete"),
        lambda: visit.write(game, Deletion(step.entry.id)),
        icon=ft.Icons.DELETE_OUTLINE,
        color=visit.palette.danger,
        height=PRIMARY_HEIGHT,
        expand=True,
    )
