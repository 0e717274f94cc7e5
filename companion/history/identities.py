"""Who is who, once players from several places have been brought together."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from companion.history.roster import Player, Roster
from companion.history.summary import Summary
from companion.scoring.log import Person, is_guest
from companion.scoring.names import name_key

# The ids of those who sat in one game.
Crowd = frozenset[str]


@dataclass(frozen=True)
class Pair:
    """A `player` who is, or was, taken to be the `other`."""

    player: Person
    other: Person

    @property
    def names(self) -> tuple[str, str]:
        return self.player.name, self.other.name


def crowds_in(games: Iterable[Summary]) -> set[Crowd]:
    """A deleted game counts too, since it can be brought back."""
    return {frozenset(result.person for result in game.results) for game in games}


def sorted_out(
    roster: Roster, games: Sequence[Summary], now: datetime
) -> tuple[Roster, list[Pair]]:
    """With all who sat in the `games`, newest first, each in one seat and with their own name.

    Also gives those who had to be separated for that.
    """
    names = {result.person: result.name for game in reversed(games) for result in game.results}
    roster, crowds = roster.knowing(Person(*known) for known in names.items()), crowds_in(games)
    roster, separated = kept_apart(roster, crowds, now)
    return _without_namesakes(roster, crowds, now), separated


def kept_apart(roster: Roster, crowds: Iterable[Crowd], now: datetime) -> tuple[Roster, list[Pair]]:
    """Two who have sat in one game are not one person, whoever has merged them."""
    separated = []
    for crowd in sorted(map(sorted, crowds)):
        while merged := _seated_twice(roster, crowd):
            into = roster.current(merged.person)
            roster = roster.separated(merged, now)
            separated.append(Pair(roster.current(merged.person), into))
    return roster, separated


def matches(before: Roster, after: Roster) -> list[Pair]:
    """Those who are newly taken for one person, where that person was known `before`."""
    called = {player.id: player.person for player in before.players}
    known = {after.identity(player.id) for player in before.players}
    return [
        Pair(called.get(player.id, player.person), after.current(player.person))
        for player in after.players
        if player.merged_into
        and player.id != after.identity(player.id) in known
        and before.identity(player.id) != before.identity(player.merged_into)
    ]


def unmatched(before: Roster, after: Roster, match: Pair, now: datetime) -> Roster:
    """The user says that they are two. If they have one name, the newcomer's gets a number."""
    player, other = match.player, after.current(match.other)
    if name_key(player.name) == name_key(other.name) and not before.player(other.id):
        after = after.changed(other.id, now, name=after.unused_name(other.name))
    return after.separated(Player(player.id, player.name), now)


def former_names(roster: Roster, newest_first: Iterable[Summary]) -> dict[str, Person]:
    """By `name_key`, who last had each name that nobody has now."""
    had = [(player.name, player.person) for player in roster.players]
    had += {(r.name, Person(r.person, r.name)): 0 for game in newest_first for r in game.results}
    gone = ((name, p) for name, p in reversed(had) if not roster.find(name) and not is_guest(p.id))
    return {name_key(name): roster.current(person) for name, person in gone}


def _seated_twice(roster: Roster, crowd: Collection[str]) -> Player | None:
    identities = [roster.identity(person_id) for person_id in crowd]
    if len(set(identities)) == len(identities):
        return None
    merged = (p for p in roster.players if p.id in crowd and p.id != roster.identity(p.id))
    twice = (player for player in merged if identities.count(roster.identity(player.id)) > 1)
    return max(twice, key=lambda player: player.id)


def _without_namesakes(roster: Roster, crowds: Collection[Crowd], now: datetime) -> Roster:
    """Two of one name are taken to be one person, unless they have shared a table.

    The lower id stands, so that every device decides alike.
    """
    first_with: dict[str, Player] = {}
    for player in sorted(roster.distinct, key=lambda player: player.id):
        first = first_with.setdefault(name_key(player.name), player)
        if first is player:
            continue
        if any({first.id, player.id} <= set(map(roster.identity, crowd)) for crowd in crowds):
            roster = roster.changed(player.id, now, name=roster.unused_name(player.name))
        else:
            roster = roster.changed(player.id, now, merged_into=first.id)
    return roster
