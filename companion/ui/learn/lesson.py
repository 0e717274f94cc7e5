"""A lesson, played step by step."""

from functools import partial

import flet as ft

from companion.play.deal import Illegal
from companion.play.teaching import Teaching
from companion.scoring.definition import Definition
from companion.ui import routes
from companion.ui.component import component
from companion.ui.frames import header
from companion.ui.learn.frame import staged, use_pace
from companion.ui.learn.pupil import Pupil
from companion.ui.learn.stage.common import Stage
from companion.ui.panel import Choice, Saying
from companion.ui.rules.why import WhyDialog
from companion.ui.visit import Visit
from companion.words.games import game_words
from companion.words.language import Words

_TIME_TO_READ = 2.5


@component
def LessonScreen(visit: Visit, definition: Definition, taught: Teaching) -> ft.Control:
    words, lesson = visit.words, taught.lesson
    pupil = ft.use_memo(lambda: Pupil(visit, definition, lesson), [])
    attempt, index = pupil.attempt, pupil.index
    others = pupil.let_other_move if attempt.others_move else None
    use_pace(visit, attempt.scene.deal, others, 1 if attempt.made else _TIME_TO_READ)

    def why() -> None:
        rulebook = taught.rulebook.under(definition, definition.defaults, definition.min_players)
        visit.open_dialog(WhyDialog, [rulebook.passage(key) for key in attempt.step.teaches])

    onward = partial(pupil.go_to, index + 1)
    links = [Choice(words.say("Back"), partial(pupil.go_to, index - 1) if index else None)]
    if pupil.has_finished:
        practice = partial(visit.go, routes.learn(definition.key, "practice"))
        real_game = partial(visit.go, routes.setup(definition.key))
        actions = [
            Choice(words.say("Practice"), practice, main=False),
            Choice(words.say("Play a real game"), real_game),
        ]
        links.append(Choice(words.say("Start over"), partial(pupil.go_to, 0)))
    else:
        moving = attempt.next_move is not None
        actions = [] if moving else [Choice(words.say("Next"), onward if attempt.is_done else None)]
        links += [
            Choice(words.say("Why?"), why),
            Choice(words.say("Show me"), None if attempt.is_done else pupil.show),
            Choice(words.say("Skip"), onward),
        ]
    stage = Stage(
        words,
        visit.palette,
        attempt.scene,
        pupil.move if attempt.next_move and not attempt.others_move else None,
        pupil.point if attempt.is_asking else None,
        attempt.found,
    )
    top = _top(visit, definition, index, len(lesson.steps))
    saying = _saying(words, pupil)
    return staged(visit, stage, top, saying, actions, links)


def _saying(words: Words, pupil: Pupil) -> Saying:
    step = pupil.attempt.step
    if pupil.has_finished:
        body = words.say("At a real table, tap Guide and it follows your game turn by turn.")
        return Saying(words.say("You know the game"), body, words.say("The lesson is done."))
    title = words.pick(step.title)
    if pupil.attempt.is_done:
        return Saying(title, words.pick(step.result), verdict="right")
    if pupil.fault is None:
        return Saying(title, words.pick(step.task))
    if isinstance(pupil.fault, Illegal):
        reason = game_words(pupil.attempt.scene.table.definition.key).foul_text(
            words, pupil.fault.foul
        )
    else:
        reason = words.pick(step.otherwise)
    return Saying(title, reason, words.say("Not quite. Try again."), "wrong")


def _top(visit: Visit, definition: Definition, index: int, steps: int) -> ft.Control:
    words, palette = visit.words, visit.palette
    where = words.say("Step {n} of {all}", n=min(index + 1, steps), all=steps)
    back, leave = routes.learn(definition.key), words.say("Leave the lesson")
    bar = ft.ProgressBar(
        index / steps, bar_height=4, color=palette.accent, bgcolor=palette.raised, border_radius=2
    )
    under = ft.Container(
        ft.Semantics(content=bar, exclude_semantics=True), left=0, right=0, bottom=0
    )
    return ft.Stack([header(visit, back, words.pick(definition.names), where, leave=leave), under])
