"""What the app remembers beside the games."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from companion.play.guide import Progress
from companion.scoring.options import Options

Theme = Literal["light", "dark"]
TEXT_SIZES = (100, 125, 150, 200)


@dataclass(frozen=True)
class Preferences:
    """The host's choices. None follows the device. `crowd` is who last sat at the table.

    By game key: the `options` last chosen, the games that are `familiar` from a recorded round or
    from the guide, the step of each of the `lessons` to resume at, and by person's id the
    `own_lives` of those who begin with another number than the rest. Links that are made
    away from a site lead to the `site_address`.
    """

    language: str | None = None
    theme: Theme | None = None
    crowd: tuple[str, ...] = ()
    options: Mapping[str, Options] = field(default_factory=dict)
    familiar: tuple[str, ...] = ()
    lessons: Mapping[str, int] = field(default_factory=dict)
    own_lives: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    site_address: str | None = None


@dataclass(frozen=True)
class View:
    """How one device shows the table, which the device itself remembers.

    The table is turned by so many seats. With no `text_size`, in percent, the device's own holds.
    """

    flat: bool = False
    turned: int = 0
    text_size: int | None = None
    aloud: bool = False
    quick: bool = False

    def __post_init__(self) -> None:
        if self.text_size not in (None, *TEXT_SIZES):
            raise ValueError("not a text size")


@dataclass(frozen=True)
class Reminders:
    """The site's reminders, for one browser.

    For this browser alone. No backup is suggested for games from before `backed_up_at`.
    The user has been `warned` once a backup has been saved or put off.
    """

    backed_up_at: datetime
    welcomed: bool = False
    warned: bool = False


@dataclass(frozen=True)
class KeptDraft:
    """A device's draft as it is stored.

    `rounds_logged` counts the rounds in the game's log, undone ones too. Recording a round raises
    that count and so retires the draft in the same write. It is on the table only while the round
    or catch-up that it `follows` is the latest that has not been undone. `earlier` is the progress
    before each of the latest taps, for Undo.
    """

    rounds_logged: int
    progress: Progress
    earlier: tuple[Progress, ...] = ()
    guided: bool = False
    follows: str | None = None
