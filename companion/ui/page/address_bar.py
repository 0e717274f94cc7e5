"""Keeps the browser's address and the navigator in step."""

import asyncio
from contextlib import suppress

import flet as ft

from companion.ui.page.navigator import Navigator


class AddressBar:
    """The browser's address. Flet reports our own changes to it just as it does the user's."""

    def __init__(self, page: ft.Page, nav: Navigator) -> None:
        self._page, self._nav = page, nav
        self._shown = page.route
        self._on_their_way: list[str] = []

    @property
    def is_behind(self) -> bool:
        return self._shown != self._nav.address

    async def catch_up(self) -> None:
        # The new screen is sent first, or the browser would draw the old one again for the address.
        await asyncio.sleep(0)
        if not self.is_behind:
            return
        address = self._shown = self._nav.address
        (on_their_way := self._on_their_way).append(address)
        # A page that has lost its socket never answers.
        with suppress(RuntimeError, TimeoutError):
            await self._page.push_route(address)
        on_their_way.remove(address)

    def changed(self, event: ft.RouteChangeEvent) -> None:
        if event.route not in self._on_their_way:
            self._shown = event.route
            self._nav.follow(event.route)

    def reconnected(self) -> None:
        self._shown, self._on_their_way = self._page.route, []
        self._nav.load(self._page.route)
