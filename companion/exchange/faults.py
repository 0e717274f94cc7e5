"""Why a file can't be imported, as a value that `words` puts into a language."""

from enum import Enum, auto

from companion.scoring.refusal import Refusal

MEGABYTE = 2**20


class Fault(Enum):
    """The kinds of thing that can be wrong with a file."""

    EMPTY = auto()
    NOT_TEXT = auto()
    WRONG_ENCODING = auto()
    TOO_LARGE = auto()
    IS_XML = auto()
    IS_PDF = auto()
    OLD_WORKBOOK = auto()
    NOT_A_WORKBOOK = auto()
    # A workbook, or BG Stats
    UNPACKS_TOO_LARGE = auto()
    NO_SUCH_SHEET = auto()
    NO_STORED_VALUE = auto()
    BAD_EXPORT = auto()
    NO_PLAYS = auto()
    # A backup
    NOT_A_BACKUP = auto()
    CUT_OFF = auto()
    NOT_JSON = auto()
    NEWER = auto()
    TOO_MANY_GAMES = auto()
    TOO_DEEP = auto()
    DAMAGED = auto()
    PART_TOO_LARGE = auto()
    # A link
    NOT_A_LINK = auto()
    LINK_DAMAGED = auto()
    LINK_TOO_LARGE = auto()
    # A sheet
    SHORT_LAST_ROW = auto()
    NO_SUCH_COLUMN = auto()
    WHICH_GAME = auto()
    UNKNOWN_GAME = auto()
    NOT_WHOLE = auto()
    NO_NAME = auto()
    NO_RESULT = auto()
    IS_STANDINGS = auto()
    NO_HEADER = auto()
    NO_ROUNDS = auto()
    COLUMN_TWICE = auto()
    NAMELESS_COLUMN = auto()
    BAD_CELL = auto()
    BAD_ROUND_NUMBER = auto()
    ROUNDS_START_OVER = auto()
    UNKNOWN_DEALER = auto()
    TOTAL_DISAGREES = auto()
    NOBODY_LOST = auto()
    WRONG_WAY = auto()
    AGAINST_THE_RULES = auto()


class Unreadable(Exception):
    """A file that can't be imported. A sheet's facts include the `row`, and any `player`."""

    def __init__(self, fault: Fault, cause: Refusal | None = None, **facts: int | str) -> None:
        super().__init__(fault.name, facts)
        self.fault = fault
        self.cause = cause
        self.facts = facts

    @property
    def reach(self) -> tuple[int, bool]:
        """How far a reading of a sheet came. The furthest is likeliest to be the one meant."""
        return int(self.facts.get("row", 0)), self.fault is not Fault.BAD_CELL
