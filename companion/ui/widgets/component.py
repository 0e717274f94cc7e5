"""Flet's component decorators, with an error boundary.

An exception in a re-render would otherwise freeze the page without a word.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, cast

import flet as ft

from companion.ui.page.ambient import Handler

P = ParamSpec("P")

_DOUBLE_TAP_SECONDS = 0.4

logger = logging.getLogger(__name__)


def component(render: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    @wraps(render)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> ft.Control:
        try:
            return render(*args, **kwargs)
        except Exception as error:
            logger.exception("Could not draw %s", render.__name__)
            return ft.Text(f"{render.__name__}: {error!r}", color=ft.Colors.ERROR)

    return ft.component(guarded)


def memoized(render: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """Drawn again only when an argument differs, so pass values and bound methods, not lambdas."""
    return cast(Callable[P, ft.Control], ft.memo(component(render)))


class _Latest:
    """A handler that stays the same, and calls whichever it was last given."""

    def __init__(self) -> None:
        self.handler: Handler | None = None

    def __call__(self) -> object:
        return self.handler and self.handler()


def use_steady(*handlers: Handler | None) -> list[Handler | None]:
    """For memoized components: stand-ins that never change, and call the latest `handlers`."""
    stand_ins: defaultdict[int, _Latest] = ft.use_memo(lambda: defaultdict(_Latest), [])
    for index, handler in enumerate(handlers):
        stand_ins[index].handler = handler
    return [handler and stand_ins[index] for index, handler in enumerate(handlers)]


def use_settled(value: object) -> bool:
    """False for as long as a double tap lasts, after each change of `value`."""
    settled, settle = ft.use_state(value)

    async def wait() -> None:
        if value != settled:
            await asyncio.sleep(_DOUBLE_TAP_SECONDS)
            settle(value)

    ft.use_effect(wait, [value])
    return value == settled


def keyed(key: str, control: ft.Control) -> ft.Control:
    """Gives `control` fresh state whenever `key` changes."""
    return ft.Container(control, key=key, expand=True)
