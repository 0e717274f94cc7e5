"""The dialog for language and theme."""

from dataclasses import replace

import flet as ft

from companion.records.preferences import Theme
from companion.ui.component import component
from companion.ui.fields import choices
from companion.ui.frames import dialog_frame
from companion.ui.visit import Visit
from companion.ui.widgets import heading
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
    ]
    return dialog_frame(visit, words.say("Settings"), body)
