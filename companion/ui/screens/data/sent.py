"""A night or a game that has come by a link, and the dialog that a link is pasted into."""

import flet as ft

from companion.exchange.faults import Unreadable
from companion.exchange.links import packed_in
from companion.history.notes import is_over, title_and_note
from companion.keeper.keeper import Keeper
from companion.keeper.parcels import Parcel
from companion.ui.drawing.poster import most_columns, poster_card
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.screens.data.cards import game_card
from companion.ui.screens.data.transfer import Transfer
from companion.ui.widgets.buttons import primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import use_text_box
from companion.ui.widgets.frames import column, dialog_frame, header, page_frame
from companion.ui.widgets.labels import warning
from companion.ui.widgets.layout import MARGIN, scrolling
from companion.words.faults import fault_text
from companion.words.posters import night_poster

_WIDEST, _GAMES_SHOWN = 560, 30


@component
def SentScreen(
    look: Look, nav: Navigator, keeper: Keeper, transfer: Transfer, packed: str
) -> ft.Control:
    words, palette = look.words, look.palette
    parcel = ft.use_memo(lambda: _opened(packed), [packed])
    top = header(look, nav, routes.HOME, words.say("Sent to you"))
    if isinstance(parcel, Unreadable):
        return page_frame(look, column(top, warning(palette, fault_text(words, parcel))), _WIDEST)
    night, roster = parcel.night, parcel.roster
    in_play = night.games[0].id if [g.status for g in night.games] == ["playing"] else None
    written, has_ended = title_and_note(parcel.notes), is_over(night, parcel.notes, keeper.now())
    width = min(look.size[0] - 2 * MARGIN, _WIDEST)
    recap = night_poster(words, night, roster, written, has_ended, most_columns(width))
    body = [] if in_play else [poster_card(recap, width)]
    body += [game_card(look, roster, game) for game in night.games[:_GAMES_SHOWN][::-1]]

    async def add() -> None:
        nav.go(routes.DATA)
        await transfer.open_backup(words.say("Sent to you"), parcel.backup, in_play)

    label = words.say("Carry on here") if in_play else words.say("Add to my history")
    go = primary_button(palette, label, None if transfer.working else add)
    return page_frame(look, column(top, scrolling(body), go), _WIDEST)


def _opened(packed: str) -> Parcel | Unreadable:
    try:
        return Parcel.opened(packed)
    except Unreadable as unreadable:
        return unreadable


@component
def PasteDialog(look: Look, nav: Navigator) -> ft.Control:
    words, box = look.words, use_text_box()
    fault, set_fault = ft.use_state("")

    def follow() -> None:
        try:
            nav.go(routes.sent(packed_in(box.text)))
        except Unreadable as unreadable:
            set_fault(fault_text(words, unreadable))

    field = box.draw(look.palette, follow, label=words.say("The link"), autofocus=True)
    actions = [primary_button(look.palette, words.say("Open"), follow, expand=True)]
    caution = warning(look.palette, fault) if fault else None
    return dialog_frame(look, nav, words.say("Paste a link"), [field], actions, caution)
