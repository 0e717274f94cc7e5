from functools import partial

import flet as ft

from companion.content import is_taught
from companion.keeper.keeper import Keeper
from companion.keeper.scorer import Scorer
from companion.scoring.entry import entry_mode
from companion.scoring.game import Game
from companion.ui.page import routes
from companion.ui.page.ambient import Handler
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.services import Services
from companion.ui.parts.board.status import progress_text, status_line, use_rules_button
from companion.ui.parts.latest import latest_rounds
from companion.ui.parts.posters import ShareResultDialog
from companion.ui.parts.result import result_board
from companion.ui.parts.tie import tie_button
from companion.ui.screens.table.guide import guided_board_and_controls
from companion.ui.screens.table.keyboard import Keyboard
from companion.ui.screens.table.menu import use_menu_button
from companion.ui.screens.table.offer import can_run_through, with_the_offer
from companion.ui.screens.table.playing import board_and_controls
from companion.ui.screens.table.rematch import RematchButton
from companion.ui.screens.table.tools import use_tools
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import component, use_settled
from companion.ui.widgets.frames import header
from companion.ui.widgets.layout import PRIMARY_HEIGHT, TOUCH
from companion.ui.widgets.room import Room
from companion.words.events import latest_text


@component
def TableScreen(
    look: Look,
    nav: Navigator,
    services: Services,
    scorer: Scorer,
    game: Game,
    other_game: Handler | None = None,
) -> ft.Control:
    """`other_game` takes a guest to another one that is in play."""
    keyboard = ft.use_memo(lambda: Keyboard(nav, scorer), [])
    room, words, table = Room.within(*look.size), look.words, game.table
    _use_fresh_start(nav, scorer.admission.device.taps)
    at = scorer.guide(game)
    is_settled = use_settled(at and at.position)
    pointing = at is None and _is_first_round_ever(services.keeper, game)
    if table.status == "playing":
        draft = scorer.draft(game)
        subtitle = progress_text(look, table)
        if at:
            board, controls = guided_board_and_controls(
                look, nav, scorer, game, at, room, is_settled
            )
        else:
            tip = words.say("New to the game? Tap Guide.") if pointing else ""
            board, controls = board_and_controls(look, nav, scorer, game, draft, room, tip)
            if pointing and can_run_through(scorer, game):
                controls[-1] = with_the_offer(look, nav, scorer, game, room), PRIMARY_HEIGHT
    else:
        subtitle = words.say("The game is over")
        board = result_board(
            look, services.keeper, game, room, *tie_button(look, nav, scorer, game)
        )
        # The status lies where Record round was, so a double tap there can't start a rematch.
        status = status_line(look, latest_text(words, game), room)
        controls = [(RematchButton(look, nav, scorer, game), PRIMARY_HEIGHT), status]
    tools, redo = use_tools(look, nav, scorer, game, room.controls_width, pointing, other_game)
    controls.append((tools, TOUCH))
    name, rules = words.pick(table.definition.names), use_rules_button(look, nav, game)
    top = header(
        look,
        nav,
        routes.HOME if scorer.admission.role == "host" else None,
        name,
        subtitle,
        *redo,
        rules if table.status != "finished" else _share_button(look, nav, services.keeper, game),
        use_menu_button(look, nav, services, scorer, game),
        width=room.board_width,
    )
    screen = room.framed(
        look, top, board, controls, partial(latest_rounds, look, game, room.controls_width)
    )
    return keyboard.around(screen) if entry_mode(table).pad else screen


def _share_button(look: Look, nav: Navigator, keeper: Keeper, game: Game) -> ft.Control:
    share = partial(nav.open_dialog, ShareResultDialog, keeper, game)
    return icon_button(look.palette, look.words.say("Share the result"), ft.Icons.IOS_SHARE, share)


def _use_fresh_start(nav: Navigator, taps: int) -> None:
    """A tap that is taken clears what was said of the last one that was not."""
    seen = ft.use_ref((taps, nav.problem))
    before, seen.current = seen.current, (taps, nav.problem)
    is_stale = (
        bool(nav.problem) and before is not None and before[0] != taps and before[1] is nav.problem
    )
    ft.use_effect(lambda: nav.report(None) if is_stale else None, [taps])


def _is_first_round_ever(keeper: Keeper, game: Game) -> bool:
    key = game.table.definition.key
    return key not in keeper.settings.preferences.familiar and is_taught(key)
