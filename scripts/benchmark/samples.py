"""Long histories to measure with."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

from companion.content import shipped_definitions
from companion.exchange.backup import Contents, GameForms, backup_lines
from companion.keeper.demo import a_night
from companion.keeper.keeper import local_now
from companion.records.games import game_forms
from companion.scoring.game import Game


def write_backup(path: Path, games: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(backup_lines(Contents(local_now()), _history(games)))


def _history(games: int) -> Iterator[GameForms]:
    """A night of the demo's kind every day, back from yesterday. Thirty of them are repeated."""
    random, start = Random(1), local_now().replace(hour=19)
    nights = [list(a_night(shipped_definitions(), start, random)) for _ in range(30)]
    played = ((days, game) for days, night in zip(count(1), cycle(nights)) for game in night)
    for number, (days, game) in enumerate(islice(played, games)):
        setup = replace(game.setup, id=f"{number:016x}", at=game.setup.at - timedelta(days))
        log = [replace(entry, at=entry.at - timedelta(days)) for entry in game.log]
        yield game_forms(Game.replay(setup, log))
