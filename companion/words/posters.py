"""A night, a game or a season in words and figures, for a picture or a text."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from companion.history.dates import date_of
from companion.history.league import Account, Rung
from companion.history.nights import Night
from companion.history.roster import Roster
from companion.history.seasons import Season, SeasonTable
from companion.history.summary import Summary
from companion.scoring.standings import ranked
from companion.words.history import (
    champion_text,
    day_text,
    games_text,
    night_facts,
    percent,
    places_text,
    result_text,
    wins_text,
)
from companion.words.language import Words
from companion.words.names import or_guest
from companion.words.scores import brief_score, rounds_text, score_text, unit_heading
from companion.words.seasons import season_dates, season_headline, waiting_text

# In a cell, it is drawn as a crown.
WON = "♛"
_MOST_ROWS, _MOST_LINES = 30, 8


class PosterRow(NamedTuple):
    """A player's row. `color` is their number in the palette, and `aside` stands by their name."""

    place: str
    name: str
    color: int
    cells: tuple[str, ...]
    aside: str = ""


@dataclass(frozen=True)
class Poster:
    """A headline over a table of players. `lines` go under it, and `as_text` says it all."""

    title: str
    date: str
    headline: str
    facts: str
    columns: tuple[str, ...]
    rows: tuple[PosterRow, ...]
    lines: tuple[str, ...]
    as_text: str


def night_poster(
    words: Words,
    night: Night,
    roster: Roster,
    written: tuple[str, str],
    is_over: bool,
    most_columns: int,
) -> Poster:
    """`written` is its title and note. Each game has a column, where there is room for that."""
    games, rungs = [game for game in reversed(night.games) if game.counts], night.standings(roster)
    told = [f"{words.pick(game.names)}: {places_text(words, game, roster)}" for game in games]
    if len(contests := [game for game in games if _had_opponents(game)]) <= most_columns:
        columns = tuple(words.pick(game.names) for game in contests)
        rows = [_row(roster, rung, [_place(g, rung, roster) for g in contests]) for rung in rungs]
        lines = [line for line, game in zip(told, games, strict=True) if not _is_shown(game)]
    else:
        columns, lines = _league_columns(words), _the_first(words, told, _MOST_LINES)
        rows = [_row(roster, rung, _figures(words, rung.account)) for rung in rungs]
    facts, *deepest = night_facts(words, night, roster)
    (title, note), day = written, day_text(words, night.date)
    headline = champion_text(words, night, roster, is_over)
    ranking = [f"{n}. {a.person.name}, {wins_text(words, a.wins)}" for n, a in rungs if a.games]
    text = _text([_joined(title, day), headline, facts, *deepest], ranking, told, [note])
    lines = [*_beyond(words, rows), *lines, *deepest, note and f"“{note}”"]
    return Poster(title, day, headline, facts, columns, (*rows[:_MOST_ROWS],), (*lines,), text)


def game_poster(words: Words, game: Summary, roster: Roster) -> Poster:
    name, day = words.pick(game.names), day_text(words, date_of(game.played_at))
    headline, facts = (
        result_text(words, game, roster),
        rounds_text(words, game.rounds) if game.rounds else "",
    )
    results = ranked(game.players or game.results)
    has_scores = any(result.score is not None for result in results)
    rows, ranking = [], []
    for result in results:
        person, place = roster.who(result), str(result.place or "")
        score = "" if result.score is None else brief_score(game.unit, result.score)
        called = or_guest(words, person.name)
        rows.append(PosterRow(place, called, roster.color(person), (score,) if has_scores else ()))
        said = _joined(called, score_text(words, game.unit, result.score))
        ranking.append(f"{place}. {said}" if place else said)
    columns = (unit_heading(words, game.unit),) if has_scores else ()
    text, lines = _text([_joined(name, day), headline, facts], ranking), _beyond(words, rows)
    return Poster(name, day, headline, facts, columns, (*rows[:_MOST_ROWS],), (*lines,), text)


def season_poster(
    words: Words, season: Season, table: SeasonTable, roster: Roster, today: date
) -> Poster:
    dates, waiting = season_dates(words, season, table), waiting_text(words, season, table, roster)
    headline, rows, ranking = season_headline(words, season, table, roster, today), [], []
    for rung in table.rungs:
        account, moved = rung.account, table.movement(rung)
        aside = f"{moved:+}".replace("-", "−") if moved else ""
        rows.append(_row(roster, rung, _figures(words, account))._replace(aside=aside))
        said = words.say(
            "{wins} in {games}, {share} beaten",
            wins=wins_text(words, account.wins),
            games=games_text(words, account.games),
            share=percent(words, account.share),
        )
        ranking.append(f"{rung.place}. {account.person.name}{aside and f' ({aside})'}, {said}")
    by_wins = season.ranks_by == "wins"
    facts = words.say("By wins") if by_wins else words.say("By the share of opponents beaten")
    text = _text([_joined(season.name, dates), headline, facts], ranking, [waiting])
    columns, lines = _league_columns(words), (*_beyond(words, rows), waiting)
    return Poster(season.name, dates, headline, facts, columns, (*rows[:_MOST_ROWS],), lines, text)


def _row(roster: Roster, rung: Rung, cells: Sequence[str]) -> PosterRow:
    person, has_place = rung.account.person, rung.account.games > 0
    return PosterRow(str(rung.place) * has_place, person.name, roster.color(person), tuple(cells))


def _place(game: Summary, rung: Rung, roster: Roster) -> str:
    own = (r for r in game.players if roster.identity(r.person) == rung.account.person.id)
    if (result := next(own, None)) is None:
        return ""
    return WON if result.won else str(result.place or "–")


def _is_shown(game: Summary) -> bool:
    """Whether its column tells who won."""
    return _had_opponents(game) and any(result.won for result in game.known_players)


def _had_opponents(game: Summary) -> bool:
    return any(result.beaten is not None for result in game.results)


def _league_columns(words: Words) -> tuple[str, ...]:
    return words.say("Games"), words.say("Wins"), words.say("Beaten")


def _figures(words: Words, account: Account) -> list[str]:
    share = percent(words, account.share) if account.games else "–"
    return [str(account.games), str(account.wins), share]


def _the_first(words: Words, lines: list[str], most: int) -> list[str]:
    more = len(lines) - most
    return [*lines[:most], words.say("and {n} more", n=more)] if more > 0 else lines


def _beyond(words: Words, rows: Sequence[PosterRow]) -> list[str]:
    return [words.say("and {n} more", n=len(rows) - _MOST_ROWS)] if len(rows) > _MOST_ROWS else []


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _text(*paragraphs: Sequence[str]) -> str:
    return "\n\n".join(filter(None, ("\n".join(filter(None, lines)) for lines in paragraphs)))
