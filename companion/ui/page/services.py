"""What all the pages of one running app share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from companion.keeper.keeper import Keeper
from companion.keeper.reminder import Reminder
from companion.keeper.sharing import Sharing


@dataclass(frozen=True)
class SiteNews:
    """What the offline site's page knows about itself and its browser."""

    is_offline: bool = False
    is_installed: bool = False
    is_apple: bool = False
    can_install: bool = False
    has_update: bool = False


class Site:
    """The browser that the offline site runs in."""

    def __init__(
        self, keeper: Keeper, install: Callable[[], None], update: Callable[[], Awaitable[None]]
    ) -> None:
        self.news = SiteNews()
        self.reminder = Reminder(keeper)
        self.install = install
        self.update = update


@dataclass(frozen=True)
class Services:
    """What every page of the app can use.

    `transit` is a folder for files on their way in and out. `language` overrules the stored one.
    """

    keeper: Keeper
    transit: Path
    language: str | None = None
    sharing: Sharing | None = None
    site: Site | None = None
