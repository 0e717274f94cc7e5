from dataclasses import replace
from functools import partial

import flet as ft

from companion.scoring.definition import Direction
from companion.scoring.own_game import Counting, OwnGame
from companion.scoring.rules import problem_with
from companion.ui.page import routes
from companion.ui.page.visit import Visit
from companion.ui.parts.options import option_rows
from companion.ui.screens.own_game.form import OwnForm
from companion.ui.widgets.buttons import button, menu_row, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import choices
from companion.ui.widgets.frames import TWO_COLUMNS_FROM, column, header, page_frame, side_by_side
from companion.ui.widgets.labels import heading, note
from companion.ui.widgets.layout import scrolling


@component
def OwnGameScreen(visit: Visit, game: OwnGame | None) -> ft.Control:
    """Without a `game`, it makes a new one."""
    words, palette = visit.words, visit.palette
    form = ft.use_memo(lambda: OwnForm(visit, game), [])

    async def save() -> None:
        if saved := await visit.attempt(form.save()):
            await visit.go(routes.setup(saved.id))

    name = form.name.draw(palette, label=words.say("Name of the game"), autofocus=game is None)
    house_rules = form.house_rules.draw(
        palette, label=words.say("House rules, if any"), multiline=True, min_lines=3
    )
    first = [_spaced(name, "name"), *_counting(visit, form)]
    rest = [
        *_dealing(visit, form),
        _spaced(house_rules, "house-rules"),
        *(_removal(visit, game) if game else _removed_games(visit)),
    ]
    problem = problem_with(form.definition, form.options)
    caption = visit.explain(problem) if problem else ""
    done = primary_button(palette, words.say("Save"), None if problem else save, caption)
    if visit.size[0] >= TWO_COLUMNS_FROM:
        body = side_by_side(scrolling(first), column(scrolling(rest), done))
    else:
        body = column(scrolling(first + rest), done)
    back = routes.setup(game.id) if game else routes.HOME
    title = words.say("Change the game") if game else words.say("Your own game")
    top = header(visit, back, title, words.say("Any game of lives or points"))
    return page_frame(visit, column(top, body), widest=960)


def _spaced(field: ft.Control, key: str) -> ft.Control:
    return ft.Container(field, padding=ft.Padding.only(top=8), key=key)


def _counting(visit: Visit, form: OwnForm) -> list[ft.Control]:
    words = visit.words
    labels: dict[Counting, str] = {
        "highest": words.say("Points, and the highest wins"),
        "lowest": words.say("Points, and the lowest wins"),
        "lives": words.say("Lives, and the last one in wins"),
    }
    return [
        heading(visit.palette, words.say("What counts")),
        choices(visit.palette, labels, form.counting, form.count),
        *option_rows(visit, form, ("lives", "last_tie") if form.unit == "lives" else ("ends",)),
    ]


def _dealing(visit: Visit, form: OwnForm) -> list[ft.Control]:
    words = visit.words
    labels: dict[Direction, str] = {
        "left": words.say("To the left, clockwise"),
        "right": words.say("To the right, anticlockwise"),
    }
    return [
        heading(visit.palette, words.say("The deal passes")),
        choices(visit.palette, labels, form.deal, form.pass_the_deal),
    ]


def _removal(visit: Visit, game: OwnGame) -> list[ft.Control]:
    words, palette = visit.words, visit.palette

    async def remove() -> None:
        if await visit.attempt(visit.keeper.catalogue.save(replace(game, removed=True))):
            await visit.go(routes.HOME)

    label = words.say("Remove the game")
    promise = words.say(
        "Games that have begun stay as they were played. "
        "A removed game can be brought back under Your own game."
    )
    icon = ft.Icons.DELETE_OUTLINE
    return [note(palette, promise), button(palette, label, remove, icon=icon, color=palette.danger)]


def _removed_games(visit: Visit) -> list[ft.Control]:
    words, catalogue = visit.words, visit.keeper.catalogue

    async def bring_back(game: OwnGame) -> None:
        if await visit.attempt(catalogue.save(replace(game, removed=False))):
            await visit.go(routes.setup(game.id))

    rows = [
        menu_row(
            visit.palette,
            words.say("Bring back {name}", name=game.name),
            ft.Icons.RESTORE,
            partial(bring_back, game),
        )
        for game in catalogue.own.values()
        if game.removed
    ]
    return [heading(visit.palette, words.say("Removed games")), *rows] if rows else []
