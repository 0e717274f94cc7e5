"""The backup: one JSON file with everything. `docs/data-format.md` describes it."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any

from companion.exchange.faults import Fault, Unreadable
from companion.exchange.files import check_size
from companion.exchange.outline import MAX_GAMES, Outline, check_part
from companion.history.notes import NightNote
from companion.history.roster import Player
from companion.history.seasons import Season
from companion.records.forms import BadRecord, Form, reader, to_form
from companion.records.games import game_forms, read_game
from companion.records.migrate import FORMAT_VERSION, NewerFormat, known_version, lifted
from companion.records.preferences import Preferences
from companion.scoring.game import Game
from companion.scoring.names import tidy_name
from companion.scoring.own_game import OwnGame
from companion.scoring.sparse import SPARSE

FORMAT = "table-companion-backup"

_SETUP_BYTES = 20_000
# JSON lets these stand bare, and a terminal would obey them.
_CONTROL_CODE = re.compile("[\x7f-\x9f]")


@dataclass(frozen=True)
class Contents:
    """What a backup holds beside its games."""

    made_at: datetime
    players: tuple[Player, ...] = ()
    nights: tuple[NightNote, ...] = ()
    preferences: Preferences | None = None
    own_games: tuple[OwnGame, ...] = ()
    seasons: tuple[Season, ...] = field(default=(), metadata=SPARSE)
    erased: tuple[str, ...] = field(default=(), metadata=SPARSE)


@dataclass(frozen=True)
class DamagedGame:
    """A backup's game that can't be read, and what can still be made out of which it was."""

    number: int
    detail: str
    name: str
    day: str
    players: Sequence[str]


_read_contents = reader(Contents)


def backup_pieces(contents: Contents, games: Iterable[Game]) -> Iterator[bytes]:
    """A game to a line. Raises `Unreadable` rather than go past a limit of restoring."""
    head = _compact({"format": FORMAT, "version": FORMAT_VERSION} | to_form(contents))
    yield (piece := head.removesuffix(b"}") + b',"games":[')
    size = len(piece) + len(closing := b"\n]}\n")
    for count, (setup, log) in enumerate(map(game_forms, games)):
        if count == MAX_GAMES:
            raise Unreadable(Fault.TOO_MANY_GAMES, limit=MAX_GAMES)
        piece = (b",\n" if count else b"\n") + _compact({"setup": setup, "log": log})
        check_size(size := size + len(piece))
        yield piece
    yield closing


class Backup:
    """A backup in UTF-8. Its outline is checked at once, and each game when it is asked for."""

    def __init__(self, content: bytes) -> None:
        self.damaged: list[DamagedGame] = []
        self._content, outline = content, Outline(content)
        try:
            parts = {key: self._parsed(part) for key, part in outline.parts.items()}
            if parts.pop("format", None) != FORMAT:
                raise Unreadable(Fault.NOT_A_BACKUP)
            self._lift = partial(lifted, known_version(parts.pop("version", None)))
            if outline.games is None:
                raise BadRecord("games: not a list")
            self._games = outline.games
            self.contents = _read_contents({k: self._lifted(k, held) for k, held in parts.items()})
        except NewerFormat as newer:
            raise Unreadable(Fault.NEWER, version=newer.args[0]) from None
        except BadRecord as error:
            raise Unreadable(Fault.DAMAGED, detail=str(error)) from None

    def __len__(self) -> int:
        return len(self._games)

    def forms(self, index: int) -> tuple[Form, Sequence[Form]]:
        game = self._parsed(self._games[index])
        if not isinstance(game, dict) or game.keys() != {"setup", "log"}:
            raise BadRecord("not a setup and a log")
        if not isinstance(log := game["log"], list) or not all(isinstance(e, dict) for e in log):
            raise BadRecord("log: not a list of entries")
        return self._lift("setup", game["setup"]), self._lifted("log", log)

    def text(self, index: int) -> str:
        """To search without replaying it, spelt as the app writes it."""
        return json.dumps(self._parsed(self._games[index]), ensure_ascii=False)

    def game(self, index: int) -> Game:
        return read_game(*self.forms(index))

    def sound_game(self, index: int) -> Game | None:
        """None for one that is then listed as `damaged`."""
        try:
            return self.game(index)
        except BadRecord as error:
            self.damaged.append(self._made_out(index, str(error)))
            return None

    def _made_out(self, index: int, detail: str) -> DamagedGame:
        part = self._games[index]
        start = self._content[part.start : min(part.stop, part.start + _SETUP_BYTES)]

        def values(key: str) -> list[str]:
            found = re.findall(rf'"{key}":\s*"([^"]{{1,120}})"', start.decode(errors="replace"))
            return list(dict.fromkeys(map(tidy_name, found)))

        name, day = "".join(values("en")[:1]), "".join(values("at")[:1])[:10]
        return DamagedGame(index + 1, detail, name, day, values("name"))

    def _lifted(self, table: str, held: Any) -> Any:
        """Each key is named after the table that its documents have in the data folder."""
        if isinstance(held, list):
            return [self._lift(table, form) for form in held]
        return self._lift(table, held)

    def _parsed(self, part: slice) -> Any:
        try:
            return json.loads(self._content[part].decode())
        except (ValueError, RecursionError):
            raise BadRecord("not JSON in UTF-8") from None


def _compact(form: Form) -> bytes:
    text = json.dumps(form, ensure_ascii=False, separators=(",", ":"))
    content = _CONTROL_CODE.sub(lambda code: f"\\u{ord(code[0]):04x}", text).encode()
    check_part(len(content))
    return content
