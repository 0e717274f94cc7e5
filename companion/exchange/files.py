"""Tells a backup from a score sheet, and holds each to its limit."""

import re
from dataclasses import dataclass

from companion.exchange.faults import Fault, Unreadable
from companion.exchange.text import decoded, encoding_of

_MEGABYTE = 2**20
MAX_BACKUP_BYTES = 400 * _MEGABYTE
MAX_SHEET_BYTES = 5 * _MEGABYTE

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Sound or not. A sheet's title may begin with a bracket too, but hardly like this.
_JSON = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*([\[\]{"\d]|$))')


@dataclass(frozen=True)
class Incoming:
    """A file to import, as text, and the `encoding` that it was read in."""

    text: str
    encoding: str
    is_backup: bool


def check_size(size: int, limit: int = MAX_BACKUP_BYTES) -> None:
    if size > limit:
        raise Unreadable(Fault.TOO_LARGE, limit=limit // _MEGABYTE)


def read_incoming(content: bytes, encoding: str | None = None) -> Incoming:
    check_size(len(content))
    if content.startswith(_WORKBOOKS):
        raise Unreadable(Fault.WORKBOOK)
    encoding = encoding or encoding_of(content)
    is_backup = _JSON.match(text := decoded(content, encoding)) is not None
    if not is_backup:
        check_size(len(content), MAX_SHEET_BYTES)
    return Incoming(text, encoding, is_backup)
