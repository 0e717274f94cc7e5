"""Wires one page to the keeper."""

import asyncio

import flet as ft

from companion.history.nights import is_left_open
from companion.keeper.sharing import Admission
from companion.scoring.log import new_id
from companion.ui import APP_NAME
from companion.ui.directory import import_all
from companion.ui.page import routes
from companion.ui.page.ambient import ambient
from companion.ui.page.awake import Awake
from companion.ui.page.device import (
    device_language,
    local_voices,
    remember_language,
    remembered_view,
)
from companion.ui.page.look import Look
from companion.ui.page.services import Services
from companion.ui.page.theme import DARK, LIGHT, flet_theme
from companion.ui.page.visit import Visit
from companion.ui.parts.aloud import use_reading_aloud
from companion.ui.parts.site import use_telling_the_site
from companion.ui.routing import game_shown, is_transferring, screen_for
from companion.ui.widgets.component import component, keyed
from companion.ui.widgets.dialog import dialog_of
from companion.ui.widgets.frames import dismissible_warning
from companion.ui.widgets.layout import FILL_STACK, HEADER_HEIGHT, MARGIN
from companion.ui.widgets.zoom import Gauge, zoomed
from companion.words.language import LANGUAGES

_SECONDS_FOR_THE_FIRST_SCREEN = 1.5


async def open_page(page: ft.Page, services: Services, admission: Admission | None = None) -> None:
    asked = device_language(page), remembered_view(), local_voices()
    language, view, voices = await asyncio.gather(*asked)
    visit = Visit(page, services, language, admission)
    visit.admission.device.view, visit.admission.device.voices = view, voices
    visit.measure()
    awake = Awake()

    async def reconnected() -> None:
        visit.address_bar.reconnected()
        visit.measure()
        await awake.renew()

    async def shown_or_hidden(event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state == ft.AppLifecycleState.RESUME:
            visit.redraw()
            await awake.renew()

    async def system_back() -> None:
        """Android's, in a native build. From Home it leaves the app."""
        if stays := visit.nav.can_go_back:
            visit.nav.back()
        await page.views[0].confirm_pop(not stays)

    page.title = APP_NAME
    # A dialog from before a restart can't be closed, but goes with its view's route.
    page.views = [
        ft.View(route=f"/{new_id()}", padding=0, can_pop=False, on_confirm_pop=system_back)
    ]
    page.theme, page.dark_theme = flet_theme(LIGHT), flet_theme(DARK)
    page.window.min_width, page.window.min_height = 360, 400
    page.on_route_change = visit.address_bar.changed
    page.on_resize = page.on_media_change = page.on_platform_brightness_change = visit.measure
    page.on_connect = reconnected
    page.on_keyboard_event = visit.hear_key
    page.on_app_lifecycle_state_change = shown_or_hidden
    # Effect clean-ups never run for a page that expires, so this can't be left to a component.
    page.on_close = services.keeper.subscribe(visit.keeper_changed)
    _follow_settings(page, visit.look())
    page.render(Shell, visit, awake, visit.changes)
    page.update()


@component
def Shell(visit: Visit, awake: Awake, _redraws_on: ft.Observable) -> ft.Control:
    nav, site, game = visit.nav, visit.services.site, game_shown(visit)
    look, playing = visit.look(game), game is not None and game.table.is_in_play

    async def keep_awake() -> None:
        await awake.want(playing)

    async def read_ahead() -> None:
        await asyncio.sleep(_SECONDS_FOR_THE_FIRST_SCREEN)
        await import_all()
        if visit.admission.role == "host":
            await visit.services.keeper.archive.read_ahead()

    async def tell_the_page() -> None:
        await remember_language(look.words.language)

    async def update_the_site() -> None:
        if site and time_to_update:
            await site.update()

    time_to_update = site and site.news.has_update and _is_between_games(visit)
    ft.use_effect(update_the_site, [time_to_update])
    ft.use_effect(keep_awake, [playing])
    ft.use_effect(read_ahead, [])
    ft.use_effect(lambda: _follow_settings(ft.context.page, look), [look.palette.mode, look.words])
    ft.use_effect(tell_the_page, [look.words])
    use_telling_the_site(look.words, visit.services)
    ft.on_updated(visit.measure, [look.view.text_size])
    use_reading_aloud(look, visit.admission, visit.services.keeper, game)
    ft.use_dialog(dialog_of(look, nav))
    screen = screen_for(visit, look, game)
    layers: list[ft.Control] = [
        ft.Container(keyed(f"{nav.route} {ambient().scales}", screen), **FILL_STACK)
    ]
    if nav.problem and not nav.dialog:
        banner = dismissible_warning(look, look.explain(nav.problem), lambda: nav.report(None))
        layers.append(ft.Container(banner, left=MARGIN, top=HEADER_HEIGHT, right=MARGIN))
    if look.zoom > 1:
        layers = [zoomed(ft.Stack(layers), look.zoom, *look.size)]
    return ft.SafeArea(ft.Stack([Gauge(visit.scale_text), *layers], expand=True), expand=True)


def _is_between_games(visit: Visit) -> bool:
    keeper = visit.services.keeper
    is_busy = visit.nav.route != routes.HOME or visit.nav.dialog or is_transferring(visit)
    return not is_busy and all(is_left_open(game, keeper.now()) for game in keeper.in_play())


def _follow_settings(page: ft.Page, look: Look) -> None:
    locale = ft.Locale(look.words.language)
    if page.theme_mode != look.palette.mode:
        page.theme_mode = look.palette.mode
    if not page.locale_configuration or page.locale_configuration.current_locale != locale:
        supported = [ft.Locale(language) for language in LANGUAGES]
        page.locale_configuration = ft.LocaleConfiguration(supported, locale)
