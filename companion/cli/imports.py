"""`companion import`."""

import asyncio
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from time import monotonic

from companion.cli.common import fail, print_notices, reading_keeper, sole_keeper, tell, using, warn
from companion.exchange.faults import Unreadable
from companion.exchange.files import MAX_BACKUP_BYTES, Incoming, check_size, read_incoming
from companion.exchange.sheets.sheet import SheetChoices
from companion.keeper.keeper import Keeper
from companion.keeper.pace import Report, Stage
from companion.keeper.restore import Restore
from companion.keeper.sheet_import import SheetImport, preview_sheet
from companion.scoring.definition import Definition
from companion.scoring.names import name_key
from companion.scoring.refusal import Refusal
from companion.words.exchange import (
    imported_texts,
    preview_texts,
    remark_texts,
    stage_text,
    twin_text,
)
from companion.words.faults import damaged_texts, fault_text
from companion.words.history import percent
from companion.words.language import Words
from companion.words.refusals import refusal_text


def import_file(root: Path, words: Words, chosen: Namespace) -> None:
    file: Path = chosen.file
    opening = nullcontext(reading_keeper(root)) if chosen.dry_run else sole_keeper(root, words)
    try:
        with using(words, file), file.open("rb") as opened:
            check_size(size := file.stat().st_size)
            # A pipe has no size.
            incoming = read_incoming(opened.read(size or MAX_BACKUP_BYTES + 1), chosen.encoding)
        with opening as keeper, _progress(words) as report:
            job = _restore if incoming.is_backup else _import_sheet
            told = asyncio.run(job(keeper, words, incoming, chosen, report))
    except Unreadable as unreadable:
        fail(f"{file.name}: {fault_text(words, unreadable)}")
    except Refusal as refusal:
        fail(refusal_text(words, refusal))
    print_notices(words, keeper.store)
    tell(told)


async def _restore(
    keeper: Keeper, words: Words, incoming: Incoming, chosen: Namespace, report: Report
) -> list[str]:
    restore, apart = await Restore.checked(keeper, incoming.in_utf_8, report), set()
    matched = (await restore.preview((), report)).matched if chosen.not_same else []
    for name in chosen.not_same:
        named = [m for m in matched if name_key(name) in map(name_key, m.names)]
        if not named:
            fail(words.say("Nobody called {name} is taken for a player here.", name=name))
        apart |= {match.player.id for match in named}
    done = await (restore.preview if chosen.dry_run else restore.carry_out)(apart, report)
    warn(damaged_texts(words, done.damaged))
    return preview_texts(words, done) if chosen.dry_run else imported_texts(words, done)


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
    keeper: Keeper, words: Words, incoming: Incoming, chosen: Namespace, report: Report
) -> list[str]:
    definition = _definition(keeper, words, chosen.game)
    choices = SheetChoices(definition, chosen.way, chosen.date, chosen.month_first)
    reading, *others = await preview_sheet(incoming.text, choices, keeper, report)
    if others:
        fail(
            words.say(
                "The sheet makes sense both as each round’s scores and as running totals. "
                "Say which with --per-round or --running-totals."
            )
        )
    plan, remarks = SheetImport(keeper, reading), remark_texts(words, reading.remarks)
    replacing = {twin.old.id for twin in plan.twins if chosen.replace}
    if chosen.dry_run:
        twins = [twin_text(words, twin.old, keeper.roster) for twin in plan.twins]
        return [*remarks, *twins, *preview_texts(words, plan.preview(replacing))]
    if chosen.replace is None and (corrected := [t for t in plan.twins if t.is_correction]):
        which = words.say("Say what to do with --replace or --keep-both.")
        fail(f"{twin_text(words, corrected[0].old, keeper.roster)} {which}")
    return remarks + imported_texts(words, await plan.carry_out(replacing, report))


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
