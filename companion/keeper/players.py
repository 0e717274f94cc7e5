"""The known players: those who sit down, and what the user changes about them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from companion.history.roster import Player, Roster
from companion.history.summary import Summary
from companion.history.versions import latest_of, without_namesakes
from companion.keeper.saving import if_possible, saved_or_refused
from companion.scoring.log import Person
from companion.scoring.names import tidy_name
from companion.scoring.refusal import Refusal, Why
from companion.store.store import Store


class Players:
    """The stored `roster`, and the changes to it."""

    def __init__(
        self,
        store: Store,
        games: Callable[[], Iterable[Summary]],
        now: Callable[[], datetime],
        notify: Callable[[Roster], None],
    ) -> None:
        """`notify` is given the roster as it was before a change."""
        self.roster = store.roster()
        self._store, self._games, self._now, self._notify = store, games, now, notify

    async def rename(self, person_id: str, typed: str) -> None:
        self.roster.check_rename(person_id, name := tidy_name(typed))
        await self._change(person_id, name=name)

    async def recolor(self, person_id: str, color: int) -> None:
        await self._change(person_id, color=color)

    async def set_archived(self, person_id: str, archived: bool) -> None:
        await self._change(person_id, archived=archived)

    async def merge(self, person: Person, into: Person) -> None:
        """No game is rewritten, so `separate` undoes it."""
        one, other = self.roster.current(person), self.roster.current(into)
        if one == other:
            return
        if game := _shared_game(self._games(), self.roster, one.id, other.id):
            day = game.played_at.date().isoformat()
            raise Refusal(Why.SAT_TOGETHER, name=one.name, other=other.name, date=day)
        await self._change(one.id, merged_into=other.id)

    async def separate(self, merged: Player) -> None:
        taken = self.roster.find(merged.name)
        name = self.roster.unused_name(merged.name) if taken else merged.name
        await self._change(merged.id, merged_into=None, name=name)

    def saw(self, arrived: Sequence[Person], renamed: Sequence[Person]) -> None:
        """At a table, where nothing may stop the game."""
        roster = self.roster.having_seen(arrived, self._now()).knowing(renamed)
        for person in renamed:
            known = roster.current(person)
            if known.name != person.name and roster.find(person.name) in (None, known):
                roster = roster.changed(known.id, self._now(), name=person.name)
        if roster != self.roster:
            self.roster = roster
            with if_possible("the players"):
                self._store.save_roster(roster)

    def with_everyone(
        self, *games: Summary, players: Iterable[Player] = ()
    ) -> tuple[Roster, list[str]]:
        """Also knowing `players`, and all who sat in any game. With the names that were matched."""
        every_game = [*self._games(), *games]
        names = {s.person: s.name for game in reversed(every_game) for s in game.results}
        roster = Roster(latest_of(self.roster.players, players))
        roster = roster.knowing(Person(*known) for known in names.items())
        return without_namesakes(roster, partial(_shared_game, every_game), self._now())

    async def recall_everyone(self) -> None:
        """Makes up for a list of players that was lost or never saved."""
        with suppress(Refusal):
            await self.save(self.with_everyone()[0])

    async def save(self, roster: Roster) -> None:
        if roster != (before := self.roster):
            async with saved_or_refused(self._store):
                self._store.save_roster(roster)
            self.roster = roster
            self._notify(before)

    async def _change(self, person_id: str, **changes: object) -> None:
        await self.save(self.roster.changed(person_id, self._now(), **changes))


def _shared_game(games: Iterable[Summary], roster: Roster, one: str, other: str) -> Summary | None:
    """A deleted game counts too, since it can be brought back."""
    both = {roster.identity(one), roster.identity(other)}
    return next((g for g in games if both <= {roster.identity(s.person) for s in g.results}), None)
