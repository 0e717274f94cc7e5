"""What all the pages of one running app share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from companion.keeper.keeper import Keeper
from companion.keeper.reminder import Reminder
from companion.keeper.sharing import Sharing


@dataclass(frozen=True)
class SiteNews:
    """What the offline site's page knows about itself and its browser.

    An app that is not offline either `lacks_room`, or could not be fetched whole.
    """

    is_offline: bool = False
    lacks_room: bool = False
    is_at_risk: bool = False
    is_installed: bool = False
    is_apple: bool = False
    can_install: bool = False
    has_update: bool = False


class Site:
    """The browser that the offline site runs in, at its `address`.

    `tell` reaches its page, with the kind of request and any detail.
    """

    def __init__(
        self,
        keeper: Keeper,
        address: str,
        tell: Callable[..., None],
        update: Callable[[], Awaitable[None]],
    ) -> None:
        self.news = SiteNews()
        self.reminder = Reminder(keeper)
        self.address = address
        self.tell = tell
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

    @property
    def site_address(self) -> str | None:
        """Where links lead."""
        return self.site.address if self.site else self.keeper.settings.preferences.site_address
