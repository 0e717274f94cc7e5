"""A long list that loads as it scrolls."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import islice

import flet as ft

from companion.ui.page.theme import Palette
from companion.ui.widgets.buttons import button
from companion.ui.widgets.component import component

# A screen opens in a time that grows with its controls, so the first rows go ahead.
_AT_FIRST, _FIRST_FRAME_SECONDS = 4, 0.15
_PAGE = 24
_LOOKAHEAD = 300


@component
def Paged(
    palette: Palette, rows: Callable[[], Iterable[ft.Control]], more: str, spacing: float = 4
) -> ft.Control:
    """Takes only as many `rows` as it shows. The button `more` is for the keyboard."""
    count, set_count = ft.use_state(_AT_FIRST)

    def show_more() -> None:
        set_count(count + _PAGE)

    async def fill_the_screen() -> None:
        await asyncio.sleep(_FIRST_FRAME_SECONDS)
        set_count(lambda shown: max(shown, _PAGE))

    ft.use_effect(fill_the_screen, [])

    def scrolled(event: ft.OnScrollEvent) -> None:
        if event.pixels > event.max_scroll_extent - _LOOKAHEAD:
            show_more()

    shown = list(islice(rows(), count + 1))
    if has_more := len(shown) > count:
        shown[count:] = [button(palette, more, show_more, key="more")] if count >= _PAGE else []
    return ft.ListView(
        shown, spacing=spacing, expand=True, on_scroll=scrolled if has_more else None
    )
