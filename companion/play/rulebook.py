"""A game's rules as text and pictures. The rulebooks are data in `seeds/rules`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import log

from companion.scoring.definition import Definition
from companion.scoring.options import Options, standards
from companion.scoring.points import ROUNDS, rounds_for
from companion.scoring.rules import scoring_of

Text = Mapping[str, str]

_STEM = 5
_ASKING = {"what", "if", "happe", "vad", "tank", "om"}


@dataclass(frozen=True)
class Figure:
    """A part of a picture.

    `draw` is cards such as "QH 9H", or the name of a sign such as "back" or "ring".
    """

    draw: str
    caption: Text = field(default_factory=dict)


@dataclass(frozen=True)
class Passage:
    """A rule, or a question and its answer. `ours` marks a ruling where the rules are silent.

    It holds only `when` the options have those values, and its text can quote one, as "{lives}".
    `also` holds other words that it is searched by.
    """

    key: str
    title: Text
    text: Text
    picture: tuple[Figure, ...] = ()
    ours: bool = False
    when: Mapping[str, str] = field(default_factory=dict)
    also: Text = field(default_factory=dict)

    @property
    def is_optional(self) -> bool:
        return bool(self.when)


@dataclass(frozen=True)
class Rulebook:
    """A game's rules. `names` tells what else the game is called."""

    names: Text = field(default_factory=dict)
    summary: tuple[Passage, ...] = ()
    rules: tuple[Passage, ...] = ()
    what_if: tuple[Passage, ...] = ()

    def under(self, definition: Definition, options: Options, players: int) -> "Rulebook":
        """As it reads at a table with these options."""
        values = {**standards(scoring_of(definition).OPTIONS), **definition.defaults, **options}
        values[ROUNDS.key] = rounds_for(options, players)

        def in_force(passages: Iterable[Passage]) -> tuple[Passage, ...]:
            return tuple(
                replace(p, text={language: t.format(**values) for language, t in p.text.items()})
                for p in passages
                if all(str(values[name]).lower() == value for name, value in p.when.items())
            )

        return replace(
            self,
            summary=in_force(self.summary),
            rules=in_force(self.rules),
            what_if=in_force(self.what_if),
        )

    def passage(self, key: str) -> Passage:
        return next(p for p in (*self.rules, *self.what_if) if p.key == key)

    def search(self, query: str, language: str) -> list[Passage]:
        """The passages with most of the query's words, the best first.

        Case, accents and endings are overlooked. A word that few passages have counts for more, so
        that a whole question can be typed.
        """
        passages = (*self.what_if, *self.rules)
        titles = [_stems(p.title[language]) | _stems(p.also.get(language, "")) for p in passages]
        texts = [
            title | _stems(p.text[language]) for title, p in zip(titles, passages, strict=True)
        ]
        scores = [0.0] * len(passages)
        for wanted in _stems(query) - _ASKING:
            having = [index for index, stems in enumerate(texts) if _has(stems, wanted)]
            for index in having:
                rarity = log(1 + len(passages) / len(having))
                scores[index] += rarity * (1.5 if _has(titles[index], wanted) else 1)
        ranked = sorted(zip(scores, passages, strict=True), key=lambda scored: -scored[0])
        return [passage for score, passage in ranked if score > max(scores) / 2]


def _stems(text: str) -> set[str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    words = re.findall(r"\w+", plain)
    return {re.sub(r"(?<=\w{3})(ing|ed|s|ar|en|er|et)$", "", word)[:_STEM] for word in words}


def _has(stems: set[str], wanted: str) -> bool:
    return any(stem.startswith(wanted) for stem in stems)
