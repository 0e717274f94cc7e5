"""The dialog for language and theme, with the way to backups."""

from dataclasses import replace

import flet as ft

from companion.records.preferences import Theme
from companion.ui import routes
from companion.ui.component import component
from companion.ui.fields import choices
from companion.ui.frames import dialog_frame
from companion.ui.visit import Visit
from companion.ui.widgets import heading, menu_row
from companion.words.language import LANGUAGES


@component
def SettingsDialog(visit: Visit) -> ft.Control:
    words, palette, keeper = visit.words, visit.palette, visit.keeper

    async def choose_language(language: str | None) -> None:
        visit.language = language
        await keeper.remember(replace(keeper.preferences, language=language))

    async def choose_theme(theme: Theme | None) -> None:
        visit.theme = theme
        await keeper.remember(replace(keeper.preferences, theme=theme))

    async def open_data() -> None:
        visit.close_dialog()
        await visit.go(routes.DATA)

    languages: dict[str | None, str] = {None: words.say("The device’s language")}
    languages.update(LANGUAGES.items())
    themes: dict[Theme | None, str] = {
        None: words.say("The device’s theme"),
        "light": words.say("Light"),
        "dark": words.say("Dark"),
    }
    body = [
        heading(palette, words.say("Language")),
        choices(palette, languages, visit.language, choose_language),
        heading(palette, words.say("Theme")),
        choices(palette, themes, visit.theme, choose_theme),
        heading(palette, words.say("Your data")),
        menu_row(palette, words.say("Backup and import"), ft.Icons.IMPORT_EXPORT, open_data),
    ]
    return dialog_frame(visit, words.say("Settings"), body)
