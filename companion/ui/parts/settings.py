"""The dialogs for language and theme: the host's, which leads on to backups, and a guest's."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.records.preferences import Theme
from companion.ui.page import routes
from companion.ui.page.visit import Visit
from companion.ui.parts.site import offline_card
from companion.ui.widgets.buttons import icon_button, menu_row
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import choices
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import heading
from companion.words.language import LANGUAGES


@component
def SettingsDialog(visit: Visit) -> ft.Control:
    words, palette = visit.words, visit.palette

    async def open_data() -> None:
        visit.close_dialog()
        await visit.go(routes.DATA)

    body = [
        *_looks(visit),
        heading(palette, words.say("Your data")),
        menu_row(palette, words.say("Backup and import"), ft.Icons.IMPORT_EXPORT, open_data),
    ]
    if site := visit.services.site:
        body.append(offline_card(visit, site))
    return dialog_frame(visit, words.say("Settings"), body)


def looks_button(visit: Visit) -> ft.Control:
    label, show = visit.words.say("Language and theme"), partial(visit.open_dialog, _LooksDialog)
    return icon_button(visit.palette, label, ft.Icons.TRANSLATE, show)


@component
def _LooksDialog(visit: Visit) -> ft.Control:
    return dialog_frame(visit, visit.words.say("Language and theme"), _looks(visit))


def _looks(visit: Visit) -> list[ft.Control]:
    """Only the host's choices are stored."""
    words, palette, keeper, chosen = visit.words, visit.palette, visit.keeper, visit.chosen

    async def choose_language(language: str | None) -> None:
        chosen.language = language
        visit.refresh()
        if visit.role == "host":
            await keeper.remember(replace(keeper.preferences, language=language))

    async def choose_theme(theme: Theme | None) -> None:
        chosen.theme = theme
        visit.refresh()
        if visit.role == "host":
            await keeper.remember(replace(keeper.preferences, theme=theme))

    languages: dict[str | None, str] = {None: words.say("The device’s language")}
    languages.update(LANGUAGES.items())
    themes: dict[Theme | None, str] = {
        None: words.say("The device’s theme"),
        "light": words.say("Light"),
        "dark": words.say("Dark"),
    }
    return [
        heading(palette, words.say("Language")),
        choices(palette, languages, chosen.language, choose_language),
        heading(palette, words.say("Theme")),
        choices(palette, themes, chosen.theme, choose_theme),
    ]
