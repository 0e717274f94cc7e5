from dataclasses import replace
from functools import partial

import flet as ft

from companion.keeper.keeper import Keeper
from companion.scoring.definition import Direction
from companion.scoring.own_game import Counting, OwnGame, copy_of
from companion.scoring.rules import problem_with
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.options import option_rows
from companion.ui.parts.search import use_search
from companion.ui.screens.own_game.extras import extra_rows
from companion.ui.screens.own_game.form import OwnForm
from companion.ui.widgets.buttons import button, icon_button, menu_row, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import choices
from companion.ui.widgets.frames import (
    TWO_COLUMNS_FROM,
    column,
    dialog_frame,
    header,
    page_frame,
    side_by_side,
)
from companion.ui.widgets.labels import heading, note
from companion.ui.widgets.layout import scrolling, spaced


@component
def OwnGameScreen(look: Look, nav: Navigator, keeper: Keeper, game: OwnGame | None) -> ft.Control:
    """Without a `game`, it makes a new one. What is typed stays until it is saved."""
    words, palette = look.words, look.palette
    version = OwnForm, game and (game.id, game.changed_at)
    form = nav.page_memory.of(
        version, lambda: OwnForm(game, words.language, partial(nav.report, None))
    )

    async def save() -> None:
        saved = await keeper.catalogue.save(form.filled_in(keeper.now()))
        nav.page_memory.forget(version)
        nav.replace(routes.setup(saved.id))

    name = form.name.draw(palette, label=words.say("Name of the game"), autofocus=game is None)
    house_rules = form.house_rules.draw(
        palette, label=words.say("House rules, if any"), multiline=True, min_lines=3
    )
    first = [spaced(name, "name"), *_counting(look, form)]
    rest = [
        *option_rows(look, form, ["missed"] if form.unit == "points" and not form.based_on else []),
        *extra_rows(look, form),
        *_dealing(look, form),
        spaced(house_rules, "house-rules"),
        *(_removal(look, nav, keeper, game) if game else _removed_games(look, nav, keeper)),
    ]
    problem = problem_with(form.definition, form.options)
    caption = look.explain(problem) if problem else ""
    done = primary_button(palette, words.say("Save"), None if problem else save, caption)
    if look.size[0] >= TWO_COLUMNS_FROM:
        body = side_by_side(scrolling(first), column(scrolling(rest), done))
    else:
        body = column(scrolling(first + rest), done)
    back = routes.setup(game.id) if game else routes.HOME
    title = words.say("Change the game") if game else words.say("Your own game")
    copy = partial(nav.open_dialog, _CopyDialog, keeper, form)
    copying = icon_button(palette, words.say("Start from a copy"), ft.Icons.CONTENT_COPY, copy)
    top = header(
        look,
        nav,
        back,
        title,
        words.say("Any game of lives or points"),
        *([] if game else [copying]),
    )
    return page_frame(look, column(top, body), widest=960)


@component
def _CopyDialog(look: Look, nav: Navigator, keeper: Keeper, form: OwnForm) -> ft.Control:
    words, games = look.words, keeper.definitions

    def copy(key: str) -> None:
        form.copy(keeper.catalogue.own.get(key) or copy_of(games[key], keeper.now()))
        nav.close_dialog()

    search, found = use_search(
        look, nav, {key: words.pick(g.names) for key, g in games.items()}, 40
    )
    rows = [
        menu_row(look.palette, name, ft.Icons.CONTENT_COPY, partial(copy, key))
        for key, name in found.items()
    ]
    return dialog_frame(look, nav, words.say("Start from a copy"), [*search, *rows])


def _counting(look: Look, form: OwnForm) -> list[ft.Control]:
    words = look.words
    labels: dict[Counting, str] = {
        "highest": words.say("Points, and the highest wins"),
        "lowest": words.say("Points, and the lowest wins"),
        "lives": words.say("Lives, and the last one in wins"),
    }
    counts = choices(look.palette, labels, form.counting, partial(form.set, "counting"))
    if form.based_on:
        said = words.say("It is scored as {name} is.", name=words.pick(form.based_on.names))
        counts = ft.Row(
            [
                ft.Container(note(look.palette, said), expand=True),
                button(look.palette, words.say("Start over"), form.start_over),
            ]
        )
    return [
        heading(look.palette, words.say("What counts")),
        counts,
        *option_rows(look, form, form.offers),
    ]


def _dealing(look: Look, form: OwnForm) -> list[ft.Control]:
    words = look.words
    labels: dict[Direction, str] = {
        "left": words.say("To the left, clockwise"),
        "right": words.say("To the right, anticlockwise"),
    }
    return [
        heading(look.palette, words.say("The deal passes")),
        choices(look.palette, labels, form.deal, partial(form.set, "deal")),
    ]


def _removal(look: Look, nav: Navigator, keeper: Keeper, game: OwnGame) -> list[ft.Control]:
    words, palette = look.words, look.palette

    async def remove() -> None:
        await keeper.catalogue.save(replace(game, removed=True))
        nav.go(routes.HOME)

    label = words.say("Remove the game")
    promise = words.say(
        "Games that have begun stay as they were played. "
        "A removed game can be brought back under Your own game."
    )
    icon = ft.Icons.DELETE_OUTLINE
    return [note(palette, promise), button(palette, label, remove, icon=icon, color=palette.danger)]


def _removed_games(look: Look, nav: Navigator, keeper: Keeper) -> list[ft.Control]:
    words, catalogue = look.words, keeper.catalogue

    async def bring_back(game: OwnGame) -> None:
        await catalogue.save(replace(game, removed=False))
        nav.replace(routes.setup(game.id))

    rows = [
        menu_row(
            look.palette,
            words.say("Bring back {name}", name=game.name),
            ft.Icons.RESTORE,
            partial(bring_back, game),
        )
        for game in catalogue.own.values()
        if game.removed
    ]
    return [heading(look.palette, words.say("Removed games")), *rows] if rows else []
