from functools import partial

import flet as ft

from companion.play.rulebook import Passage, Rulebook
from companion.play.teaching import Teaching
from companion.scoring.definition import Definition
from companion.scoring.game import Game
from companion.ui import routes
from companion.ui.component import component, keyed
from companion.ui.fields import TextBox, chip, use_text_box
from companion.ui.frames import TWO_COLUMNS_FROM, column, header, page_frame
from companion.ui.rules.passages import PassageCard, summary_line
from companion.ui.visit import Visit
from companion.ui.widgets import GAP, note, on_event, scrolling, stacked

_LONGEST_QUERY = 200


def rules_screen(visit: Visit, definition: Definition, taught: Teaching) -> ft.Control:
    """Away from a table, it follows the options last chosen."""
    rulebook = taught.rulebook.under(visit.keeper.options_for(definition), definition.min_players)
    return _Rules(visit, definition, rulebook, routes.learn(definition.key))


def table_rules_screen(visit: Visit, game: Game, taught: Teaching) -> ft.Control:
    setup = game.setup
    rulebook = taught.rulebook.under(setup.options, len(setup.people))
    return _Rules(visit, setup.definition, rulebook, routes.table(game.id))


@component
def _Rules(visit: Visit, definition: Definition, rulebook: Rulebook, back: str) -> ft.Control:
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
            body = _summary(visit, rulebook)
        case "rules":
            body = _passages(visit, list(rulebook.rules))
        case _:
            body = _what_if(visit, rulebook, box)
    top = header(visit, back, words.pick(definition.names), words.say("Rules"))
    tab_row = ft.Row(tabs, spacing=4, scroll=ft.ScrollMode.HIDDEN)
    return page_frame(visit, column(top, tab_row, keyed(part, body)), widest=1040)


def _summary(visit: Visit, rulebook: Rulebook) -> ft.Control:
    words, palette, roomy = visit.words, visit.palette, visit.size[1] >= 760
    lines = [summary_line(words, palette, passage, roomy) for passage in rulebook.summary]
    return _in_columns(visit, [*lines, note(palette, words.pick(rulebook.names))], spacing=12)


def _what_if(visit: Visit, rulebook: Rulebook, box: TextBox) -> ft.Control:
    words, query = visit.words, box.text.strip()[:_LONGEST_QUERY]
    field = box.draw(
        visit.palette,
        label=words.say("Search the rules"),
        prefix_icon=ft.Icons.SEARCH,
        on_change=on_event(visit.refresh),
    )
    found = rulebook.search(query, words.language) if query else list(rulebook.what_if)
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
