"""What has been erased for good, and the taking of people's names out of what is left."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from companion.history.dates import just_after
from companion.history.notes import NightNote
from companion.history.roster import Player, Roster
from companion.history.seasons import Season
from companion.history.story import story_of
from companion.history.summary import Summary
from companion.scoring.definition import Definition
from companion.scoring.game import Game
from companion.scoring.log import Person, derived_id, guest
from companion.scoring.options import note_in, with_note
from companion.scoring.own_game import OwnGame

T = TypeVar("T", NightNote, OwnGame, Season)

_GAP = "…"


@dataclass(frozen=True)
class Erasure:
    """The id of a record that is gone, so that no backup brings it back.

    What went `with_everything` on this device is not passed on, as it would empty another.
    """

    id: str
    with_everything: bool = False


def version_id(game: Game) -> str:
    """For erasing one version of a game. Unlike its id, this is the same on every device."""
    return f"{game.setup.original}/{derived_id(story_of(game))}"


class Eraser:
    """Takes out the records with these `ids`, and the names of the `people` among them."""

    def __init__(self, ids: Collection[str], people: Collection[Person] = ()) -> None:
        self.ids, self.people = frozenset(ids), people
        self._with_versions = {each.partition("/")[0] for each in ids if "/" in each}
        longest_first = sorted({person.name for person in people}, key=len, reverse=True)
        either = "|".join(map(re.escape, longest_first)) or "(?!)"
        self._name = re.compile(rf"(?<!\w)(?:{either})(?:['’]?s)?(?!\w)", re.IGNORECASE)

    @staticmethod
    def of(ids: Collection[str], players: Iterable[Player], games: Iterable[Summary]) -> "Eraser":
        """Also of all who are merged with an erased player, and of their names in the `games`."""
        roster = Roster(tuple(players))
        erased = {
            roster.identity(p.id) for p in roster.players if p.id in ids or p.merged_into in ids
        }
        gone = {p.person for p in roster.players if roster.identity(p.id) in erased}
        ids = {*ids, *(person.id for person in gone)}
        gone |= {Person(r.person, r.name) for g in games for r in g.results if r.person in ids}
        return Eraser(ids, gone)

    def may_be_in(self, text: str) -> bool:
        return any(person.id in text for person in self.people) or bool(self._name.search(text))

    def may_take(self, original: str) -> bool:
        return original in self.ids or original in self._with_versions

    def game(self, game: Game) -> Game | None:
        """None if it is erased itself. An erased player's seat stays, as a guest's."""
        original = game.setup.original
        if original in self.ids or (self.may_take(original) and version_id(game) in self.ids):
            return None
        setup = game.setup
        options = with_note(setup.options, self.text(note_in(setup.options)))
        setup = replace(setup, options=options, definition=self._definition(setup.definition))
        if setup == game.setup and self.ids.isdisjoint(person.id for person in game.cast):
            return game
        return replace(game, setup=setup).recast(self._who)

    def players(self, players: Iterable[Player]) -> tuple[Player, ...]:
        return tuple(player for player in players if player.id not in self.ids)

    def notes(self, notes: Iterable[NightNote]) -> tuple[NightNote, ...]:
        return self._kept(notes, "title", "note")

    def own_games(self, games: Iterable[OwnGame]) -> tuple[OwnGame, ...]:
        return self._kept(games, "name", "house_rules")

    def seasons(self, seasons: Iterable[Season]) -> tuple[Season, ...]:
        return self._kept(seasons, "name")

    def text(self, text: str) -> str:
        return self._name.sub(_GAP, text)

    def is_a_name(self, name: str) -> bool:
        return bool(self._name.fullmatch(name))

    def _kept(self, records: Iterable[T], *texts: str) -> tuple[T, ...]:
        def without_names(record: T) -> T:
            changes: dict[str, Any] = {name: self.text(getattr(record, name)) for name in texts}
            if (changed := replace(record, **changes)) == record:
                return record
            return replace(changed, changed_at=just_after(record.changed_at, record.changed_at))

        return tuple(without_names(record) for record in records if record.id not in self.ids)

    def _definition(self, definition: Definition) -> Definition:
        if not definition.key.startswith("own-"):
            return definition
        names = {language: self.text(name) for language, name in definition.names.items()}
        return replace(definition, names=names, house_rules=self.text(definition.house_rules))

    def _who(self, player: int, person: Person) -> Person:
        return guest(player) if person.id in self.ids else person
