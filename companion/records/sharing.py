"""What a shared table remembers across a restart."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from companion.records.preferences import Theme


@dataclass(frozen=True)
class KeptKey:
    """The SHA-256 `hashes` of the secrets that admit a guest in that `role`."""

    role: Literal["scorer", "watcher"]
    hashes: tuple[str, ...]


@dataclass(frozen=True)
class KeptDevice:
    """A guest's choices, seat and games."""

    id: str
    language: str | None
    theme: Theme | None
    person: str | None
    games: tuple[str, ...]


@dataclass(frozen=True)
class SharedTable:
    """As it was when it was last in use, `at` that time, with that game `on_the_table`."""

    at: datetime
    keys: tuple[KeptKey, ...] = ()
    devices: tuple[KeptDevice, ...] = ()
    on_the_table: str | None = None
