"""A long list that loads as it scrolls."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import flet as ft

from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import Palette
from companion.ui.widgets.buttons import button
from companion.ui.widgets.component import component

# A screen opens in a time that grows with its controls, so the first rows go ahead.
_AT_FIRST, _FIRST_FRAME_SECONDS = 4, 0.15
_PAGE = 24
_LOOKAHEAD = 300


@dataclass
class Bookmark:
    """How far a list has been loaded and scrolled."""

    count: int = _AT_FIRST
    offset: float = 0


@component
def Paged(
    palette: Palette,
    rows: Callable[[], Iterable[ft.Control]],
    more: str,
    bookmark: Bookmark,
    spacing: float = 4,
) -> ft.Control:
    """Takes only as many `rows` as it shows. The button `more` is for the keyboard."""
    count, set_count = ft.use_state(bookmark.count)
    latest: ft.MutableRef[ft.ListView] = ft.use_ref()

    def show_more() -> None:
        set_count(count + _PAGE)

    async def fill_the_screen() -> None:
        if bookmark.offset and latest.current:
            # A page that has lost its socket never answers.
            with suppress(RuntimeError, TimeoutError):
                await latest.current.scroll_to(bookmark.offset)
        await asyncio.sleep(_FIRST_FRAME_SECONDS)
        set_count(lambda shown: max(shown, _PAGE))

    ft.use_effect(fill_the_screen, [])

    def scrolled(event: ft.OnScrollEvent) -> None:
        bookmark.count, bookmark.offset = count, event.pixels
        if has_more and event.pixels > event.max_scroll_extent - _LOOKAHEAD:
            show_more()

    shown = list(islice(rows(), count + 1))
    if has_more := len(shown) > count:
        shown[count:] = [button(palette, more, show_more, key="more")] if count >= _PAGE else []
    listed = latest.current = ft.ListView(shown, spacing=spacing, expand=True, on_scroll=scrolled)
    return listed


def bookmark_in(nav: Navigator, name: object = "") -> Bookmark:
    """Back returns to where the list was left."""
    return nav.memory.of((Bookmark, name), Bookmark)
