from functools import partial

import flet as ft

from companion.content import rulebook
from companion.play.rulebook import Passage, Rulebook
from companion.scoring.definition import Definition
from companion.scoring.game import Game
from companion.scoring.options import Options
from companion.ui.drawing.emblems import cover
from companion.ui.page import routes
from companion.ui.page.visit import Visit
from companion.ui.parts.passages import PassageCard, summary_line
from companion.ui.widgets.buttons import large_row, on_event
from companion.ui.widgets.component import component, keyed
from companion.ui.widgets.fields import TextBox, chip, use_text_box
from companion.ui.widgets.frames import TWO_COLUMNS_FROM, column, header, page_frame
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import GAP, scrolling, stacked
from companion.words.scores import scoring_text

_LONGEST_QUERY = 200


def rules_row(visit: Visit, definition: Definition, about: str) -> ft.Control:
    """Leads to the game's rules."""
    name, read = visit.words.pick(definition.names), routes.learn(definition.key, "rules")
    return large_row(visit.palette, cover(definition, 56), name, about, partial(visit.go, read))


def rules_screen(visit: Visit, definition: Definition) -> ft.Control:
    """Away from a table, it follows the options last chosen."""
    options, back = visit.keeper.options_for(definition), visit.came_from(routes.LEARN)
    return _rules(visit, definition, options, definition.min_players, back)


def table_rules_screen(visit: Visit, game: Game) -> ft.Control:
    setup = game.setup
    return _rules(visit, setup.definition, setup.options, len(setup.people), routes.table(game.id))


def _rules(
    visit: Visit, definition: Definition, options: Options, players: int, back: str
) -> ft.Control:
    words, book = visit.words, rulebook(definition.key).under(definition, options, players)
    if book.rules:
        return _Rules(visit, definition, book, back)
    body = _summary(visit, book) if book.summary else _house_rules(visit, definition, options)
    top = header(visit, back, words.pick(definition.names), words.say("In short · scoring only"))
    return page_frame(visit, column(top, body), widest=1040)


def _house_rules(visit: Visit, definition: Definition, options: Options) -> ft.Control:
    words = visit.words
    texts = {
        words.say("Scoring"): scoring_text(words, definition, options),
        words.say("House rules"): definition.house_rules,
    }
    passages = [Passage(title, {"": title}, {"": said}) for title, said in texts.items() if said]
    return _passages(visit, passages)


@component
def _Rules(visit: Visit, definition: Definition, book: Rulebook, back: str) -> ft.Control:
    words, palette = visit.words, visit.palette
    part, show = ft.use_state("summary")
    box = use_text_box()
    labels = {
        "summary": words.say("Summary"),
        "rules": words.say("Full rules"),
        "what_if": words.say("What if…?"),
    }
    tabs = [chip(palette, label, key == part, partial(show, key)) for key, label in labels.items()]
    match part:
        case "summary":
            body = _summary(visit, book)
        case "rules":
            body = _passages(visit, list(book.rules))
        case _:
            body = _what_if(visit, book, box)
    top = header(visit, back, words.pick(definition.names), words.say("Rules"))
    tab_row = ft.Row(tabs, spacing=4, scroll=ft.ScrollMode.HIDDEN)
    return page_frame(visit, column(top, tab_row, keyed(part, body)), widest=1040)


def _summary(visit: Visit, book: Rulebook) -> ft.Control:
    words, palette, roomy = visit.words, visit.palette, visit.size[1] >= 760
    lines = [summary_line(words, palette, passage, roomy) for passage in book.summary]
    return _in_columns(visit, [*lines, note(palette, words.pick(book.names))], spacing=12)


def _what_if(visit: Visit, book: Rulebook, box: TextBox) -> ft.Control:
    words, query = visit.words, box.text.strip()[:_LONGEST_QUERY]
    field = box.draw(
        visit.palette,
        label=words.say("Search the rules"),
        prefix_icon=ft.Icons.SEARCH,
        on_change=on_event(visit.refresh),
    )
    found = book.search(query, words.language) if query else list(book.what_if)
    nothing = words.say("Nothing matches. Try one plain word, or clear the search to see it all.")
    results = _passages(visit, found) if found else note(visit.palette, nothing)
    return column(ft.Container(field, padding=ft.Padding.only(top=4)), keyed(query, results))


def _passages(visit: Visit, passages: list[Passage]) -> ft.Control:
    return _in_columns(visit, [PassageCard(visit.words, visit.palette, p) for p in passages], GAP)


def _in_columns(visit: Visit, controls: list[ft.Control], spacing: float) -> ft.Control:
    if visit.size[0] < TWO_COLUMNS_FROM:
        return scrolling(controls, spacing)
    half = (len(controls) + 1) // 2
    columns: list[ft.Control] = [
        ft.Container(stacked(*side, spacing=spacing), expand=True)
        for side in (controls[:half], controls[half:])
    ]
    return scrolling([ft.Row(columns, spacing=16, vertical_alignment=ft.CrossAxisAlignment.START)])
