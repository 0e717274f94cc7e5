from functools import partial

import flet as ft

from companion.content import is_taught, teaching
from companion.play.teaching import Teaching
from companion.scoring.definition import Definition
from companion.ui.drawing.emblems import cover
from companion.ui.page import routes
from companion.ui.page.theme import FELT_SHADES
from companion.ui.page.visit import Visit
from companion.ui.screens.rules.screen import rules_row
from companion.ui.widgets.buttons import large_row
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import TWO_COLUMNS_FROM, column, header, page_frame, side_by_side
from companion.ui.widgets.labels import heading
from companion.ui.widgets.layout import scrolling
from companion.ui.widgets.tabs import title_row, top_level
from companion.words.scores import tagline


@component
def GamesToLearn(visit: Visit) -> ft.Control:
    words = visit.words
    games = [
        large_row(
            visit.palette,
            cover(definition, 72),
            words.pick(definition.names),
            _lesson_status(visit, definition, taught),
            partial(visit.go, routes.learn(key)),
        )
        for key, definition in visit.keeper.definitions.items()
        if (taught := teaching(key))
    ]
    games.append(heading(visit.palette, words.say("Scoring only")))
    games += [
        rules_row(visit, definition, words.say("The rules in short"))
        for key, definition in visit.keeper.definitions.items()
        if not is_taught(key)
    ]
    return top_level(visit, routes.LEARN, title_row(visit, words.say("Learn")), scrolling(games))


@component
def LearnScreen(visit: Visit, definition: Definition, taught: Teaching) -> ft.Control:
    words, key, (width, height) = visit.words, definition.key, visit.size
    ways = [
        _way(
            visit,
            ft.Icons.SCHOOL,
            words.say("Lesson"),
            _lesson_status(visit, definition, taught),
            routes.learn(key, "lesson"),
        ),
        _way(
            visit,
            ft.Icons.STYLE,
            words.say("Practice"),
            words.say("A round against the app, with hints"),
            routes.learn(key, "practice"),
        ),
        _way(
            visit,
            ft.Icons.MENU_BOOK,
            words.say("Rules"),
            words.say("In short, in full, and what if…?"),
            routes.learn(key, "rules"),
        ),
        _way(
            visit,
            ft.Icons.GROUPS,
            words.say("Play a real game"),
            words.say("The guide can explain each turn"),
            routes.setup(key),
        ),
    ]
    wide = width >= TWO_COLUMNS_FROM
    tallness = min(height - 70, 344) if wide else min(max(height - 440, 120), 300)
    picture = ft.Container(
        cover(definition, tallness * 0.8),
        height=tallness,
        alignment=ft.Alignment.CENTER,
        gradient=ft.RadialGradient(colors=list(FELT_SHADES), radius=0.9),
        border_radius=22,
    )
    body = side_by_side(column(picture), scrolling(ways)) if wide else scrolling([picture, *ways])
    top = header(
        visit,
        visit.came_from(routes.LEARN),
        words.pick(definition.names),
        tagline(words, definition),
    )
    return page_frame(visit, column(top, body), widest=960)


def _lesson_status(visit: Visit, definition: Definition, taught: Teaching) -> str:
    words, steps = visit.words, len(taught.lesson.steps)
    reached = visit.keeper.preferences.lessons.get(definition.key, 0)
    if reached >= steps:
        return words.say("Finished. Take it again?")
    if reached > 0:
        return words.say("Resume at step {n} of {all}", n=reached + 1, all=steps)
    return words.say("Learn by playing, in about three minutes")


def _way(visit: Visit, icon: ft.IconData, title: str, about: str, route: str) -> ft.Control:
    return large_row(visit.palette, icon, title, about, lambda: visit.go(route))
