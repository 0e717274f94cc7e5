"""Why a move is illegal, in words."""

from companion.play.deal import Foul
from companion.words.language import Words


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
        Foul.NOT_IN_HAND: words.say("You don’t hold that card."),
        Foul.MUST_DRAW: words.say(
            "While the ring lasts you must draw from it until you hit, whatever you hold."
        ),
        Foul.STOP_AT_THE_HIT: words.say("You have hit the suit, so stop drawing and lay the hit."),
        Foul.HIT_GOES_FIRST: words.say("Lay the hit first: the card that you have just drawn."),
        Foul.DIRECT_HIT_TURNS_A_CARD: words.say(
            "After a direct hit the second card is drawn from the ring, never laid from your hand."
        ),
        Foul.SECOND_CARD_IS_DUE: words.say(
            "You must lay a second card from your hand. Any suit will do."
        ),
        Foul.RING_IS_GONE: words.say("The ring is gone, so there is nothing to draw."),
        Foul.WRONG_SUIT: words.say(
            "Your first card must be of the top card’s suit. If you have none, pick up."
        ),
        Foul.MUST_FOLLOW: words.say("You hold a card that can be laid, so you must lay it."),
        Foul.MUST_PICK_UP: words.say("You can’t pass. Without the suit you pick up the top card."),
        Foul.PILE_IS_EMPTY: words.say("There is no pile to pick up from. Lay any card."),
    }[foul]
