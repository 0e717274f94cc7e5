from functools import partial
from itertools import islice

import flet as ft

from companion.content import is_taught
from companion.keeper.keeper import Keeper
from companion.keeper.sharing import Admission
from companion.store.folder import Notice
from companion.ui import APP_NAME
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.services import Services
from companion.ui.parts.codes import share_card
from companion.ui.parts.game_tiles import Tile, game_tile, other_ways, tile_rows
from companion.ui.parts.history_rows import game_row, night_row
from companion.ui.parts.season_row import season_row
from companion.ui.parts.settings import SettingsDialog
from companion.ui.parts.site import site_cards
from companion.ui.screens.home.cards import in_play_card, new_game_card
from companion.ui.widgets.buttons import icon_button, menu_row
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import (
    dismissible_warning,
    side_by_side,
)
from companion.ui.widgets.labels import fitted, heading, note
from companion.ui.widgets.layout import scrolling
from companion.ui.widgets.tabs import content_width, top_level
from companion.words.history import games_text
from companion.words.language import Words
from companion.words.refusals import notice_text

_LATEST_RESULTS, _LAST_PLAYED, _MOST_IN_PLAY, _MOST_SEASONS = 3, 3, 4, 3
_NIGHTS_TO_LOOK_AT = 5
_TWO_CARDS = 690


@component
def HomeScreen(look: Look, nav: Navigator, services: Services, admission: Admission) -> ft.Control:
    words, palette, keeper = look.words, look.palette, services.keeper
    width, height = look.size
    wide = content_width(look) >= _TWO_CARDS
    roomy = width >= 1100 and height >= 600

    in_play = _in_play(look, nav, keeper)
    results = _latest_night(look, nav, keeper)
    results += [season_row(look, nav, keeper, s) for s in keeper.seasons.running[:_MOST_SEASONS]]
    new = [
        heading(palette, words.say("New game")),
        *(
            new_game_card(look, nav, d, roomy)
            for d in keeper.definitions.values()
            if is_taught(d.key)
        ),
    ]
    more = [
        heading(palette, words.say("More games · scoring only")),
        *tile_rows(
            look,
            nav,
            _more_games(words, keeper),
            (content_width(look) - 24) / 2 if wide else content_width(look),
        ),
    ]
    notices = [_notice(look, services.keeper, notice) for notice in keeper.notices()]
    if site := services.site:
        notices += site_cards(look, nav, site)
    if sharing := services.sharing:
        results.insert(0, share_card(look, nav, sharing))
    if site:
        give = partial(_give_the_app, nav, site.address)
        results.append(
            menu_row(palette, words.say("Give the app to a friend"), ft.Icons.QR_CODE_2, give)
        )
    if wide:
        resumable = [heading(palette, words.say("In play")), *in_play] if in_play else []
        body = side_by_side(scrolling([*new, *more]), scrolling([*notices, *resumable, *results]))
    else:
        body = scrolling([*notices, *in_play, *new, *more, *results])
    return top_level(look, nav, routes.HOME, _title(look, nav, services, admission, roomy), body)


def _in_play(look: Look, nav: Navigator, keeper: Keeper) -> list[ft.Control]:
    """A sheet can bring any number of games that were never finished."""
    games = keeper.in_play()
    cards = [in_play_card(look, nav, keeper, game) for game in games[:_MOST_IN_PLAY]]
    if more := games[_MOST_IN_PLAY:]:
        label = look.words.plural("{n} more in play", "{n} more in play", len(more))
        cards.append(menu_row(look.palette, label, ft.Icons.LIST, partial(nav.go, routes.IN_PLAY)))
    return cards


def _more_games(words: Words, keeper: Keeper) -> list[Tile]:
    """Those last played at this table. What was only imported is under All games."""
    games, played = keeper.definitions, reversed(keeper.settings.preferences.familiar)
    latest = [game_tile(words, games[key]) for key in played if key in games and not is_taught(key)]
    everything = Tile(
        words.say("All games"), games_text(words, len(games)), ft.Icons.APPS, routes.GAMES
    )
    return [*latest[:_LAST_PLAYED], everything, *other_ways(words)]


def _latest_night(look: Look, nav: Navigator, keeper: Keeper) -> list[ft.Control]:
    """Tonight so far, or else the last night on which a game was played to its end."""
    words, palette = look.words, look.palette
    played = (night for night in keeper.archive.nights() if not night.lies_ahead(keeper.now()))
    for night in islice(played, _NIGHTS_TO_LOOK_AT):
        if ended := [game for game in night.games if game.status != "playing"]:
            tonight = night.is_going_on(keeper.now())
            return [
                heading(palette, words.say("So far") if tonight else words.say("Last time")),
                night_row(look, nav, keeper, night),
                *(
                    game_row(look, nav, keeper, game, at_the_table=True)
                    for game in ended[:_LATEST_RESULTS]
                ),
            ]
    return [note(palette, words.say("Pick a game to play. Its result will show here."))]


def _title(
    look: Look, nav: Navigator, services: Services, admission: Admission, roomy: bool
) -> ft.Control:
    room = content_width(look) - 116, 42
    name = fitted(APP_NAME, look.palette.text, room, 34 if roomy else 26, bold=True)
    side = 56 if roomy else 38
    settings = icon_button(
        look.palette,
        look.words.say("Settings"),
        ft.Icons.SETTINGS_OUTLINED,
        lambda: nav.open_dialog(SettingsDialog, services, admission),
    )
    return ft.Row(
        [
            ft.Image("icons/icon-192.png", width=side, height=side, exclude_from_semantics=True),
            ft.Container(ft.Semantics(content=name, header=True, container=True), expand=True),
            settings,
        ],
        spacing=12,
        height=104 if roomy else 68,
    )


def _give_the_app(nav: Navigator, address: str) -> None:
    # Imported late, as it brings all that exports a history.
    from companion.ui.parts.sending import GiveDialog

    nav.open_dialog(GiveDialog, address)


def _notice(look: Look, keeper: Keeper, notice: Notice) -> ft.Control:
    message = notice_text(look.words, notice)
    return dismissible_warning(look, message, lambda: keeper.dismiss(notice))
