"""Imports in words: what would be added, and what was."""

from companion.exchange.imported import Imported
from companion.history.dates import date_of
from companion.history.roster import Roster
from companion.history.summary import Summary
from companion.history.versions import Arrival
from companion.words.history import day_text, games_text, standings_text
from companion.words.language import Words


def stage_text(words: Words, stage: str) -> str:
    return words.say("Checking…") if stage == "checking" else words.say("Saving…")


def saved_text(words: Words, games: int, name: str) -> str:
    return words.say("Saved {games} as {name}.", games=games_text(words, games), name=name)


def not_moved_text(words: Words, error: OSError) -> str:
    return words.say("The file could not be moved: {reason}.", reason=error.strerror or error)


def imported_texts(words: Words, done: Imported) -> list[str]:
    games = done.games
    changes = [
        (n := games["added"], words.plural("Added {n} game.", "Added {n} games.", n)),
        (
            n := games["updated"],
            words.plural("{n} game was updated.", "{n} games were updated.", n),
        ),
        (
            n := games["diverged"],
            words.plural(
                "{n} game differs from the one here. Both versions are kept, and one is "
                "outside the statistics until you choose, under History.",
                "{n} games differ from those here. Both versions are kept, and one of each is "
                "outside the statistics until you choose, under History.",
                n,
            ),
        ),
        (
            n := done.replaced,
            words.plural(
                "Replaced {n} game. The old one is under Deleted games.",
                "Replaced {n} games. The old ones are under Deleted games.",
                n,
            ),
        ),
        (n := done.players, words.plural("Added {n} player.", "Added {n} players.", n)),
        (
            n := done.notes,
            words.plural("Added {n} note on a night.", "Added {n} notes on nights.", n),
        ),
        (
            n := done.own_games,
            words.plural(
                "{n} game of your own was added or updated.",
                "{n} games of your own were added or updated.",
                n,
            ),
        ),
        (
            n := done.seasons,
            words.plural(
                "{n} season was added or updated.", "{n} seasons were added or updated.", n
            ),
        ),
        (
            bool(erased := _erased_text(words, done)),
            words.say("Erased for good: {what}.", what=erased),
        ),
    ]
    told = [text for count, text in changes if count] or [words.say("Nothing new was added.")]
    return (
        told + _already_here_texts(words, done) + player_texts(words, done) + _matches(words, done)
    )


def preview_texts(words: Words, planned: Imported) -> list[str]:
    told = [text for text, _ in arrival_texts(words, planned)] + other_change_texts(words, planned)
    told += erasure_texts(words, planned)
    return told + player_texts(words, planned) + _matches(words, planned)


def arrival_texts(words: Words, planned: Imported) -> list[tuple[str, Arrival]]:
    games = planned.games
    texts: dict[Arrival, str] = {
        "added": words.plural("Adds {n} game.", "Adds {n} games.", games["added"]),
        "updated": words.plural("Updates {n} game.", "Updates {n} games.", games["updated"]),
        "diverged": words.plural(
            "{n} game was changed in both places. You choose a version afterwards.",
            "{n} games were changed in both places. You choose a version afterwards.",
            games["diverged"],
        ),
    }
    return [(text, arrival) for arrival, text in texts.items() if games[arrival]]


def other_change_texts(words: Words, planned: Imported) -> list[str]:
    deleted = sum(game.shelf == "deleted" for game in planned.arrived.get("updated", ()))
    changes = [
        (
            deleted,
            words.plural(
                "{n} game here is deleted by it.", "{n} games here are deleted by it.", deleted
            ),
        ),
        (n := planned.replaced, words.plural("Replaces {n} game.", "Replaces {n} games.", n)),
        (
            n := planned.notes,
            words.plural(
                "Adds or changes {n} note on a night.", "Adds or changes {n} notes on nights.", n
            ),
        ),
        (
            n := planned.own_games,
            words.plural(
                "Adds or changes {n} game of your own.", "Adds or changes {n} games of your own.", n
            ),
        ),
    ]
    n = planned.seasons
    changes.append(
        (n, words.plural("Adds or changes {n} season.", "Adds or changes {n} seasons.", n))
    )
    return [text for count, text in changes if count] + _already_here_texts(words, planned)


def erasure_texts(words: Words, planned: Imported) -> list[str]:
    what = _erased_text(words, planned)
    said = words.say("Erases for good, as was done where the backup was made: {what}.", what=what)
    return [said] if what else []


def _erased_text(words: Words, done: Imported) -> str:
    games = [games_text(words, done.erases_games)] if done.erases_games else []
    return words.listed([*done.erases_players, *games], most=12)


def player_texts(words: Words, done: Imported) -> list[str]:
    """Every new name is listed, since one that was misread shows nowhere else."""
    new = words.say("New players: {names}.", names=words.listed(done.new_names, done.players))
    return [
        *([new] if done.new_names else []),
        *(words.say("{old} gets the name {new}.", old=old, new=to) for old, to in done.renamed),
        *(words.say("{old} is taken to be {new}.", old=old, new=to) for old, to in done.former),
        *(
            words.say(
                "{name} and {other} sat in the same game, so they are two players again.",
                name=pair.player.name,
                other=pair.other.name,
            )
            for pair in done.separated
        ),
    ]


def twin_text(words: Words, old: Summary, roster: Roster) -> str:
    return words.say(
        "A game with the same date and players is already here: {day}, {scores}.",
        day=day_text(words, date_of(old.played_at)),
        scores=standings_text(words, old, roster),
    )


def _matches(words: Words, done: Imported) -> list[str]:
    taken = (match.names for match in done.matched if match.player.id not in done.apart)
    names = words.listed([" = ".join(dict.fromkeys(pair)) for pair in taken], len(done.matched))
    return [words.say("Taken to be players here: {names}.", names=names)] if names else []


def _already_here_texts(words: Words, done: Imported) -> list[str]:
    remarks = [
        (
            n := done.games["known"],
            words.plural("{n} game was already here.", "{n} games were already here.", n),
        ),
        (
            n := done.deleted,
            words.plural("{n} is under Deleted games.", "{n} are under Deleted games.", n),
        ),
        (
            n := done.erased,
            words.plural(
                "{n} game has been erased for good, and is left out.",
                "{n} games have been erased for good, and are left out.",
                n,
            ),
        ),
        (
            n := done.alike,
            words.plural(
                "{n} has the same players as a game that was here, and its date or scores. If it "
                "is the same game, delete one.",
                "{n} have the same players as games that were here, and their dates or scores. If "
                "they are the same games, delete one of each.",
                n,
            ),
        ),
    ]
    return [text for count, text in remarks if count]


def sample_notes(words: Words) -> list[tuple[str, str]]:
    """Titles and notes for the demo's nights."""
    return [
        (words.say("At the cabin"), words.say("Rain all evening, and cinnamon buns.")),
        (words.say("Birthday cards"), words.say("Whoever sank deepest did the dishes.")),
        (words.say("The power cut"), words.say("Played by candlelight.")),
    ]
