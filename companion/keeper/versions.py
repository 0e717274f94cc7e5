"""Storing the versions of a game, and choosing between them."""

from collections.abc import Iterable

from companion.history.story import story_of
from companion.history.versions import Choice, Versions
from companion.keeper.keeper import Keeper
from companion.scoring.game import Game
from companion.scoring.log import Shelve
from companion.scoring.refusal import Refusal, Why


def stored_versions(keeper: Keeper, original: str, ids: Iterable[str]) -> Versions:
    return Versions(original, list(filter(None, map(keeper.stored_game, ids))))


def _versions_of(keeper: Keeper, game: Game) -> Versions:
    ids = (version.id for version in keeper.archive.versions_of(game))
    return stored_versions(keeper, game.setup.original, ids)


async def replace_game(keeper: Keeper, old: Game, new: Game) -> None:
    before = _versions_of(keeper, old)
    with_it = Versions(before.original, [*before.games, new])
    await store_versions(keeper, before, with_it.after_choosing(new, "instead"))


async def choose_version(keeper: Keeper, seen: Game, choice: Choice) -> Game:
    """Gives a version that then counts: the one `seen`, unless that was turned down."""
    before = _versions_of(keeper, seen)
    if (game := keeper.stored_game(seen.id)) is None or game.head != seen.head:
        raise Refusal(Why.OVERTAKEN)
    after = before.after_choosing(game, choice)
    await store_versions(keeper, before, after)
    keeper.notify()
    chosen = after.stories[story_of(game)]
    if choice == "not_at_all":
        return next(iter(after.stories.values()))
    return await keeper.write(chosen, Shelve("kept")) if chosen.table.deleted else chosen


async def store_versions(keeper: Keeper, before: Versions, after: Versions) -> None:
    """The original changes last but for the tidying up, so a crash leaves every version stored."""
    stored = {game.id: game for game in before.games}
    for game in sorted(after.games, key=lambda game: game.id == after.original):
        if (old := stored.pop(game.id, None)) != game:
            if old:
                await keeper.notebook.before_moving(old)
            await keeper.take_in(game)
    for spare in stored.values():
        await keeper.drop(spare)
