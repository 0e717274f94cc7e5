import flet as ft

from companion.scoring.definition import Definition
from companion.ui import routes
from companion.ui.component import component
from companion.ui.fields import name_field, use_text_box
from companion.ui.frames import TWO_COLUMNS_FROM, column, header, page_frame, side_by_side
from companion.ui.setup.lineup import Lineup
from companion.ui.setup.options import option_rows
from companion.ui.setup.seats import KnownPlayers, seat_rows
from companion.ui.visit import Visit
from companion.ui.widgets import icon_button, primary_button, scrolling
from companion.words.scores import short


@component
def SetupScreen(visit: Visit, definition: Definition) -> ft.Control:
    words, palette = visit.words, visit.palette
    lineup = ft.use_memo(lambda: Lineup(visit, definition), [])
    needs_names = ft.use_memo(lambda: not lineup.names and not lineup.known, [])
    box = use_text_box()

    async def add_typed() -> bool:
        added = await lineup.add(box.text)
        if added:
            box.set("")
        return added

    async def add_and_go_on() -> None:
        await add_typed()
        await box.focus()

    async def start() -> None:
        if not box.text.strip() or await add_typed():
            await lineup.start()

    error = visit.explain(lineup.problem) if lineup.problem else None
    add = icon_button(
        palette, words.say("Add"), ft.Icons.PERSON_ADD_ALT, add_and_go_on, fill=palette.raised
    )
    entry = ft.Row(
        [name_field(visit, box, error, add_and_go_on, autofocus=needs_names, expand=True), add],
        vertical_alignment=ft.CrossAxisAlignment.START,
    )
    players = [KnownPlayers(visit, lineup), *seat_rows(visit, lineup)]
    options = option_rows(visit, lineup)
    go = primary_button(palette, words.say("Start"), start, _start_caption(visit, lineup))
    if visit.size[0] >= TWO_COLUMNS_FROM:
        body = side_by_side(column(entry, scrolling(players)), column(scrolling(options), go))
    else:
        body = column(entry, scrolling(players + options), go)
    top = header(visit, routes.HOME, words.pick(definition.names), words.say("Who is playing?"))
    return page_frame(visit, column(top, body), widest=960)


def _start_caption(visit: Visit, lineup: Lineup) -> str:
    words, count = visit.words, len(lineup.names)
    if (missing := lineup.definition.min_players - count) > 0:
        return words.plural("Add {n} more player", "Add {n} more players", missing)
    if (extra := count - lineup.definition.max_players) > 0:
        return words.plural("{n} player too many", "{n} players too many", extra)
    dealer = words.say("{name} deals first", name=short(lineup.names[lineup.dealer]))
    players = words.plural("{n} player", "{n} players", count)
    return f"{players} · {dealer}"
