"""Tells a backup from a score sheet, and holds each to its limit."""

import re
from dataclasses import dataclass

from companion.exchange.faults import Fault, Unreadable
from companion.exchange.text import decoded

_MEGABYTE = 2**20
MAX_BACKUP_BYTES = 400 * _MEGABYTE
MAX_SHEET_BYTES = 5 * _MEGABYTE

# Sound or not. A sheet's title may begin with a bracket too, but hardly like this.
_JSON = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*([\[\]{"\d]|$))')


@dataclass(frozen=True)
class Incoming:
    text: str
    is_backup: bool


def check_size(size: int, limit: int = MAX_BACKUP_BYTES) -> None:
    if size > limit:
        raise Unreadable(Fault.TOO_LARGE, limit=limit // _MEGABYTE)


def read_incoming(content: bytes) -> Incoming:
    check_size(len(content))
    is_backup = _JSON.match(text := decoded(content)) is not None
    if not is_backup:
        check_size(len(content), MAX_SHEET_BYTES)
    return Incoming(text, is_backup)
