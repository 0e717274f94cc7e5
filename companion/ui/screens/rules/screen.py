from collections.abc import Mapping

import flet as ft

from companion.content import rulebook, search_in
from companion.keeper.keeper import Keeper
from companion.play.rulebook import Passage, Rulebook
from companion.scoring.definition import Definition
from companion.scoring.game import Game
from companion.scoring.options import Options, note_in
from companion.ui.page import routes
from companion.ui.page.ambient import on_event
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.passages import PassageCard, passage_cards, summary_line
from companion.ui.widgets.component import component, keyed
from companion.ui.widgets.fields import TextBox, segments, use_text_box
from companion.ui.widgets.frames import TWO_COLUMNS_FROM, column, header, page_frame
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import GAP, MARGIN, scrolling, stacked
from companion.words.options import differences
from companion.words.scores import scoring_text

_LONGEST_QUERY = 200
_WIDEST_TABS = 420


def rules_screen(look: Look, nav: Navigator, keeper: Keeper, definition: Definition) -> ft.Control:
    """Away from a table, it follows the options last chosen."""
    options = keeper.settings.options_for(definition)
    own_lives = keeper.settings.own_lives_in(definition.key, keeper.roster)
    book = rulebook(definition.key).under(definition, options, definition.min_players)
    return _rules(look, nav, definition, options, own_lives, book, routes.LEARN)


def table_rules_screen(look: Look, nav: Navigator, game: Game) -> ft.Control:
    definition, options = game.setup.definition, game.setup.options
    own_lives = {seat.name: seat.own_lives for seat in game.table.seats if seat.own_lives}
    book = rulebook(definition.key).under(definition, options, len(game.setup.people))
    return _rules(look, nav, definition, options, own_lives, book, routes.table(game.id))


def _rules(
    look: Look,
    nav: Navigator,
    definition: Definition,
    options: Options,
    own_lives: Mapping[str, int],
    book: Rulebook,
    back: str,
) -> ft.Control:
    words = look.words
    lines = [f"• {line}" for line in differences(words, definition, options, own_lives)]
    ours = _titled({words.say("At this table"): "\n".join([*lines, note_in(options)]).strip()})
    if book.rules:
        return _Rules(look, nav, definition, ours, book, back)
    body = _summary(look, ours, book) if book.summary else _own_game(look, definition, options)
    top = header(
        look, nav, back, words.pick(definition.names), words.say("In short · scoring only")
    )
    return page_frame(look, column(top, body), widest=1040)


def _own_game(look: Look, definition: Definition, options: Options) -> ft.Control:
    words = look.words
    texts = {
        words.say("Scoring"): scoring_text(words, definition, options),
        words.say("House rules"): definition.house_rules,
    }
    return _passages(look, _titled(texts))


def _titled(texts: Mapping[str, str]) -> list[Passage]:
    return [Passage(title, {"": title}, {"": said}) for title, said in texts.items() if said]


@component
def _Rules(
    look: Look,
    nav: Navigator,
    definition: Definition,
    ours: list[Passage],
    book: Rulebook,
    back: str,
) -> ft.Control:
    """`ours` is what this table does differently, if anything."""
    words, palette = look.words, look.palette
    part, show = ft.use_state("summary")
    box = use_text_box()
    labels = {
        "summary": words.say("Summary"),
        "rules": words.say("Full rules"),
        "what_if": words.say("What if…?"),
    }
    match part:
        case "summary":
            body = _summary(look, ours, book)
        case "rules":
            body = _passages(look, [*ours, *book.rules])
        case _:
            body = _what_if(look, nav, definition.key, book, box)
    top = header(look, nav, back, words.pick(definition.names), words.say("Rules"))
    tab_row = segments(palette, min(look.size[0] - 2 * MARGIN, _WIDEST_TABS), labels, part, show)
    return page_frame(look, column(top, tab_row, keyed(part, body)), widest=1040)


def _summary(look: Look, ours: list[Passage], book: Rulebook) -> ft.Control:
    words, palette, roomy = look.words, look.palette, look.size[1] >= 760
    lines = [PassageCard(words, palette, passage) for passage in ours]
    lines += [summary_line(words, palette, passage, roomy) for passage in book.summary]
    return _in_columns(look, [*lines, note(palette, words.pick(book.names))], spacing=12)


def _what_if(look: Look, nav: Navigator, key: str, book: Rulebook, box: TextBox) -> ft.Control:
    words, query = look.words, box.text.strip()[:_LONGEST_QUERY]
    field = box.draw(
        look.palette,
        label=words.say("Search the rules"),
        prefix_icon=ft.Icons.SEARCH,
        on_change=on_event(nav.redraw),
    )
    found = search_in(key, words.language).find(book, query) if query else list(book.what_if)
    nothing = words.say("Nothing matches. Try one plain word, or clear the search to see it all.")
    results = _passages(look, found) if found else note(look.palette, nothing)
    return column(ft.Container(field, padding=ft.Padding.only(top=4)), keyed(query, results))


def _passages(look: Look, passages: list[Passage]) -> ft.Control:
    return _in_columns(look, passage_cards(look, passages), GAP)


def _in_columns(look: Look, controls: list[ft.Control], spacing: float) -> ft.Control:
    if look.size[0] < TWO_COLUMNS_FROM:
        return scrolling(controls, spacing)
    half = (len(controls) + 1) // 2
    columns: list[ft.Control] = [
        ft.Container(stacked(*side, spacing=spacing), expand=True)
        for side in (controls[:half], controls[half:])
    ]
    return scrolling([ft.Row(columns, spacing=16, vertical_alignment=ft.CrossAxisAlignment.START)])
