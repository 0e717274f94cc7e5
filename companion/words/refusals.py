"""Refusals and file notices in words."""

import errno
from typing import assert_never, cast

from companion.scoring.definition import Unit, is_a_depth
from companion.scoring.refusal import Refusal, Why
from companion.store.folder import Notice
from companion.words.language import Words


def refusal_text(words: Words, refusal: Refusal) -> str:
    facts = refusal.facts
    match why := refusal.why:
        case Why.NAME_BLANK:
            return words.say("Type a name first.")
        case Why.NAME_TOO_LONG:
            return words.say("A name can have at most {limit} characters.", **facts)
        case Why.NAME_SEATED:
            return words.say("{name} is already seated.", **facts)
        case Why.TOO_FEW_PLAYERS:
            return words.say("This game needs at least {limit} players.", **facts)
        case Why.TOO_MANY_PLAYERS:
            return words.say("This game takes at most {limit} players.", **facts)
        case Why.TOO_MANY_ROUNDS:
            return words.say("A game holds at most {limit} rounds. End it and play on.", **facts)
        case Why.TOO_MANY_MISSED:
            return words.say("The rounds missed can be from 0 to {limit}.", **facts)
        case Why.OUT_OF_RANGE:
            return words.say("Give a whole number from {low} to {high}.", **facts)
        case Why.NOT_AT_TABLE:
            return words.say("That player is not in the game.")
        case Why.PLAYER_OUT:
            return words.say("{name} is out.", **facts)
        case Why.PLAYER_AWAY:
            return words.say("{name} has left the table.", **facts)
        case Why.NOBODY_LOST:
            return words.say("Tap who lost")
        case Why.NOBODY_LEFT:
            return words.say("Someone must have a life left.")
        case Why.WINNER_MISSING:
            return words.say("Tap who went out")
        case Why.TOO_MANY_WINNERS:
            return words.say("Only one player can win a round.")
        case Why.AMOUNTS_MISSING:
            return words.plural("{n} player to go", "{n} players to go", int(facts["count"]))
        case Why.SUM_TOO_HIGH if is_a_depth(cast(Unit, facts["unit"])):
            return words.say("That makes {total} cards, and at most {limit} can be held.", **facts)
        case Why.SUM_TOO_HIGH:
            return words.say("That makes {total}, and a round holds at most {limit}.", **facts)
        case Why.WRONG_SUM:
            return words.say("That makes {total}, and it must be {due}.", **facts)
        case Why.TOO_MANY_LOSERS:
            return words.say("Only one player can lose a round.")
        case Why.NOBODY_TOOK_IT:
            return words.say("Give one card’s value to whoever took it.")
        case Why.NOBODY_SCORED:
            return words.say("Tap who scored")
        case Why.BID_MISSING:
            return words.say("{name} has no bid yet.", **facts)
        case Why.TRICKS_MISSING:
            return words.say("{name}’s tricks are still to come.", **facts)
        case Why.IMPOSSIBLE_BID:
            return words.say("{name} can’t bid {n} in a hand of {cards}.", **facts)
        case Why.IMPOSSIBLE_TRICKS:
            return words.say("{name} can’t take {n} tricks in a hand of {cards}.", **facts)
        case Why.BIDS_ADD_UP:
            return words.say("The dealer may not make the bids add up to {cards}.", **facts)
        case Why.WRONG_TRICKS:
            return words.say("The tricks make {total}, and the hand has {cards}.", **facts)
        case Why.NEEDS_TWO_TEAMS:
            return words.say("There must be at least two teams.")
        case Why.NEEDS_PAIRS:
            return words.say("This game is played in teams of two.")
        case Why.TEAMS_ARE_SET:
            return words.say(
                "The teams are set, so nobody can join, leave or sit out. For other players, start "
                "a new game."
            )
        case Why.BAD_KEY:
            return words.say(
                "A key needs a name of at most {limit} characters, and points other than 0.",
                **facts,
            )
        case Why.NOT_A_NUMBER:
            return words.say("“{text}” is not a number.", **facts)
        case Why.NO_WINNER_MARKED:
            return words.say("Tap the cup of whoever won.")
        case Why.ENDS_BEFORE_IT_BEGINS:
            return words.say("The last day comes before the first.")
        case Why.MALFORMED:
            return words.say("That does not fit this game.")
        case Why.GAME_OVER:
            return words.say("The game is over.")
        case Why.NOTHING_TO_UNDO:
            return words.say("There is nothing to undo.")
        case Why.NOTHING_TO_REDO:
            return words.say("There is nothing to redo.")
        case Why.NO_SUCH_ROUND:
            return words.say("That round is no longer on the sheet.")
        case Why.HAS_SCORED:
            return words.say("{name} has a score on the sheet, and so can only leave.", **facts)
        case Why.ONLY_RESULT:
            return words.say("That is the game’s only result. Correct it, or delete the game.")
        case Why.CONTRADICTS_ROUND:
            cause = _would_be(words, refusal.cause)
            return words.say("That contradicts round {round}: {cause}", cause=cause, **facts)
        case Why.CONTRADICTS_CHANGE:
            return words.say(
                "That contradicts a change made at the table before round {round}: {cause}",
                round=int(facts["round"]) + 1,
                cause=_would_be(words, refusal.cause),
            )
        case Why.NOT_CHOSEN:
            return words.say("This version of the game does not count. Choose it to change it.")
        case Why.OVERTAKEN:
            return words.say("The game had just changed, so that tap was not recorded.")
        case Why.RECORDED_ELSEWHERE:
            return words.say("Another device recorded that round first, so yours was not added.")
        case Why.NOT_ALLOWED:
            return words.say("Your code does not let you change the game.")
        case Why.NOT_SAVED:
            reason = _write_fault(words, int(facts["errno"])) or facts["reason"]
            return words.say(
                "Not saved: {reason}. Your entry is kept, so try again.", reason=reason
            )
        case Why.NOT_READ:
            return words.say(
                "Not saved: {path} could not be read, and would be lost. Mend that, and start the "
                "app again.",
                **facts,
            )
        case Why.NEWER_FILE:
            return words.say("Not saved: a newer Table Companion has written that file.")
        case Why.NAME_TAKEN:
            return words.say("There is already a {name}. If it is one person, merge them.", **facts)
        case Why.GAME_NAME_TAKEN:
            return words.say("There is already a game called {name}.", **facts)
        case Why.SAT_TOGETHER:
            return words.say(
                "{name} and {other} sat in the same game, on {date}, so they can’t be one person.",
                **facts,
            )
        case Why.NOT_A_SITE:
            return words.say("That is not a site’s address. It should start with https://")
        case Why.TEXT_TOO_LONG:
            return words.say("That is longer than {limit} characters.", **facts)
        case Why.SCORE_MISSING:
            return words.say("Give {name} a score, as a whole number.", **facts)
        case Why.NOT_A_DATE:
            return words.say("“{text}” is not a date. Write it as 2026-03-06.", **facts)
        case Why.DATE_UNCLEAR:
            return words.say(
                "Day and month can’t be told apart in “{text}”. Write it as 2026-03-06.", **facts
            )
        case Why.DATE_IN_FUTURE:
            return words.say("{date} has not come yet.", **facts)
        case _:
            assert_never(why)


def notice_text(words: Words, notice: Notice) -> str:
    path, detail = notice.path, notice.detail
    match notice.kind:
        case "set_aside":
            return words.say("A damaged file was set aside as {path}.", path=path)
        case "damaged":
            return words.say(
                "{path} is damaged and was skipped ({detail}).", path=path, detail=detail
            )
        case "newer":
            return words.say(
                "{path} is from a newer Table Companion and was left untouched. "
                "Update the app to open it.",
                path=path,
            )
        case "unreadable":
            return words.say("{path} could not be read ({detail}).", path=path, detail=detail)
        case _:
            assert_never(notice.kind)


def no_key_text(words: Words) -> str:
    return words.say("This table opens only with its current code. Ask the host to show it.")


def _write_fault(words: Words, code: int) -> str | None:
    """The usual faults, which the system itself names only in English."""
    if code in (errno.ENOSPC, errno.EDQUOT):
        return words.say("the disk is full")
    if code in (errno.EACCES, errno.EPERM, errno.EROFS):
        return words.say("the data folder can’t be written to")
    return None


def _would_be(words: Words, cause: Refusal | None) -> str:
    """What a correction would make of a later round."""
    match cause:
        case Refusal(why=Why.PLAYER_OUT):
            return words.say("{name} would already be out.", **cause.facts)
        case Refusal(why=Why.PLAYER_AWAY):
            return words.say("{name} would have left.", **cause.facts)
        case Refusal(why=Why.WRONG_TRICKS | Why.IMPOSSIBLE_BID | Why.IMPOSSIBLE_TRICKS):
            return words.say("it would have another number of cards.")
        case Refusal(why=Why.GAME_OVER):
            return words.say("the game would already be over.")
        case _:
            return words.say("other players would be at the table.")
