"""Finding a name among many."""

from collections.abc import Mapping
from itertools import islice

import flet as ft

from companion.scoring.names import name_key
from companion.ui.page.ambient import on_event
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.fields import TextBox, use_text_box
from companion.ui.widgets.layout import spaced

_FEW = 12


def matching(names: Mapping[str, str], typed: str) -> dict[str, str]:
    wanted = name_key(typed[:200])
    return {key: name for key, name in names.items() if wanted in name_key(name)}


def use_search(
    look: Look, nav: Navigator, names: Mapping[str, str], most: int
) -> tuple[list[ft.Control], dict[str, str]]:
    """A field, unless they are few; and the first that it finds."""
    box = use_text_box()
    found = dict(islice(matching(names, box.text).items(), most))
    return [search_field(look, nav, box)] if len(names) > _FEW else [], found


def search_field(look: Look, nav: Navigator, box: TextBox) -> ft.Control:
    label, redraw = look.words.say("Search"), on_event(nav.redraw)
    field = box.draw(look.palette, label=label, prefix_icon=ft.Icons.SEARCH, on_change=redraw)
    return spaced(field, "search")
