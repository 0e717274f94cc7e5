"""Lets a page carry on after its socket was lost, as when a phone sleeps."""

import flet as ft
from flet.controls.id_counter import ControlId

from companion.scoring.log import new_id


def prepare_to_resume(page: ft.Page) -> None:
    """Makes Flet's client take the page for a new one, for which there is no public way.

    It would compare the page with the one that it has, which takes twice as long for each level
    of depth, and so never ends.
    """
    index = page.session.index
    for control in (*page.views, page._dialogs, *page._dialogs.controls):
        index.pop(control._i, None)
        control._i = ControlId.next()
        index[control._i] = control
    page.views[0].route = new_view_route()


def new_view_route() -> str:
    """A dialog from before the socket was lost can't be closed, but goes with its view's route."""
    return f"/{new_id()}"
