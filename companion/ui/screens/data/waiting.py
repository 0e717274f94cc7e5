"""Files that have been read, and wait for the user to say yes."""

from dataclasses import dataclass

from companion.exchange.imported import Imported
from companion.exchange.sheets.sheet import Reading, SheetChoices
from companion.keeper.restore import Restore
from companion.keeper.sheet_import import SheetImport


@dataclass(frozen=True)
class WaitingSheet:
    """A sheet. It has no `readings` while there is a problem, and a `plan` once it has just one.

    `replacing` are the ids of the games here that it is to replace.
    """

    name: str
    content: bytes
    encoding: str
    choices: SheetChoices
    readings: tuple[Reading, ...] = ()
    plan: SheetImport | None = None
    replacing: frozenset[str] = frozenset()


@dataclass(frozen=True)
class WaitingBackup:
    """A backup, and what restoring it would do. `in_play` is a game to carry on with afterwards."""

    name: str
    restore: Restore
    planned: Imported
    in_play: str | None = None
