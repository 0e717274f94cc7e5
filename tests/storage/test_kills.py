"""A writing process is killed during appends, undos, corrections and moves."""

import random
import subprocess
import sys
import time
from pathlib import Path

from companion.scoring.log import Correction, End, Round, Undo
from companion.store.store import Store
from tests.support.games import (
    METERS,
    new_game,
    stored,
)

KILLS = 60


def test_no_entry_that_was_reported_saved_is_ever_lost(data):
    game = new_game(METERS, 2)
    stored(data, game)
    rng, kept = random.Random(1), []
    for seed in range(KILLS):
        command = [sys.executable, Path(__file__).with_name("writer.py"), data, game.id, str(seed)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
            reported = [writer.stdout.readline().strip() for _ in range(3)]
            # Not a wait: this spreads the kills over every part of a write.
            time.sleep(rng.uniform(0, 0.01))
            writer.kill()
            reported += writer.stdout.read().split()

        store = Store(data)
        store.games.in_play()
        log = [entry.id for entry in store.games.load(game.id).log]
        assert log[: len(kept) + len(reported)] == kept + reported
        assert len(log) <= len(kept) + len(reported) + 1
        assert len(store.games.everything()) == 1
        assert store.notices == []
        assert [path.suffix for path in data.rglob("game-*")] == [".json"]
        kept = log

    kinds = {type(entry.action) for entry in store.games.load(game.id).log}
    assert kinds == {Round, Undo, Correction, End}
