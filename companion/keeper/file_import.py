"""Adding a file's games. Each is known again next time, so it can simply be done again."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from itertools import islice

from companion.exchange.files import Incoming
from companion.exchange.found import FoundGame, GameNamed, Reading
from companion.exchange.imported import Imported
from companion.exchange.sheets.choices import SheetChoices
from companion.exchange.sheets.columns import Column
from companion.history.dates import A_MOMENT, date_of
from companion.history.identities import former_names
from companion.history.summary import Summary, summarize
from companion.history.twins import Cells, Occasion, cells_of, is_a_correction, occasion_of
from companion.keeper.keeper import Keeper
from companion.keeper.pace import Pace, Report, finish_import
from companion.keeper.versions import replace_game
from companion.records.games import game_forms
from companion.scoring.definition import Definition
from companion.scoring.log import Person, guest, is_guest, new_id
from companion.scoring.names import name_key
from companion.scoring.options import with_note
from companion.scoring.standings import final_score
from companion.scoring.table import Seat, Table

# A corrected game is sought among so many of its occasion, which for no date can be thousands.
_TWINS_TO_COMPARE = 50


async def readings_of(
    incoming: Incoming, choices: SheetChoices, keeper: Keeper, report: Report
) -> list[Reading]:
    """Of a sheet, or of BG Stats. Raises `Unreadable`."""
    known, now, pace = known_games(keeper), keeper.now(), Pace(report)
    # Imported late, so that no start waits for them.
    if incoming.kind == "bg_stats":
        from companion.exchange.bg_stats import read_plays

        reading = read_plays(incoming.text, known, now)
    else:
        from companion.exchange.sheets.sheet import read_sheet

        definition = choices.definition and known(choices.definition.key)
        choices = replace(choices, definition=definition or choices.definition)
        reading = read_sheet(incoming.text, choices, known, now)
    while True:
        try:
            share = next(reading)
        except StopIteration as done:
            return list(done.value)
        await pace.at("checking", share)


def columns_in(incoming: Incoming, choices: SheetChoices, keeper: Keeper) -> Sequence[Column]:
    """None unless it is a sheet. Raises `Unreadable`."""
    from companion.exchange.sheets.sheet import columns_of

    is_a_sheet = incoming.kind == "sheet"
    return (
        columns_of(incoming.text, choices, known_games(keeper), keeper.now()) if is_a_sheet else ()
    )


def known_games(keeper: Keeper) -> GameNamed:
    """By name or key. Bids are held to the rules that this table last played by."""

    @cache
    def known(name: str) -> Definition | None:
        found = keeper.catalogue.named(name) or keeper.definitions.get(name)
        if found and found.bidding:
            return replace(found, defaults=with_note(keeper.settings.options_for(found), ""))
        return found

    return known


@dataclass(frozen=True)
class Twin:
    """A sheet's game that has the date and players of an `old` one, and other rounds."""

    game: FoundGame
    old: Summary
    is_correction: bool


class FileImport:
    """A reading of a sheet, held against the history as it is now.

    Where a method takes `replacing`, those are the ids of the old twins that are to be replaced.
    """

    def __init__(self, keeper: Keeper, reading: Reading) -> None:
        self._keeper, self._reading, erased = keeper, reading, keeper.erased
        games = (game.with_setup(id=erased.anew(game.id)) for game in reading.games)
        self._games = [game for game in games if game.id not in erased.by_id]
        self._here = {game.id: game for game in keeper.archive.games()}
        self._known = keeper.players.everyone()
        self._new = {game.id: game for game in self._games if game.id not in self._here}
        self._people = self._named_people()
        self.twins = list(self._twins())
        needed = (self._seated(seat) for game in self._new.values() for seat in game.table.seats)
        self._roster = self._known.knowing(needed)
        keys = {game.table.definition.key for game in self._new.values()}
        self._own_games = [own for own in reading.own_games if own.id in keys]

    @property
    def new_games(self) -> list[FoundGame]:
        return list(self._new.values())

    def preview(self, replacing: Collection[str]) -> Imported:
        replaced = sum(twin.old.id in replacing for twin in self.twins)
        old = [self._here[game.id] for game in self._games if game.id in self._here]
        return Imported(
            Counter(
                {"added": len(self._new) - replaced, "known": len(self._games) - len(self._new)}
            ),
            new_names=self._roster.names_new_since(self._known),
            former=[
                (name, person.name)
                for name, person in self._people.items()
                if person and name_key(name) != name_key(person.name)
            ],
            deleted=sum(game.shelf == "deleted" for game in old),
            replaced=replaced,
            own_games=len(self._own_games),
            erased=len(self._reading.games) - len(self._games),
            alike=len(self.twins) - replaced + self._alike(),
        )

    async def carry_out(self, replacing: Collection[str], report: Report) -> Imported:
        """A replacement is a version of the old game, so two devices' replacements count once."""
        keeper, pace, done = self._keeper, Pace(report), self.preview(replacing)
        replaced = {twin.game.id: twin.old.id for twin in self.twins if twin.old.id in replacing}
        await keeper.players.save(self._roster)
        await keeper.catalogue.register.take_in(self._own_games)
        try:
            for count, planned in enumerate(self._in_line()):
                game = planned.played_by(self._who)
                if (old := replaced.get(game.id)) and (stored := keeper.stored_game(old)):
                    await replace_game(keeper, stored, game)
                else:
                    await keeper.take_in_new(summarize(game), *game_forms(game))
                await pace.at("saving", count / len(self._new))
        finally:
            await finish_import(keeper, pace)
        return done

    def _who(self, player: int, person: Person) -> Person:
        return self._people.get(person.name) or guest(player)

    def _seated(self, seat: Seat) -> Person:
        return self._who(seat.player, seat.person)

    def _named_people(self) -> dict[str, Person | None]:
        """A former name is its owner's, unless that seats them twice. The erased are nobody."""
        crowds = dict.fromkeys(
            tuple(seat.name for seat in game.table.seats if not is_guest(seat.person.id))
            for game in self._new.values()
        )
        known, erased = self._known, self._keeper.erased
        former = former_names(known, self._here.values())
        ids = {name: erased.anew(told) for name, told in self._reading.ids.items()}

        strangers: dict[str, Person] = {}

        def by_name(name: str) -> Person:
            is_free = name in ids and not known.player(ids[name])
            stranger = Person(ids[name] if is_free else new_id(), name)
            return known.find(name) or strangers.setdefault(name_key(name), stranger)

        def likeliest(name: str) -> Person | None:
            if ids.get(name) in erased.by_id:
                return None
            player = known.player(ids.get(name, ""))
            return player.person if player else former.get(name_key(name)) or by_name(name)

        people = {name: likeliest(name) for crowd in crowds for name in crowd}
        for crowd in crowds:
            for name in crowd:
                if people[name] and [people[other] for other in crowd].count(people[name]) > 1:
                    people[name] = by_name(name)
        return people

    def _twins(self) -> Iterator[Twin]:
        """Also takes out of the new games those that are here under another id."""
        own = {game.id for game in self._games}
        olds: defaultdict[Occasion, list[Summary]] = defaultdict(list)
        for old in reversed(self._here.values()):
            if old.shelf == "kept" and old.has_scores and old.id not in own:
                olds[occasion_of(old, self._known)].append(old)
        news: defaultdict[Occasion, list[FoundGame]] = defaultdict(list)
        for game in self._new.values():
            people = frozenset(self._seated(s).id for s in game.table.seats if s.took_part)
            news[game.table.definition.key, date_of(game.at), people].append(game)
        for occasion in (each for each in news if each in olds):
            yield from self._paired(news[occasion], olds[occasion], is_dated=bool(occasion[1]))

    def _paired(self, news: list[FoundGame], olds: list[Summary], is_dated: bool) -> Iterator[Twin]:
        stored = {old.id: self._keeper.store.games.read(old) for old in olds}
        left = {key: cells_of(game, self._known) for key, game in stored.items() if game}
        alike: defaultdict[Cells, list[str]] = defaultdict(list)
        for key, cells in left.items():
            alike[cells].append(key)
        changed, unlike = [], []
        for game in news:
            cells = cells_of(game.played_by(self._who), self._known)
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

    def _ended_alike(self, game: FoundGame, old: Summary) -> bool:
        """The same rounds can have had another result under an earlier release's rules."""
        now = set(self._scores(game.table))
        return now == {(self._known.identity(r.person), r.score) for r in old.results}

    def _alike(self) -> int:
        """How many of the new games ended just as one on another date did."""
        kept = (game for game in self._here.values() if game.shelf == "kept" and _has_numbers(game))
        results = {
            (g.game, g.rounds, *((self._known.identity(r.person), r.score) for r in g.results))
            for g in kept
        }
        twins = {twin.game.id for twin in self.twins}
        tables = (game.table for game in self._new.values() if game.id not in twins)
        return sum((t.definition.key, t.rounds, *self._scores(t)) in results for t in tables)

    def _scores(self, table: Table) -> list[tuple[str, float | None]]:
        return [(self._seated(seat).id, final_score(table, seat)) for seat in table.seats]

    def _in_line(self) -> Iterator[FoundGame]:
        """A twin comes right after the old one, and any other after all that have its time."""
        latest = {_minute(game.played_at): game.played_at for game in reversed(self._here.values())}
        beside = {twin.game.id: twin.old.played_at + A_MOMENT / 2 for twin in self.twins}
        for game in self._new.values():
            if (at := beside.get(game.id)) is None:
                last = latest.get(minute := _minute(game.at))
                at = latest[minute] = max(game.at, last + A_MOMENT) if last else game.at
            yield game.with_setup(at=at)


def _has_numbers(game: Summary) -> bool:
    return game.has_scores and all(result.score is not None for result in game.results)


def _minute(moment: datetime) -> datetime:
    return moment.replace(second=0, microsecond=0)
