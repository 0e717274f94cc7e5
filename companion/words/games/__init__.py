"""What each taught game says, in one module named after its key."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, cast

from companion.play.deal import Happening, Move, Outcome
from companion.play.games import module_for
from companion.play.guide import Answer, GuideState
from companion.scoring.options import Options, Value
from companion.words.language import Words


class Alternatives(NamedTuple):
    """An option as setup asks about it: a heading, and a label for each value.

    One with `examples` is a house rule, and each of its labels can stand alone.
    """

    heading: str
    labels: Mapping[Value, str]
    examples: Mapping[Value, str] = {}


def house_rule(heading: str, **told: tuple[str, str]) -> Alternatives:
    """Each value is told by its label and an example."""
    labels: dict[Value, str] = {value: label for value, (label, _) in told.items()}
    return Alternatives(heading, labels, {value: example for value, (_, example) in told.items()})


class GameWords(Protocol):
    """A taught game's module. Its deal, advice and fouls are of that game's own types."""

    def own_options(self, words: Words, options: Options) -> Mapping[str, Alternatives]:
        """By key, those that no other game offers. One that the others make idle has no labels."""

    def prompt_texts(self, words: Words, at: GuideState) -> tuple[str, str]:
        """A title, and a sentence or two."""

    def answer_label(self, words: Words, at: GuideState, answer: Answer) -> str: ...
    def remark(self, words: Words, at: GuideState) -> str:
        """What follows from the latest answer, or else a tip."""

    def move_label(self, words: Words, move: Move) -> str: ...
    def instruction(self, words: Words, deal: Any) -> str: ...
    def advice_texts(self, words: Words, advice: Any) -> tuple[str, str]:
        """The move, and the reason for it."""

    def foul_text(self, words: Words, foul: Any) -> str: ...
    def commentary(self, words: Words, happenings: Sequence[Happening]) -> list[str]:
        """A line for each, oldest first. Only the learner's own secrets are told."""

    def outcome_texts(self, words: Words, outcome: Outcome) -> tuple[str, str]:
        """A title, and the reason."""


def game_words(game_key: str) -> GameWords:
    return cast(GameWords, module_for(game_key, __name__))
