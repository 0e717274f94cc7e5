"""A TinyDB storage that a crash can't damage, and that stamps and checks the format version."""

import json
import os
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tinydb.storages import Storage

from companion.records.forms import FORMAT_VERSION, BadRecord, Form, check_version

Tables = dict[str, dict[str, Any]]

TEMPORARY_SUFFIX = ".tmp"
MAX_FILE_BYTES = 64 * 2**20
_REPLACE_TRIES = 10


class AtomicStorage(Storage):
    """Serves one operation on one file, which it reads once.

    A write reads first, so a damaged or newer file raises instead of being overwritten.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._tables: Tables | None = None

    def read(self) -> Tables:
        if self._tables is None:
            self._tables = _load(self._path)
        return self._tables

    def write(self, data: Tables) -> None:
        self.read()
        self._tables = {"format": {"1": {"version": FORMAT_VERSION}}} | data
        text = json.dumps(self._tables, ensure_ascii=False, separators=(",", ":"))
        make_folder(self._path.parent)
        write_atomically(self._path, [text.encode()])

    def replace_tables(self, tables: Mapping[str, Sequence[Form]]) -> None:
        """Writes several tables at once, where TinyDB itself would write once for each."""
        self.write(
            {
                name: {str(number): form for number, form in enumerate(forms, 1)}
                for name, forms in tables.items()
            }
        )


def write_atomically(path: Path, content: Iterable[bytes]) -> None:
    temporary = path.with_name(path.name + TEMPORARY_SUFFIX)
    try:
        with temporary.open("wb") as file:
            file.writelines(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def _load(path: Path) -> Tables:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadRecord("larger than 64 MB")
        content = path.read_bytes()
    except FileNotFoundError:
        return {}
    try:
        tables = json.loads(content)
        version = tables["format"]["1"]["version"]
    except (ValueError, RecursionError):
        raise BadRecord("not JSON" if content.strip() else "empty") from None
    except (LookupError, TypeError):
        version = None
    check_version(version)
    for name, table in tables.items():
        if not _is_table(table):
            raise BadRecord(f"{name!r}: not a table")
    # Tools that sort keys put "10" before "2", and the order of a log matters.
    return {name: {str(n): t[str(n)] for n in range(1, len(t) + 1)} for name, t in tables.items()}


def _is_table(table: object) -> bool:
    """Documents are numbered from 1 without gaps, so a missing entry is noticed."""
    return isinstance(table, dict) and all(
        isinstance(table.get(str(number)), dict) for number in range(1, len(table) + 1)
    )


def _replace(temporary: Path, path: Path) -> None:
    # Windows refuses for as long as a reader or a virus scanner has the file open.
    for _ in range(_REPLACE_TRIES - 1):
        try:
            temporary.replace(path)
        except PermissionError:
            time.sleep(0.02)
        else:
            return
    temporary.replace(path)


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, on the systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
