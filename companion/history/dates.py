"""When a game counts as played."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta

from companion.scoring.refusal import Refusal, Why

# Measured in silence and not by the calendar, since evenings run past midnight.
NIGHT_GAP = timedelta(hours=6)

# Stands for the time of a game whose date nobody knows.
UNDATED = datetime(1900, 1, 1, 12, tzinfo=UTC)

_SMALL_HOURS = timedelta(hours=5)
_EVENING = time(20)
A_MOMENT = timedelta(milliseconds=1)


def is_undated(moment: datetime) -> bool:
    return moment.year == UNDATED.year


def first_of_the_sitting(latest_first: Iterator[datetime]) -> datetime:
    first = next(latest_first)
    for moment in latest_first:
        if first - moment >= NIGHT_GAP:
            break
        first = min(first, moment)
    return first


def evening_of(moment: datetime) -> date:
    """By the clock at the table. The small hours belong to the evening before."""
    return (moment - _SMALL_HOURS).date()


def date_of(moment: datetime) -> date | None:
    return None if is_undated(moment) else evening_of(moment)


def on_the_evening_of(day: date, now: datetime) -> datetime:
    """The time to give a game of which only the date is known."""
    if day > now.date():
        raise Refusal(Why.DATE_IN_FUTURE, date=day.isoformat())
    return min(datetime.combine(day, _EVENING, now.tzinfo), now)


def next_in_line(at: datetime, taken: Iterable[datetime]) -> datetime:
    """Games that are given the same time stay in the order in which they were given it."""
    crowding = (moment for moment in taken if at <= moment < at + timedelta(minutes=1))
    return max((moment + A_MOMENT for moment in crowding), default=at)


def just_after(earlier: datetime | None, now: datetime) -> datetime:
    """The time of a change. It comes after the one that it replaces, whatever the clocks say."""
    return now if earlier is None or earlier < now else earlier + timedelta(microseconds=1)
