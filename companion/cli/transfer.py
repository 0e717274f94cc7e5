"""`companion import` and `companion export`."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from time import monotonic

from companion.cli.common import fail, print_notices, sole_keeper
from companion.content import shipped_definitions
from companion.exchange.faults import Unreadable
from companion.exchange.files import MAX_BACKUP_BYTES, Incoming, check_size, read_incoming
from companion.exchange.imported import Imported
from companion.exchange.sheets.sheet import SheetChoices, Way
from companion.keeper.exports import Format, export
from companion.keeper.imports import Report, Stage, add_sheet, preview_sheet, restore
from companion.keeper.keeper import Keeper
from companion.scoring.definition import Definition
from companion.scoring.refusal import Refusal
from companion.store.atomic import write_atomically
from companion.store.store import Store
from companion.words.exchange import fault_text, imported_texts, remark_texts, stage_text
from companion.words.history import games_text, percent
from companion.words.language import Words
from companion.words.refusals import refusal_text


def import_file(
    root: Path,
    words: Words,
    file: Path,
    encoding: str | None,
    game: str | None,
    day: date | None,
    way: Way | None,
    month_first: bool,
) -> None:
    try:
        with _using(words, file), file.open("rb") as opened:
            check_size(file.stat().st_size)
            incoming = read_incoming(opened.read(MAX_BACKUP_BYTES + 1), encoding)
        with sole_keeper(root, words) as keeper, _progress(words) as report:
            if incoming.is_backup:
                done = asyncio.run(restore(keeper, incoming.text, report))
            else:
                choices = SheetChoices(_definition(keeper, words, game), way, day, month_first)
                done = asyncio.run(_import_sheet(keeper, words, incoming, choices, report))
    except Unreadable as unreadable:
        fail(f"{file.name}: {fault_text(words, unreadable)}")
    except Refusal as refusal:
        fail(refusal_text(words, refusal))
    print_notices(words, keeper.store)
    print("\n".join(imported_texts(words, done)))


def export_file(root: Path, words: Words, file: Path, form: Format) -> None:
    """It only reads the data folder, so it works beside the app."""
    store = Store(root, writable=False)
    written = export(Keeper(store, shipped_definitions()), form, words.language)
    with _using(words, file):
        if file.exists() and not file.is_file():
            with file.open("wb") as stream:
                stream.writelines(written.pieces)
        else:
            write_atomically(file.resolve(), written.pieces)
    print_notices(words, store)
    games = games_text(words, written.games)
    if form == "backup":
        print(words.say("Wrote a backup of {games} to {path}.", games=games, path=file))
    else:
        print(words.say("Wrote the rounds of {games} to {path}.", games=games, path=file))


def _definition(keeper: Keeper, words: Words, key: str | None) -> Definition:
    keys = ", ".join(
        words.pick(game.names) if game.key in keeper.catalogue.own else game.key
        for game in keeper.definitions.values()
    )
    if key is None:
        fail(words.say("That is not a backup. For a score sheet, give --game: {keys}.", keys=keys))
    if (definition := keeper.definitions.get(key) or keeper.catalogue.named(key)) is None:
        fail(words.say("There is no game “{key}”. The games are: {keys}.", key=key, keys=keys))
    return definition


async def _import_sheet(
    keeper: Keeper, words: Words, incoming: Incoming, choices: SheetChoices, report: Report
) -> Imported:
    reading, *others = await preview_sheet(incoming.text, choices, keeper, report)
    if others:
        fail(
            words.say(
                "The sheet makes sense both as each round’s scores and as running totals. "
                "Say which with --per-round or --running-totals."
            )
        )
    done = await add_sheet(keeper, reading, report)
    for remark in remark_texts(words, reading.remarks):
        print(remark)
    return done


@contextmanager
def _using(words: Words, file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fail(words.say("Can’t use {path}: {reason}.", path=file, reason=error.strerror or error))


@contextmanager
def _progress(words: Words) -> Iterator[Report]:
    """On a terminal one line is rewritten; a log gets one for each quarter of a long job."""
    on_terminal, started, told = sys.stdout.isatty(), monotonic(), set()

    def report(stage: Stage, share: float) -> None:
        line, quarter = (
            f"{stage_text(words, stage)} {percent(words, share)}",
            (stage, int(share * 4)),
        )
        if on_terminal:
            print(f"{line:<40}", end="\r", flush=True)
        elif quarter not in told and monotonic() - started > 1:
            print(line)
        told.add(quarter)

    try:
        yield report
    finally:
        if on_terminal and told:
            print(" " * 40, end="\r")
