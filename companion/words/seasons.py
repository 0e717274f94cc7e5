"""A season in words."""

from datetime import date

from companion.history.roster import Roster
from companion.history.seasons import Season, SeasonTable
from companion.words.history import games_text, span_text
from companion.words.language import Words
from companion.words.names import short


def season_headline(
    words: Words, season: Season, table: SeasonTable, roster: Roster, today: date
) -> str:
    if not (leaders := table.leaders):
        if today < season.first_day:
            return words.say("It has not begun")
        return words.say("Nobody has a place yet") if table.games else words.say("No games yet")
    names = words.listed([short(account.person.name, roster.names) for account in leaders], most=3)
    if today <= season.last_day:
        return words.plural("{names} leads", "{names} lead", len(leaders), names=names)
    return words.plural("{names} is champion", "{names} are champions", len(leaders), names=names)


def season_dates(words: Words, season: Season, table: SeasonTable) -> str:
    nights = words.plural("{n} night", "{n} nights", table.nights)
    return f"{span_text(words, season.first_day, season.last_day)} · {nights}"


def waiting_text(words: Words, season: Season, table: SeasonTable, roster: Roster) -> str:
    each = [f"{short(a.person.name, roster.names)} ({a.games})" for a in table.waiting]
    games, names = games_text(words, season.least_games), words.listed(each, most=12)
    return words.say("Needs {games}: {names}", games=games, names=names) if each else ""
