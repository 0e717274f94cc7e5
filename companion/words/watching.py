"""What a watcher is told about whose turn it is."""

from typing import NamedTuple

from companion.play.guide import GuideState
from companion.scoring.draft import Draft
from companion.scoring.entry import entry_mode
from companion.scoring.table import Seat, Table
from companion.words.entry import question_text
from companion.words.language import Words
from companion.words.names import called
from companion.words.scores import score_text


class Call(NamedTuple):
    """What a watcher is told of whose turn it is."""

    title: str
    detail: str
    is_yours: bool = False


def call_to(
    words: Words,
    table: Table,
    own: Seat | None,
    guide: GuideState | None,
    bids: Draft | None = None,
) -> Call:
    """Turns are known only while a `guide` follows them. Without one, the first is."""
    is_dealing = guide is None or guide.phase == "deal"
    turn = Draft().starter(table) if guide is None else None if is_dealing else guide.prompt.turn
    question = entry_mode(table).question(bids) if bids and bids.bids else None
    if question:
        is_dealing, turn = False, question.player if question.kind == "bid" else None
    if own is None:
        detail = words.say("Tap your seat, to be told when it is your turn.")
    else:
        score = score_text(words, table.unit, own.score)
        detail = words.say(
            "You are {name}, with {score}.", name=called(table, own.player), score=score
        )
        if is_dealing and own.player == table.dealer:
            return Call(words.say("Your deal"), detail, is_yours=True)
        if own.player == turn:
            first = words.say("You play first this round.")
            return Call(words.say("Your turn"), first if is_dealing else detail, is_yours=True)
    if is_dealing:
        return Call(words.say("{name} deals", name=called(table, table.dealer)), detail)
    if turn is None:
        return Call(words.say("Round {n}", n=table.rounds + 1), detail)
    if question:
        return Call(question_text(words, table, question), detail)
    return Call(words.say("{name} to play", name=called(table, turn)), detail)
