"""Keeps the screen on while a game is being played."""

from contextlib import suppress

import flet as ft


class Awake:
    """A page's hold on the screen."""

    def __init__(self) -> None:
        self._wakelock = ft.Wakelock()
        self._wanted = False

    async def want(self, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            await self._ask()

    async def renew(self) -> None:
        """A browser drops the lock on a reload, and whenever the page is hidden."""
        if self._wanted:
            await self._ask()

    async def _ask(self) -> None:
        # A device may refuse, to save its battery. The game goes on all the same.
        with suppress(RuntimeError, TimeoutError):
            await (self._wakelock.enable() if self._wanted else self._wakelock.disable())
