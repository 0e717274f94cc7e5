"""The known players: those who sit down, and what the user changes about them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime

from companion.history.identities import Crowd, kept_apart, sorted_out
from companion.history.latest import latest_of
from companion.history.roster import Player, Roster
from companion.history.summary import Summary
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
        for game in self._games():
            if {one.id, other.id} <= {self.roster.identity(r.person) for r in game.results}:
                day = game.played_at.date().isoformat()
                raise Refusal(Why.SAT_TOGETHER, name=one.name, other=other.name, date=day)
        await self._change(one.id, merged_into=other.id)

    async def separate(self, merged: Player) -> None:
        await self.save(self.roster.separated(merged, self._now()))

    def saw(self, arrived: Sequence[Person], renamed: Sequence[Person], crowd: Crowd) -> None:
        """At a table, where nothing may stop the game."""
        roster = self.roster.having_seen(arrived, self._now()).knowing(renamed)
        roster, _ = kept_apart(roster, [crowd], self._now())
        for person in renamed:
            known = roster.current(person)
            if known.name != person.name and roster.find(person.name) in (None, known):
                roster = roster.changed(known.id, self._now(), name=person.name)
        if roster != self.roster:
            self.roster = roster
            with if_possible("the players"):
                self.roster = self._written(roster)

    async def recall_everyone(self) -> None:
        """Makes up for a list of players that was lost or never saved."""
        with suppress(Refusal):
            await self.save(self.everyone())

    def everyone(self) -> Roster:
        """Also knowing all who sat in any game."""
        return sorted_out(self.roster, list(self._games()), self._now())[0]

    async def save(self, roster: Roster) -> None:
        if roster != (before := self.roster):
            async with saved_or_refused(self._store):
                roster = self._written(roster)
            self.roster = roster
            self._notify(before)

    def _written(self, roster: Roster) -> Roster:
        """With those in a file that could not be read before, and now can."""
        if self._store.is_unread("players") and (stored := self._store.roster()).players:
            own = (p for p in roster.players if p.changed_at or not stored.player(p.id))
            both = Roster(latest_of(stored.players, own))
            roster, _ = sorted_out(both, list(self._games()), self._now())
        self._store.save_roster(roster)
        return roster

    async def _change(self, person_id: str, **changes: object) -> None:
        await self.save(self.roster.changed(person_id, self._now(), **changes))
