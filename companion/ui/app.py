"""Wires one page to the keeper."""

import asyncio
from contextlib import suppress

import flet as ft

from companion.history.nights import is_left_open
from companion.keeper.sharing import Admission
from companion.ui import APP_NAME
from companion.ui.page import routes
from companion.ui.page.awake import Awake
from companion.ui.page.magnifier import Gauge, zoomed
from companion.ui.page.services import Services
from companion.ui.page.theme import DARK, LIGHT, flet_theme
from companion.ui.page.visit import Visit
from companion.ui.resuming import new_view_route, prepare_to_resume
from companion.ui.routing import screen_for
from companion.ui.screens.data.transfer import Transfer
from companion.ui.screens.watch.screen import redraw_when_it_shows
from companion.ui.widgets.component import component, keyed
from companion.ui.widgets.dialog import dialog_of
from companion.ui.widgets.frames import dismissible_warning
from companion.ui.widgets.layout import FILL_STACK, MARGIN
from companion.words.language import LANGUAGES, first_known

_ANSWER_SECONDS = 10
_SECONDS_FOR_THE_FIRST_SCREEN = 1.5


async def open_page(page: ft.Page, services: Services, admission: Admission | None = None) -> None:
    visit = Visit(page, services, await device_language(page), admission)
    awake = Awake()
    redraw = redraw_when_it_shows(visit) if visit.role == "watcher" else visit.refresh
    unsubscribe = services.keeper.subscribe(redraw)

    async def reconnected() -> None:
        visit.arrive(page.route)
        visit.refresh()
        await awake.renew()

    async def shown_or_hidden(event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state == ft.AppLifecycleState.RESUME:
            visit.refresh()
            await awake.renew()

    page.title = APP_NAME
    page.views = [ft.View(route=new_view_route(), padding=0)]
    page.theme, page.dark_theme = flet_theme(LIGHT), flet_theme(DARK)
    page.window.min_width, page.window.min_height = 360, 400
    page.on_route_change = lambda event: visit.arrive(event.route)
    page.on_resize = page.on_media_change = page.on_platform_brightness_change = visit.refresh
    page.on_disconnect = lambda: prepare_to_resume(page)
    page.on_connect = reconnected
    page.on_app_lifecycle_state_change = shown_or_hidden
    # Effect clean-ups never run for a page that expires, so this can't be left to a component.
    page.on_close = unsubscribe
    _follow_settings(visit)
    page.render(Shell, visit, awake, visit.changes)
    page.update()


@component
def Shell(visit: Visit, awake: Awake, _redraws_on: ft.Observable) -> ft.Control:
    magnifier = visit.page.data = visit.magnifier
    transfer = ft.use_memo(lambda: Transfer(visit), [])
    screen, game = screen_for(visit, transfer)
    visit.look_at(game)
    playing = game is not None and game.table.is_in_play

    async def keep_awake() -> None:
        await awake.want(playing)

    async def read_ahead() -> None:
        await asyncio.sleep(_SECONDS_FOR_THE_FIRST_SCREEN)
        if visit.role == "host":
            await visit.keeper.archive.read_ahead()

    async def update_the_site() -> None:
        if site and time_to_update:
            await site.update()

    site = visit.services.site
    time_to_update = site and site.news.has_update and _is_between_games(visit, transfer)
    ft.use_effect(update_the_site, [time_to_update])
    ft.use_effect(keep_awake, [playing])
    ft.use_effect(read_ahead, [])
    ft.use_effect(lambda: _follow_settings(visit), [visit.palette.mode, visit.words])
    ft.use_dialog(dialog_of(visit))
    layers: list[ft.Control] = [
        ft.Container(keyed(f"{visit.route} {magnifier.boxed}", screen), **FILL_STACK)
    ]
    if visit.problem and not visit.dialog:
        banner = dismissible_warning(
            visit, visit.explain(visit.problem), lambda: visit.report(None)
        )
        layers.append(ft.Container(banner, left=MARGIN, top=4, right=MARGIN))
    if magnifier.zoom > 1:
        layers = [zoomed(ft.Stack(layers), magnifier.zoom, *visit.size)]
    return ft.SafeArea(ft.Stack([Gauge(visit.scale_text), *layers], expand=True), expand=True)


def _is_between_games(visit: Visit, transfer: Transfer) -> bool:
    keeper = visit.keeper
    is_idle = visit.route == routes.HOME and not (
        visit.dialog or transfer.working or transfer.preview
    )
    return is_idle and all(is_left_open(game, keeper.now()) for game in keeper.in_play())


def _follow_settings(visit: Visit) -> None:
    page, locale = visit.page, ft.Locale(visit.words.language)
    if page.theme_mode != visit.palette.mode:
        page.theme_mode = visit.palette.mode
    if not page.locale_configuration or page.locale_configuration.current_locale != locale:
        supported = [ft.Locale(language) for language in LANGUAGES]
        page.locale_configuration = ft.LocaleConfiguration(supported, locale)


async def device_language(page: ft.Page) -> str:
    # A page that is reloaded just now never answers.
    with suppress(RuntimeError, TimeoutError):
        if device := await asyncio.wait_for(page.get_device_info(), _ANSWER_SECONDS):
            return first_known(locale.language_code for locale in device.locales)
    return "en"
