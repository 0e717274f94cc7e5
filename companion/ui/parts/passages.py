"""A passage of the rulebook, in full or as a line of the summary."""

from collections.abc import Sequence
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
from companion.ui.widgets.labels import note, prose, spoken
from companion.ui.widgets.layout import stacked
from companion.words.language import Words

_OUR_RULING = "*"


@memoized
def PassageCard(
    words: Words, palette: Palette, passage: Passage, titled: bool = True
) -> ft.Control:
    body = words.pick(passage.text)
    said = prose(body, palette.text, 16)
    if passage.ours:
        said.spans = [ft.TextSpan(f"\u00a0{_OUR_RULING}", ft.TextStyle(color=palette.muted))]
        body += f" {_OUR_RULING}"
    parts: list[ft.Control] = [spoken(body, said)]
    if titled:
        title = prose(words.pick(passage.title), palette.text, 18, bold=True)
        parts.insert(0, ft.Semantics(content=title, header=True, container=True))
    if passage.picture:
        parts.append(picture(words, passage.picture))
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


def passage_cards(
    look: Look, passages: Sequence[Passage], first_titled: bool = True
) -> list[ft.Control]:
    """With what their mark means, if any has it."""
    cards = [
        PassageCard(look.words, look.palette, passage, titled=first_titled or index > 0)
        for index, passage in enumerate(passages)
    ]
    if any(passage.ours for passage in passages):
        legend = look.words.say("Our ruling: the rules don’t settle this")
        cards.append(note(look.palette, f"{_OUR_RULING} {legend}"))
    return cards


def rules_row(look: Look, nav: Navigator, definition: Definition, about: str) -> ft.Control:
    """Leads to the game's rules."""
    name, read = look.words.pick(definition.names), routes.learn(definition.key, "rules")
    return large_row(look.palette, cover(definition, 56), name, about, partial(nav.go, read))
