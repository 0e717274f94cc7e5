"""What the commands share."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from companion.content import shipped_definitions
from companion.keeper.keeper import Keeper
from companion.scoring.names import without_control_codes
from companion.store.location import FolderInUse, sole_writer
from companion.store.store import Store
from companion.words.language import Words
from companion.words.refusals import notice_text


def fail(problem: str) -> NoReturn:
    """One line on standard error, whatever a file has put into `problem`."""
    sys.exit(without_control_codes(f"companion: {problem}"))


def tell(lines: Iterable[str]) -> None:
    for line in lines:
        print(without_control_codes(line))


def warn(lines: Iterable[str]) -> None:
    for line in lines:
        print(without_control_codes(f"companion: {line}"), file=sys.stderr)


@contextmanager
def using(words: Words, file: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        fail(words.say("Can’t use {path}: {reason}.", path=file, reason=error.strerror or error))


def print_notices(words: Words, store: Store) -> None:
    warn(notice_text(words, notice) for notice in store.notices)


def reading_keeper(root: Path) -> Keeper:
    """It changes nothing, so it works beside the app."""
    return Keeper(Store(root, writable=False), shipped_definitions())


@contextmanager
def sole_keeper(root: Path, words: Words) -> Iterator[Keeper]:
    try:
        with sole_writer(root):
            yield Keeper(Store(root), shipped_definitions())
    except FolderInUse as first:
        if first.address:
            fail(words.say("The app is already running at {address}", address=first.address))
        fail(words.say("Another Table Companion is using the data in {path}", path=root))
