"""A file's bytes as text, however an editor or a spreadsheet saved them."""

import codecs

from companion.exchange.faults import Fault, Unreadable

# Excel's plain CSV on Windows and on a Mac. A few names may not be enough to tell them apart.
WINDOWS, MAC = "cp1252", "mac-roman"

_LIKELY = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    WINDOWS,
    MAC,
)


def encoding_of(content: bytes) -> str:
    # Imported late, as a start need not wait for it.
    import chardet

    found = chardet.detect(
        content, include_encodings=_LIKELY, max_bytes=len(content) + 1, compat_names=False
    )
    if found["encoding"] is None:
        raise Unreadable(Fault.NOT_TEXT)
    return found["encoding"]


def decoded(content: bytes, encoding: str) -> str:
    """A character that the file's end cuts in two is left out, so that the cut is what is told."""
    try:
        text = codecs.getincrementaldecoder(encoding)().decode(content)
    except UnicodeError:
        raise Unreadable(Fault.WRONG_ENCODING, text=encoding) from None
    if not (text := text.removeprefix("\ufeff").rstrip("\0\x1a")) or text.isspace():
        raise Unreadable(Fault.EMPTY)
    if "\0" in text:
        raise Unreadable(Fault.NOT_TEXT)
    return text
