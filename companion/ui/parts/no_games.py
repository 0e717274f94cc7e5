"""What a list of games says when it is empty, and the ways to fill it."""

from functools import partial

import flet as ft

from companion.history.filters import Filter
from companion.ui.page import routes
from companion.ui.page.filtering import Filtering
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.buttons import menu_row
from companion.ui.widgets.labels import note


def nothing_here(look: Look, nav: Navigator, filtering: Filtering) -> list[ft.Control]:
    words, palette = look.words, look.palette
    if filtering.chosen != Filter():
        icon = ft.Icons.FILTER_ALT_OFF
        everything = menu_row(palette, words.say("Show all"), icon, filtering.clear)
        return [note(palette, words.say("No games match that choice.")), everything]
    hint = words.say("Finished games gather here. Play one, or bring in your old results.")
    return [note(palette, hint), *ways_in(look, nav)]


def ways_in(look: Look, nav: Navigator) -> list[ft.Control]:
    words = look.words
    return [
        link_row(look, nav, words.say("Add a result"), ft.Icons.EDIT_NOTE, routes.ADD_RESULT),
        link_row(look, nav, words.say("Backup and import"), ft.Icons.IMPORT_EXPORT, routes.DATA),
    ]


def link_row(look: Look, nav: Navigator, label: str, icon: ft.IconData, route: str) -> ft.Control:
    return menu_row(look.palette, label, icon, partial(nav.go, route))
