import flet as ft

from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.scorecard.scorecard import Scorecard
from companion.ui.parts.undo import undo_and_redo
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import column, header, page_frame
from companion.ui.widgets.layout import MARGIN
from companion.words.events import latest_text

_WIDEST = 1100


@component
def ScoresScreen(look: Look, nav: Navigator, scorer: Scorer, game: Game) -> ft.Control:
    words, palette = look.words, look.palette
    tools = (icon_button(palette, *tool) for tool in undo_and_redo(look, nav, scorer, game))
    top = header(
        look, nav, routes.table(game.id), words.say("Scores"), latest_text(words, game), *tools
    )
    card = Scorecard(look, nav, scorer, game, min(look.size[0] - 2 * MARGIN, _WIDEST))
    return page_frame(look, column(top, card, spacing=6), _WIDEST)
