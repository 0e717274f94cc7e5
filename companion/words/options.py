"""The options that several games offer, in words."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.scoring.definition import Definition, Unit, is_a_depth
from companion.scoring.lives import LAST_TIE
from companion.scoring.options import Options, Value
from companion.scoring.points import EMPTY_HAND, ENDS, WITH_METERS, endings
from companion.words.language import Words


class Alternatives(NamedTuple):
    """An option as setup asks about it: a heading, and a label for each value."""

    heading: str
    labels: Mapping[Value, str]


def alternatives(words: Words, definition: Definition, key: str, options: Options) -> Alternatives:
    match key:
        case LAST_TIE.key:
            return Alternatives(
                words.say("If the last players all tie on their last life"),
                {
                    "replay": words.say("Nobody loses, and they play on"),
                    "shared": words.say("They share the win"),
                },
            )
        case ENDS.key:
            return _endings(words, definition.unit, options)
        case WITH_METERS.key:
            return Alternatives(
                words.say("What counts"),
                {
                    True: words.say("Meters: one for each card left"),
                    False: words.say("No meters: only who went out"),
                },
            )
        case EMPTY_HAND.key:
            return Alternatives(
                words.say("If someone has no cards when the ring runs out"),
                {
                    "play_on": words.say(
                        "They pick up and play on: you win only by laying your last card"
                    ),
                    "wins": words.say("They win at once, together if there are several"),
                },
            )
    raise KeyError(key)


def _endings(words: Words, unit: Unit, options: Options) -> Alternatives:
    depth = words.say("When someone reaches a depth")
    labels = {
        "table": words.say("When we say so"),
        "rounds": words.say("After a number of rounds"),
        "target": depth if is_a_depth(unit) else words.say("When someone reaches a total"),
    }
    return Alternatives(words.say("The game ends"), {end: labels[end] for end in endings(options)})
