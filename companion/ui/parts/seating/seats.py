"""The list of seats, and what can be done with one."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.scoring.log import Action, HandDeal, Leave, Rename, Reseat, Unseat
from companion.scoring.refusal import Refusal
from companion.scoring.standings import final_score
from companion.scoring.table import Seat
from companion.ui.drawing.emblems import dealer_chip
from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.seating.arrive import ComeBackDialog, JoinDialog
from companion.ui.parts.writing import write
from companion.ui.widgets.buttons import button, menu_row, pressable, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import chip, chips, name_field, use_text_box
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import note, text
from companion.ui.widgets.layout import TOUCH
from companion.words.names import or_guest, short
from companion.words.scores import score_text


@component
def SeatsDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> ft.Control:
    words, palette = look.words, look.palette
    rows = _seat_rows(
        look,
        scorer,
        game,
        game.table.seats,
        lambda seat: nav.open_dialog(_SeatDialog, scorer, game, seat),
    )
    if game.table.status != "playing":
        hint = note(palette, words.say("Tap a player to rename them, or if it was someone else."))
        return dialog_frame(look, nav, words.say("Players"), [hint, *rows])
    hint = note(palette, words.say("Tap a player to rename, move or remove them."))
    join = partial(nav.open_dialog, JoinDialog, scorer, game)
    add = button(palette, words.say("Add a player"), join, icon=ft.Icons.ADD, expand=True)
    return dialog_frame(look, nav, words.say("Players"), [hint, *rows], [add])


@component
def DealDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> ft.Control:
    sitting_out = scorer.draft(game).sat_out
    playing = [seat for seat in game.table.seats_in if seat.player not in sitting_out]
    rows = _choose(look, nav, scorer, game, playing, HandDeal)
    return dialog_frame(look, nav, look.words.say("Who deals next?"), rows)


@component
def _SeatDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game, seat: Seat) -> ft.Control:
    words, table, player = look.words, game.table, seat.player
    playing = table.status == "playing"
    parts = entry_mode(table).parts
    sits_out = player in scorer.draft(game).sat_out

    def opens(
        dialog: Callable[[Look, Navigator, Scorer, Game, Seat], ft.Control],
    ) -> Callable[[], None]:
        return lambda: nav.open_dialog(dialog, scorer, game, seat)

    def drafts(change: Callable[[int], None]) -> Handler:
        def press() -> None:
            nav.close_dialog()
            change(player)

        return press

    row = partial(menu_row, look.palette)
    rows = [row(words.say("Rename"), ft.Icons.EDIT_OUTLINED, opens(_RenameDialog))]
    if not playing:
        rows.append(
            row(words.say("It was someone else"), ft.Icons.SWITCH_ACCOUNT, opens(_GiveDialog))
        )
    if playing and seat.is_in and not sits_out and player != table.dealer:
        hand = partial(write, nav, scorer, game, HandDeal(player))
        rows.append(row(words.say("Hand the deal"), ft.Icons.STYLE_OUTLINED, hand))
    if playing and seat.is_in and entry_mode(table).lets_sit_out:
        label = words.say("Play this round") if sits_out else words.say("Sit out this round")
        rows.append(
            row(label, ft.Icons.PAUSE, drafts(scorer.sit_in if sits_out else scorer.sit_out))
        )
    if playing and seat.is_in and "lives" in parts and table.definition.min_amount <= -2:
        take_two = drafts(partial(scorer.take_lives, lives=2))
        rows.append(row(words.say("Loses two lives this round"), ft.Icons.HEART_BROKEN, take_two))
    if playing and seat.away:
        rows.append(row(words.say("Come back"), ft.Icons.LOGIN, opens(ComeBackDialog)))
    elif playing:
        leave = partial(write, nav, scorer, game, Leave(player))
        rows += [
            row(words.say("Change seat"), ft.Icons.SWAP_HORIZ, opens(_MoveDialog)),
            row(words.say("Leave the game"), ft.Icons.LOGOUT, leave),
        ]
    if playing and not game.has_scored(player):
        unseat = partial(write, nav, scorer, game, Unseat(player))
        rows.append(row(words.say("Seated by mistake"), ft.Icons.PERSON_REMOVE_OUTLINED, unseat))
    return dialog_frame(look, nav, seat.name, rows)


@component
def _MoveDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game, seat: Seat) -> ft.Control:
    others = [other for other in game.table.seats_present if other.player != seat.player]
    rows = _choose(look, nav, scorer, game, others, partial(Reseat, seat.player))
    title = look.words.say("{name} sits after whom?", name=seat.name)
    return dialog_frame(look, nav, title, [note(look.palette, look.words.say("Clockwise")), *rows])


@component
def _RenameDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game, seat: Seat) -> ft.Control:
    words = look.words
    box = use_text_box(seat.name)
    error, set_error = ft.use_state("")

    async def rename() -> None:
        action = Rename(seat.player, scorer.keeper.roster.renamed(seat.person, box.text))
        try:
            game.preview(action)
        except Refusal as refusal:
            set_error(look.explain(refusal))
            await box.focus()
            return
        if action.person == seat.person:
            nav.close_dialog()
        else:
            await write(nav, scorer, game, action)

    body = [
        name_field(look, box, error or None, rename, autofocus=True),
        note(look.palette, words.say("If someone else takes over, add them as a new player.")),
    ]
    save = primary_button(look.palette, words.say("Save"), rename, expand=True)
    return dialog_frame(look, nav, words.say("Rename {name}", name=seat.name), body, [save])


@component
def _GiveDialog(look: Look, nav: Navigator, scorer: Scorer, game: Game, seat: Seat) -> ft.Control:
    words, palette, roster, box = look.words, look.palette, scorer.keeper.roster, use_text_box()

    async def give(name: str = "") -> None:
        game.preview(action := Rename(seat.player, roster.person(name or box.text)))
        await write(nav, scorer, game, action)

    seated = {other.person.id for other in game.table.seats}
    known = [person.name for person in roster.people if person.id not in seated]
    body = [
        note(palette, words.say("This game alone is given to another player, known or new.")),
        name_field(look, box, None, give),
        chips(
            [
                chip(palette, short(name, roster.names), False, partial(give, name), name)
                for name in known
            ]
        ),
    ]
    save = primary_button(palette, words.say("Give the seat"), give, expand=True)
    return dialog_frame(
        look, nav, words.say("Who sat in {name}’s seat?", name=seat.name), body, [save]
    )


def _choose(
    look: Look,
    nav: Navigator,
    scorer: Scorer,
    game: Game,
    seats: Sequence[Seat],
    action: Callable[[int], Action],
) -> list[ft.Control]:
    return _seat_rows(
        look, scorer, game, seats, lambda seat: write(nav, scorer, game, action(seat.player))
    )


def _seat_rows(
    look: Look,
    scorer: Scorer,
    game: Game,
    seats: Sequence[Seat],
    on_choose: Callable[[Seat], object],
) -> list[ft.Control]:
    words, palette, table = look.words, look.palette, game.table
    dealer = scorer.draft(game).dealer(table)

    def row(seat: Seat) -> ft.Control:
        standing = score_text(words, table.unit, final_score(table, seat))
        if seat.away:
            standing += f" · {words.say('left')}"
        color = palette.player(seat.player) if seat.is_in else palette.muted
        parts = [text(or_guest(words, seat.name), color, 17, bold=True, lines=2, expand=True)]
        deals = table.status == "playing" and seat.player == dealer
        chip = [dealer_chip(words.say("D"), 26)] if deals else []
        return pressable(
            palette,
            seat.name,
            ft.Row([*parts, *chip, text(standing, palette.muted, 14)]),
            lambda: on_choose(seat),
            padding=ft.Padding.symmetric(horizontal=14),
            height=TOUCH,
        )

    return [row(seat) for seat in seats]
