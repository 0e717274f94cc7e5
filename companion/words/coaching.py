"""What a learner is told to do in practice, and advised."""

from typing import assert_never

from companion.play.advice import Advice
from companion.play.deal import Deal, Move
from companion.play.neighbor.engine import NeighborDeal
from companion.play.neighbor.odds import Chance, Chances
from companion.play.ring.engine import RingDeal
from companion.words.cards import card_name, suit_name
from companion.words.language import Words

_CLOSE_CALL = 0.02


def instruction(words: Words, deal: Deal) -> str:
    match deal:
        case NeighborDeal():
            return _neighbor_instruction(words, deal)
        case RingDeal():
            return _ring_instruction(words, deal)
        case _:
            raise TypeError(f"no instructions for {type(deal).__name__}")


def _neighbor_instruction(words: Words, deal: NeighborDeal) -> str:
    if deal.asking:
        return words.say("Hand your card over, or refuse by showing a king.")
    if deal.is_dealers_turn:
        return words.say("Keep your card, or swap it with the top of the stock.")
    return words.say("Keep your card, or swap it with the player on your left.")


def _ring_instruction(words: Words, deal: RingDeal) -> str:
    suit = suit_name(words, deal.pile[-1].suit) if deal.pile else ""
    match deal.due:
        case "first_draw" | "draw":
            return words.say("Draw from the ring until you hit {suit}.", suit=suit)
        case "hit" | "direct_hit":
            return words.say("Tap the hit to lay it.")
        case "turn_up":
            return words.say("After a direct hit, draw one more card to go on top.")
        case "second":
            return words.say("Now lay any card from your hand.")
        case "follow" if suit:
            return words.say("Follow {suit} if you can, and otherwise pick up.", suit=suit)
        case "follow":
            return words.say("The pile is empty. Lay any card, or pass if you have none.")
        case _:
            assert_never(deal.due)


def advice_texts(words: Words, advice: Advice) -> tuple[str, str]:
    """The move, and the reason for it."""
    if advice.chances:
        title = words.say("Hint: keep") if advice.move.kind == "keep" else words.say("Hint: swap")
        return title, _odds(words, advice.chances)
    return _hint(words, advice.move), {
        "only_move": words.say("The rules leave you no other move."),
        "king": words.say("No card beats a king, so show it and keep it."),
        "any_of_the_suit": words.say("Rank plays no part, so any card of that suit does as well."),
        "longest_suit": words.say(
            "Lay from a suit that you have most of. The more suits you keep, the likelier you "
            "can follow next time."
        ),
    }[advice.reason]


def _hint(words: Words, move: Move) -> str:
    if move.card:
        return words.say("Hint: lay the {card}", card=card_name(words, move.card))
    return {
        "give": words.say("Hint: hand it over"),
        "refuse": words.say("Hint: refuse"),
        "draw": words.say("Hint: draw"),
        "pick_up": words.say("Hint: pick up"),
        "pass": words.say("Hint: pass"),
    }[move.kind]


def _odds(words: Words, chances: Chances) -> str:
    odds = words.say(
        "Your chance of losing a life is {keep} if you keep, and {swap} if you swap.",
        keep=_percent(words, chances.keep),
        swap=_percent(words, chances.swap),
    )
    if abs(float(chances.keep - chances.swap)) < _CLOSE_CALL:
        return " ".join([odds, words.say("It is a close call.")])
    return odds


def _percent(words: Words, chance: Chance) -> str:
    """A small chance is not rounded away."""
    rounded = round(100 * chance)
    return words.say("{n}%", n=rounded if chance in (0, 1) else min(max(rounded, 1), 99))
