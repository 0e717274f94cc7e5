"""Erasing for good.

The ids are noted first and a player's own record goes last, so an erasure that was cut short
can be asked for again.
"""

from collections.abc import Collection

from companion.history.erasure import Eraser, version_id
from companion.history.notes import NightNote
from companion.history.roster import Player, Roster
from companion.history.seasons import Season
from companion.history.summary import Summary
from companion.keeper.keeper import Keeper
from companion.keeper.pace import Pace, finish_import
from companion.keeper.saving import saved_or_refused
from companion.scoring.game import Game
from companion.scoring.own_game import OwnGame


async def erase_game(keeper: Keeper, game: Game) -> None:
    """For a deleted one. While another version of it is kept, only this one goes."""
    is_all = all(other.shelf == "deleted" for other in keeper.archive.versions_of(game))
    stored = keeper.stored_game(game.id) or game
    ids = {game.setup.original if is_all else version_id(stored)}
    there = {other.id for other in keeper.archive.games() if other.original not in ids}
    orphans = (n for n in keeper.notebook.notes if game.id in n.games and there.isdisjoint(n.games))
    await erase(keeper, ids | {note.id for note in orphans})


def has_games(keeper: Keeper, player: Player) -> bool:
    """Deleted ones count, since they can be brought back."""
    seated = (result.person for game in keeper.archive.games() for result in game.results)
    return player.id in map(keeper.roster.identity, seated)


async def erase(keeper: Keeper, ids: Collection[str]) -> None:
    """Games, players, or any other records."""
    store, games = keeper.store, list(keeper.archive.games())
    eraser, pace = Eraser.of(ids, keeper.roster.players, games), Pace(lambda *_: None)
    await keeper.erased.add(eraser.ids)
    for game in games:
        await _erase_in(keeper, eraser, game)
        await pace.at("saving", 0)
    notes, own_games, seasons = (
        keeper.notebook.register,
        keeper.catalogue.register,
        keeper.seasons.register,
    )
    await notes.keep_only(eraser.notes(notes.all))
    await own_games.keep_only(eraser.own_games(own_games.all))
    await seasons.keep_only(eraser.seasons(seasons.all))
    async with saved_or_refused(store):
        keeper.settings.forget(eraser)
        store.rewrite_what_is_set_aside(eraser.text)
    await finish_import(keeper, pace)
    await keeper.players.save(Roster(eraser.players(keeper.roster.players)))


async def erase_everything(keeper: Keeper) -> None:
    """But for the language, the theme and the site's address."""
    records: tuple[Player | NightNote | OwnGame | Season, ...] = (
        *keeper.players.everyone().players,
        *keeper.notebook.notes,
        *keeper.catalogue.own.values(),
        *keeper.seasons.register.all,
    )
    ids = {record.id for record in records} | {game.original for game in keeper.archive.games()}
    await keeper.erased.add(ids, with_everything=True)
    try:
        async with saved_or_refused(keeper.store):
            keeper.store.destroy_the_history()
            keeper.settings.forget_everything()
    finally:
        keeper.read_again()


async def _erase_in(keeper: Keeper, eraser: Eraser, summary: Summary) -> None:
    async with saved_or_refused(keeper.store):
        is_named = eraser.people and eraser.may_be_in(keeper.store.games.text_of(summary))
    if (is_named or eraser.may_take(summary.original)) and (game := keeper.stored_game(summary.id)):
        if (left := eraser.game(game)) is None:
            await keeper.drop(game)
        elif left is not game:
            await keeper.take_in(left)
