"""The host's screen for showing and revoking the codes."""

from functools import partial

import flet as ft

from companion.keeper.sharing import AccessKey, Role, Sharing
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.codes import link_to, qr_code
from companion.ui.widgets.buttons import button, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import chip
from companion.ui.widgets.frames import column, dialog_frame, header, page_frame
from companion.ui.widgets.labels import note, prose, spoken
from companion.ui.widgets.layout import scrolling

_WIDEST = 520


@component
def ShareScreen(look: Look, nav: Navigator, sharing: Sharing) -> ft.Control:
    words, palette = look.words, look.palette
    is_for_scoring, set_for_scoring = ft.use_state(False)
    role: Role = "scorer" if is_for_scoring else "watcher"
    tabs = [
        chip(palette, words.say("Watch"), not is_for_scoring, partial(set_for_scoring, False)),
        chip(palette, words.say("Keep score"), is_for_scoring, partial(set_for_scoring, True)),
    ]
    if is_for_scoring:
        about = words.say("With this code, a phone can record, undo and correct the game’s rounds.")
    else:
        about = words.say("With this code, a phone or a TV follows the game and changes nothing.")
    if key := sharing.keys.get(role):
        code = _code(look, nav, sharing, key)
    else:
        code = [primary_button(palette, words.say("Show a code"), partial(sharing.invite, role))]
    trust = words.say(
        "Guests must be on this network. "
        "The link is plain HTTP, so use it only on one that you trust."
    )
    own = words.say("To try the link here, use a private window, or you become a guest too.")
    notes = [note(palette, trust), note(palette, own)]
    body = scrolling([note(palette, about), *code, *notes], spacing=12)
    top = header(look, nav, routes.HOME, words.say("Share the table"))
    return page_frame(look, column(top, ft.Row(tabs, spacing=6), body), _WIDEST)


def _code(look: Look, nav: Navigator, sharing: Sharing, key: AccessKey) -> list[ft.Control]:
    words, palette, link = look.words, look.palette, link_to(sharing, key)
    width, height = look.size
    side = max(180, min(width - 48, height - 350, _WIDEST))
    address = prose(link, palette.text, 14, centered=True)
    address.selectable = True
    here = words.plural("{n} screen is connected", "{n} screens are connected", key.pages)
    revoke = partial(nav.open_dialog, _RevokeDialog, sharing, key)
    return [
        ft.Container(qr_code(link, side, words.say("QR code")), alignment=ft.Alignment.CENTER),
        spoken(link, address),
        spoken(here, prose(here, palette.muted, 15, centered=True), live=True),
        button(palette, words.say("Revoke this code"), revoke, color=palette.danger),
    ]


@component
def _RevokeDialog(look: Look, nav: Navigator, sharing: Sharing, key: AccessKey) -> ft.Control:
    words, palette = look.words, look.palette

    def revoke() -> None:
        sharing.revoke(key.role)
        nav.close_dialog()

    told = words.say("Everyone who came in with it is shut out, and needs a new code.")
    actions = [
        button(palette, words.say("Cancel"), nav.close_dialog, expand=True),
        button(palette, words.say("Revoke"), revoke, color=palette.danger, expand=True),
    ]
    return dialog_frame(look, nav, words.say("Revoke this code?"), [note(palette, told)], actions)
