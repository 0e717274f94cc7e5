"""A long list that loads as it scrolls."""

from collections.abc import Callable, Iterable
from itertools import islice

import flet as ft

from companion.ui.component import component
from companion.ui.theme import Palette
from companion.ui.widgets import button

_PAGE = 24
_LOOKAHEAD = 300


@component
def Paged(
    palette: Palette, rows: Callable[[], Iterable[ft.Control]], more: str, spacing: float = 4
) -> ft.Control:
    """Takes only as many `rows` as it shows. The button `more` is for the keyboard."""
    count, set_count = ft.use_state(_PAGE)

    def show_more() -> None:
        set_count(count + _PAGE)

    def scrolled(event: ft.OnScrollEvent) -> None:
        if event.pixels > event.max_scroll_extent - _LOOKAHEAD:
            show_more()

    shown = list(islice(rows(), count + 1))
    if has_more := len(shown) > count:
        shown[-1] = button(palette, more, show_more, key="more")
    return ft.ListView(
        shown, spacing=spacing, expand=True, on_scroll=scrolled if has_more else None
    )
