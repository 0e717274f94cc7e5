"""Tells a backup from a score sheet, and holds each to its limit."""

import re
from dataclasses import dataclass

from companion.exchange.faults import MEGABYTE, Fault, Unreadable
from companion.exchange.text import as_utf_8, decoded, encoding_of

MAX_BACKUP_BYTES = 400 * MEGABYTE
MAX_SHEET_BYTES = 5 * MEGABYTE

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Sound or not. A sheet's title may begin with a bracket too, but hardly like this.
_JSON = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*([\[\]{"\d]|$))')
# A backup names its players here, and a damaged game must not change how they are read.
_FIRST_LINE = re.compile(rb'\{"format":"table-companion-backup",.*\n')
_GLANCE = 2**16


@dataclass(frozen=True)
class Incoming:
    """A file to import, and the `encoding` that it is read in."""

    content: bytes
    encoding: str
    is_backup: bool

    @property
    def text(self) -> str:
        return decoded(self.content, self.encoding)

    @property
    def in_utf_8(self) -> bytes:
        return as_utf_8(self.content, self.encoding)


def check_size(size: int, limit: int = MAX_BACKUP_BYTES) -> None:
    if size > limit:
        raise Unreadable(Fault.TOO_LARGE, limit=limit // MEGABYTE)


def read_incoming(content: bytes, encoding: str | None = None) -> Incoming:
    check_size(len(content))
    if content.startswith(_WORKBOOKS):
        raise Unreadable(Fault.WORKBOOK)
    sample = content[:MAX_SHEET_BYTES]
    encoding = encoding or encoding_of(head[0] if (head := _FIRST_LINE.match(sample)) else sample)
    is_backup = _JSON.match(content[:_GLANCE].decode(encoding, "replace").lstrip("\ufeff"))
    if not is_backup:
        check_size(len(content), MAX_SHEET_BYTES)
        decoded(content, encoding)
    return Incoming(content, encoding, is_backup is not None)
