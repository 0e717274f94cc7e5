"""What the commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from companion.content import shipped_definitions
from companion.keeper.keeper import Keeper
from companion.store.location import FolderInUse, sole_writer
from companion.store.store import Store
from companion.words.language import Words
from companion.words.refusals import notice_text


def fail(problem: str) -> NoReturn:
    """One line on standard error, whatever a file has put into `problem`."""
    sys.exit("companion: " + "".join(c if c.isprintable() else " " for c in problem))


def print_notices(words: Words, store: Store) -> None:
    for notice in store.notices:
        print(f"companion: {notice_text(words, notice)}", file=sys.stderr)


@contextmanager
def sole_keeper(root: Path, words: Words) -> Iterator[Keeper]:
    try:
        with sole_writer(root):
            yield Keeper(Store(root), shipped_definitions())
    except FolderInUse as first:
        if first.address:
            fail(words.say("The app is already running at {address}", address=first.address))
        fail(words.say("Another Table Companion is using the data in {path}", path=root))
