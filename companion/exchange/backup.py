"""The backup: one JSON file with everything. `docs/data-format.md` describes it.

A large one takes ten times its size in memory once parsed, so its games are handled one at a time.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from companion.exchange.faults import Fault, Unreadable
from companion.history.nights import NightNote
from companion.history.roster import Player
from companion.records.forms import BadRecord, Form, reader, to_form
from companion.records.games import read_game
from companion.records.migrate import FORMAT_VERSION, NewerFormat, known_version, lifted
from companion.records.preferences import Preferences
from companion.scoring.game import Game
from companion.scoring.own_game import OwnGame

FORMAT = "table-companion-backup"
MAX_GAMES = 50_000
MAX_DEPTH = 20

GameForms = tuple[Form, Sequence[Form]]

_SPACE = re.compile(r"\s*")
_DECODER = json.JSONDecoder()


@dataclass(frozen=True)
class Contents:
    """What a backup holds beside its games."""

    made_at: datetime
    players: tuple[Player, ...] = ()
    nights: tuple[NightNote, ...] = ()
    preferences: Preferences | None = None
    own_games: tuple[OwnGame, ...] = ()


_read_contents = reader(Contents)


def backup_lines(contents: Contents, games: Iterable[GameForms]) -> Iterator[str]:
    """A game to a line."""
    head = _compact({"format": FORMAT, "version": FORMAT_VERSION} | to_form(contents))
    yield head.removesuffix("}") + ',"games":['
    for count, (setup, log) in enumerate(games):
        yield ("," if count else "") + "\n" + _compact({"setup": setup, "log": log})
    yield "\n]}\n"


class Backup:
    """A backup being read. Its outline is checked at once, and each game when it is asked for."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        self._starts: list[int] = []
        outline = self._outline()
        try:
            self._version = _version_of(outline)
            self.contents = _read_contents(self._lifted_contents(outline))
        except NewerFormat as newer:
            raise Unreadable(Fault.NEWER, version=newer.args[0]) from None
        except BadRecord as error:
            raise Unreadable(Fault.DAMAGED, detail=str(error)) from None

    def __len__(self) -> int:
        return len(self._starts)

    def forms(self, index: int) -> GameForms:
        game, _ = _DECODER.raw_decode(self._text, self._starts[index])
        if not isinstance(game, dict) or game.keys() != {"setup", "log"}:
            raise BadRecord("not a setup and a log")
        if not isinstance(log := game["log"], list) or not all(isinstance(e, dict) for e in log):
            raise BadRecord("log: not a list of entries")
        lift = partial(lifted, self._version)
        return lift("setup", game["setup"]), [lift("log", entry) for entry in log]

    def game(self, index: int) -> Game:
        try:
            return read_game(*self.forms(index))
        except BadRecord as error:
            _check_depth(_DECODER.raw_decode(self._text, self._starts[index])[0])
            raise Unreadable(Fault.DAMAGED_GAME, number=index + 1, detail=str(error)) from None

    def _lifted_contents(self, outline: Form) -> Form:
        """Each key is named after the table that its documents have in the data folder."""
        lift = partial(lifted, self._version)
        return {
            key: [lift(key, form) for form in held] if isinstance(held, list) else lift(key, held)
            for key, held in outline.items()
            if key not in ("format", "version", "games")
        }

    def _outline(self) -> Form:
        if not self._takes("{"):
            _check_depth(self._value())
            raise Unreadable(Fault.NOT_A_BACKUP)
        form: Form = {}
        for _ in self._items("}"):
            if not isinstance(key := self._value(), str) or not self._takes(":") or key in form:
                raise self._broken()
            form[key] = self._skim_games() if key == "games" and self._takes("[") else self._value()
        if self._text[self._at :].strip():
            raise self._broken()
        return form

    def _skim_games(self) -> tuple[()]:
        for _ in self._items("]"):
            if len(self._starts) == MAX_GAMES:
                raise Unreadable(Fault.TOO_MANY_GAMES, limit=MAX_GAMES)
            self._skip_space()
            self._starts.append(self._at)
            self._value()
        return ()

    def _items(self, closing: str) -> Iterator[None]:
        if self._takes(closing):
            return
        yield
        while self._takes(","):
            yield
        if not self._takes(closing):
            raise self._broken()

    def _value(self) -> Any:
        self._skip_space()
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except RecursionError:
            raise Unreadable(Fault.TOO_DEEP, limit=MAX_DEPTH) from None
        except ValueError as error:
            self._at = getattr(error, "pos", self._at)
            raise self._broken() from None
        return value

    def _takes(self, sign: str) -> bool:
        self._skip_space()
        found = self._text.startswith(sign, self._at)
        self._at += found
        return found

    def _skip_space(self) -> None:
        if space := _SPACE.match(self._text, self._at):
            self._at = space.end()

    def _broken(self) -> Unreadable:
        """What is left of a file that was cut off is at most one unfinished value."""
        if re.compile(r'("(?:[^"\\]|\\.)*+\\?|[\w.+\\-]*)\s*\Z').match(self._text, self._at):
            return Unreadable(Fault.CUT_OFF)
        return Unreadable(Fault.NOT_JSON, line=self._text.count("\n", 0, self._at) + 1)


def _version_of(outline: Form) -> int:
    _check_depth(outline)
    if outline.get("format") != FORMAT:
        raise Unreadable(Fault.NOT_A_BACKUP)
    version = known_version(outline.get("version"))
    if outline.get("games") != ():
        raise BadRecord("games: not a list")
    return version


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(MAX_DEPTH):
        lists = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [inner for values in lists for inner in values]
    if level:
        raise Unreadable(Fault.TOO_DEEP, limit=MAX_DEPTH)


def _compact(form: Form) -> str:
    return json.dumps(form, ensure_ascii=False, separators=(",", ":"))
