"""Adding a sheet's games. Each is known again next time, so it can simply be done again."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from itertools import islice

from companion.exchange.imported import Imported
from companion.exchange.sheets.sheet import Reading, SheetChoices, SheetGame, read_sheet
from companion.history.dates import A_MOMENT, date_of
from companion.history.identities import former_names
from companion.history.summary import Summary, summarize
from companion.history.twins import Cells, Occasion, cells_of, is_a_correction, occasion_of
from companion.keeper.keeper import Keeper
from companion.keeper.pace import Pace, Report, finish_import
from companion.keeper.versions import replace_game
from companion.records.games import game_forms
from companion.scoring.log import Person
from companion.scoring.names import name_key

# A corrected game is sought among so many of its occasion, which for no date can be thousands.
_TWINS_TO_COMPARE = 50


async def preview_sheet(
    text: str, choices: SheetChoices, keeper: Keeper, report: Report
) -> list[Reading]:
    """Raises `Unreadable`."""
    reading, pace = read_sheet(text, choices, keeper.now()), Pace(report)
    while True:
        try:
            share = next(reading)
        except StopIteration as done:
            return list(done.value)
        await pace.at("checking", share)


@dataclass(frozen=True)
class Twin:
    """A sheet's game that has the date and players of an `old` one, and other rounds."""

    game: SheetGame
    old: Summary
    is_correction: bool


class SheetImport:
    """A reading of a sheet, held against the history as it is now.

    Where a method takes `replacing`, those are the ids of the old twins that are to be replaced.
    """

    def __init__(self, keeper: Keeper, reading: Reading) -> None:
        self._keeper, self._games = keeper, reading.games
        self._here = {game.id: game for game in keeper.archive.games()}
        self._known = keeper.players.everyone()
        self._new = {game.id: game for game in reading.games if game.id not in self._here}
        self._people = self._named_people()
        self.twins = list(self._twins())
        needed = (self._people[s.name] for game in self._new.values() for s in game.table.seats)
        self._roster = self._known.knowing(needed)

    @property
    def new_games(self) -> int:
        return len(self._new)

    def preview(self, replacing: Collection[str]) -> Imported:
        replaced = sum(twin.old.id in replacing for twin in self.twins)
        old = [self._here[game.id] for game in self._games if game.id in self._here]
        return Imported(
            Counter(
                {"added": len(self._new) - replaced, "known": len(self._games) - len(self._new)}
            ),
            new_names=self._roster.names_new_since(self._known),
            former=[
                (n, p.name) for n, p in self._people.items() if name_key(n) != name_key(p.name)
            ],
            deleted=sum(game.shelf == "deleted" for game in old),
            replaced=replaced,
            alike=len(self.twins) - replaced + self._alike(),
        )

    async def carry_out(self, replacing: Collection[str], report: Report) -> Imported:
        """A replacement is a version of the old game, so two devices' replacements count once."""
        keeper, pace, done = self._keeper, Pace(report), self.preview(replacing)
        replaced = {twin.game.id: twin.old.id for twin in self.twins if twin.old.id in replacing}
        await keeper.players.save(self._roster)
        try:
            for count, planned in enumerate(self._in_line()):
                game = planned.played_by(self._people.__getitem__)
                if (old := replaced.get(game.id)) and (stored := keeper.stored_game(old)):
                    await replace_game(keeper, stored, game)
                else:
                    await keeper.take_in_new(summarize(game), *game_forms(game))
                await pace.at("saving", count / len(self._new))
        finally:
            await finish_import(keeper, pace)
        return done

    def _named_people(self) -> dict[str, Person]:
        """A former name is its owner's, unless that would seat them twice."""
        crowds = dict.fromkeys(tuple(s.name for s in g.table.seats) for g in self._new.values())
        former = former_names(self._known, self._here.values())
        stranger = cache(self._known.person)
        people = {n: former.get(name_key(n)) or stranger(n) for crowd in crowds for n in crowd}
        for crowd in crowds:
            for name in crowd:
                if [people[other] for other in crowd].count(people[name]) > 1:
                    people[name] = stranger(name)
        return people

    def _twins(self) -> Iterator[Twin]:
        """Also takes out of the new games those that are here under another id."""
        own = {game.id for game in self._games}
        olds: defaultdict[Occasion, list[Summary]] = defaultdict(list)
        for old in reversed(self._here.values()):
            if old.shelf == "kept" and old.has_scores and old.id not in own:
                olds[occasion_of(old, self._known)].append(old)
        news: defaultdict[Occasion, list[SheetGame]] = defaultdict(list)
        for game in self._new.values():
            people = frozenset(self._people[s.name].id for s in game.table.seats if s.took_part)
            news[game.table.definition.key, date_of(game.at), people].append(game)
        for occasion in (each for each in news if each in olds):
            yield from self._paired(news[occasion], olds[occasion], is_dated=bool(occasion[1]))

    def _paired(self, news: list[SheetGame], olds: list[Summary], is_dated: bool) -> Iterator[Twin]:
        stored = {old.id: self._keeper.store.games.read(old) for old in olds}
        left = {key: cells_of(game, self._known) for key, game in stored.items() if game}
        alike: defaultdict[Cells, list[str]] = defaultdict(list)
        for key, cells in left.items():
            alike[cells].append(key)
        changed, unlike = [], []
        for game in news:
            cells = cells_of(game.played_by(self._people.__getitem__), self._known)
            if alike[cells] and self._ended_alike(game, self._here[alike[cells][-1]]):
                del left[alike[cells].pop()], self._new[game.id]
            else:
                changed.append((game, cells))
        for game, cells in changed:
            near = islice(left, _TWINS_TO_COMPARE)
            if found := next((key for key in near if is_a_correction(cells, left[key])), None):
                del left[found]
                yield Twin(game, self._here[found], is_correction=True)
            elif is_dated:
                unlike.append(game)
        for game, key in zip(unlike, left, strict=False):
            yield Twin(game, self._here[key], is_correction=False)

    def _ended_alike(self, game: SheetGame, old: Summary) -> bool:
        """The same rounds can have had another result under an earlier release's rules."""
        now = {(self._people[seat.name].id, seat.score) for seat in game.table.seats}
        return now == {(self._known.identity(r.person), r.score) for r in old.results}

    def _alike(self) -> int:
        """How many of the new games ended just as one on another date did."""
        kept = (game for game in self._here.values() if game.shelf == "kept")
        results = {
            (g.game, g.rounds, *((self._known.identity(r.person), r.score) for r in g.results))
            for g in kept
        }
        twins = {twin.game.id for twin in self.twins}
        tables = (game.table for game in self._new.values() if game.id not in twins)
        return sum(
            (t.definition.key, t.rounds, *((self._people[s.name].id, s.score) for s in t.seats))
            in results
            for t in tables
        )

    def _in_line(self) -> Iterator[SheetGame]:
        """A twin comes right after the old one, and any other after all that have its time."""
        latest = {_minute(game.played_at): game.played_at for game in reversed(self._here.values())}
        beside = {twin.game.id: twin.old.played_at + A_MOMENT / 2 for twin in self.twins}
        for game in self._new.values():
            if (at := beside.get(game.id)) is None:
                last = latest.get(minute := _minute(game.at))
                at = latest[minute] = max(game.at, last + A_MOMENT) if last else game.at
            yield replace(game, at=at)


def _minute(moment: datetime) -> datetime:
    return moment.replace(second=0, microsecond=0)
