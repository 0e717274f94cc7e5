import flet as ft

from companion.content import rulebook
from companion.keeper.keeper import Keeper
from companion.play.rulebook import Passage, Rulebook
from companion.scoring.definition import Definition
from companion.scoring.game import Game
from companion.scoring.options import Options
from companion.ui.page import routes
from companion.ui.page.ambient import on_event
from companion.ui.page.look import Look
from companion.ui.page.navigator import Navigator
from companion.ui.parts.passages import PassageCard, summary_line
from companion.ui.widgets.component import component, keyed
from companion.ui.widgets.fields import TextBox, segments, use_text_box
from companion.ui.widgets.frames import TWO_COLUMNS_FROM, column, header, page_frame
from companion.ui.widgets.labels import note
from companion.ui.widgets.layout import GAP, MARGIN, scrolling, stacked
from companion.words.scores import scoring_text

_LONGEST_QUERY = 200
_WIDEST_TABS = 420


def rules_screen(look: Look, nav: Navigator, keeper: Keeper, definition: Definition) -> ft.Control:
    """Away from a table, it follows the options last chosen."""
    options = keeper.settings.options_for(definition)
    return _rules(look, nav, definition, options, definition.min_players, routes.LEARN)


def table_rules_screen(look: Look, nav: Navigator, game: Game) -> ft.Control:
    setup = game.setup
    return _rules(
        look, nav, setup.definition, setup.options, len(setup.people), routes.table(game.id)
    )


def _rules(
    look: Look, nav: Navigator, definition: Definition, options: Options, players: int, back: str
) -> ft.Control:
    words, book = look.words, rulebook(definition.key).under(definition, options, players)
    if book.rules:
        return _Rules(look, nav, definition, book, back)
    body = _summary(look, book) if book.summary else _house_rules(look, definition, options)
    top = header(
        look, nav, back, words.pick(definition.names), words.say("In short · scoring only")
    )
    return page_frame(look, column(top, body), widest=1040)


def _house_rules(look: Look, definition: Definition, options: Options) -> ft.Control:
    words = look.words
    texts = {
        words.say("Scoring"): scoring_text(words, definition, options),
        words.say("House rules"): definition.house_rules,
    }
    passages = [Passage(title, {"": title}, {"": said}) for title, said in texts.items() if said]
    return _passages(look, passages)


@component
def _Rules(
    look: Look, nav: Navigator, definition: Definition, book: Rulebook, back: str
) -> ft.Control:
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
            body = _summary(look, book)
        case "rules":
            body = _passages(look, list(book.rules))
        case _:
            body = _what_if(look, nav, book, box)
    top = header(look, nav, back, words.pick(definition.names), words.say("Rules"))
    tab_row = segments(palette, min(look.size[0] - 2 * MARGIN, _WIDEST_TABS), labels, part, show)
    return page_frame(look, column(top, tab_row, keyed(part, body)), widest=1040)


def _summary(look: Look, book: Rulebook) -> ft.Control:
    words, palette, roomy = look.words, look.palette, look.size[1] >= 760
    lines = [summary_line(words, palette, passage, roomy) for passage in book.summary]
    return _in_columns(look, [*lines, note(palette, words.pick(book.names))], spacing=12)


def _what_if(look: Look, nav: Navigator, book: Rulebook, box: TextBox) -> ft.Control:
    words, query = look.words, box.text.strip()[:_LONGEST_QUERY]
    field = box.draw(
        look.palette,
        label=words.say("Search the rules"),
        prefix_icon=ft.Icons.SEARCH,
        on_change=on_event(nav.redraw),
    )
    found = book.search(query, words.language) if query else list(book.what_if)
    nothing = words.say("Nothing matches. Try one plain word, or clear the search to see it all.")
    results = _passages(look, found) if found else note(look.palette, nothing)
    return column(ft.Container(field, padding=ft.Padding.only(top=4)), keyed(query, results))


def _passages(look: Look, passages: list[Passage]) -> ft.Control:
    return _in_columns(look, [PassageCard(look.words, look.palette, p) for p in passages], GAP)


def _in_columns(look: Look, controls: list[ft.Control], spacing: float) -> ft.Control:
    if look.size[0] < TWO_COLUMNS_FROM:
        return scrolling(controls, spacing)
    half = (len(controls) + 1) // 2
    columns: list[ft.Control] = [
        ft.Container(stacked(*side, spacing=spacing), expand=True)
        for side in (controls[:half], controls[half:])
    ]
    return scrolling([ft.Row(columns, spacing=16, vertical_alignment=ft.CrossAxisAlignment.START)])
