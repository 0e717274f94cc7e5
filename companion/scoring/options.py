"""What a table chooses before it starts.

A game holds only its own options. Each is declared beside the rule that obeys it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from companion.scoring.refusal import Refusal, Why, check_range

Value = bool | int | str
Options = Mapping[str, Value]

NOTE = "note"
LONGEST_NOTE = 2000

T = TypeVar("T", bound=Value | None)


@dataclass(frozen=True)
class Option(Generic[T]):
    """One choice: its stored `key`, and the `values` that it can have.

    The `standard` holds in a game that lacks the option, as one stored before it existed does, and
    so must never change. With `only_with`, it matters only while another option has that value.
    """

    key: str
    standard: T
    values: Sequence[T]
    only_with: "tuple[Option[Any], Value] | None" = None

    def of(self, options: Options) -> T:
        return cast(T, options.get(self.key, self.standard))

    def set(self, options: Options, value: Value) -> Options:
        return {**options, self.key: value}

    def matters(self, options: Options) -> bool:
        return self.only_with is None or self.only_with[0].of(options) == self.only_with[1]

    def check(self, options: Options) -> None:
        if (value := options.get(self.key)) is None:
            return
        if type(value) is not type(self.values[0]):
            raise Refusal(Why.MALFORMED)
        if isinstance(self.values, range) and isinstance(value, int):
            if self.matters(options):
                check_range(value, self.values[0], self.values[-1])
        elif value not in self.values:
            raise Refusal(Why.MALFORMED)


def note_in(options: Options) -> str:
    """The table's other house rules, in its own words. Any game can have them."""
    return str(options.get(NOTE, ""))


def with_note(options: Options, note: str) -> Options:
    others = {key: value for key, value in options.items() if key != NOTE}
    return {**others, NOTE: note} if note else others


def check_note(note: str) -> None:
    if len(note) > LONGEST_NOTE:
        raise Refusal(Why.TEXT_TOO_LONG, limit=LONGEST_NOTE)


def standards(options: Iterable[Option[Any]]) -> Options:
    return {option.key: option.standard for option in options if option.standard is not None}
