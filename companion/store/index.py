"""The index of finished games: one file a month, which is a cache and never the truth.

A row counts only while its game's file has the size and time noted in it, so the index can be
deleted, damaged or left behind by a crash, and mends itself when it is next read.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from companion.history.summary import Summary, summarize
from companion.records.forms import BadRecord, NewerFormat, from_form, to_form
from companion.scoring.game import Game
from companion.store.folder import Folder


@dataclass(frozen=True)
class _Row:
    stamp: str
    summary: Summary


def month_summaries(
    folder: Folder, month: Path, read_game: Callable[[Path], Game | None]
) -> list[Summary]:
    index = folder.root / "index" / f"{month.name}.json"
    cached = _read_rows(folder, index)
    rows = {}
    for path in folder.files_in(month):
        stamp = _stamp(path)
        row = cached.get(path.stem)
        if row and row.stamp == stamp:
            rows[path.stem] = row
        elif game := read_game(path):
            rows[path.stem] = _Row(stamp, summarize(game))
    if folder.writable and rows != cached:
        with suppress(OSError, NewerFormat):
            folder.write(index, {"games": [to_form(row) for row in rows.values()]})
    return [row.summary for row in rows.values()]


def _read_rows(folder: Folder, index: Path) -> dict[str, _Row]:
    try:
        with folder.open(index) as database:
            rows = [from_form(_Row, form) for form in database.table("games")]
    except BadRecord:
        folder.remove(index)
        return {}
    except (OSError, NewerFormat):
        return {}
    return {row.summary.id: row for row in rows}


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_size}:{status.st_mtime_ns}"
