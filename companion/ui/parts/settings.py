"""The dialogs for language and theme: the host's, which leads on to backups, and a guest's."""

from functools import partial

import flet as ft

from companion.keeper.keeper import Keeper
from companion.keeper.sharing import Admission
from companion.records.preferences import Theme
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.services import Services
from companion.ui.parts.site import offline_card
from companion.ui.parts.view import text_size_rows
from companion.ui.widgets.buttons import icon_button, menu_row
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import choices
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import heading
from companion.words.language import LANGUAGES


@component
def SettingsDialog(
    look: Look, nav: Navigator, services: Services, admission: Admission
) -> ft.Control:
    words, palette = look.words, look.palette

    open_data = partial(nav.go, routes.DATA)
    body = [
        *_looks(look, nav, services.keeper, admission),
        heading(palette, words.say("Your data")),
        menu_row(palette, words.say("Backup and import"), ft.Icons.IMPORT_EXPORT, open_data),
    ]
    if site := services.site:
        body.append(offline_card(look, site))
    return dialog_frame(look, nav, words.say("Settings"), body)


def looks_button(look: Look, nav: Navigator, keeper: Keeper, admission: Admission) -> ft.Control:
    label = look.words.say("Language and theme")
    show = partial(nav.open_dialog, _LooksDialog, keeper, admission)
    return icon_button(look.palette, label, ft.Icons.TRANSLATE, show)


@component
def _LooksDialog(look: Look, nav: Navigator, keeper: Keeper, admission: Admission) -> ft.Control:
    return dialog_frame(
        look, nav, look.words.say("Language and theme"), _looks(look, nav, keeper, admission)
    )


def _looks(look: Look, nav: Navigator, keeper: Keeper, admission: Admission) -> list[ft.Control]:
    """Only the host's choices are stored."""
    words, palette, chosen = look.words, look.palette, admission.device

    def choose_language(language: str | None) -> None:
        chosen.language = language
        if admission.role == "host":
            keeper.settings.choose_language(language)
        nav.redraw()

    def choose_theme(theme: Theme | None) -> None:
        chosen.theme = theme
        if admission.role == "host":
            keeper.settings.choose_theme(theme)
        nav.redraw()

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
        *text_size_rows(look, nav, chosen),
    ]
