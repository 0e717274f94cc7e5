"""Finds the parts of a backup's JSON, without holding more than one of them parsed.

Parsed, a backup takes ten times its size in memory, and as one string it can take four.
"""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any

from companion.exchange.faults import MEGABYTE, Fault, Unreadable

MAX_GAMES = 50_000
MAX_PART_BYTES = 8 * MEGABYTE

_FIRST_LOOK = MAX_PART_BYTES // 8**3
_MOST_KEYS = 30
_DECODER = json.JSONDecoder()
_SPACE = re.compile(rb"\s*")
_END = re.compile(rb"[\s\0\x1a]*\Z")
_UNFINISHED = re.compile(r'("(?:[^"\\]|\\.)*+\\?|[\w.+\\-]*)\s*\Z')
_NEXT_GAME_OR_END = re.compile(rb',\s*\{\s*"(?:setup|log)"\s*:|\n\]\}\s*\Z')


class Outline:
    """Where the value of each key lies in the UTF-8 `content`, and where each of the `games` does.

    `games` is None unless there is a list of them. Raises `Unreadable`.
    """

    def __init__(self, content: bytes) -> None:
        self.parts: dict[str, slice] = {}
        self.games: list[slice] | None = None
        self._content, self._at = content, 0
        self._counted = 0, 1
        self._takes(codecs.BOM_UTF8)
        if not self._takes(b"{"):
            raise Unreadable(Fault.NOT_A_BACKUP)
        for _ in self._items(b"}"):
            self._member()
        if not _END.match(content, self._at):
            raise self._broken()

    def _member(self) -> None:
        key, _ = self._value()
        is_repeated = key == "games" and self.games is not None
        if not isinstance(key, str) or not self._takes(b":") or key in self.parts or is_repeated:
            raise self._broken()
        if key == "games" and self._takes(b"["):
            self.games = list(self._games())
        else:
            self.parts[key] = self._value()[1]
        if len(self.parts) > _MOST_KEYS:
            raise Unreadable(Fault.NOT_A_BACKUP)
        check_part(sum(part.stop - part.start for part in self.parts.values()))

    def _games(self) -> Iterator[slice]:
        """One that is not even JSON reaches to the next, so that it costs no other."""
        for count, _ in enumerate(self._items(b"]")):
            if count == MAX_GAMES:
                raise Unreadable(Fault.TOO_MANY_GAMES, limit=MAX_GAMES)
            start = self._skip_space()
            try:
                _, game = self._value()
                if not self._content.startswith((b",", b"]"), self._skip_space()):
                    raise self._broken()
            except Unreadable as fault:
                is_local = fault.fault in (Fault.NOT_JSON, Fault.CUT_OFF)
                if not (is_local and (found := _NEXT_GAME_OR_END.search(self._content, start))):
                    raise
                self._at = found.start()
                game = slice(start, min(self._at, start + MAX_PART_BYTES))
            yield game

    def _items(self, closing: bytes) -> Iterator[None]:
        if self._takes(closing):
            return
        yield
        while self._takes(b","):
            yield
        if not self._takes(closing):
            raise self._broken()

    def _value(self) -> tuple[Any, slice]:
        """Latin-1 has a character for each byte, which is all that finding the end needs."""
        start, size = self._skip_space(), _FIRST_LOOK
        while True:
            window = self._content[start : start + size].decode("latin-1")
            try:
                value, length = _DECODER.raw_decode(window)
            except RecursionError:
                raise Unreadable(Fault.TOO_DEEP) from None
            except ValueError as error:
                self._at = start + (position := getattr(error, "pos", 0))
                if start + size >= len(self._content) or not _UNFINISHED.match(window, position):
                    raise self._broken() from None
                check_part(size := size * 8)
            else:
                self._at = start + length
                return value, slice(start, self._at)

    def _takes(self, sign: bytes) -> bool:
        found = self._content.startswith(sign, self._skip_space())
        self._at += found * len(sign)
        return found

    def _skip_space(self) -> int:
        if space := _SPACE.match(self._content, self._at):
            self._at = space.end()
        return self._at

    def _broken(self) -> Unreadable:
        """What is left of a file that was cut off is at most one unfinished value."""
        is_near_the_end = len(self._content) - self._at < _FIRST_LOOK
        if is_near_the_end and _UNFINISHED.match(self._content[self._at :].decode("latin-1")):
            return Unreadable(Fault.CUT_OFF)
        return Unreadable(Fault.NOT_JSON, line=self._line_of(self._at))

    def _line_of(self, position: int) -> int:
        """Counted on from the last one asked for, since every game may be damaged."""
        counted, line = self._counted if position >= self._counted[0] else (0, 1)
        self._counted = position, line + self._content.count(b"\n", counted, position)
        return self._counted[1]


def check_part(size: int) -> None:
    if size > MAX_PART_BYTES:
        raise Unreadable(Fault.PART_TOO_LARGE, limit=MAX_PART_BYTES // MEGABYTE)
