"""Renaming, recolouring, archiving and merging a player."""

from functools import partial

import flet as ft

from companion.history.roster import Player
from companion.keeper.erasing import erase, has_games
from companion.keeper.keeper import Keeper
from companion.scoring.names import name_key
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import INK, TOKEN_COLORS
from companion.ui.widgets.buttons import Tool, menu_row, pressable, primary_button, tool_row
from companion.ui.widgets.component import component
from companion.ui.widgets.confirm import ConfirmDialog
from companion.ui.widgets.fields import chips, name_field, use_text_box
from companion.ui.widgets.frames import dialog_frame
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import MARGIN


def change_tools(look: Look, nav: Navigator, keeper: Keeper, player: Player) -> ft.Control:
    words, players = look.words, keeper.players

    async def archive() -> None:
        await nav.close_after(players.set_archived(player.id, not player.archived))

    tools: list[Tool] = [
        (
            words.say("Rename"),
            ft.Icons.EDIT_OUTLINED,
            partial(nav.open_dialog, _Rename, keeper, player),
        ),
        (
            words.say("Colour"),
            ft.Icons.PALETTE_OUTLINED,
            partial(nav.open_dialog, _Color, keeper, player),
        ),
        (words.say("Merge"), ft.Icons.MERGE, partial(nav.open_dialog, _Merge, keeper, player)),
        (
            words.say("Unarchive") if player.archived else words.say("Archive"),
            ft.Icons.ARCHIVE_OUTLINED,
            archive,
        ),
        _erasing(look, nav, keeper, player),
    ]
    return tool_row(look.palette, look.size[0] - 2 * MARGIN, tools)


def _erasing(look: Look, nav: Navigator, keeper: Keeper, player: Player) -> Tool:
    """With no games there is nothing to lose, and so nothing to ask."""
    words = look.words

    async def go_ahead() -> None:
        await erase(keeper, [player.id])
        nav.replace(routes.PLAYERS)

    if not has_games(keeper, player):
        return words.say("Delete"), ft.Icons.DELETE_OUTLINE, go_ahead
    said = words.say(
        "Their seats stay in their games, with no name. The name is taken out of every file and "
        "note. No backup can bring it back."
    )
    title = words.say("Erase {name} for good?", name=player.name)
    ask = partial(nav.open_dialog, ConfirmDialog, title, said, words.say("Erase them"), go_ahead)
    return words.say("Erase"), ft.Icons.DELETE_FOREVER, ask


@component
def _Rename(look: Look, nav: Navigator, keeper: Keeper, player: Player) -> ft.Control:
    words, box = look.words, use_text_box(player.name)

    async def rename() -> None:
        await nav.close_after(keeper.players.rename(player.id, box.text))

    body = [
        name_field(look, box, None, rename, autofocus=True),
        note(look.palette, words.say("The new name shows in all their games.")),
    ]
    save = primary_button(look.palette, words.say("Save"), rename, expand=True)
    return dialog_frame(look, nav, words.say("Rename {name}", name=player.name), body, [save])


@component
def _Color(look: Look, nav: Navigator, keeper: Keeper, player: Player) -> ft.Control:
    words = look.words
    names = words.say("Orange Blue Purple Green Pink Yellow Turquoise Coral Lavender Sand").split()

    async def choose(color: int) -> None:
        await nav.close_after(keeper.players.recolor(player.id, color))

    swatches = [
        pressable(
            look.palette,
            name,
            ft.Icon(ft.Icons.CHECK, INK) if color == player.color else ft.Container(),
            partial(choose, color),
            selected=color == player.color,
            fill=fill,
            radius=26,
            width=52,
            height=52,
        )
        for color, (name, fill) in enumerate(zip(names, TOKEN_COLORS, strict=True))
    ]
    hint = note(look.palette, words.say("If two at a table share a colour, one borrows another."))
    return dialog_frame(look, nav, words.say("Colour"), [chips(swatches), hint])


@component
def _Merge(look: Look, nav: Navigator, keeper: Keeper, player: Player) -> ft.Control:
    words, palette = look.words, look.palette

    async def merge(other: Player) -> None:
        await nav.close_after(keeper.players.merge(other.person, into=player.person))

    async def separate(other: Player) -> None:
        await nav.close_after(keeper.players.separate(other))

    others = sorted(keeper.roster.distinct, key=lambda other: name_key(other.name))
    hint = words.say(
        "Who else is really {name}? Their games become {name}’s. It can be undone here.",
        name=player.name,
    )
    body = [note(palette, hint)]
    for merged in keeper.roster.merged_into(player.id):
        label = words.say("Separate {name} again", name=merged.name)
        body.append(menu_row(palette, label, ft.Icons.CALL_SPLIT, partial(separate, merged)))
    body += [
        menu_row(palette, other.name, ft.Icons.MERGE, partial(merge, other))
        for other in others
        if other.id != player.id
    ]
    return dialog_frame(look, nav, words.say("Merge"), body)
