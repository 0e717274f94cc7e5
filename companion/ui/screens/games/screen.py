from collections.abc import Iterator

import flet as ft

from companion.content import rulebook
from companion.keeper.keeper import Keeper
from companion.scoring.definition import Definition
from companion.scoring.names import name_key
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.game_tiles import game_tile, other_ways, tile_rows
from companion.ui.parts.search import matching, search_field
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import use_text_box
from companion.ui.widgets.frames import column, header, page_frame
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import GAP, MARGIN
from companion.ui.widgets.paged import Bookmark, Paged

_WIDEST, _ROWS_AT_FIRST = 720, 24


@component
def GamesScreen(look: Look, nav: Navigator, keeper: Keeper) -> ft.Control:
    words, box, width = look.words, use_text_box(), min(look.size[0] - 2 * MARGIN, _WIDEST)
    names = {key: " ".join(_names_of(game)) for key, game in keeper.definitions.items()}
    found = [game_tile(words, keeper.definitions[key]) for key in matching(names, box.text)]
    found.sort(key=lambda tile: name_key(tile.name))

    def rows() -> Iterator[ft.Control]:
        if not found:
            yield note(
                look.palette,
                words.say("No game has that name. Make it your own, or add only its result."),
            )
        yield from tile_rows(look, nav, [*found, *other_ways(words)], width)

    listed = Paged(
        look.palette, rows, words.say("More games"), Bookmark(_ROWS_AT_FIRST), spacing=GAP
    )
    top = header(look, nav, routes.HOME, words.say("All games"))
    return page_frame(look, column(top, search_field(look, nav, box), listed), _WIDEST)


def _names_of(game: Definition) -> list[str]:
    """In any language, and what else it is called."""
    return [*game.names.values(), *rulebook(game.key).names.values()]
