"""A passage of the rulebook, in full or as a line of the summary."""

from functools import partial

import flet as ft

from companion.play.rulebook import Passage
from companion.scoring.definition import Definition
from companion.ui.drawing.emblems import cover
from companion.ui.drawing.figures import drawing, picture
from companion.ui.page import routes
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.page.theme import FELT, Palette
from companion.ui.widgets.buttons import large_row
from companion.ui.widgets.component import memoized
from companion.ui.widgets.labels import prose, spoken
from companion.ui.widgets.layout import stacked
from companion.words.language import Words


@memoized
def PassageCard(
    words: Words, palette: Palette, passage: Passage, titled: bool = True
) -> ft.Control:
    body = words.pick(passage.text)
    parts: list[ft.Control] = [spoken(body, prose(body, palette.text, 16))]
    if titled:
        title = prose(words.pick(passage.title), palette.text, 18, bold=True)
        parts.insert(0, ft.Semantics(content=title, header=True, container=True))
    if passage.picture:
        parts.append(picture(words, passage.picture))
    if source := _source(words, passage):
        parts.append(spoken(source, prose(source, palette.accent, 13)))
    return ft.Container(
        stacked(*parts, spacing=8), bgcolor=palette.surface, border_radius=18, padding=14
    )


def summary_line(words: Words, palette: Palette, passage: Passage, roomy: bool) -> ft.Control:
    title, body = words.pick(passage.title), words.pick(passage.text)
    side = 88 if roomy else 64
    figure = ft.Container(
        drawing(words, passage.picture[0], side * 0.5),
        width=side,
        height=side,
        alignment=ft.Alignment.CENTER,
        bgcolor=FELT,
        border_radius=14,
    )
    lines = stacked(
        prose(title, palette.text, 19 if roomy else 16, bold=True),
        prose(body, palette.text, 16 if roomy else 14),
    )
    return spoken(
        f"{title}. {body}", ft.Row([figure, ft.Container(lines, expand=True)], spacing=12)
    )


def _source(words: Words, passage: Passage) -> str:
    marks = [words.say("Our ruling: the rules don’t settle this")] if passage.ours else []
    if passage.is_optional:
        marks.append(words.say("Follows your options"))
    return " · ".join(marks)


def rules_row(look: Look, nav: Navigator, definition: Definition, about: str) -> ft.Control:
    """Leads to the game's rules."""
    name, read = look.words.pick(definition.names), routes.learn(definition.key, "rules")
    return large_row(look.palette, cover(definition, 56), name, about, partial(nav.go, read))
