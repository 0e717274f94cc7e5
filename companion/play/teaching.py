"""All that the app has for teaching one game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from companion.play.engine import Engine
from companion.play.lesson import Lesson
from companion.play.rulebook import Rulebook
from companion.play.run_through import RunThrough
from companion.play.wording import Wording
from companion.scoring.definition import Definition
from companion.scoring.options import Options
from companion.scoring.table import Table


@dataclass(frozen=True, eq=False)
class Teaching:
    """A taught game, by its `key`."""

    key: str
    engine: Engine[Any]
    rulebook: Rulebook
    lesson: Lesson
    run_through: RunThrough

    def lesson_under(self, definition: Definition, options: Options) -> Lesson:
        chosen = {f"chosen_{key}": value for key, value in options.items()}
        options = {**options, **self.lesson.options}
        facts = {**options, **chosen}
        wording = Wording.of(definition, facts, definition.min_players, self.rulebook.terms)
        return Lesson(wording.applied(self.lesson.steps), options)

    def run_through_at(self, table: Table, names: Sequence[str]) -> RunThrough:
        """`names` are those of its cast."""
        wording = Wording.of(table.definition, table.options, len(names), self.rulebook.terms)
        roles = dict(zip(("first", "second", "third"), names, strict=False), dealer=names[-1])
        return wording.knowing(roles, {}).applied(self.run_through)
