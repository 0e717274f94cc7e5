from functools import partial

import flet as ft

from companion.content import is_taught, teaching
from companion.keeper.keeper import Keeper
from companion.play.teaching import Teaching
from companion.scoring.definition import Definition
from companion.ui.drawing.emblems import cover
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import FELT_SHADES
from companion.ui.parts.passages import rules_row
from companion.ui.widgets.buttons import large_row
from companion.ui.widgets.component import component
from companion.ui.widgets.frames import TWO_COLUMNS_FROM, column, header, page_frame, side_by_side
from companion.ui.widgets.labels import heading
from companion.ui.widgets.layout import scrolling
from companion.ui.widgets.tabs import title_row, top_level
from companion.words.scores import tagline


@component
def GamesToLearn(look: Look, nav: Navigator, keeper: Keeper) -> ft.Control:
    words, played = look.words, keeper.settings.preferences.familiar
    games = [
        large_row(
            look.palette,
            cover(definition, 72),
            words.pick(definition.names),
            _lesson_status(look, keeper, definition, taught),
            partial(nav.go, routes.learn(key)),
        )
        for key, definition in keeper.definitions.items()
        if (taught := teaching(key))
    ]
    games.append(heading(look.palette, words.say("Scoring only")))
    games += [
        rules_row(look, nav, definition, words.say("The rules in short"))
        for key, definition in keeper.definitions.items()
        if not is_taught(key) and (key not in keeper.catalogue.own or key in played)
    ]
    return top_level(look, nav, routes.LEARN, title_row(look, words.say("Learn")), scrolling(games))


@component
def LearnScreen(
    look: Look, nav: Navigator, keeper: Keeper, definition: Definition, taught: Teaching
) -> ft.Control:
    words, key, (width, height) = look.words, definition.key, look.size
    ways = [
        _way(
            look,
            nav,
            ft.Icons.SCHOOL,
            words.say("Lesson"),
            _lesson_status(look, keeper, definition, taught),
            routes.learn(key, "lesson"),
        ),
        _way(
            look,
            nav,
            ft.Icons.STYLE,
            words.say("Practice"),
            words.say("A round against the app, with hints"),
            routes.learn(key, "practice"),
        ),
        _way(
            look,
            nav,
            ft.Icons.MENU_BOOK,
            words.say("Rules"),
            words.say("In short, in full, and what if…?"),
            routes.learn(key, "rules"),
        ),
        _way(
            look,
            nav,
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
        look,
        nav,
        routes.LEARN,
        words.pick(definition.names),
        tagline(words, definition),
    )
    return page_frame(look, column(top, body), widest=960)


def _lesson_status(look: Look, keeper: Keeper, definition: Definition, taught: Teaching) -> str:
    lesson = taught.lesson_under(definition, keeper.settings.options_for(definition))
    words, steps = look.words, len(lesson.steps)
    reached = keeper.settings.preferences.lessons.get(definition.key, 0)
    if reached >= steps:
        return words.say("Finished. Take it again?")
    if reached > 0:
        return words.say("Resume at step {n} of {all}", n=reached + 1, all=steps)
    return words.say("Learn by playing, in about four minutes")


def _way(
    look: Look, nav: Navigator, icon: ft.IconData, title: str, about: str, route: str
) -> ft.Control:
    return large_row(look.palette, icon, title, about, lambda: nav.go(route))
