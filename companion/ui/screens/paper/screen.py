"""Adding a result from an old paper pad."""

from dataclasses import dataclass, field
from functools import partial

import flet as ft

from companion.exchange.dates import read_clear_date
from companion.history.dates import UNDATED, on_the_evening_of
from companion.keeper.keeper import Keeper
from companion.keeper.past import add_paper_result
from companion.scoring.log import new_id
from companion.scoring.names import name_key
from companion.scoring.refusal import Refusal, Why
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.widgets.buttons import button, primary_button
from companion.ui.widgets.component import component
from companion.ui.widgets.fields import (
    TextBox,
    chip,
    chips,
    date_field,
    keyboard_for,
    use_text_box,
    whole_number,
)
from companion.ui.widgets.frames import column, header, page_frame
from companion.ui.widgets.labels import heading, note
from companion.ui.widgets.layout import scrolling
from companion.words.names import short
from companion.words.scores import unit_heading

_KNOWN_SHOWN = 12


@dataclass(frozen=True)
class _Line:
    """A name and a score, as they are typed."""

    name: TextBox = field(default_factory=lambda: TextBox(""))
    score: TextBox = field(default_factory=lambda: TextBox(""))


@component
def PaperScreen(look: Look, nav: Navigator, keeper: Keeper) -> ft.Control:
    words, palette = look.words, look.palette
    definition, choose = ft.use_state(next(iter(keeper.definitions.values())))
    lines = ft.use_memo(lambda: [_Line() for _ in range(4)], [])
    game_id, date_box = ft.use_memo(new_id, []), use_text_box()

    def add_line() -> None:
        lines.append(_Line())
        nav.redraw()

    def toggle(name: str) -> None:
        if chosen := [line for line in lines if name_key(line.name.text) == name_key(name)]:
            chosen[0].name.set("")
            chosen[0].score.set("")
        else:
            if all(line.name.text.strip() for line in lines):
                lines.append(_Line())
            next(line for line in lines if not line.name.text.strip()).name.set(name)
        nav.redraw()

    async def save() -> None:
        typed = date_box.text.strip()
        at = on_the_evening_of(read_clear_date(typed), keeper.now()) if typed else UNDATED
        filled = [line for line in lines if line.name.text.strip() or line.score.text.strip()]
        scores = [(keeper.roster.person(line.name.text), _score(line)) for line in filled]
        game = await add_paper_result(keeper, game_id, definition, at, scores)
        nav.replace(routes.past(game.id))

    def row(number: int, line: _Line) -> ft.Control:
        name = line.name.draw(palette, label=words.say("Player {n}", n=number))
        label = words.say("{what} ({n})", what=unit_heading(words, definition.unit), n=number)
        keyboard = keyboard_for(definition.min_amount if definition.scoring == "points" else 0)
        score = line.score.draw(palette, label=label, keyboard_type=keyboard)
        cells: list[ft.Control] = [ft.Container(name, expand=True), ft.Container(score, width=120)]
        return ft.Row(cells, key=str(number))

    taken = {name_key(line.name.text) for line in lines}
    games = [
        chip(palette, words.pick(game.names), game == definition, partial(choose, game))
        for game in keeper.definitions.values()
    ]
    known = [
        chip(
            palette,
            short(p.name, keeper.roster.names),
            name_key(p.name) in taken,
            partial(toggle, p.name),
        )
        for p in keeper.roster.people[:_KNOWN_SHOWN]
    ]
    if definition.scoring == "lives":
        hint = words.say("Give the lives that each had left at the end: 0 for those who were out.")
    else:
        hint = words.say("Give each player’s total at the end.")
    form = [
        chips(games),
        ft.Container(
            date_field(look, date_box, keeper.now().date()),
            padding=ft.Padding.only(top=6),
            key="date",
        ),
        heading(palette, words.say("Names and final scores")),
        note(palette, hint),
        chips(known),
        *(row(number, line) for number, line in enumerate(lines, 1)),
        button(palette, words.say("Another player"), add_line, icon=ft.Icons.ADD),
    ]
    top = header(look, nav, routes.HISTORY, words.say("Add a result from paper"))
    done = primary_button(palette, words.say("Add to history"), save)
    return page_frame(look, column(top, scrolling(form), done), widest=640)


def _score(line: _Line) -> int:
    if (score := whole_number(line.score.text)) is None:
        raise Refusal(Why.SCORE_MISSING, name=line.name.text.strip())
    return score
