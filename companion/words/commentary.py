"""A lesson's or a practice round's play in words. Only the learner's own secrets are told."""

from collections.abc import Sequence
from itertools import takewhile
from typing import assert_never

from companion.play.deal import Happening, Outcome
from companion.play.scene import LEARNER, NAMES
from companion.words.cards import card_name
from companion.words.language import Words


def seat_name(words: Words, player: int) -> str:
    return words.say("You") if player == LEARNER else NAMES[player]


def commentary(words: Words, happenings: Sequence[Happening], most: int) -> list[str]:
    """The latest lines, oldest first. Another player's run of misses is one line."""
    lines: list[str] = []
    left = list(happenings)
    while left and len(lines) < most:
        last = left[-1]
        if last.kind == "missed" and last.player != LEARNER:
            run = len(list(takewhile(lambda h: h.kind == "missed", reversed(left))))
            line = words.plural(
                "{name} draws a miss.", "{name} draws {n} misses.", run, name=NAMES[last.player]
            )
        else:
            run, line = 1, _yours(words, last) if last.player == LEARNER else _theirs(words, last)
        lines.insert(0, line)
        del left[-run:]
    return lines


def outcome_texts(words: Words, outcome: Outcome) -> tuple[str, str]:
    """A title, and the reason."""
    players = outcome.winners or tuple(outcome.amounts)
    others = [NAMES[player] for player in players if player != LEARNER]
    names = words.listed([words.say("You"), *others] if LEARNER in players else others)
    match outcome.ending:
        case "showdown" if not others:
            return words.say("You lose a life"), words.say("Your card is the lowest.")
        case "showdown":
            title = words.plural(
                "{names} loses a life", "{names} lose a life", len(players), names=names
            )
            return title, words.plural(
                "That is the lowest card.", "They tie for lowest.", len(players)
            )
        case "stuck":
            return words.say("Nobody can go out"), words.say(
                "However the cards are played, they only go round. The round has no winner."
            )
        case "went_out" | "empty_hand":
            reason = words.say("The ring is gone, and the last card has been played.")
            if outcome.ending == "empty_hand":
                reason = words.say("An empty hand wins when the ring runs out.")
            title = words.plural("{names} wins", "{names} share the win", len(players), names=names)
            return title if others else words.say("You win"), reason
        case _:
            assert_never(outcome.ending)


def _yours(words: Words, happening: Happening) -> str:
    card = card_name(words, happening.card) if happening.card else ""
    other = "" if happening.other is None else NAMES[happening.other]
    return {
        "kept": words.say("You keep your card."),
        "asked": words.say("You ask {name} to swap.", name=other),
        "gave": words.say("You get the {card} from {name}.", card=card, name=other),
        "refused": words.say("You show your king, and are skipped."),
        "took_from_stock": words.say("You take the {card} from the stock.", card=card),
        "met_a_king": words.say("A king! You must keep your old card."),
        "missed": words.say("The {card} is a miss.", card=card),
        "hit": words.say("The {card} is a hit.", card=card),
        "hit_directly": words.say("The {card} is a direct hit.", card=card),
        "laid": words.say("You lay the {card}.", card=card),
        "turned_up": words.say("You turn up the {card}.", card=card),
        "picked_up": words.say("You pick up the {card}.", card=card),
        "passed": words.say("You pass."),
    }[happening.kind]


def _theirs(words: Words, happening: Happening) -> str:
    name = NAMES[happening.player]
    if happening.other == LEARNER and happening.kind == "asked":
        return words.say("{name} asks you to swap.", name=name)
    if happening.other == LEARNER and happening.gave:
        card = card_name(words, happening.gave)
        return words.say("You get the {card} from {name}.", card=card, name=name)
    card = card_name(words, happening.card) if happening.card else ""
    other = "" if happening.other is None else NAMES[happening.other]
    return {
        "kept": words.say("{name} keeps.", name=name),
        "asked": words.say("{name} asks {other} to swap.", name=name, other=other),
        "gave": words.say("{name} swapped with {other}.", name=other, other=name),
        "refused": words.say("No swap: {name} keeps the king and is skipped.", name=name),
        "took_from_stock": words.say("{name} swaps with the stock.", name=name),
        "met_a_king": words.say("{name} turns up a king, and keeps the old card.", name=name),
        "hit": words.say("{name} hits with the {card}.", name=name, card=card),
        "hit_directly": words.say("{name} gets a direct hit: the {card}.", name=name, card=card),
        "laid": words.say("{name} lays the {card}.", name=name, card=card),
        "turned_up": words.say("{name} turns up the {card}.", name=name, card=card),
        "picked_up": words.say("{name} picks up the {card}.", name=name, card=card),
        "passed": words.say("{name} passes.", name=name),
    }[happening.kind]
