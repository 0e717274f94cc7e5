"""The count after which a quick round records itself."""

import asyncio
from collections.abc import Callable

import flet as ft

from companion.scoring.draft import Draft
from companion.ui.page.ambient import Handler, handle

SECONDS = 3


class Countdown:
    """A count that starts over at each tap.

    A round that is found on the table, as after a restart, Undo or another page's tap, waits.
    """

    def __init__(self, show: Callable[[int], None], second: float = 1) -> None:
        self._show, self._second = show, second
        self._seen: tuple[str, Draft, int] | None = None
        self._counting: asyncio.Task[None] | None = None

    def follow(self, head: str, draft: Draft, taps: int, record: Handler | None) -> None:
        """`head` is the game's. Without `record`, the draft can't be recorded or must wait."""
        seen, self._seen = self._seen, (head, draft, taps)
        self.stop()
        if record and seen and seen[0] == head and seen[1] != draft and seen[2] != taps:
            self._counting = asyncio.create_task(self._count(record))
        else:
            self._show(0)

    def stop(self) -> None:
        if self._counting:
            self._counting.cancel()

    async def _count(self, record: Handler) -> None:
        for left in range(SECONDS, 0, -1):
            self._show(left)
            await asyncio.sleep(self._second)
        # A write that has begun must not be cut short by the redraw that it causes.
        self._counting = None
        self._show(0)
        await handle(record)


def use_countdown(head: str, draft: Draft, taps: int, record: Handler | None) -> int:
    """The seconds that are left, or 0 when there is no count."""
    left, show = ft.use_state(0)
    countdown = ft.use_memo(lambda: Countdown(show), [])
    ft.use_effect(lambda: countdown.follow(head, draft, taps, record), [head, draft, taps, record])
    ft.on_unmounted(countdown.stop)
    return left
