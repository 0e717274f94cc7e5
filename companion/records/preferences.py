"""What the app remembers beside the games."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from companion.scoring.definition import Options
from companion.scoring.draft import Draft

Theme = Literal["light", "dark"]


@dataclass(frozen=True)
class Preferences:
    """None follows the device. `crowd` is who last sat at the table; `options` are by game key."""

    language: str | None = None
    theme: Theme | None = None
    crowd: tuple[str, ...] = ()
    options: Mapping[str, Options] = field(default_factory=dict)


@dataclass(frozen=True)
class KeptDraft:
    """`rounds_logged` counts the rounds in the game's log, undone ones too.

    Recording a round raises that count and so retires the draft in the same write.
    `earlier` is the draft before each of the latest taps, for Undo.
    """

    rounds_logged: int
    draft: Draft
    earlier: tuple[Draft, ...] = ()
