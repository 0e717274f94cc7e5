"""A sheet's games with their rounds, as scores for each round or as running totals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.exchange.faults import Unreadable
from companion.exchange.found import Caveat, FoundGame, Reading, Way
from companion.exchange.sheets.cells import Bid
from companion.exchange.sheets.choices import GameFinder
from companion.exchange.sheets.final_scores import settled
from companion.exchange.sheets.game_reader import GameReader
from companion.exchange.sheets.lines import Block
from companion.exchange.sheets.presence import may_be_a_result, with_entries
from companion.scoring.bids import with_the_hands_of
from companion.scoring.definition import MAX_ROUNDS, Definition
from companion.scoring.log import End, Event, Plain, Round, TieBreak
from companion.scoring.names import name_key
from companion.scoring.rules import apply
from companion.scoring.standings import leaders, standings

# A game's opening totals, its sums and its labelled total.
_LINES_OF_NO_ROUND = 3


class RoundsReader:
    """A reading of a sheet that is under way. With `many`, a game can follow one that has ended."""

    def __init__(self, way: Way, is_a_guess: bool, many: bool, finder: GameFinder) -> None:
        self.games: list[FoundGame] = []
        self._way, self._is_a_guess, self._many, self._finder = way, is_a_guess, many, finder
        self._remarks = [Caveat("running_totals")] if way == "running" and is_a_guess else []

    def reading(self) -> Reading:
        own_games = tuple(self._finder.own_games.values())
        return Reading(tuple(self.games), tuple(self._remarks), self._way, own_games=own_games)

    def read(self, block: Block) -> Iterator[int]:
        """Yields the last row of each game."""
        definition = _as_written(self._finder.scored(block.game), block)
        for reader in self._games(definition, block, self._present(definition, block)):
            if reader.rounds:
                self._remarks += reader.remarks
                self.games.append(self._game(reader, block))
            yield reader.row

    def _games(
        self, definition: Definition, block: Block, columns: Sequence[int]
    ) -> Iterator[GameReader]:
        reader, running = None, self._way == "running"
        for index, line in enumerate(block.lines):
            if reader and self._many and reader.table.status != "playing" and not line.is_total:
                yield reader
                reader = None
            if reader is None:
                ends = (*block.lines[index : index + 2], block.lines[-1])
                reader = GameReader(
                    definition, block.names, columns, ends, running, self._is_a_guess
                )
                if len(block.lines) - index > MAX_ROUNDS + _LINES_OF_NO_ROUND:
                    reader.check_that_it_can_end_before(block.lines[index + MAX_ROUNDS])
            reader.add(line)
        if reader:
            yield reader

    def _present(self, definition: Definition, block: Block) -> list[int]:
        everyone = list(range(len(block.names)))
        if not (rounds := [line for line in block.lines if not line.is_total]):
            return everyone
        if (filled := with_entries(rounds)) == everyone:
            return everyone
        is_unclear = may_be_a_result(definition, rounds, filled)
        if is_unclear and not self._is_won_among(definition, filled, block):
            return everyone
        absent = (block.names[column] for column in everyone if column not in filled)
        self._remarks += [Caveat("absent", block.lines[0].row, name) for name in absent]
        return filled

    def _is_won_among(self, definition: Definition, columns: Sequence[int], block: Block) -> bool:
        """In a sheet of many games of lives, that shows that nobody else was in them."""
        if not self._many or definition.scoring != "lives":
            return False
        try:
            return all(g.table.status != "playing" for g in self._games(definition, block, columns))
        except Unreadable:
            return False

    def _game(self, reader: GameReader, block: Block) -> FoundGame:
        table, first = reader.table, block.lines[0]
        names, rounds = [name_key(name) for name in reader.names], [*map(_plain, reader.rounds)]
        game_id, at = self._finder.id_and_time(
            block.day, first.row, table.definition.key, names, rounds
        )
        ending: list[Event] = []
        if not table.counts_lives and table.status == "playing":
            table = apply(table, end := End(counted=True))
            ending.append(end)
        if len(block.lines) == 1 and first.winner and table.status == "finished":
            leading = {row.seat.player for row in leaders(standings(table))}
            winners = settled(leading, [first.winner], reader.names, first.row, self._remarks)
            if len(winners) == 1 < len(leading):
                table = apply(table, tie_break := TieBreak(*winners))
                ending.append(tie_break)
        dealer = reader.rounds[0].dealer
        setup = replace(reader.setup, id=game_id, at=at, options=reader.options, dealer=dealer)
        return FoundGame(setup, (*reader.rounds, *ending), table)


def _plain(played: Round) -> Plain:
    """Stored ids follow from this."""
    bids = [(player, bid, played.tricks[player]) for player, bid in played.bids.items()]
    amounts = sorted(played.amounts.items())
    return played.dealer, bids or amounts, played.winners


def _as_written(definition: Definition, block: Block) -> Definition:
    """A game of bids needs them in the sheet, or else its numbers are simply points."""
    taken = [sum(c.tricks for c in line.cells if isinstance(c, Bid)) for line in block.lines]
    has_bids = any(isinstance(cell, Bid) for line in block.lines for cell in line.cells)
    if not (definition.bidding and has_bids):
        return definition.as_plain_points()
    if definition.bidding == "contract":
        return definition
    return replace(definition, defaults=with_the_hands_of(definition.defaults, taken))
