"""Backups merge, and a bad one changes nothing."""

import json
import tempfile
from asyncio import run
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.exchange.backup import MAX_GAMES, Backup
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.files import read_incoming
from companion.keeper.past import choose_version
from companion.records.migrate import FORMAT_VERSION
from companion.scoring.log import Correction, Shelve, Undo
from companion.scoring.refusal import Refusal
from tests.support.games import LIVES, A, B, C, lose, lost, new_game, round_id
from tests.support.json_values import JSON_VALUES, containers
from tests.support.keepers import exported, files_in, opened, restored, wins
from tests.support.samples import SAMPLES

SAMPLE = (SAMPLES / f"backup-{FORMAT_VERSION}.json").read_bytes()


def won_by_c():
    return lose(new_game(LIVES, 3, lives=1), A, B)


@pytest.fixture
def devices(tmp_path):
    """Two that hold the same game."""
    one, other = opened(tmp_path / "one", game := won_by_c()), opened(tmp_path / "other")
    restored(other, exported(one))
    return one, other, game


def shelves(keeper):
    return sorted(game.shelf for game in keeper.archive.games())


def test_restoring_twice_changes_nothing(data):
    keeper = opened(data)
    first, after_first = restored(keeper, SAMPLE), files_in(data)
    assert (first.games, first.players, first.notes) == ({"added": 2}, 4, 1)
    again = restored(keeper, SAMPLE)
    assert (again.games, again.players, again.notes) == ({"known": 2}, 0, 0)
    assert files_in(data) == after_first


def test_a_backup_holds_everything_that_it_was_restored_from(data):
    restored(keeper := opened(data), SAMPLE)
    again, sample = json.loads(exported(keeper)), json.loads(SAMPLE)
    assert again | {"made_at": None} == sample | {"made_at": None}


def test_an_old_backup_brings_back_nothing_that_was_undone_deleted_or_renamed(data):
    keeper = opened(data, one := won_by_c(), other := won_by_c())
    run(keeper.archive.annotate(next(keeper.archive.nights()), "Old", ""))
    old = exported(keeper)
    run(keeper.archive.annotate(next(keeper.archive.nights()), "", ""))
    run(keeper.write(one, Undo()))
    run(keeper.write(other, Shelve("deleted")))
    run(keeper.players.rename("id-A", "Anna"))
    before = files_in(data)
    assert restored(keeper, old).games == {"known": 2}
    assert files_in(data) == before


def test_what_happened_later_on_another_device_comes_along(devices):
    one, other, game = devices
    run(other.write(game, Correction(round_id(game, 2), lost(B, C))))
    run(other.players.rename("id-B", "Bo"))
    assert restored(one, exported(other)).games == {"updated": 1}
    assert wins(one) == {"Bo": 1}


def test_two_devices_combine_and_one_name_is_one_player_on_both(tmp_path):
    keepers = [opened(tmp_path / name) for name in ("one", "other")]
    for keeper, game_id, names in zip(keepers, "gh", ("ABC", "aBD"), strict=True):
        people = [keeper.roster.person(name) for name in names]
        game = run(keeper.start(game_id, LIVES, LIVES.defaults | {"lives": 1}, people, A))
        run(keeper.write(game, lost(A, B, C)))
        run(keeper.archive.annotate(next(keeper.archive.nights()), game_id, ""))
    backups = [exported(keeper) for keeper in keepers]
    for keeper, backup in zip(keepers, reversed(backups), strict=True):
        done = restored(keeper, backup)
        assert (done.games, done.players, len(done.matched)) == ({"added": 1}, 1, 2)
        assert list(wins(keeper).values()) == [2]
        assert sorted(keeper.archive.title_and_note(next(keeper.archive.nights()))[0]) == list(
            "  /gh"
        )
    assert wins(keepers[0]) == wins(keepers[1])


def test_namesakes_who_have_shared_a_table_stay_apart(devices):
    one, other, _ = devices
    run(one.players.rename("id-A", "Anna"))
    run(other.players.rename("id-B", "Anna"))
    restored(one, exported(other))
    assert {player.name for player in one.roster.distinct} == {"Anna", "Anna 2", "C"}


@pytest.fixture
def diverged(devices):
    """C has won on one, and B on the other."""
    one, other, game = devices
    run(one.write(game, Correction(round_id(game, 1), lost(A, A))))
    run(other.write(game, Correction(round_id(game, 2), lost(B, C))))
    assert restored(one, exported(other)).games == {"diverged": 1}
    (copy,) = (one.game(g.id) for g in one.archive.games() if g.shelf == "unsettled")
    return one, other, copy


def test_a_diverged_game_is_kept_once_and_outside_the_statistics(diverged):
    one, other, _ = diverged
    assert restored(one, exported(other)).games == {"known": 1}
    assert (shelves(one), wins(one)) == (["kept", "unsettled"], {"C": 1})
    restored(other, exported(one))
    assert (shelves(other), wins(other)) == (["kept", "unsettled"], {"B": 1})


def test_choosing_a_version_settles_it_on_both_devices(diverged):
    one, other, copy = diverged
    old = exported(other)
    run(choose_version(one, copy))
    restored(one, old)
    assert not restored(other, exported(one)).games["diverged"]
    for keeper in (one, other):
        assert (shelves(keeper), wins(keeper)) == (["deleted", "kept"], {"B": 1})


def test_keeping_the_other_version_settles_it_on_both_devices(diverged):
    one, other, copy = diverged
    run(one.write(copy, Shelve("deleted")))
    restored(other, exported(one))
    restored(one, exported(other))
    for keeper in (one, other):
        assert (shelves(keeper), wins(keeper)) == (["deleted", "kept"], {"C": 1})


def test_a_game_deleted_here_and_changed_there_does_not_count_again(devices):
    one, other, game = devices
    run(one.write(game, Shelve("deleted")))
    run(other.write(game, Correction(round_id(game, 2), lost(B, C))))
    restored(one, exported(other))
    assert (shelves(one), wins(one)) == (["deleted", "unsettled"], {})


def test_a_restore_that_is_cut_short_can_be_run_again(tmp_path):
    backup = exported(
        opened(tmp_path / "full", won_by_c(), lose(new_game(LIVES, 3), A), won_by_c())
    )
    keeper = opened(data := tmp_path / "data")
    data.mkdir(exist_ok=True)
    (data / "playing").write_text("in the way")
    with pytest.raises(Refusal):
        restored(keeper, backup)
    (data / "playing").unlink()
    assert restored(opened(data), backup).games["added"] > 0
    assert files_in(data) == files_in(tmp_path / "full") | files_in(data)
    assert len(list(opened(data).archive.games())) == 3


def changed(**changes):
    return json.dumps(json.loads(SAMPLE) | changes).encode()


def with_a_bad_last_game():
    backup = json.loads(SAMPLE)
    backup["games"][-1]["setup"]["id"] = "../../players"
    return json.dumps(backup).encode()


BAD = {
    Fault.EMPTY: lambda: b" \n",
    Fault.NOT_TEXT: lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    Fault.WORKBOOK: lambda: b"PK\x03\x04",
    Fault.NOT_A_BACKUP: lambda: b'[{"games": []}]',
    Fault.CUT_OFF: lambda: SAMPLE[:-200],
    Fault.NOT_JSON: lambda: SAMPLE.replace(b'"log":', b'"log"', 1),
    Fault.NEWER: lambda: changed(version=FORMAT_VERSION + 1, tournaments=[]),
    Fault.TOO_MANY_GAMES: lambda: changed(games=[{}] * (MAX_GAMES + 1)),
    Fault.TOO_DEEP: lambda: b'{"games": [' + b"[" * 100_000,
    Fault.DAMAGED: lambda: changed(players=[{"id": "a", "name": " "}]),
    Fault.DAMAGED_GAME: with_a_bad_last_game,
    Fault.TOO_LARGE: lambda: b"A,B\n" + b"1,W\n" * 2**21,
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_named_for_what_it_is_and_changes_nothing(data, fault):
    keeper = opened(data, won_by_c())
    before = files_in(data)
    with pytest.raises(Unreadable) as unreadable:
        restored(keeper, BAD[fault]())
    assert (unreadable.value.fault, files_in(data)) == (fault, before)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_backup_saved_again_by_an_editor_reads_the_same(tmp_path, encoding):
    tidied = json.dumps(json.loads(SAMPLE), indent=2, sort_keys=True, ensure_ascii=False)
    restored(clean := opened(tmp_path / "clean"), SAMPLE)
    restored(keeper := opened(tmp_path / "data"), tidied.replace("\n", "\r\n").encode(encoding))
    assert list(keeper.archive.games()) == list(clean.archive.games())


def test_wherever_a_backup_is_cut_it_is_known_to_be_cut():
    for length in range(1, len(SAMPLE.rstrip())):
        with pytest.raises(Unreadable) as unreadable:
            Backup(read_incoming(SAMPLE[:length]).text)
        assert unreadable.value.fault is Fault.CUT_OFF, SAMPLE[:length][-30:]


@settings(max_examples=300)
@given(st.data())
def test_whatever_is_changed_in_a_backup_it_is_restored_or_refused_whole(choices):
    backup = json.loads(SAMPLE)
    spot = choices.draw(st.sampled_from(list(containers(backup))))
    keys = list(spot) if isinstance(spot, dict) else range(len(spot))
    spot[choices.draw(st.sampled_from(keys))] = choices.draw(JSON_VALUES)
    with tempfile.TemporaryDirectory() as folder:
        try:
            restored(opened(Path(folder)), json.dumps(backup).encode())
        except Unreadable:
            assert files_in(Path(folder)) == {}
        else:
            keeper = opened(Path(folder))
            assert len(json.loads(exported(keeper))["games"]) == len(backup["games"])
            assert keeper.notices() == []
