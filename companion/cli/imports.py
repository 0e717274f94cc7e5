"""`companion import`."""

import asyncio
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from time import monotonic

from companion.cli.common import fail, print_notices, reading_keeper, sole_keeper, tell, using, warn
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.files import MAX_BACKUP_BYTES, Incoming, check_size, read_incoming
from companion.exchange.found import Reading
from companion.exchange.sheets.choices import SheetChoices
from companion.exchange.sheets.headings import Role
from companion.keeper.file_import import FileImport, readings_of
from companion.keeper.keeper import Keeper
from companion.keeper.pace import Report, Stage
from companion.keeper.restore import Restore
from companion.scoring.names import name_key, tidy_name
from companion.scoring.refusal import Refusal
from companion.words.exchange import (
    imported_texts,
    preview_texts,
    stage_text,
    twin_text,
)
from companion.words.faults import damaged_texts, fault_text
from companion.words.history import percent
from companion.words.language import Words
from companion.words.reading import column_texts, found_texts, own_game_texts, remark_texts
from companion.words.refusals import refusal_text


def import_file(root: Path, words: Words, chosen: Namespace) -> None:
    file: Path = chosen.file
    opening = nullcontext(reading_keeper(root)) if chosen.dry_run else sole_keeper(root, words)
    try:
        with using(words, file), file.open("rb") as opened:
            check_size(size := file.stat().st_size)
            # A pipe has no size.
            content = opened.read(size or MAX_BACKUP_BYTES + 1)
        incoming = read_incoming(content, chosen.encoding, chosen.sheet)
        tell(_other_sheets(words, incoming) if chosen.sheet is None else [])
        with opening as keeper, _progress(words) as report:
            job = _restore if incoming.kind == "backup" else _add_games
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
    restore, apart = await Restore.checked(keeper, incoming.content, report), set()
    matched = (await restore.preview((), report)).matched if chosen.not_same else []
    for name in chosen.not_same:
        named = [m for m in matched if name_key(name) in map(name_key, m.names)]
        if not named:
            fail(words.say("Nobody called {name} is taken for a player here.", name=name))
        apart |= {match.player.id for match in named}
    done = await (restore.preview if chosen.dry_run else restore.carry_out)(apart, report)
    warn(damaged_texts(words, done.damaged))
    return preview_texts(words, done) if chosen.dry_run else imported_texts(words, done)


def _other_sheets(words: Words, incoming: Incoming) -> list[str]:
    others = ", ".join(name for name in incoming.sheets if name != incoming.sheet)
    said = words.say(
        "Reading the sheet “{name}”. For another, give --sheet: {others}.",
        name=incoming.sheet,
        others=others,
    )
    return [said] if others else []


async def _read(
    keeper: Keeper, words: Words, incoming: Incoming, chosen: Namespace, report: Report
) -> list[Reading]:
    """Where it lacks a game, the flags that give one are named."""
    skipped: dict[str, Role] = dict.fromkeys(chosen.skip_column, "ignored")
    choices = SheetChoices(
        None,
        chosen.way,
        chosen.date,
        chosen.month_first,
        tidy_name(chosen.game or ""),
        chosen.best,
        skipped,
    )
    try:
        return await readings_of(incoming, choices, keeper, report)
    except Unreadable as unreadable:
        games = keeper.definitions.values()
        keys = ", ".join(
            words.pick(g.names) if g.key in keeper.catalogue.own else g.key for g in games
        )
        if unreadable.fault is Fault.WHICH_GAME:
            fail(
                words.say(
                    "The sheet does not say which game it is. Give --game: {keys}.", keys=keys
                )
            )
        if unreadable.fault is Fault.UNKNOWN_GAME:
            fail(
                words.say(
                    "There is no game “{key}”. Make it with --highest-wins or --lowest-wins. "
                    "The games are: {keys}.",
                    key=unreadable.facts["text"],
                    keys=keys,
                )
            )
        raise


def _how_it_was_read(words: Words, reading: Reading, in_full: bool) -> list[str]:
    """Unless `in_full`, of the columns only those that one might have expected otherwise."""
    columns = [c for c in reading.columns if in_full or c.role == "ignored" or c.why == "counts"]
    told = column_texts(words, columns) + remark_texts(words, reading.remarks)
    told += own_game_texts(words, reading.own_games)
    if any(remark.kind == "rounds_of_a_day" for remark in reading.remarks):
        told.append(words.say("If each row is a whole game, give --row-per-game."))
    return told


async def _add_games(
    keeper: Keeper, words: Words, incoming: Incoming, chosen: Namespace, report: Report
) -> list[str]:
    reading, *others = await _read(keeper, words, incoming, chosen, report)
    if others:
        fail(
            words.say(
                "The sheet makes sense both as each round’s scores and as running totals. "
                "Say which with --per-round or --running-totals, or with --row-per-game that each "
                "row is a whole game."
            )
        )
    plan, remarks = FileImport(keeper, reading), _how_it_was_read(words, reading, chosen.dry_run)
    replacing = {twin.old.id for twin in plan.twins if chosen.replace}
    if chosen.dry_run:
        twins = [twin_text(words, twin.old, keeper.roster) for twin in plan.twins]
        games = ["  ".join(found_texts(words, game)[::-1]) for game in plan.new_games]
        return [*remarks, *games, *twins, *preview_texts(words, plan.preview(replacing))]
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
