"""What the offline site has to say: how to install it, and when to save a backup."""

import json
from functools import partial

import flet as ft

from companion.ui.page import routes
from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.services import Services, Site
from companion.ui.widgets.buttons import button
from companion.ui.widgets.labels import prose, spoken
from companion.ui.widgets.layout import GAP, stacked
from companion.words.language import Words
from companion.words.site import glance_at


def use_telling_the_site(words: Words, services: Services) -> None:
    """Its loading screen shows the game in play, and a game with scores is worth keeping."""
    site = services.site
    game = next(iter(services.keeper.in_play()), None) if site else None

    def tell() -> None:
        if site:
            site.tell("glance", json.dumps(game and glance_at(words, game.table)))

    def persist() -> None:
        if site and game and game.has_scores:
            site.tell("persist")

    ft.use_effect(tell, [words, game and game.table])
    ft.on_updated(persist, [game and game.head])


def site_cards(look: Look, nav: Navigator, site: Site) -> list[ft.Control]:
    words, cards = look.words, []
    if not (site.reminder.kept.welcomed and site.news.is_offline):
        done = {words.say("Got it"): site.reminder.end_welcome} if site.news.is_offline else {}
        cards.append(offline_card(look, site, **done))
    if site.reminder.is_backup_due(site.news.is_at_risk):
        title = words.say("Time for a backup")
        why = words.say("Your games are only in this browser, which may clear them to make room.")
        if site.news.is_at_risk and site.news.is_apple:
            why = words.say(
                "Safari erases your games after seven days without a visit. Save a backup, add the "
                "app to the Home Screen, and restore it there."
            )
        actions: dict[str, Handler] = {
            words.say("Back up"): partial(nav.go, routes.DATA),
            words.say("Later"): site.reminder.start_over,
        }
        cards.append(_card(look, ft.Icons.SAVE_ALT, title, why, actions))
    return cards


def offline_card(look: Look, site: Site, /, **actions: Handler) -> ft.Control:
    words, news = look.words, site.news
    if not news.is_offline:
        why = words.say("Some of the app could not be fetched. It tries again by itself.")
        if news.lacks_room:
            why = words.say(
                "The browser did not keep the app. Make room, or leave private browsing."
            )
        return _card(look, ft.Icons.CLOUD_OFF, words.say("Needs the network"), why, actions)
    if news.is_installed:
        how = words.say("It starts from your home screen, with or without a network.")
    elif news.can_install:
        how = words.say("Tap Install to add it to your home screen.")
    elif news.is_apple:
        how = words.say(
            "Tap Share, then Add to Home Screen. Do so before you play, since the home screen "
            "keeps games of its own."
        )
    else:
        how = words.say("To have it as an app, choose Add to Home screen in the browser’s menu.")
    if news.can_install:
        actions = {words.say("Install"): partial(site.tell, "install")} | actions
    return _card(look, ft.Icons.OFFLINE_PIN, words.say("Ready offline"), how, actions)


def _card(
    look: Look, icon: ft.IconData, title: str, body: str, actions: dict[str, Handler]
) -> ft.Control:
    palette = look.palette
    lines = stacked(prose(title, palette.text, 17, bold=True), prose(body, palette.muted, 14))
    said = ft.Container(spoken(f"{title}. {body}", lines), expand=True)
    parts: list[ft.Control] = [ft.Row([ft.Icon(icon, palette.accent, 30), said], spacing=14)]
    if actions:
        buttons = [button(palette, label, press, expand=True) for label, press in actions.items()]
        parts.append(ft.Row(buttons, spacing=GAP))
    return ft.Container(
        stacked(*parts, spacing=10), bgcolor=palette.surface, border_radius=22, padding=14
    )
