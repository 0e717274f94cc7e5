"""Who was in a sheet's game. Whoever has no entry was not, where a blank says nothing else."""

from collections.abc import Sequence

from companion.exchange.sheets.lines import Line
from companion.scoring.definition import Definition


def with_entries(rounds: Sequence[Line]) -> list[int]:
    columns = range(len(rounds[0].cells))
    return [column for column in columns if any(line.cells[column] is not None for line in rounds)]


def may_be_a_result(definition: Definition, rounds: Sequence[Line], filled: Sequence[int]) -> bool:
    """Whether the blank columns could be those of players who never lost, or won every round."""
    cells = {line.cells[column] for line in rounds for column in filled}
    if definition.unit in ("lives", "losses") or definition.one_value:
        return 0 not in cells
    is_alone = len(rounds[0].cells) - len(filled) == 1
    return definition.round_winners and is_alone and cells.isdisjoint(("won", 0, None))
