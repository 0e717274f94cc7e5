"""Three devices with wrong clocks do anything in any order, and then swap until they agree."""

import shutil
import tempfile
from asyncio import run
from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from itertools import count, permutations
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from companion.keeper.past import redate
from companion.keeper.versions import choose_version
from companion.scoring.log import Correction, End, Shelve, Undo, derived_id, new_id
from companion.scoring.refusal import Refusal
from tests.support.games import METERS, A, W, held
from tests.support.keepers import checked, exported, opened, restored, unheeded

CLOCKS = [timedelta(), timedelta(days=365), timedelta(days=-40)]
NAMES = ["Anna", "Annie", "Bo", "Cilla", "Elsa"]
DEVICES, PICKS = st.integers(0, 2), st.integers(0, 11)


def pick(among, number):
    return among[number % len(among)]


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root, self.backups, self.started = Path(tempfile.mkdtemp()), [], set()
        self.keepers = [opened(self.root / str(n), clock=clock) for n, clock in enumerate(CLOCKS)]
        self.deleted, self.counted_twice = set(), set()
        # Ids decide ties, so they are seeded too. Waiting for the disk proves nothing here.
        ids = (derived_id(n) for n in count())
        self.patches = [patch("secrets.token_hex", lambda _: next(ids)), patch("os.fsync")]
        for each in self.patches:
            each.start()

    def games(self, device, rivals=False):
        keeper = self.keepers[device]
        games = (keeper.game(game.id) for game in list(keeper.archive.games()))
        return sorted((g for g in games if g.table.is_rival == rivals), key=lambda game: game.id)

    def write(self, device, which, action_for):
        game = pick(self.games(device), which)
        with suppress(Refusal):
            run(self.keepers[device].write(game, action_for(game)))
        return game

    @initialize()
    def share_a_game(self):
        self.play(0, NAMES[2:], finish=True)
        for device in (1, 2):
            self.send(0, device)

    @rule(device=DEVICES, names=st.permutations(NAMES), finish=st.booleans())
    def play(self, device, names, finish):
        keeper = self.keepers[device]
        people = [keeper.roster.person(name) for name in names[:3]]
        game = run(keeper.start(new_id(), METERS, METERS.defaults, people, A))
        game = run(keeper.write(game, held(A, (W, 3, 5))))
        if finish:
            run(keeper.write(game, End(counted=True)))
        self.started.add(game.id)

    @rule(device=DEVICES, which=PICKS, cards=st.integers(1, 2))
    def play_on(self, device, which, cards):
        self.write(device, which, lambda game: held(game.table.dealer, (cards, W, 1)))

    @rule(device=DEVICES, which=PICKS, cards=st.integers(6, 8))
    def correct(self, device, which, cards):
        self.write(device, which, lambda game: Correction(game.log[0].id, held(A, (cards, 2, W))))

    @rule(
        device=DEVICES,
        which=PICKS,
        action=st.sampled_from([Undo(), Shelve("deleted"), Shelve("kept")]),
    )
    def undo_or_shelve(self, device, which, action):
        game = self.write(device, which, lambda _: action)
        if action == Shelve("deleted"):
            self.deleted.add(game.setup.original)

    @rule(device=DEVICES, which=PICKS, month=st.integers(1, 3))
    def move(self, device, which, month):
        run(redate(self.keepers[device], pick(self.games(device), which), date(2026, month, 1)))

    @rule(device=DEVICES, which=PICKS, title=st.sampled_from(["", "Cabin", "Rain"]))
    def annotate(self, device, which, title):
        keeper = self.keepers[device]
        if nights := list(keeper.archive.nights()):
            run(keeper.notebook.annotate(pick(nights, which), title, ""))

    @rule(device=DEVICES, which=PICKS, name=st.sampled_from([*NAMES, "Anna K"]))
    def rename(self, device, which, name):
        keeper = self.keepers[device]
        with suppress(Refusal):
            run(keeper.players.rename(pick(keeper.roster.distinct, which).id, name))

    @rule(device=DEVICES, one=PICKS, other=PICKS)
    def merge(self, device, one, other):
        keeper = self.keepers[device]
        people = keeper.roster.people
        with suppress(Refusal):
            run(keeper.players.merge(pick(people, one), pick(people, other)))

    @precondition(lambda self: any(self.games(device, rivals=True) for device in range(3)))
    @rule(which=PICKS, choice=st.sampled_from(["instead", "not_at_all", "instead", "as_well"]))
    def choose(self, which, choice):
        device, game = pick([(d, g) for d in range(3) for g in self.games(d, rivals=True)], which)
        run(choose_version(self.keepers[device], game, choice))
        if choice == "as_well":
            self.counted_twice.add(game.setup.original)

    @rule(device=DEVICES)
    def restart(self, device):
        before = self.history(device)
        self.keepers[device] = opened(self.root / str(device), clock=CLOCKS[device])
        assert self.history(device) == before

    @rule(source=DEVICES, device=DEVICES)
    def send(self, source, device):
        self.backups.append(exported(self.keepers[source]))
        restored(self.keepers[device], self.backups[-1])

    @rule(one=DEVICES, other=DEVICES)
    def swap(self, one, other):
        self.backups += [exported(self.keepers[one]), exported(self.keepers[other])]
        restored(self.keepers[one], self.backups[-1])
        restored(self.keepers[other], self.backups[-2])

    @rule(device=DEVICES, which=PICKS, says_no=st.booleans())
    def restore_an_old_backup(self, device, which, says_no):
        restore = checked(self.keepers[device], pick(self.backups, which))
        matched = run(restore.preview((), unheeded)).matched
        run(restore.carry_out({match.player.id for match in matched if says_no}, unheeded))

    @invariant()
    def each_game_counts_once_and_nobody_sits_twice(self):
        for keeper in self.keepers:
            games = list(keeper.archive.games())
            kept = Counter(game.original for game in games if game.shelf == "kept")
            for original in {game.original for game in games}:
                assert kept[original] >= 1 or original in self.deleted
                assert kept[original] <= 1 or original in self.counted_twice
            for game in games:
                assert len({keeper.roster.who(result) for result in game.results}) == 3
            names = [player.name for player in keeper.roster.distinct]
            assert (len(set(names)), keeper.notices()) == (len(names), [])

    def history(self, device):
        """All but the ids of second versions, which are each device's own."""
        keeper = self.keepers[device]
        games = Counter(
            (g.original, bool(g.copy_of), g.shelf, g.status, g.played_at, g.results)
            for g in keeper.archive.games()
        )
        titles = [keeper.notebook.title_and_note(night) for night in keeper.archive.nights()]
        return games, set(keeper.roster.players), titles

    def teardown(self):
        try:
            for source, device in [*permutations(range(3), 2)] * 2:
                self.send(source, device)
            self.each_game_counts_once_and_nobody_sits_twice()
            agreed = self.history(0)
            assert self.history(1) == self.history(2) == agreed
            assert {game[0] for game in agreed[0]} == self.started
            for backup in self.backups[:-12:3]:
                restored(self.keepers[0], backup)
            assert self.history(0) == agreed
        finally:
            patch.stopall()
            shutil.rmtree(self.root)


TestDevices = Devices.TestCase
TestDevices.settings = settings(max_examples=25, stateful_step_count=30)
