"""Tells the kinds of file apart by their content, and holds each to its limit."""

import re
from dataclasses import dataclass
from typing import Literal

from companion.exchange.faults import MEGABYTE, Fault, Unreadable
from companion.exchange.text import as_utf_8, decoded, encoding_of

MAX_BACKUP_BYTES = 400 * MEGABYTE
MAX_SHEET_BYTES = 5 * MEGABYTE

MAX_PLAYS_BYTES = 32 * MEGABYTE

Kind = Literal["backup", "bg_stats", "sheet"]

_ZIP = b"PK\x03\x04"
_NOT_READ = {b"\xd0\xcf\x11\xe0": Fault.OLD_WORKBOOK, b"%PDF-": Fault.IS_PDF}
_XML = re.compile(r"\s*<(\?xml|!doctype|[a-z][\w:]*[ >])", re.IGNORECASE)
_OF_BG_STATS = (b'"plays"', b'"players"', b'"games"')
# Sound or not. A sheet's title may begin with a bracket too, but hardly like this.
_JSON = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*([\[\]{"\d]|$))')
# A backup names its players here, and a damaged game must not change how they are read.
_FIRST_LINE = re.compile(rb'\{"format":"table-companion-backup",.*\n')
_GLANCE = 2**16


@dataclass(frozen=True)
class Incoming:
    """A file to import, and the `encoding` that it is read in.

    Of a workbook, the `content` is one `sheet` among its `sheets`, as CSV.
    """

    content: bytes
    encoding: str
    kind: Kind
    sheet: str = ""
    sheets: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return decoded(self.content, self.encoding)


def check_size(size: int, limit: int = MAX_BACKUP_BYTES) -> None:
    if size > limit:
        raise Unreadable(Fault.TOO_LARGE, limit=limit // MEGABYTE)


def read_incoming(
    content: bytes, encoding: str | None = None, sheet: str | None = None
) -> Incoming:
    check_size(len(content))
    if content.startswith(_ZIP):
        # Imported late, as few files need it.
        from companion.exchange.workbook import read_workbook

        text, sheet, sheets = read_workbook(content, sheet, MAX_SHEET_BYTES)
        return Incoming(text.encode(), "utf-8", "sheet", sheet, sheets)
    for start, fault in _NOT_READ.items():
        if content.startswith(start):
            raise Unreadable(fault)
    sample = content[:MAX_SHEET_BYTES]
    encoding = encoding or encoding_of(head[0] if (head := _FIRST_LINE.match(sample)) else sample)
    glance = content[:_GLANCE].decode(encoding, "replace").lstrip("\ufeff")
    if _JSON.match(glance):
        return _json(as_utf_8(content, encoding))
    if _XML.match(glance):
        raise Unreadable(Fault.IS_XML)
    check_size(len(content), MAX_SHEET_BYTES)
    decoded(content, encoding)
    return Incoming(content, encoding, "sheet")


def _json(content: bytes) -> Incoming:
    if b'"table-companion-backup"' in content or not all(key in content for key in _OF_BG_STATS):
        return Incoming(content, "utf-8", "backup")
    check_size(len(content), MAX_PLAYS_BYTES)
    return Incoming(content, "utf-8", "bg_stats")
