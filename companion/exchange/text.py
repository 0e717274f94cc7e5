"""A file's bytes as text, however an editor or a spreadsheet saved them."""

import codecs

from companion.exchange.faults import Fault, Unreadable

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def decoded(content: bytes) -> str:
    """A character that the file's end cuts in two is left out."""
    if content.startswith(_WORKBOOKS):
        raise Unreadable(Fault.WORKBOOK)
    for encoding in _likely_encodings(content):
        try:
            text = codecs.getincrementaldecoder(encoding)().decode(content)
        except UnicodeDecodeError:
            continue
        if "\0" in text.rstrip("\0"):
            break
        if not (text := text.removeprefix("\ufeff").rstrip("\0\x1a")) or text.isspace():
            raise Unreadable(Fault.EMPTY)
        return text
    raise Unreadable(Fault.NOT_TEXT)


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ("utf-32",)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    # Without a mark, UTF-16 shows by the zero half of its Latin letters and commas.
    start = content[:400]
    for encoding, halves in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if halves.count(0) > len(halves) / 4:
            return (encoding,)
    return "utf-8", "cp1252"
