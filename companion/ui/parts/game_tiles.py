"""Games to start, as tiles in as many columns as fit."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.scoring.definition import Definition
from companion.ui.drawing.emblems import cover
from companion.ui.page import routes
from companion.ui.page.ambient import ambient
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.buttons import pressable
from companion.ui.widgets.fitting import clipped
from companion.ui.widgets.labels import fitted
from companion.ui.widgets.layout import GAP, stacked
from companion.words.language import Words
from companion.words.scores import aim_text

_NARROWEST, _PICTURE = 164, 44


class Tile(NamedTuple):
    """A game, or some other way on."""

    name: str
    about: str
    picture: Definition | ft.IconData
    route: str


def game_tile(words: Words, game: Definition) -> Tile:
    return Tile(words.pick(game.names), aim_text(words, game), game, routes.setup(game.key))


def other_ways(words: Words) -> list[Tile]:
    return [
        Tile(
            words.say("Your own game"),
            words.say("lives or points"),
            ft.Icons.ADD_CIRCLE_OUTLINE,
            routes.own_game(),
        ),
        Tile(
            words.say("Add a result"),
            words.say("only who won"),
            ft.Icons.EDIT_NOTE,
            routes.ADD_RESULT,
        ),
    ]


def tile_rows(look: Look, nav: Navigator, tiles: Sequence[Tile], width: float) -> list[ft.Control]:
    palette, growth = look.palette, ambient().magnifier.growth
    columns, height = max(1, int(width // (_NARROWEST * growth))), 72 * growth
    each = (width + GAP) / columns - GAP

    def drawn(tile: Tile) -> ft.Control:
        name, about, picture, route = tile
        room = each - _PICTURE - 3 * GAP, height / 2
        said = stacked(
            fitted(clipped(name, room), palette.text, room, 17, bold=True),
            fitted(about, palette.muted, room, 13),
            spacing=0,
        )
        shown = (
            cover(picture, _PICTURE)
            if isinstance(picture, Definition)
            else ft.Icon(picture, palette.accent, 32, width=_PICTURE)
        )
        return pressable(
            palette,
            f"{name}, {about}",
            ft.Row([shown, ft.Container(said, expand=True)], spacing=GAP),
            partial(nav.go, route),
            radius=18,
            padding=ft.Padding.symmetric(horizontal=GAP),
            height=height,
            expand=True,
        )

    rows = (tiles[start : start + columns] for start in range(0, len(tiles), columns))
    return [ft.Row([drawn(tile) for tile in row], spacing=GAP) for row in rows]
