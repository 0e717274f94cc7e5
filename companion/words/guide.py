"""What the guide says."""

from typing import assert_never

from companion.play.deal import after
from companion.play.guide import Answer, Following
from companion.scoring.lives import LAST_TIE
from companion.scoring.points import WITH_METERS, shares_wins
from companion.words.language import Words
from companion.words.scores import short


def answer_label(words: Words, at: Following, answer: Answer) -> str:
    return {
        "draw_for_dealer": words.say("Draw for dealer"),
        "next": words.say("Next"),
        "score": words.say("To scoring"),
        "be_brief": words.say("Short version"),
        "follow_turns": words.say("Step by step"),
        "keep": words.say("Keep"),
        "swap": words.say("Swap"),
        "king_shown": words.say("King shown"),
        "king_on_top": words.say("King on top"),
        "hit": words.say("Hit"),
        "direct_hit": words.say("Direct hit"),
        "ring_gone": words.say("Ring gone"),
        "no_empty_hand": words.say("All hold cards"),
        "laid": words.say("Laid"),
        "picked_up": words.say("Picked up"),
        "went_out": words.say("Went out"),
        "last_went_out": words.say("Did {name} go out?", name=_name(at, at.position.by)),
        "stuck": words.say("Stuck?"),
    }[answer]


def prompt_texts(words: Words, at: Following) -> tuple[str, str]:
    """A title, and a sentence or two."""
    prompt = at.prompt
    name = _name(at, prompt.player)
    match prompt.kind:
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
                other=_name(at, prompt.neighbour),
            )
        case "dealers_choice":
            return words.say("{name}, keep or swap?", name=name), words.say(
                "As dealer you may swap only with the top card of the stock. If that is a king, "
                "you keep your old card."
            )
        case "showdown":
            return words.say("Everyone, show your card"), _showdown(words, at)
        case "lay_the_ring":
            return words.say("{name}, lay the ring", name=name), words.say(
                "Spread the shuffled cards face down in a ring, with the last one face up in the "
                "middle. Nobody gets a hand, and only the four suits matter."
            )
        case "draw_to_a_hit":
            title = words.say("{name}, draw from the ring", name=name)
            return title if name else words.say("While the ring lasts"), words.say(
                "Draw until you hit the top card’s suit, and keep the rest. Put the hit on the "
                "pile, then any card you hold. Hit at once? Add a ring card instead."
            )
        case "empty_hands":
            return words.say("Is anyone’s hand empty?"), words.say(
                "The ring is gone, and at this table an empty hand then wins. Tap a player who has "
                "no cards."
            )
        case "play_from_hand" if name:
            return words.say("{name}, play from your hand", name=name), _from_hand(words)
        case "play_from_hand":
            return words.say("Tap who goes out"), _from_hand(words)
        case "count":
            return "", _count(words, at)
        case _:
            assert_never(prompt.kind)


def remark(words: Words, at: Following) -> str:
    """What follows from the latest answer, or else a tip."""
    position, ways = at.position, at.prompt.ways
    name = _name(at, position.by)
    match position.last:
        case "swap" if position.by in at.order[:-1] and position.by is not None:
            other = _name(at, after(at.order, position.by))
            return words.say("{name} swapped with {other}.", name=name, other=other)
        case "swap":
            return words.say("{name} must keep the new card.", name=name)
        case "king_shown" if position.by in at.order and position.by is not None:
            other = _name(at, after(at.order, position.by))
            return words.say("No swap: {name} keeps the king and is skipped.", name=other)
        case "king_on_top":
            return words.say("{name} keeps the old card.", name=name)
        case "direct_hit":
            return words.say("{name} lays the hit, and a ring card on top.", name=name)
        case "ring_gone" if at.phase == "hands":
            return words.say("No hit? Then {name} keeps all, and lays nothing.", name=name)
    if "be_brief" in ways and position.turns < 2 * len(at.order):
        return words.say("Got the hang of it? Try the short version.")
    if at.phase == "turns" and "ring_gone" in at.prompt.answers and position.turns:
        return words.say("Tap Ring gone on the turn that takes its last card.")
    if at.prompt.turn is not None:
        return words.say("Ahead of the guide? Tap whoever plays now.")
    return ""


def _deal(words: Words, at: Following) -> str:
    if len(at.order) < len(at.table.seats_present):
        return words.say(
            "Give a hidden card to each player who is still in. You may all peek at your own."
        )
    return words.say(
        "Give everyone one hidden card. You may all peek at your own, but keep it secret."
    )


def _showdown(words: Words, at: Following) -> str:
    if any(seat.score > 1 for seat in at.table.seats_in):
        return words.say("Tap who has the lowest; ace is low. All who tie for lowest lose a life.")
    if LAST_TIE.of(at.table.options) == "shared":
        return words.say("Tap all who have the lowest. If that is everyone, they share the win.")
    return words.say("Tap all who have the lowest. If that is everyone, nobody loses.")


def _from_hand(words: Words) -> str:
    return words.say(
        "Lay a card of the top card’s suit, then any other. With no such card, or none at all, "
        "pick up the top one. You go out by laying your last."
    )


def _count(words: Words, at: Following) -> str:
    if WITH_METERS.of(at.table.options):
        if shares_wins(at.table.options):
            return words.say("A meter a card; 0 shares the win.")
        return words.say("Each card left is one meter.")
    if shares_wins(at.table.options):
        return words.say("All with no cards share the win.")
    return words.say("Only the winner counts.")


def _name(at: Following, player: int | None) -> str:
    return next((short(seat.name) for seat in at.table.seats if seat.player == player), "")
