"""Practice against the app's players."""

from functools import partial

import flet as ft

from companion.keeper.keeper import Keeper
from companion.play.practice import TABLE_SIZES
from companion.play.scene import LEARNER, NAMES
from companion.play.teaching import Teaching
from companion.scoring.definition import Definition
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.stage.frame import staged, use_pace
from companion.ui.parts.stage.stage import Stage
from companion.ui.parts.why import WhyDialog
from companion.ui.screens.practice.state import PracticeState
from companion.ui.widgets.buttons import icon_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import chip, chips, choices
from companion.ui.widgets.frames import dialog_frame, header
from companion.ui.widgets.labels import heading
from companion.ui.widgets.panel import Choice, Saying
from companion.ui.widgets.room import Room
from companion.words.games import GameWords, game_words
from companion.words.language import Words


@component
def PracticeScreen(
    look: Look, nav: Navigator, keeper: Keeper, definition: Definition, taught: Teaching
) -> ft.Control:
    words = look.words
    options = keeper.settings.options_for(definition)
    state = ft.use_memo(lambda: PracticeState(definition, options, taught, nav.redraw), [])
    scene = state.practice.scene
    others, mine = scene.others_turn, scene.deal.turn == LEARNER
    use_pace(nav, scene.deal, state.let_other_move if others else None, state.slowness)
    ft.use_effect(state.think_ahead, [scene.deal])

    def rules() -> None:
        rulebook = taught.rulebook.under(definition, scene.table.options, state.players)
        nav.open_dialog(WhyDialog, rulebook.rules)

    over = scene.deal.outcome is not None
    actions = [Choice(words.say("Deal again"), state.deal_again)] if over else None
    links = [
        Choice(words.say("Rules"), rules),
        Choice(words.say("Hint"), state.ask_for_hint if mine else None),
        Choice(words.say("Skip ahead"), state.skip_ahead if others else None),
    ]
    adjust = partial(nav.open_dialog, _TableDialog, state)
    top = header(
        look,
        nav,
        routes.learn(definition.key),
        words.pick(definition.names),
        words.say("Practice, {n} players", n=state.players),
        icon_button(look.palette, words.say("Players and pace"), ft.Icons.TUNE, adjust),
        width=Room.within(*look.size).board_width,
    )
    stage = Stage(words, look.palette, scene, state.move if mine else None)
    saying = _saying(
        words, game_words(taught.key), state, lines=1 if Room.within(*look.size).wide else 3
    )
    return staged(look, stage, top, saying, actions, links)


def _saying(words: Words, says: GameWords, state: PracticeState, lines: int) -> Saying:
    """While the others play, it has `lines` of their moves."""
    deal = state.practice.scene.deal
    if deal.outcome:
        return Saying(*says.outcome_texts(words, deal.outcome))
    if state.hint:
        return Saying(*says.advice_texts(words, state.hint))
    if state.foul:
        return Saying(words.say("Not allowed"), says.foul_text(words, state.foul), verdict="wrong")
    if deal.turn is None or deal.turn == LEARNER:
        return Saying(words.say("Your turn"), says.instruction(words, deal))
    lately = "\n".join(says.commentary(words, deal.happenings)[-lines:])
    return Saying(words.say("{name} is playing", name=NAMES[deal.turn]), lately, remark="")


@component
def _TableDialog(look: Look, nav: Navigator, state: PracticeState) -> ft.Control:
    words, palette = look.words, look.palette
    sizes = [
        chip(
            palette,
            str(players),
            players == state.players,
            partial(state.seat, players),
            name=words.plural("{n} player", "{n} players", players),
        )
        for players in TABLE_SIZES
    ]
    paces = {1.8: words.say("Slow"), 1.0: words.say("Steady"), 0.4: words.say("Quick")}
    body = [
        heading(palette, words.say("Players, with a new deal")),
        chips(sizes),
        heading(palette, words.say("Pace")),
        choices(palette, paces, state.slowness, state.set_pace),
    ]
    return dialog_frame(look, nav, words.say("Players and pace"), body)
