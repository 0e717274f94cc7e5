"""Why something can't be done, as a value that `words` puts into a language."""

from enum import Enum, auto


class Why(Enum):
    """The kinds of refusal."""

    NAME_BLANK = auto()
    NAME_TOO_LONG = auto()
    NAME_SEATED = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_PLAYERS = auto()
    TOO_MANY_ROUNDS = auto()
    TOO_MANY_MISSED = auto()
    OUT_OF_RANGE = auto()
    NOT_AT_TABLE = auto()
    PLAYER_OUT = auto()
    PLAYER_AWAY = auto()
    NOBODY_LOST = auto()
    NOBODY_LEFT = auto()
    WINNER_MISSING = auto()
    TOO_MANY_WINNERS = auto()
    AMOUNTS_MISSING = auto()
    SUM_TOO_HIGH = auto()
    WRONG_SUM = auto()
    TOO_MANY_LOSERS = auto()
    NOBODY_TOOK_IT = auto()
    BID_MISSING = auto()
    TRICKS_MISSING = auto()
    IMPOSSIBLE_BID = auto()
    IMPOSSIBLE_TRICKS = auto()
    BIDS_ADD_UP = auto()
    WRONG_TRICKS = auto()
    NOBODY_SCORED = auto()
    NEEDS_TWO_TEAMS = auto()
    NEEDS_PAIRS = auto()
    TEAMS_ARE_SET = auto()
    BAD_KEY = auto()
    MALFORMED = auto()
    GAME_OVER = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NO_SUCH_ROUND = auto()
    HAS_SCORED = auto()
    ONLY_RESULT = auto()
    CONTRADICTS_ROUND = auto()
    CONTRADICTS_CHANGE = auto()
    NOT_CHOSEN = auto()
    OVERTAKEN = auto()
    RECORDED_ELSEWHERE = auto()
    NOT_ALLOWED = auto()
    NOT_SAVED = auto()
    NOT_READ = auto()
    NEWER_FILE = auto()
    NAME_TAKEN = auto()
    GAME_NAME_TAKEN = auto()
    SAT_TOGETHER = auto()
    TEXT_TOO_LONG = auto()
    NOT_A_SITE = auto()
    SCORE_MISSING = auto()
    NOT_A_NUMBER = auto()
    NO_WINNER_MARKED = auto()
    ENDS_BEFORE_IT_BEGINS = auto()
    NOT_A_DATE = auto()
    DATE_UNCLEAR = auto()
    DATE_IN_FUTURE = auto()


class Refusal(Exception):
    """A kind of refusal and its facts. A contradiction carries the refusal behind it."""

    def __init__(self, why: Why, cause: "Refusal | None" = None, **facts: int | str) -> None:
        super().__init__(why.name, facts)
        self.why = why
        self.cause = cause
        self.facts = facts


def check_range(value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refusal(Why.OUT_OF_RANGE, low=low, high=high)
