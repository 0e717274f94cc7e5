"""A game's options in words. Here are those that several games offer."""

from companion.scoring.definition import Definition, Unit, is_a_depth
from companion.scoring.lives import LAST_TIE
from companion.scoring.options import Options
from companion.scoring.points import ENDS, MISSED, endings
from companion.words.games import Alternatives, game_words
from companion.words.language import Words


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
        case MISSED.key:
            return Alternatives(
                words.say("Whoever misses a round"),
                {"zero": words.say("Gets 0"), "mean": words.say("Gets the others’ average")},
            )
        case ENDS.key:
            return _endings(words, definition.unit, options)
        case _:
            return game_words(definition.key).own_options(words)[key]


def _endings(words: Words, unit: Unit, options: Options) -> Alternatives:
    depth = words.say("When someone reaches a depth")
    labels = {
        "table": words.say("When we say so"),
        "rounds": words.say("After a number of rounds"),
        "target": depth if is_a_depth(unit) else words.say("When someone reaches a total"),
    }
    return Alternatives(words.say("The game ends"), {end: labels[end] for end in endings(options)})
