"""The dialogs that pass on a night, a game or the app itself."""

from functools import partial

import flet as ft

from companion.exchange.links import packed
from companion.history.dates import date_of
from companion.history.nights import Night
from companion.history.summary import summarize
from companion.keeper.exports import Export, Extract
from companion.scoring.game import Game
from companion.ui.page import routes
from companion.ui.page.files import save_file
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.services import Services
from companion.ui.parts.codes import qr_code
from companion.ui.widgets.buttons import button, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import use_text_box
from companion.ui.widgets.frames import dialog_frame, dialog_width
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import GAP, PRIMARY_HEIGHT, stacked
from companion.words.language import Words

# A denser code can't be scanned from a phone's screen.
_LONGEST_IN_A_CODE = 1800


def send_night(look: Look, nav: Navigator, services: Services, night: Night) -> None:
    words, name = look.words, f"game-night-{night.date or 'undated'}.json"
    about = words.say("Whoever opens it gets this night, and nothing else of your history.")
    extract = Extract.of_nights(services.keeper, [night])
    nav.open_dialog(
        _SendDialog, services, words.say("Send this night"), about, name, _parcel(services, extract)
    )


def send_game(look: Look, nav: Navigator, services: Services, game: Game) -> None:
    words, summary = look.words, summarize(game)
    if game.table.is_in_play:
        about = words.say("The other phone gets every round that is recorded. Play on there alone.")
    else:
        about = words.say("Whoever opens it gets this game, and nothing else of your history.")
    name = f"game-{date_of(game.played_at) or 'undated'}.json"
    nav.open_dialog(
        _SendDialog,
        services,
        send_game_label(words, game),
        about,
        name,
        _parcel(services, Extract([summary])),
    )


def send_game_label(words: Words, game: Game) -> str:
    is_in_play = game.table.is_in_play
    return words.say("Carry on with another phone") if is_in_play else words.say("Send this game")


def _parcel(services: Services, extract: Extract) -> bytes:
    return b"".join(Export(services.keeper, "backup", extract).pieces())


@component
def _SendDialog(
    look: Look, nav: Navigator, services: Services, title: str, about: str, name: str, parcel: bytes
) -> ft.Control:
    words, palette, address = look.words, look.palette, services.site_address
    in_a_link = ft.use_memo(lambda: packed(parcel), [parcel])
    as_a_file = button(
        palette,
        words.say("Save as a file"),
        partial(save_file, name, parcel),
        icon=ft.Icons.SAVE_ALT,
    )
    body, actions = [note(palette, about)], []
    if in_a_link is None:
        body.append(note(palette, words.say("It is too long for a link, so send it as a file.")))
    elif address:
        link = f"{address}#{routes.sent(in_a_link)}"
        body, actions = [*_code(look, link), *body], _passing_on(look, link)
    body.append(as_a_file)
    if in_a_link and not services.site:
        body.append(ft.Container(_SiteAddress(look, nav, services), key="address"))
    return dialog_frame(look, nav, title, body, actions)


@component
def GiveDialog(look: Look, nav: Navigator, address: str) -> ft.Control:
    words, palette = look.words, look.palette
    about = words.say("They get the app, and none of your games.")
    body = [*_code(look, address), note(palette, address), note(palette, about)]
    title = words.say("Give the app to a friend")
    return dialog_frame(look, nav, title, body, _passing_on(look, address))


def _code(look: Look, link: str) -> list[ft.Control]:
    if len(link) > _LONGEST_IN_A_CODE:
        return []
    code = qr_code(link, min(dialog_width(look), look.size[1] - 190), look.words.say("QR code"))
    return [ft.Container(code, alignment=ft.Alignment.CENTER)]


def _passing_on(look: Look, link: str) -> list[ft.Control]:
    """The browser does these by itself, as an iPhone allows them only within the tap."""
    words, palette = look.words, look.palette
    copy = ft.CopyToClipboard(link)
    return [
        button(palette, words.say("Copy link"), copy, expand=True, height=PRIMARY_HEIGHT),
        primary_button(palette, words.say("Share"), ft.ShareText(link), expand=True),
    ]


@component
def _SiteAddress(look: Look, nav: Navigator, services: Services) -> ft.Control:
    words, palette, box = look.words, look.palette, use_text_box(services.site_address or "")

    is_changing, set_changing = ft.use_state(False)

    def use() -> None:
        services.keeper.settings.choose_site(box.text)
        set_changing(False)
        nav.report(None)

    if services.site_address and not is_changing:
        return button(palette, words.say("Change the site’s address"), partial(set_changing, True))

    why = words.say("A link leads to the app’s site, so it needs that address.")
    field = box.draw(
        palette, use, label=words.say("The site’s address"), keyboard_type=ft.KeyboardType.URL
    )
    return stacked(
        note(palette, why), field, button(palette, words.say("Use this address"), use), spacing=GAP
    )
