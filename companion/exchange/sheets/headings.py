"""What a column's heading says that it holds, in English and Swedish."""

import re
from collections.abc import Mapping
from typing import Literal

from companion.scoring.names import name_key

# A `match` tells one game from the next, and a `game` names which game it is.
Role = Literal[
    "player",
    "name",
    "score",
    "place",
    "winner",
    "team",
    "bid",
    "tricks",
    "round",
    "match",
    "game",
    "date",
    "dealer",
    "ignored",
]

TOTALS = ("total", "totals", "totalt", "sum", "summa", "grand total", "totalsumma")
# Rows that are worked out from the others, and can't be checked as a total can.
SUMMARIES = ("average", "avg", "mean", "snitt", "medel", "wins", "vinster", "subtotal", "delsumma")

_WORDS: Mapping[Role, str] = {
    "round": "round|rounds|rnd|rd|hand|deal|#|no|runda|rond|omgång|omgang|omg|giv|nr",
    "dealer": "dealer|givare",
    "date": "date|datum|date played|play date|played on|speldatum",
    "game": "game|games|spel|match|parti|game name|board game|title|spelnamn|titel|"
    "which game|vilket spel",
    "match": "play|session",
    "name": "player|players|name|who|player name|participants|spelare|namn|deltagare|vem",
    "score": (
        "score|scores|points|pts|final score|total score|total points|"
        "poäng|resultat|slutpoäng|net|netto"
    ),
    "place": "place|rank|position|placing|placement|plats|placering",
    "winner": "winner|winners|won|win|won by|is winner|result|vinnare|vann|vinst|segrare",
    "team": "team|lag",
    "bid": "bid|bids|bud",
    "tricks": "tricks|taken|tricks taken|stick",
    "ignored": (
        "note|notes|comment|comments|remark|remarks|anteckning|anteckningar|kommentar|kommentarer|"
        "övrigt|id|index|row|rad|year|år|month|månad|week|vecka|season|säsong|time|tid|duration|"
        "minutes|minuter|length|location|venue|trump|trumf|cards|kort|rating|betyg|average|avg|"
        "snitt|check|checksum|kontroll|diff|margin|player count|number of players|"
        "antal|antal spelare|wins|vinster|losses|pot|pott|stake|insats|buy-in|cash-out"
    ),
}
_ROLE_OF = {word: role for role, words in _WORDS.items() for word in words.split("|")}
_NUMBER_OF = re.compile(r"(.+?) ?(id|no|nr|number|num|nummer|#)")
_NUMBERED = re.compile(r"(?:(\D+?) ?)?#?([0-9]{1,4})")
_ORDINAL = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th|:?[ae]|\.)?(?: (?:place|plats))?")
_PLACES = ("first etta", "second runner-up tvåa", "third trea", "fourth fyra", "fifth femma")
_SEATS = (
    *("loser", "losers", "last", "förlorare", "sist", "home", "away", "hemma", "borta"),
    *("opponent", "opponents", "motståndare", "others", "other players", "övriga"),
)
_BESIDE_A_PLAYER = re.compile(r".+ (total|totalt|summa|bid|bud|tricks|stick)|total .+|.*\(\d-\d+\)")
_AFTER_A_NAME = re.compile(r"(['’]s)? (score|points|pts|poäng)$", re.IGNORECASE)


def label(written: str) -> str:
    """As in Game ID, game_id or GameID."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", written)
    return name_key(spaced).rstrip(":.?")


def role_named(heading: str) -> Role | None:
    if (said := label(heading)) in TOTALS:
        return "score"
    if said not in _ROLE_OF and (numbers := _NUMBER_OF.fullmatch(said)):
        role = _ROLE_OF.get(numbers[1])
        return "match" if role == "game" else role
    return _ROLE_OF.get(said)


def is_an_id(heading: str) -> bool:
    return _NUMBER_OF.fullmatch(label(heading)) is not None and label(heading) not in _ROLE_OF


def numbered(written: str) -> tuple[Role | None, int] | None:
    """Of Round 3, R3, Player 2 or plain 3: what is numbered, where that is known."""
    if not (found := _NUMBERED.fullmatch(label(written))):
        return None
    role = "round" if found[1] in ("r", "h") else _ROLE_OF.get(found[1] or "")
    return (role, int(found[2])) if role or not found[1] else None


def place_named(heading: str) -> int | None:
    said = label(heading).removesuffix(" place")
    if found := _ORDINAL.fullmatch(said):
        return int(found[1]) or None
    return next((n for n, words in enumerate(_PLACES, 1) if said in words.split()), None)


def is_a_seat(heading: str) -> bool:
    """Whether it can be one of several columns of names, such as Player 2, 3rd or Loser."""
    said = label(heading)
    is_numbered = re.match(r"(player|name|spelare|namn|p) ?[0-9]{1,2}( name)?$", said)
    return bool(is_numbered or place_named(heading) or said in _SEATS)


def is_nobodys_scores(heading: str) -> bool:
    """Such as Anna total, beside Anna; or a question on a form."""
    return heading.endswith("?") or _BESIDE_A_PLAYER.fullmatch(label(heading)) is not None


def player_named(heading: str) -> str:
    return _AFTER_A_NAME.sub("", heading.removeprefix("'"))


def mentions_a_score(heading: str) -> bool:
    return re.search(r"score|points|\bpts|poäng", label(heading)) is not None
