"""Restoring a backup.

All of it is checked before anything is written. Each game is then written whole, and is known
again next time, so a restore that was cut short can simply be run again.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from companion.exchange.backup import Backup
from companion.exchange.imported import Imported
from companion.history.erasure import Eraser
from companion.history.identities import matches, sorted_out, unmatched
from companion.history.latest import latest_of
from companion.history.roster import Roster
from companion.history.summary import Summary, summarize
from companion.history.versions import Arrival, Versions
from companion.keeper.erasing import erase
from companion.keeper.keeper import Keeper
from companion.keeper.pace import Pace, Report, finish_import
from companion.keeper.settings import without_the_erased
from companion.keeper.versions import store_versions, stored_versions
from companion.records.forms import Form
from companion.records.games import game_forms
from companion.scoring.game import Game


@dataclass
class _Meeting:
    """One game's versions: those `here`, and those `there`, by their position in the backup."""

    here: list[Summary] = field(default_factory=list)
    there: dict[int, Summary] = field(default_factory=dict)
    ids_are_free: bool = True

    @property
    def is_new(self) -> bool:
        return self.ids_are_free and not self.here

    @property
    def is_known(self) -> bool:
        known = {(game.id, game.digest) for game in self.here}
        return all((game.id, game.digest) in known for game in self.there.values())


class Restore:
    """A backup that has been checked, and waits to be merged in.

    Where a method takes `apart`, those are the ids of the matched players who are someone else.
    """

    def __init__(self, keeper: Keeper, backup: Backup, games: dict[int, Summary]) -> None:
        self._keeper, self._backup, contents = keeper, backup, backup.contents
        ids = {*keeper.erased.by_id, *(contents.erased if self.is_whole else ())}
        players = latest_of(keeper.roster.players, contents.players)
        self._eraser = eraser = Eraser.of(ids, players, games.values())
        self._contents = replace(
            contents,
            players=eraser.players(contents.players),
            nights=eraser.notes(contents.nights),
            preferences=contents.preferences and without_the_erased(contents.preferences, eraser),
            own_games=eraser.own_games(contents.own_games),
            seasons=eraser.seasons(contents.seasons),
        )
        self._games, self._changed, self._left_out = games, set[int](), 0

    @staticmethod
    async def checked(keeper: Keeper, content: bytes, report: Report) -> "Restore":
        """Raises `Unreadable`."""
        backup, pace, games = Backup(content), Pace(report), {}
        for index in range(len(backup)):
            if game := backup.sound_game(index):
                games[index] = summarize(game)
            await pace.at("checking", index / len(backup))
        restore = Restore(keeper, backup, games)
        await restore._leave_out_the_erased(pace)
        return restore

    async def _leave_out_the_erased(self, pace: Pace) -> None:
        eraser, backup = self._eraser, self._backup
        for index, summary in list(self._games.items()):
            is_named = eraser.people and eraser.may_be_in(backup.text(index))
            if is_named or eraser.may_take(summary.original):
                if game := None if summary.original in eraser.ids else self._game(index):
                    self._games[index] = summarize(game)
                    self._changed.add(index)
                else:
                    del self._games[index]
                    self._left_out += 1
            await pace.at("checking", index / len(backup))

    def _game(self, index: int) -> Game | None:
        return self._eraser.game(self._backup.game(index))

    def _forms(self, index: int) -> tuple[Form, Sequence[Form]]:
        changed = self._game(index) if index in self._changed else None
        return game_forms(changed) if changed else self._backup.forms(index)

    @property
    def _to_erase(self) -> frozenset[str]:
        return self._eraser.ids.difference(self._keeper.erased.by_id)

    @property
    def is_whole(self) -> bool:
        """Whether it is a device's whole history, and not a night or a game of it."""
        return self._backup.contents.preferences is not None

    async def preview(self, apart: Collection[str], report: Report) -> Imported:
        return (await self._plan(apart, Pace(report)))[0]

    async def carry_out(self, apart: Collection[str], report: Report) -> Imported:
        """Raises a `Refusal` if a write fails."""
        keeper, contents, pace = self._keeper, self._contents, Pace(report)
        done, roster = await self._plan(apart, pace)
        if self._to_erase:
            await erase(keeper, self._to_erase)
        await keeper.players.save(roster)
        await keeper.notebook.register.take_in(contents.nights)
        await keeper.catalogue.register.take_in(contents.own_games)
        await keeper.seasons.register.take_in(contents.seasons)
        if contents.preferences:
            keeper.settings.fill_in(contents.preferences)
        try:
            for count, (original, meeting) in enumerate((meetings := self._meetings()).items()):
                if meeting.is_new:
                    for index, game in meeting.there.items():
                        await keeper.take_in_new(game, *self._forms(index))
                elif not meeting.is_known:
                    await store_versions(keeper, *self._merged(original, meeting))
                await pace.at("saving", count / len(meetings))
        finally:
            await finish_import(keeper, pace)
        return done

    async def _plan(self, apart: Collection[str], pace: Pace) -> tuple[Imported, Roster]:
        keeper, contents, eraser = self._keeper, self._contents, self._eraser
        arrived, afterwards = await self._arrivals(pace)
        before, now = keeper.roster, keeper.now()
        roster = Roster(latest_of(before.players, contents.players))
        afterwards = (
            [_without(eraser, game) for game in afterwards] if eraser.people else afterwards
        )
        roster, separated = sorted_out(Roster(eraser.players(roster.players)), afterwards, now)
        for match in (matched := matches(before, roster)):
            if match.player.id in apart:
                roster = unmatched(before, roster, match, now)
        counts = Counter({arrival: len(games) for arrival, games in arrived.items()})
        counts["known"] = max(len(self._games) - counts.total(), 0)
        notes, own_games = keeper.notebook.notes, keeper.catalogue.own.values()
        said, seasons = {n.id: (n.title, n.note) for n in notes}, keeper.seasons.register.all
        imported = Imported(
            +counts,
            new_names=roster.names_new_since(before),
            arrived=arrived,
            renamed=roster.renamed_since(before),
            matched=matched,
            apart=frozenset(apart),
            separated=separated,
            notes=sum(
                (n.title, n.note) != said.get(n.id, ("", ""))
                for n in latest_of(notes, contents.nights)
            ),
            own_games=sum(g not in own_games for g in latest_of(own_games, contents.own_games)),
            damaged=self._backup.damaged,
            seasons=sum(s not in seasons for s in latest_of(seasons, contents.seasons)),
            erased=self._left_out,
            erases_games=sum(game.original in eraser.ids for game in keeper.archive.games()),
            erases_players=[player.name for player in before.distinct if player.id in eraser.ids],
        )
        return imported, roster

    async def _arrivals(self, pace: Pace) -> tuple[dict[Arrival, list[Summary]], list[Summary]]:
        """The games that would come or change, and then all that there would be, newest first."""
        arrived: defaultdict[Arrival, list[Summary]] = defaultdict(list)
        afterwards = []
        for count, (original, meeting) in enumerate((meetings := self._meetings()).items()):
            games = meeting.here
            if meeting.is_new:
                arrived["added"] += (games := list(meeting.there.values()))
            elif not meeting.is_known:
                before, after = self._merged(original, meeting)
                games = [summarize(game) for game in after.stories.values()]
                change = after.change_from(before) if meeting.here else "added"
                if change != "known":
                    arrived[change].append(
                        next((g for g in games if g.shelf == "unsettled"), games[0])
                    )
            afterwards += games
            await pace.at("checking", count / len(meetings))
        return arrived, sorted(afterwards, key=lambda game: game.played_at, reverse=True)

    def _meetings(self) -> dict[str, _Meeting]:
        meetings: defaultdict[str, _Meeting] = defaultdict(_Meeting)
        originals = {}
        for game in (g for g in self._keeper.archive.games() if g.original not in self._eraser.ids):
            meetings[game.original].here.append(game)
            originals[game.id] = game.original
        for index, game in self._games.items():
            meeting = meetings[original := originals.get(game.original, game.original)]
            meeting.there[index] = game
            meeting.ids_are_free &= game.id not in originals
            originals.setdefault(game.id, original)
        return meetings

    def _merged(self, original: str, meeting: _Meeting) -> tuple[Versions, Versions]:
        """The versions that are here, before and after."""
        here = stored_versions(self._keeper, original, (game.id for game in meeting.here))
        if self._to_erase:
            here = Versions(original, list(filter(None, map(self._eraser.game, here.games))))
        there = Versions(original, list(filter(None, map(self._game, meeting.there))))
        return here, here.merged_with(there)


def _without(eraser: Eraser, game: Summary) -> Summary:
    return game._replace(results=tuple(r for r in game.results if r.person not in eraser.ids))
