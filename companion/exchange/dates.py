"""Dates as people and spreadsheets write them, in English and Swedish."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from companion.history.dates import UNDATED
from companion.scoring.refusal import Refusal, Why

_MONTHS = (
    *("january januari", "february februari", "march mars", "april", "may maj", "june juni"),
    *("july juli", "august augusti", "september", "october oktober", "november", "december"),
)
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun|mån|tis|ons|tor|fre|lör|sön)[^\W\d]*\.?,? ")
_TIME = re.compile(
    r"(,? (kl\.? )?|(?<=\d)t)\d\d?[:.]\d\d([:.][\d.]+)? ?([ap]m)?(z|[+-]\d\d:?\d\d)?$"
)
_FILLER = re.compile(r"(?<=\d)(st|nd|rd|th|:[ae])\b|\b(den|the|of)\b")
_PART = re.compile(r"[0-9]+|[^\W\d]+")

# Spreadsheets count days from here, and some save a date as that number.
_DAY_ZERO = date(1899, 12, 30)


def read_date(written: str, month_first: bool = False) -> date:
    """`month_first` decides only a date such as 6/3/2026. Raises `Refusal`."""
    found = readings(written)
    if not any(found):
        raise Refusal(Why.NOT_A_DATE, text=written[:40])
    return next(filter(None, found[::-1] if month_first else found))


def read_clear_date(written: str) -> date:
    day = read_date(written)
    if day != read_date(written, month_first=True):
        raise Refusal(Why.DATE_UNCLEAR, text=written[:40])
    return day


def is_month_first(written: Iterable[str]) -> bool | None:
    """None if it matters, and none of these dates shows which comes first."""
    found = [readings(each) for each in set(written)]
    if any(month and not day for day, month in found):
        return True
    if any(day and not month for day, month in found) or all(a == b for a, b in found):
        return False
    return None


def readings(written: str) -> tuple[date | None, date | None]:
    """With the day first, and with the month first."""
    plain = _FILLER.sub(" ", _TIME.sub("", _WEEKDAY.sub("", written.strip().casefold()[:60])))
    match parts := _PART.findall(plain):
        case [digits] if digits.isdecimal() and len(digits) == 8:
            found = _date(digits[:4], digits[4:6], digits[6:])
        case [digits] if digits.isdecimal() and len(digits) == 5:
            found = _DAY_ZERO + timedelta(int(digits))
        case [year, month, day] if len(year) == 4 and year.isdecimal():
            found = _date(year, month, day)
        case [first, second, year] if all(part.isdecimal() for part in parts):
            # 26-03-06 is year first in Sweden, and day first elsewhere.
            if len(year) == 2 and "-" in plain:
                return None, None
            return _date(year, second, first), _date(year, first, second)
        case [first, second, year]:
            found = _date(year, second, first) if first.isdecimal() else _date(year, first, second)
        case _:
            found = None
    return found, found


def month_named(word: str) -> int | None:
    """`word` is in lower case, and may be cut to three letters."""
    for number, names in enumerate(_MONTHS, 1):
        if len(word) >= 3 and any(name.startswith(word) for name in names.split()):
            return number
    return None


def _date(year: str, month: str, day: str) -> date | None:
    if len(year) == 2:
        year = ("19" if year >= "69" else "20") + year
    with suppress(ValueError, OverflowError):
        if len(year) == 4 and int(year) > UNDATED.year:
            return date(int(year), month_named(month) or int(month), int(day))
    return None
