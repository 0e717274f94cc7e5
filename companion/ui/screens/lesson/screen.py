"""A lesson, played step by step."""

from functools import partial

import flet as ft

from companion.keeper.keeper import Keeper
from companion.play.deal import Illegal
from companion.play.teaching import Teaching
from companion.scoring.definition import Definition
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.stage.frame import staged, stepping_header, use_pace
from companion.ui.parts.stage.stage import Stage
from companion.ui.parts.why import WhyDialog
from companion.ui.screens.lesson.state import LessonState
from companion.ui.widgets.component import component
from companion.ui.widgets.panel import Choice, Saying
from companion.words.games import GameWords, game_words
from companion.words.language import Words

_TIME_TO_READ = 2.5


@component
def LessonScreen(
    look: Look, nav: Navigator, keeper: Keeper, definition: Definition, taught: Teaching
) -> ft.Control:
    words, options = look.words, keeper.settings.options_for(definition)
    lesson = ft.use_memo(lambda: taught.lesson_under(definition, options), [options])
    state = nav.memory.of(
        LessonState, lambda: LessonState(keeper.settings, definition, lesson, nav.redraw)
    )
    state.follow(lesson)
    attempt, index = state.attempt, state.index
    others = state.let_other_move if attempt.others_move else None
    use_pace(nav, attempt.scene.deal, others, 1 if attempt.made else _TIME_TO_READ)

    def why() -> None:
        rulebook = taught.rulebook.under(definition, options, definition.min_players)
        nav.open_dialog(WhyDialog, [rulebook.passage(key) for key in attempt.step.teaches])

    onward = partial(state.go_to, index + 1)
    links = [Choice(words.say("Back"), partial(state.go_to, index - 1) if index else None)]
    if state.has_finished:
        practice = partial(nav.go, routes.learn(definition.key, "practice"))
        real_game = partial(nav.go, routes.setup(definition.key))
        actions = [
            Choice(words.say("Practice"), practice, main=False),
            Choice(words.say("Play a real game"), real_game),
        ]
        links.append(Choice(words.say("Start over"), partial(state.go_to, 0)))
    else:
        moving = attempt.next_move is not None
        actions = [] if moving else [Choice(words.say("Next"), onward if attempt.is_done else None)]
        links += [
            Choice(words.say("Why?"), why),
            Choice(words.say("Show me"), None if attempt.is_done else state.show),
            Choice(words.say("Skip"), onward),
        ]
    stage = Stage(
        words,
        look.palette,
        attempt.scene,
        state.move if attempt.next_move and not attempt.others_move else None,
        state.point if attempt.is_asking else None,
        attempt.found,
    )
    back, name = routes.learn(definition.key), words.pick(definition.names)
    leave = words.say("Leave the lesson")
    top = stepping_header(look, nav, back, name, leave, index, len(lesson.steps))
    saying = _saying(words, game_words(taught.key), state)
    return staged(look, stage, top, saying, actions, links)


def _saying(words: Words, says: GameWords, state: LessonState) -> Saying:
    step = state.attempt.step
    if state.has_finished:
        body = words.say("At a real table, tap Guide and it follows your game turn by turn.")
        return Saying(words.say("You know the game"), body, words.say("The lesson is done."))
    title = words.pick(step.title)
    if state.attempt.is_done:
        return Saying(title, words.pick(step.result), verdict="right")
    if state.fault is None:
        return Saying(title, words.pick(step.task))
    if isinstance(state.fault, Illegal):
        reason = says.foul_text(words, state.fault.foul)
    else:
        reason = words.pick(step.otherwise)
    return Saying(title, reason, words.say("Not quite. Try again."), "wrong")
