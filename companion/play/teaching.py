"""All that the app has for teaching one game."""

from dataclasses import dataclass
from typing import Any

from companion.play.engine import Engine
from companion.play.lesson import Lesson
from companion.play.rulebook import Rulebook


@dataclass(frozen=True, eq=False)
class Teaching:
    """A taught game, by its `key`."""

    key: str
    engine: Engine[Any]
    rulebook: Rulebook
    lesson: Lesson
