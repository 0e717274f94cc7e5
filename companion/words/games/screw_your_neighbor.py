"""Screw your neighbor in words: at the table, and in lessons and practice."""

from collections.abc import Mapping, Sequence

from companion.play.advice import Advice
from companion.play.deal import Happening, Move, Outcome, after
from companion.play.games.screw_your_neighbor.coach import Odds
from companion.play.games.screw_your_neighbor.engine import Foul, NeighborDeal
from companion.play.games.screw_your_neighbor.odds import Chance, Chances
from companion.play.guide import Answer, GuideState
from companion.play.scene import LEARNER, NAMES
from companion.scoring.lives import LAST_TIE
from companion.words.cards import card_name
from companion.words.games import Alternatives
from companion.words.language import Words
from companion.words.teaching import catching_up_tip, common_answers, name_at, seat_names

_CLOSE_CALL = 0.02


def own_options(words: Words) -> Mapping[str, Alternatives]:
    return {}


def prompt_texts(words: Words, at: GuideState) -> tuple[str, str]:
    name = name_at(at, at.prompt.player)
    match at.prompt.kind:
        case "draw_for_dealer":
            return words.say("Everyone, draw a card"), words.say(
                "Tap whoever has the highest: they deal first. Ace is low, and those who tie for "
                "highest draw again."
            )
        case "deal":
            return words.say("{name}, shuffle and deal", name=name), _deal(words, at)
        case "keep_or_swap":
            return words.say("{name}, keep or swap?", name=name), words.say(
                "Ace is low, and the lowest card loses. You may swap with {other}, on your left; "
                "if they refuse with a king, tap King shown.",
                other=name_at(at, after(at.order, at.turn)),
            )
        case "dealers_choice":
            return words.say("{name}, keep or swap?", name=name), words.say(
                "As dealer you may swap only with the top card of the stock. If that is a king, "
                "you keep your old card."
            )
        case _:
            return words.say("Everyone, show your card"), _showdown(words, at)


def answer_label(words: Words, at: GuideState, answer: Answer) -> str:
    return {
        **common_answers(words),
        "draw_for_dealer": words.say("Draw for dealer"),
        "keep": words.say("Keep"),
        "swap": words.say("Swap"),
        "king_shown": words.say("King shown"),
        "king_on_top": words.say("King on top"),
    }[answer]


def remark(words: Words, at: GuideState) -> str:
    position = at.position
    name = name_at(at, position.by)
    match position.last:
        case "swap" if position.by in at.order[:-1] and position.by is not None:
            other = name_at(at, after(at.order, position.by))
            return words.say("{name} swapped with {other}.", name=name, other=other)
        case "swap":
            return words.say("{name} must keep the new card.", name=name)
        case "king_shown" if position.by in at.order and position.by is not None:
            other = name_at(at, after(at.order, position.by))
            return words.say("No swap: {name} keeps the king and is skipped.", name=other)
        case "king_on_top":
            return words.say("{name} keeps the old card.", name=name)
    return catching_up_tip(words, at)


def move_label(words: Words, move: Move) -> str:
    return {
        "keep": words.say("Keep"),
        "swap": words.say("Swap"),
        "draw": words.say("Swap"),
        "give": words.say("Hand it over"),
        "refuse": words.say("Refuse"),
    }[move.kind]


def instruction(words: Words, deal: NeighborDeal) -> str:
    if deal.asking:
        return words.say("Hand your card over, or refuse by showing a king.")
    if deal.is_dealers_turn:
        return words.say("Keep your card, or swap it with the top of the stock.")
    return words.say("Keep your card, or swap it with the player on your left.")


def advice_texts(words: Words, advice: Advice) -> tuple[str, str]:
    if isinstance(advice, Odds):
        title = words.say("Hint: keep") if advice.move.kind == "keep" else words.say("Hint: swap")
        return title, _odds(words, advice.chances)
    if advice.reason == "king":
        return words.say("Hint: refuse"), words.say("No card beats a king, so show it and keep it.")
    return words.say("Hint: hand it over"), words.say("The rules leave you no other move.")


def foul_text(words: Words, foul: Foul) -> str:
    return {
        Foul.ROUND_OVER: words.say("The round is over."),
        Foul.NOT_IN_THIS_GAME: words.say("This game has no such move."),
        Foul.ANSWER_FIRST: words.say(
            "You have been asked to swap. Hand your card over or show a king before you do "
            "anything else."
        ),
        Foul.NOBODY_ASKED: words.say("Nobody has asked for your card."),
        Foul.REFUSING_TAKES_A_KING: words.say(
            "Only a king lets you refuse. With any other card, however good, you must swap."
        ),
        Foul.NOT_THE_LEFT_NEIGHBOUR: words.say(
            "You can swap only with the player on your left: the next one clockwise who is in."
        ),
        Foul.STOCK_IS_THE_DEALERS: words.say("Only the dealer swaps with the stock."),
        Foul.DEALER_SWAPS_WITH_STOCK: words.say(
            "The dealer can’t swap with a player, only with the top card of the stock."
        ),
    }[foul]


def commentary(words: Words, happenings: Sequence[Happening]) -> list[str]:
    return [_yours(words, h) if h.player == LEARNER else _theirs(words, h) for h in happenings]


def outcome_texts(words: Words, outcome: Outcome) -> tuple[str, str]:
    losers = list(outcome.amounts)
    if losers == [LEARNER]:
        return words.say("You lose a life"), words.say("Your card is the lowest.")
    count, names = len(losers), seat_names(words, losers)
    title = words.plural("{names} loses a life", "{names} lose a life", count, names=names)
    return title, words.plural("That is the lowest card.", "They tie for lowest.", count)


def _deal(words: Words, at: GuideState) -> str:
    if len(at.order) < len(at.table.seats_present):
        return words.say(
            "Give a hidden card to each player who is still in. You may all peek at your own."
        )
    return words.say(
        "Give everyone one hidden card. You may all peek at your own, but keep it secret."
    )


def _showdown(words: Words, at: GuideState) -> str:
    if any(seat.score > 1 for seat in at.table.seats_in):
        return words.say("Tap who has the lowest; ace is low. All who tie for lowest lose a life.")
    if LAST_TIE.of(at.table.options) == "shared":
        return words.say("Tap all who have the lowest. If that is everyone, they share the win.")
    return words.say("Tap all who have the lowest. If that is everyone, nobody loses.")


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
    }[happening.kind]
