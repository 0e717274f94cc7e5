"""Random games of bids, limits and keys, against scorers that share no code with the app."""

from itertools import count
from random import Random

import pytest

from tests.support.games import (
    CHICAGO,
    FEMHUNDRA,
    GURKA,
    PLUMP,
    SPADES,
    bid,
    new_game,
    placed,
    press,
    scores,
    sink,
    take,
)

SEEDS = range(25)


def split(tricks, players, random):
    takers = [random.randrange(players) for _ in range(tricks)]
    return [takers.count(player) for player in range(players)]


def played(game, bids, tricks):
    return bid(game, " ".join(f"{b}/{t}" for b, t in zip(bids, tricks, strict=True)))


def places_by(merits):
    return [1 + sum(other > own for other in merits) for own in merits]


@pytest.mark.parametrize("seed", SEEDS)
def test_plump(seed):
    random = Random(seed)
    players, zero = random.randint(3, 10), random.choice([5, 10])
    game, totals, top = (
        new_game(PLUMP, players, zero_bid=zero),
        [0] * players,
        min(10, 52 // players),
    )
    for number, cards in enumerate([*range(top, 1, -1), *[1] * players, *range(2, top + 1)]):
        assert (game.table.status, game.table.dealer) == ("playing", number % players)
        tricks = bids = split(cards, players, random)
        while sum(bids) == cards:
            bids = [random.choice([taken, random.randint(0, cards)]) for taken in tricks]
        for player in range(players):
            if bids[player] == tricks[player]:
                totals[player] += 10 + bids[player] if bids[player] else zero
        assert scores(game := played(game, bids, tricks)) == totals
    assert (game.table.status, placed(game)) == ("finished", places_by(totals))


@pytest.mark.parametrize("seed", SEEDS)
def test_spades(seed):
    random, game, totals, bags = Random(seed), new_game(SPADES, 4), [0, 0], [0, 0]
    while totals[0] == totals[1] or all(-200 < total < 500 for total in totals):
        assert game.table.status == "playing"
        tricks = split(13, 4, random)
        bids = [max(0, taken + random.randint(-2, 1)) for taken in tricks]
        for team in (0, 1):
            contract = taken = extra = 0
            for player in (team, team + 2):
                if bids[player] == 0:
                    totals[team] += -100 if tricks[player] else 100
                    extra += tricks[player]
                else:
                    contract, taken = contract + bids[player], taken + tricks[player]
            if taken >= contract:
                extra += taken - contract
                totals[team] += 10 * contract + extra
            else:
                totals[team] -= 10 * contract
            bags[team] += extra
            while bags[team] >= 10:
                bags[team], totals[team] = bags[team] - 10, totals[team] - 100
        assert scores(game := played(game, bids, tricks)) == totals * 2
    assert (game.table.status, placed(game)) == ("finished", places_by(totals) * 2)


@pytest.mark.parametrize("seed", SEEDS)
def test_gurka(seed):
    random = Random(seed)
    players, limit = random.randint(2, 7), random.choice([21, 30])
    game, totals, lasted, dealer = (
        new_game(GURKA, players, out_at=limit),
        [0] * players,
        [0] * players,
        0,
    )
    left = list(range(players))
    for number in count(1):
        assert (game.table.status, game.table.dealer) == ("playing", dealer)
        value, takers = random.randint(2, 14), random.sample(left, random.choice([1, 1, 2]))
        for player in left:
            totals[player] += value if player in takers else 0
            lasted[player] = number + (totals[player] < limit) / 2
        assert scores(game := take(game, (value, *takers))) == totals
        if len(left := [player for player in left if totals[player] < limit]) < 2:
            break
        dealer = next((player for player in left if player > dealer), left[0])
    assert (game.table.status, placed(game)) == ("finished", places_by(lasted))


@pytest.mark.parametrize("seed", SEEDS)
def test_chicago(seed):
    hands = "Pair,Two pair,Three of a kind,Straight,Flush,Full house,Four of a kind,Straight flush"
    points = {name: n for n, name in enumerate(hands.split(","), 1)}
    points |= {"Chicago": 15, "Chicago failed": -15, "Last trick": 5}
    random = Random(seed)
    game, totals, deals = new_game(CHICAGO, players := random.randint(2, 4)), [0] * players, 0
    while max(totals) < 52:
        assert (game.table.status, game.table.dealer) == ("playing", deals % players)
        player, key = random.randrange(players), random.choice([*points, *["Last trick"] * 3])
        totals[player] += points[key]
        deals += key == "Last trick"
        assert scores(game := press(game, (player, key))) == totals
    assert (game.table.status, placed(game)) == ("finished", places_by(totals))


@pytest.mark.parametrize("seed", SEEDS)
def test_femhundra(seed):
    random = Random(seed)
    game, totals = new_game(FEMHUNDRA, players := random.randint(2, 8)), [0] * players
    while max(totals) < 500:
        assert game.table.status == "playing"
        gains = [5 * random.randint(-12, 30) for _ in totals]
        totals = [total + gain for total, gain in zip(totals, gains, strict=True)]
        assert scores(game := sink(game, gains)) == totals
    assert (game.table.status, placed(game)) == ("finished", places_by(totals))
