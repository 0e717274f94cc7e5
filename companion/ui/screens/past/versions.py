"""Choosing between the versions of a game."""

from functools import partial

import flet as ft

from companion.history.nights import last_touched
from companion.history.versions import Choice
from companion.keeper.keeper import Keeper
from companion.keeper.versions import choose_version
from companion.scoring.game import Game
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.history_rows import game_row
from companion.ui.widgets.buttons import button
from companion.ui.widgets.labels import heading, note, warning
from companion.words.events import latest_text
from companion.words.history import standings_text


def choice_of_version(look: Look, nav: Navigator, keeper: Keeper, game: Game) -> list[ft.Control]:
    """For a `game` that is a version which does not count."""
    words, palette = look.words, look.palette

    async def choose(choice: Choice) -> None:
        nav.replace(routes.past((await choose_version(keeper, game, choice)).id))

    labels: dict[Choice, str] = {
        "instead": words.say("Use this one"),
        "not_at_all": words.say("Keep the other"),
        "as_well": words.say("Count both"),
    }
    said = words.say(
        "This game was changed differently on two devices. This version does not count unless "
        "you choose it."
    )
    if game.table.shelf == "deleted":
        del labels["not_at_all"]
    buttons = [
        button(palette, label, partial(choose, key), expand=True) for key, label in labels.items()
    ]
    parts = [warning(palette, said), ft.Row(buttons, spacing=6)]
    for summary in keeper.archive.versions_of(game):
        if (other := keeper.game(summary.id)) and not other.table.is_rival:
            parts += [
                heading(palette, words.say("The other version")),
                game_row(look, nav, keeper, summary),
                note(palette, standings_text(words, summary, keeper.roster)),
                _last_change(look, keeper, other),
            ]
    return [*parts, heading(palette, words.say("This version")), _last_change(look, keeper, game)]


def passed_over(look: Look, nav: Navigator, keeper: Keeper, game: Game) -> list[ft.Control]:
    others = [other for other in keeper.archive.versions_of(game) if other.shelf == "deleted"]
    hint = look.words.say("This version was chosen. To change your mind, open the other:")
    rows = [game_row(look, nav, keeper, other) for other in others]
    return [note(look.palette, hint), *rows, ft.Divider(color=look.palette.line)] if rows else []


def _last_change(look: Look, keeper: Keeper, game: Game) -> ft.Control:
    words = look.words
    when, what = words.when(last_touched(game), keeper.now()), latest_text(words, game)
    return note(look.palette, words.say("Last changed {when}: {what}", when=when, what=what))
