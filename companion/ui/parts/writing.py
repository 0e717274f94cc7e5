"""A button's way of adding to a game's log."""

from companion.keeper.scorer import Scorer
from companion.scoring.game import Game
from companion.scoring.log import Action
from companion.ui.page.navigator import Navigator


async def write(nav: Navigator, scorer: Scorer, seen: Game, action: Action) -> None:
    await nav.close_after(scorer.write(seen, action))
