"""A page that is drawn to controls, with no server and no browser."""

from asyncio import run
from contextvars import copy_context
from types import SimpleNamespace

import flet as ft
from flet.components.component import Component, Renderer
from flet.controls.context import _context_page

from companion.ui.page.visit import Visit
from companion.ui.routing import game_shown, screen_for, transfer_of
from companion.ui.widgets.frames import dialog_width
from tests.support.typesetting import children, within


def _ignore(*_, **__):
    pass


class Offstage:
    def __init__(self, services, size, language, view, admission=None):
        self._page = SimpleNamespace(
            route="/",
            width=size[0],
            height=size[1],
            media=SimpleNamespace(padding=ft.Padding(), view_insets=ft.Padding()),
            platform=None,
            web=True,
            platform_brightness=None,
            run_task=_ignore,
            session=SimpleNamespace(schedule_effect=_ignore, schedule_update=_ignore),
        )
        self.visit = Visit(self._page, services, language, admission)
        self.visit.admission.device.view = view
        self.visit.measure()
        transfer_of(self.visit).pick_action = lambda: _ignore

    def go(self, route, *taps):
        """Each tap is the start of a button's name."""
        self.visit.nav.go(route)
        for name in taps:
            self._as_the_page(run, self._handler(name)())
        return self

    def drawn(self):
        """The dialog if one is open, else the screen; and the room that it has."""
        look = self.visit.look(game := game_shown(self.visit))
        if dialog := self.visit.nav.dialog:
            room = dialog_width(look), look.size[1] - 48
            return self._as_the_page(_rendered, lambda: dialog(look)), room
        screen = self._as_the_page(_rendered, lambda: screen_for(self.visit, look, game))
        return screen, look.size

    def _handler(self, name):
        for control in within(self.drawn()[0]):
            if isinstance(control, ft.FilledButton) and control.content.label.startswith(name):
                return control.on_click
            if (
                isinstance(control, ft.Semantics)
                and control.button
                and control.label.startswith(name)
            ):
                return control.on_click
        raise LookupError(name)

    def _as_the_page(self, function, *arguments):
        context = copy_context()
        context.run(_context_page.set, self._page)
        return context.run(function, *arguments)


def _rendered(draw):
    def expand(control):
        if isinstance(control, Component):
            control.before_update()
        for child in children(control):
            expand(child)
        return control

    return expand(Renderer().render(draw))
