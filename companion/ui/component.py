"""Flet's component decorators, with an error boundary.

An exception in a re-render would otherwise freeze the page without a word.
"""

import logging
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, cast

import flet as ft

P = ParamSpec("P")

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


def keyed(key: str, control: ft.Control) -> ft.Control:
    """Gives `control` fresh state whenever `key` changes."""
    return ft.Container(control, key=key, expand=True)
