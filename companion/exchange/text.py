"""A file's bytes as text, however an editor or a spreadsheet saved them."""

import codecs

from companion.exchange.faults import MEGABYTE, Fault, Unreadable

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


def as_utf_8(content: bytes, encoding: str) -> bytes:
    """A piece at a time, since as one string a large file can take four times its size."""
    if codecs.lookup(encoding).name in ("ascii", "utf-8", "utf-8-sig"):
        return content
    pieces = (content[start : start + MEGABYTE] for start in range(0, len(content), MEGABYTE))
    try:
        return b"".join(text.encode() for text in codecs.iterdecode(pieces, encoding))
    except UnicodeError:
        raise Unreadable(Fault.WRONG_ENCODING, text=encoding) from None


def could_be_either(content: bytes) -> bool:
    """Some of a Mac's letters mean nothing on Windows."""
    return "\ufffd" not in content.decode(WINDOWS, "replace")
