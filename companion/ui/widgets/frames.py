"""What surrounds a screen's or a dialog's own content."""

from collections.abc import Sequence

import flet as ft

from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import Palette
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import component, memoized
from companion.ui.widgets.fitting import clipped
from companion.ui.widgets.labels import fitted, prose, warning
from companion.ui.widgets.layout import GAP, HEADER_HEIGHT, MARGIN, STRETCH, TOUCH, stacked

TWO_COLUMNS_FROM = 640
DIALOG_WIDTH = 464


def header(
    look: Look,
    nav: Navigator,
    back: str | None,
    title: str,
    subtitle: str = "",
    *actions: ft.Control,
    leave: str = "",
    width: float | None = None,
) -> ft.Control:
    """The arrow leads to `back` only where no screen came before.

    `leave` names it, on a screen where Back means something else.
    """
    palette, leave = look.palette, leave or look.words.say("Back")
    width = width or look.size[0] - 2 * MARGIN
    room = width - (TOUCH + 2) * (len(actions) + bool(back)) - 8
    titles = _Titles(palette, title, subtitle, room)
    first = _Back(nav, palette, leave, back) if back else ft.Container(width=4)
    return ft.Row([first, titles, *actions], spacing=2, height=HEADER_HEIGHT)


@memoized
def _Titles(palette: Palette, title: str, subtitle: str, width: float) -> ft.Control:
    top = (HEADER_HEIGHT - 2) * (0.5 if subtitle else 1)
    lines = [fitted(clipped(title, (width, top), 9), palette.text, (width, top), 19, bold=True)]
    if subtitle:
        lines.append(fitted(subtitle, palette.muted, (width, HEADER_HEIGHT - 1 - top), 13))
        lines[1].size = min(line.size or 0 for line in lines)
    titles = ft.Semantics(content=stacked(*lines, spacing=1), header=True, container=True)
    return ft.Container(titles, expand=True)


@memoized
def _Back(nav: Navigator, palette: Palette, label: str, route: str) -> ft.Control:
    return icon_button(palette, label, ft.Icons.ARROW_BACK, lambda: nav.back(route))


def column(*controls: ft.Control, width: float | None = None, spacing: float = GAP) -> ft.Column:
    """Fills the height, and the width unless it is given one."""
    return ft.Column(
        list(controls),
        spacing=spacing,
        horizontal_alignment=STRETCH,
        width=width,
        expand=width is None,
    )


def column_width(look: Look, widest: float) -> float:
    """Of a screen that has two columns where there is room."""
    width = min(look.size[0] - 2 * MARGIN, widest)
    return (width - 24) / 2 if look.size[0] >= TWO_COLUMNS_FROM else width


def side_by_side(*columns: ft.Control, spacing: float = 24) -> ft.Control:
    return ft.Row(list(columns), spacing=spacing, vertical_alignment=STRETCH, expand=True)


def page_frame(look: Look, content: ft.Control, widest: float) -> ft.Control:
    side = max(MARGIN, (look.size[0] - widest) / 2)
    return ft.Container(content, padding=ft.Padding(side, 0, side, MARGIN), expand=True)


def dismissible_warning(look: Look, message: str, on_dismiss: Handler) -> ft.Control:
    dismiss = icon_button(look.palette, look.words.say("Dismiss"), ft.Icons.CLOSE, on_dismiss)
    return warning(look.palette, message, dismiss)


def dialog_width(look: Look) -> float:
    """For what is in it."""
    return min(look.size[0] - 2 * MARGIN / look.zoom, DIALOG_WIDTH) - 2 * MARGIN


def dialog_frame(
    look: Look,
    nav: Navigator,
    title: str,
    body: Sequence[ft.Control],
    actions: Sequence[ft.Control] = (),
    caution: ft.Control | None = None,
) -> ft.Control:
    """The title and the actions stay in view while the body scrolls."""
    palette = look.palette
    named = ft.Semantics(
        content=prose(title, palette.text, 20, bold=True), header=True, container=True
    )
    close = icon_button(palette, look.words.say("Close"), ft.Icons.CLOSE, nav.close_dialog)
    parts: list[ft.Control] = [
        ft.Row([ft.Container(named, expand=True, padding=4), close], spacing=0),
        ft.Container(_Snug(body), expand=True, expand_loose=True),
    ]
    if nav.problem:
        parts.append(warning(palette, look.explain(nav.problem)))
    elif caution:
        parts.append(caution)
    if actions:
        parts.append(ft.Row(list(actions), spacing=GAP, key="actions"))
    return ft.Column(parts, tight=True, spacing=GAP, horizontal_alignment=STRETCH)


@component
def _Snug(rows: Sequence[ft.Control]) -> ft.Control:
    """Scrolls when it must. It is measured, as Flet's scrolling columns take all the room."""
    height, set_height = ft.use_state(58.0 * len(rows))
    measured = ft.Container(
        stacked(*rows, spacing=6),
        # Room for the floating label of a first text field.
        padding=ft.Padding.only(top=6),
        on_size_change=lambda event: set_height(event.height),
    )
    return ft.Column([measured], scroll=ft.ScrollMode.AUTO, height=height)
