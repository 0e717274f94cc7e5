"""Nights, past games and statistics in words."""

from collections.abc import Sequence
from datetime import date, datetime

from companion.history.dates import evening_of
from companion.history.filters import Period
from companion.history.nights import Night
from companion.history.roster import Roster
from companion.history.summary import Summary
from companion.scoring.standings import ranked
from companion.words.language import Words
from companion.words.names import short
from companion.words.scores import brief_score, outcome_text, rounds_text, scores_text


def day_text(words: Words, day: date | None) -> str:
    if day is None:
        return words.say("No date")
    weekday = words.say("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()
    months = words.say(
        "January February March April May June July August September October November December"
    ).split()
    return f"{weekday[day.weekday()]} {day.day} {months[day.month - 1]} {day.year}"


def night_name(words: Words, night: Night, now: datetime) -> str:
    if night.is_going_on(now) and evening_of(night.ended_at) == evening_of(now):
        return words.say("Tonight")
    return day_text(words, night.date)


def games_text(words: Words, games: int) -> str:
    return words.plural("{n} game", "{n} games", games)


def wins_text(words: Words, wins: int) -> str:
    return words.plural("{n} win", "{n} wins", wins)


def champion_text(words: Words, night: Night, roster: Roster, now: datetime) -> str:
    champions, most = night.champions(roster)
    if not champions:
        return words.say("No game finished")
    names = words.listed([short(person.name, roster.names) for person in champions], most=3)
    wins = wins_text(words, most)
    if night.is_going_on(now):
        return words.plural(
            "{names} leads with {wins}",
            "{names} lead with {wins} each",
            len(champions),
            names=names,
            wins=wins,
        )
    return words.plural(
        "{names} is champion with {wins}",
        "{names} share the night with {wins} each",
        len(champions),
        names=names,
        wins=wins,
    )


def night_facts(words: Words, night: Night, roster: Roster) -> list[str]:
    games = games_text(words, sum(game.shelf == "kept" for game in night.games))
    # Games from paper and from sheets have a date, but no real time.
    if (night.ended_at - night.began_at).total_seconds() >= 60:
        games += f", {night.began_at:%H:%M}–{night.ended_at:%H:%M}"
    if not (deepest := night.deepest()):
        return [games]
    name, depth = (
        short(roster.who(deepest).name, roster.names),
        brief_score("meters", deepest.score),
    )
    return [games, words.say("{name} sank deepest: {depth}", name=name, depth=depth)]


def result_text(words: Words, game: Summary, roster: Roster) -> str:
    if game.status == "playing":
        return words.say("In play")
    winners = [short(roster.who(winner).name, roster.names) for winner in game.winners]
    return outcome_text(words, game.status, winners)


def game_details(words: Words, game: Summary) -> str:
    players = words.plural("{n} player", "{n} players", len(game.placed or game.results))
    parts = [
        words.pick(game.names),
        players,
        rounds_text(words, game.rounds) if game.rounds else "",
    ]
    if game.shelf == "unsettled":
        parts.insert(0, words.say("Second version, not counted"))
    return " · ".join(filter(None, parts))


def standings_text(words: Words, game: Summary, roster: Roster) -> str:
    return scores_text(
        words, game.unit, [(roster.who(s).name, s.score) for s in ranked(game.results)]
    )


def recap_lines(words: Words, games: Sequence[Summary], roster: Roster) -> list[str]:
    """A line for each game that counts, in the order played."""
    counted = (game for game in reversed(games) if game.counts)
    return [f"{words.pick(game.names)}: {result_text(words, game, roster)}" for game in counted]


def period_text(words: Words, period: Period) -> str:
    if isinstance(period, int):
        return str(period)
    return {
        "ever": words.say("All time"),
        "30 days": words.say("Last 30 days"),
        "12 months": words.say("Last 12 months"),
    }[period]


def percent(words: Words, share: float) -> str:
    return words.say("{n}%", n=int(100 * share + 0.5))


def decimal(words: Words, value: float) -> str:
    whole, tenths = f"{value:.1f}".split(".")
    return words.say("{whole}.{tenths}", whole=whole, tenths=tenths)
