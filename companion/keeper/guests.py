"""Which game a guest sees. A phone that keeps score stays with its own, or a tap could stray."""

from collections.abc import Iterator

from companion.keeper.keeper import Keeper
from companion.keeper.sharing import Admission, Device
from companion.scoring.game import Game


def game_for(keeper: Keeper, admission: Admission) -> Game | None:
    """A phone takes up only a game in play. Any other that is on the table, it only watches."""
    shown, device = keeper.on_the_table(), admission.device
    if admission.role != "scorer":
        return shown
    own = next(_games_of(keeper, device), None)
    if shown and shown.table.is_in_play and not (own and own.table.is_in_play):
        take_up(device, own := shown)
    return own or shown


def other_game(keeper: Keeper, device: Device) -> Game | None:
    """The one on the table, or else the one that the phone came from."""
    others = (game for game in (keeper.on_the_table(), *_games_of(keeper, device)) if game)
    return next((g for g in others if g.table.is_in_play and g.id not in device.games[:1]), None)


def take_up(device: Device, game: Game) -> None:
    device.games = tuple(dict.fromkeys((game.id, *device.games)))[:2]


def _games_of(keeper: Keeper, device: Device) -> Iterator[Game]:
    games = map(keeper.game, device.games)
    return (game for game in games if game and game.table.shelf == "kept")
