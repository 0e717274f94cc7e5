"""What is erased is in no file, and no backup brings it back."""

import json
from asyncio import run
from datetime import date

import pytest

from companion.history.seasons import Season
from companion.keeper.erasing import erase, erase_everything, erase_game, has_games
from companion.scoring.log import Person, Shelve
from tests.support.games import EVENING, LIVES, METERS, A, B, C, lost, placed
from tests.support.keepers import (
    checked,
    exported,
    imported,
    opened,
    restored,
    scorer_of,
    unheeded,
    wins,
)

NAMES = ["Anna", "Zäta", "Bo"]


def holding(data, text):
    """The files that hold it, however it is spelt there."""
    spellings = (
        text.encode(),
        json.dumps(text)[1:-1].encode(),
        json.dumps(json.dumps(text))[3:-3].encode(),
    )
    files = (path for path in data.rglob("*") if path.is_file())
    return [path.name for path in files if any(s in path.read_bytes() for s in spellings)]


@pytest.fixture
def keeper(data):
    """Zäta is in games, notes, a season, the last crowd and the index, and was once Zeke."""
    keeper = opened(data)
    people = [Person(f"p{n}", name) for n, name in enumerate(["Anna", "Zeke", "Bo"])]
    for game_id in ("won", "open"):
        options = LIVES.defaults | {"lives": 1, "note": "Zäta’s rule"}
        game = run(keeper.start(game_id, LIVES, options, people, A))
        run(keeper.write(game, lost(A, A, C) if game_id == "won" else lost(A, A)))
    run(keeper.players.rename("p1", "Zäta"))
    run(scorer_of(keeper, game).tap(B))
    run(keeper.notebook.annotate(next(keeper.archive.nights()), "At Zäta’s", "Zäta baked."))
    season = Season("cup", "Zäta cup", date(2026, 1, 1), date(2026, 12, 31), EVENING, ("p0", "p1"))
    run(keeper.seasons.save(season))
    assert wins(keeper) == {"Zäta": 1}
    return keeper


def test_a_player_is_in_no_file_and_their_seats_stay(data, keeper):
    older = exported(keeper)
    assert holding(data, "Zäta")
    run(erase(keeper, {"p1"}))
    for _ in range(2):
        assert holding(data, "Zäta") == holding(data, "Zeke") == []
        assert "Zäta".encode() not in exported(keeper) + exported(keeper, "csv")
        keeper = opened(data)
        assert (placed(keeper.game("won")), wins(keeper)) == ([2, 1, 2], {})
        assert [person.name for person in keeper.roster.people] in (["Anna", "Bo"], ["Bo", "Anna"])
        assert restored(keeper, older).players == 0


def test_a_game_in_play_goes_on_without_the_name(data, keeper):
    run(erase(keeper, {"p1"}))
    scorer = scorer_of(opened(data), keeper.game("open"))
    run(scorer.record(scorer.game))
    assert placed(scorer.game) == [3, 2, 1]


def test_a_deleted_game_is_in_no_file_and_stays_away(data, keeper):
    older = exported(keeper)
    run(erase_game(keeper, run(keeper.write(keeper.game("won"), Shelve("deleted")))))
    assert set(holding(data, '"won"')) <= {"erased.json", "nights.json"}
    keeper = opened(data)
    assert restored(keeper, older).erased == 1
    assert [game.id for game in keeper.archive.games()] == ["open"]


def test_an_erased_import_does_not_come_again(data):
    keeper, sheet = opened(data), "Anna,Bo\nW,4\n"
    imported(keeper, sheet, METERS, way="per_round")
    (game,) = keeper.archive.games()
    run(erase_game(keeper, run(keeper.write(keeper.game(game.id), Shelve("deleted")))))
    assert imported(keeper, sheet, METERS, way="per_round").erased == 1
    assert list(keeper.archive.games()) == []


def test_a_backup_takes_an_erasure_to_another_device_and_says_so_first(tmp_path, keeper):
    restored(other := opened(tmp_path / "other"), exported(keeper))
    run(erase(keeper, {"p1"}))
    assert run(checked(other, exported(keeper)).preview((), unheeded)).erases_players == ["Zäta"]
    restored(other, exported(keeper))
    assert holding(tmp_path / "other", "Zäta") == []
    assert exported(other, "csv") == exported(keeper, "csv")


def test_everything_goes_and_takes_nothing_from_another_device(data, tmp_path, keeper):
    restored(other := opened(tmp_path / "other"), older := exported(keeper))
    run(erase_everything(keeper))
    restored(other, exported(keeper))
    restored(keeper := opened(data), older)
    assert [holding(data, name) for name in NAMES] == [[]] * 3
    assert (list(keeper.archive.games()), keeper.seasons.kept) == ([], [])
    assert wins(other) == {"Zäta": 1}


def test_a_player_with_no_games_is_simply_deleted(data, keeper):
    run(keeper.players.save(keeper.roster.knowing([Person("p9", "Zorro")])))
    assert [has_games(keeper, keeper.roster.player(key)) for key in ("p9", "p1")] == [False, True]
    run(erase(keeper, {"p9"}))
    assert holding(data, "Zorro") == []
