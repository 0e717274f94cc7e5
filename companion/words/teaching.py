"""What the taught games all say."""

from collections.abc import Collection

from companion.play.guide import GuideState
from companion.play.scene import LEARNER, NAMES
from companion.words.language import Words
from companion.words.names import called


def seat_name(words: Words, player: int) -> str:
    """At a made-up table."""
    return words.say("You") if player == LEARNER else NAMES[player]


def seat_names(words: Words, players: Collection[int]) -> str:
    """The learner first."""
    return words.listed([seat_name(words, p) for p in sorted(players, key=lambda p: p != LEARNER)])


def name_at(at: GuideState, player: int | None) -> str:
    """At a real table. Empty for nobody."""
    return called(at.table, player) if player is not None and player in at.table.names else ""


def common_answers(words: Words) -> dict[str, str]:
    return {"next": words.say("Next"), "score": words.say("To scoring")}


def catching_up_tip(words: Words, at: GuideState) -> str:
    if at.prompt.turn is None:
        return ""
    return words.say("Ahead of the guide? Tap whoever plays now.")
