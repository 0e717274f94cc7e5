"""The two things that every text and every button needs, and so are not handed down."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import flet as ft

from companion.scoring.refusal import Refusal
from companion.ui.page.magnifier import Magnifier

Handler = Callable[[], object]


@dataclass(frozen=True)
class Ambient:
    """What a page keeps in its `data`: the size of its text, and where to `report` a refusal."""

    magnifier: Magnifier
    report: Callable[[Refusal], None]
    scales: tuple[float, float] = (1, 1)


def ambient() -> Ambient:
    """That of the page which is being drawn, or whose event is being handled."""
    found: Ambient = ft.context.page.data
    return found


async def handle(handler: Handler) -> None:
    """Awaits whatever `handler` returns. A refusal ends it, and is shown on the page."""
    try:
        if inspect.isawaitable(result := handler()):
            await result
    except Refusal as refusal:
        ambient().report(refusal)


def on_event(handler: Handler | None) -> Callable[[], Awaitable[None]] | None:
    """Flet awaits only `async def` functions."""
    if handler is None:
        return None

    async def run() -> None:
        await handle(handler)

    return run
