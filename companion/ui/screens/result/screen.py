from functools import partial
from itertools import islice

import flet as ft

from companion.keeper.keeper import Keeper
from companion.scoring.game import Game
from companion.ui.page import routes
from companion.ui.page.ambient import on_event
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import INK
from companion.ui.parts.filters import games_by_key
from companion.ui.parts.search import matching
from companion.ui.screens.result.form import Contestant, Extra, ResultForm
from companion.ui.widgets.buttons import icon_button, pressable, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import (
    TextBox,
    chip,
    chips,
    date_field,
    keyboard_for,
    name_field,
    segments,
    small_field,
    toggle,
    use_text_box,
)
from companion.ui.widgets.frames import column, header, page_frame
from companion.ui.widgets.labels import fitted, fitted_name, heading, note, text
from companion.ui.widgets.layout import MARGIN, TOUCH, scrolling, spaced, stacked
from companion.words.names import short
from companion.words.scores import best_labels

_WIDEST, _GAMES_SHOWN, _KNOWN_SHOWN = 640, 4, 10
_PLACE_WIDTH, _SCORE_WIDTH = 48, 72


@component
def ResultScreen(look: Look, nav: Navigator, keeper: Keeper, old: Game | None) -> ft.Control:
    words, palette = look.words, look.palette
    form = nav.memory.of(
        ResultForm, lambda: ResultForm(keeper, old, words, partial(nav.report, None))
    )
    name_box, width = use_text_box(), min(look.size[0] - 2 * MARGIN, _WIDEST)

    def add_player() -> None:
        form.add_player(name_box.text)
        name_box.set("")

    async def add_and_go_on() -> None:
        add_player()
        await name_box.focus()

    async def save() -> None:
        if name_box.text.strip():
            add_player()
        nav.replace(routes.past((await form.save()).id))

    field = ft.Container(name_field(look, name_box, None, add_and_go_on), expand=True)
    add = icon_button(
        palette, words.say("Add"), ft.Icons.PERSON_ADD_ALT, add_player, fill=palette.raised
    )
    rows = [
        spaced(
            form.game.draw(
                palette, label=words.say("Name of the game"), on_change=on_event(nav.redraw)
            ),
            "game",
        ),
        _games(look, keeper, form),
        heading(palette, words.say("Who played?")),
        _players(look, form),
        spaced(ft.Row([field, add]), "name"),
        heading(palette, words.say("Who won? Tap their cup.")),
        ft.Container(
            stacked(*(_line(look, form, line, width) for line in form.lines), spacing=4),
            key="lines",
        ),
        *_extras(look, form, width),
    ]
    if not old:
        rows.append(spaced(date_field(look, form.day, keeper.now().date()), "date"))
    title = words.say("Correct the result") if old else words.say("Add a result")
    top = header(look, nav, routes.HISTORY, title, words.say("Of any game, with or without scores"))
    done = primary_button(palette, words.say("Save") if old else words.say("Add to history"), save)
    return page_frame(look, column(top, scrolling(rows), done), _WIDEST)


def _games(look: Look, keeper: Keeper, form: ResultForm) -> ft.Control:
    names, typed = games_by_key(look.words, keeper), form.game.text
    found = names if typed in names.values() else matching(names, typed)
    shown = list(islice(dict.fromkeys(found.values()), _GAMES_SHOWN))
    return chips([chip(look.palette, n, n == typed, partial(form.choose_game, n)) for n in shown])


def _players(look: Look, form: ResultForm) -> ft.Control:
    words, palette = look.words, look.palette
    shown = [name for n, name in enumerate(form.known) if n < _KNOWN_SHOWN or name in form.names]
    known = [
        chip(
            palette,
            short(name, form.known),
            name in form.names,
            partial(form.toggle_player, name),
            words.say("Seat {name}", name=name),
        )
        for name in shown
    ]
    return chips(
        [
            *known,
            chip(palette, words.say("+ Guest"), False, form.add_guest, words.say("Add a guest")),
        ]
    )


def _line(look: Look, form: ResultForm, line: Contestant, width: float) -> ft.Control:
    words, palette, called = look.words, look.palette, line.name or look.words.say("Guest")
    crown = partial(form.crown, line)
    won = words.say("{name} won", name=called)
    parts = [toggle(palette, won, [ft.Icons.EMOJI_EVENTS], palette.accent, line.won, crown)]
    widths: list[float] = [TOUCH]

    def box(typed: TextBox, label: str, hint: str, across: float, lowest: int) -> None:
        parts.append(small_field(look, typed, label, across, keyboard_for(lowest), hint_text=hint))
        widths.append(across)

    if "teams" in form.extras:
        label, face = words.say("{name}: team {n}", name=called, n=line.team), str(line.team)
        change = partial(form.change_team, line)
        parts.append(
            pressable(
                palette,
                label,
                text(face, INK, 17, bold=True),
                change,
                fill=palette.token(line.team),
                width=TOUCH,
                height=TOUCH,
            )
        )
        widths.append(TOUCH)
    if "places" in form.extras:
        box(line.place, words.say("{name}’s place", name=called), "#", _PLACE_WIDTH, 1)
    if "scores" in form.extras:
        box(
            line.score,
            words.say("{name}’s score", name=called),
            words.say("Score"),
            _SCORE_WIDTH,
            -1,
        )
    room = width - sum(widths) - 4 * len(widths) - 4, TOUCH - 4
    name: ft.Control = fitted_name(called, form.names, palette.text, room, 17)
    if not line.name:
        remove = partial(form.remove, line)
        face_of_it = ft.Row(
            [
                ft.Icon(ft.Icons.CLOSE, palette.muted, 16),
                fitted(called, palette.text, (room[0] - 18, room[1]), 17),
            ],
            spacing=2,
        )
        name = pressable(
            palette,
            words.say("Remove {name}", name=called),
            face_of_it,
            remove,
            fill=palette.background,
            height=TOUCH,
        )
    parts.insert(1, ft.Container(name, expand=True, padding=ft.Padding.only(left=4)))
    return ft.Row(parts, spacing=4, key=line.key)


def _extras(look: Look, form: ResultForm, width: float) -> list[ft.Control]:
    words, palette = look.words, look.palette
    labels: dict[Extra, str] = {
        "scores": words.say("With scores"),
        "places": words.say("With places"),
        "teams": words.say("In teams"),
        "together": words.say("Co-operative"),
    }
    each = [
        chip(palette, said, key in form.extras, partial(form.toggle, key))
        for key, said in labels.items()
    ]
    rows = [chips(each)]
    if "together" in form.extras:
        rows.append(note(palette, words.say("With no cups, you lost to the game.")))
    elif "scores" in form.extras:
        rows.append(note(palette, words.say("With no cups, the scores tell who won.")))
        rows.append(segments(palette, width, best_labels(words), form.best, form.choose_best))
    return rows
