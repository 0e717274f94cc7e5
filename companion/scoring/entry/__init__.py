"""The ways of entering a round, one module each, and which of them a table uses."""

from companion.scoring.entry.losers import Losers
from companion.scoring.entry.mode import EntryMode
from companion.scoring.entry.number_each import NumberEach
from companion.scoring.entry.one_loser import OneLoser
from companion.scoring.entry.winner import Winner
from companion.scoring.entry.winner_then_counts import WinnerThenCounts
from companion.scoring.table import Table


def entry_mode(table: Table) -> EntryMode:
    match table.unit:
        case "lives":
            return Losers(table)
        case "losses":
            return OneLoser(table)
        case "wins":
            return Winner(table)
        case _:
            return WinnerThenCounts(table) if table.definition.round_winners else NumberEach(table)
