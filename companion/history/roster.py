"""The people who have played here, so that one name means one person from game to game."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.scoring.log import Person, new_id
from companion.scoring.names import name_key, tidy_name


@dataclass(frozen=True)
class Roster:
    """`people` are listed with the latest to play first."""

    people: tuple[Person, ...] = ()

    def find(self, name: str) -> Person | None:
        key = name_key(tidy_name(name))
        return next((person for person in self.people if name_key(person.name) == key), None)

    def person(self, name: str) -> Person:
        """The known person of that name, or a new one."""
        return self.find(name) or Person(new_id(), tidy_name(name))

    def renamed(self, person: Person, name: str) -> Person:
        """`person` under a new name, unless the name is already someone else's."""
        known = self.find(name)
        return known if known and known.id != person.id else Person(person.id, tidy_name(name))

    def current(self, person: Person) -> Person:
        return next((known for known in self.people if known.id == person.id), person)

    def having_seen(self, seen: Sequence[Person]) -> "Roster":
        owners = {name_key(person.name): person.id for person in self.people}
        fresh = [p for p in seen if owners.get(name_key(p.name), p.id) == p.id]
        ids = {person.id for person in fresh}
        return Roster((*fresh, *(person for person in self.people if person.id not in ids)))
