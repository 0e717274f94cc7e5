"""Files that have been read, and wait for the user to say yes."""

from dataclasses import dataclass

from companion.exchange.files import Incoming
from companion.exchange.found import Reading
from companion.exchange.imported import Imported
from companion.exchange.sheets.choices import SheetChoices
from companion.exchange.sheets.columns import Column
from companion.keeper.file_import import FileImport
from companion.keeper.restore import Restore


@dataclass(frozen=True)
class WaitingSheet:
    """A sheet, or plays from BG Stats.

    It has no `readings` while there is a problem, and a `plan` once it has just one.

    `replacing` are the ids of the games here that it is to replace.
    """

    name: str
    content: bytes
    incoming: Incoming
    choices: SheetChoices
    columns: tuple[Column, ...] = ()
    readings: tuple[Reading, ...] = ()
    plan: FileImport | None = None
    replacing: frozenset[str] = frozenset()


@dataclass(frozen=True)
class WaitingBackup:
    """A backup, and what restoring it would do. `in_play` is a game to carry on with afterwards."""

    name: str
    restore: Restore
    planned: Imported
    in_play: str | None = None
