"""Every use of Flet's private names. Check each of them whenever Flet is upgraded."""

import asyncio

import flet as ft
from flet.controls.id_counter import ControlId
from flet.messaging.protocol import Message
from flet.messaging.session import Session
from flet_web.fastapi import FletApp, app_manager

from companion.scoring.log import new_id

_send_message = FletApp.send_message


def sessions() -> dict[str, Session]:
    """By the keys that Flet deletes them by."""
    found: dict[str, Session] = vars(app_manager)["_FletAppManager__sessions"]
    return found


def drop_what_is_sent_to_closed_sockets() -> None:
    """Flet discards a socket's queue a moment before it stops redrawing the page."""

    def send_or_drop(self: FletApp, message: Message) -> None:
        if vars(self)["_FletApp__send_queue"] is None:
            vars(self)["_FletApp__send_queue"] = asyncio.Queue()
        _send_message(self, message)

    FletApp.send_message = send_or_drop  # type: ignore[method-assign]


def prepare_to_resume(page: ft.Page) -> None:
    """Makes the client take a page that lost its socket for a new one.

    It would compare the page with the one that it has, which takes twice as long for each level
    of depth, and so never ends.
    """
    index = page.session.index
    for control in (*page.views, page._dialogs, *page._dialogs.controls):
        index.pop(control._i, None)
        control._i = ControlId.next()
        index[control._i] = control
    # A dialog from before the socket was lost can't be closed, but goes with its view's route.
    page.views[0].route = f"/{new_id()}"
