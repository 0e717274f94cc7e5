"""Writes that check, save and notify; drafts; and what is remembered."""

from asyncio import run

import pytest

from companion.play.guide import Position, Progress
from companion.scoring.draft import Draft
from companion.scoring.log import Leave, Rename, Undo
from companion.scoring.refusal import Refusal, Why
from tests.support.games import LIVES, A, B, C, lost, order, person, scores
from tests.support.keepers import opened

NEWER = '{"format": {"1": {"version": 99}}}'


def started(keeper, names=("Anna", "Bo", "Cilla"), game_id="g", **options):
    people = [keeper.roster.person(name) for name in names]
    return run(keeper.start(game_id, LIVES, LIVES.defaults | options, people, A))


def names(keeper):
    return sorted(known.name for known in keeper.roster.people)


def test_a_double_tap_records_one_round(data):
    keeper = opened(data)
    game = started(keeper)
    run(keeper.write(game, lost(A, B)))
    with pytest.raises(Refusal) as refused:
        run(keeper.write(game, lost(A, B)))
    assert refused.value.why is Why.OVERTAKEN
    assert scores(opened(data).game("g")) == [3, 2, 3]


def test_a_double_tap_starts_one_game(data):
    keeper = opened(data)
    assert started(keeper) == started(keeper)
    assert len(opened(data).in_play()) == 1


def test_listeners_hear_of_a_round_only_once_it_is_on_disk(data):
    keeper, heard = opened(data), []
    game = started(keeper)
    unsubscribe = keeper.subscribe(lambda: heard.append(opened(data).game("g").table.rounds))
    game = run(keeper.write(game, lost(A, B)))
    unsubscribe()
    run(keeper.write(game, lost(B, B)))
    assert heard == [1]


def test_a_draft_outlives_a_restart_and_a_rename_on_its_own_device(data):
    keeper = opened(data)
    game = started(keeper)
    run(keeper.keep_draft(game, "host", Draft({B: -1})))
    game = run(keeper.write(game, Rename(A, person("Ann"))))
    assert opened(data).draft(game, "host") == Draft({B: -1})
    assert opened(data).draft(game, "phone") == Draft()


def test_taps_are_taken_back_one_by_one_also_after_a_restart(data):
    keeper = opened(data)
    game = started(keeper)
    for draft in (Draft({B: -1}), Draft({B: -1, C: -1})):
        run(keeper.keep_draft(game, "host", draft))
    for expected in (Draft({B: -1}), Draft(), Draft()):
        run(opened(data).take_back_tap(game, "host"))
        assert opened(data).draft(game, "host") == expected


def test_the_guide_stays_on_over_a_restart_and_starts_each_round_afresh(data):
    keeper = opened(data)
    game, progress = started(keeper), Progress(position=Position(A, "turns", C, brief=True))
    run(keeper.toggle_guide(game, "host"))
    run(keeper.keep_progress(game, "host", progress))
    assert opened(data).progress(game, "host") == progress
    game = run(keeper.write(game, lost(A, B)))
    assert opened(data).progress(game, "host") == Progress(position=Position(brief=True))
    assert opened(data).is_guided(game, "host")
    assert not opened(data).is_guided(game, "phone")


def test_with_the_guide_off_undo_passes_over_its_steps(data):
    keeper = opened(data)
    game = started(keeper)
    run(keeper.keep_draft(game, "host", Draft({B: -1})))
    run(keeper.keep_progress(game, "host", Progress(Draft({B: -1}), Position(A, "scoring"))))
    run(keeper.take_back_tap(game, "host"))
    assert keeper.draft(game, "host") == Draft()


def test_a_recorded_draft_never_comes_back(data):
    keeper = opened(data)
    game = started(keeper)
    run(keeper.keep_draft(game, "host", Draft({B: -1})))
    game = run(keeper.write(game, lost(A, B)))
    assert opened(data).draft(game, "host") == Draft()
    assert opened(data).draft(run(keeper.write(game, Undo())), "host") == Draft()


def test_a_name_means_the_same_person_next_time(data):
    first = started(opened(data), ("Åsa", "Bo", "Cilla"))
    second = started(opened(data), ("a\u030aSA", "David", "BO"), "h")
    assert second.setup.people[::2] == first.setup.people[:2]
    assert opened(data).preferences.crowd == ("Åsa", "David", "Bo")


def test_a_rename_and_its_undo_reach_the_known_players(data):
    keeper = opened(data)
    game = started(keeper)
    game = run(keeper.write(game, Rename(B, keeper.roster.renamed(game.setup.people[B], "Bosse"))))
    assert names(opened(data)) == ["Anna", "Bosse", "Cilla"]
    run(keeper.write(game, Undo()))
    assert names(opened(data)) == ["Anna", "Bo", "Cilla"]


def test_renaming_to_a_known_player_gives_them_the_seat(data):
    keeper = opened(data)
    anna = started(keeper).setup.people[A]
    typo = started(keeper, ("Ana", "Bo", "Cilla"), "h").setup.people[A]
    assert keeper.roster.renamed(typo, "anna") == anna


def test_a_rematch_seats_those_present_with_the_same_options(data):
    keeper = opened(data)
    game = started(keeper, "ABCD", lives=1)
    for action in (lost(A, A), Leave(C), lost(B, B)):
        game = run(keeper.write(game, action))
    rematch = run(keeper.rematch("h", game))
    assert (order(rematch), scores(rematch)) == ("ABD", [1, 1, 1])
    assert rematch.table.seat(rematch.table.dealer).name == "D"


def test_newer_side_files_are_left_untouched_and_the_game_goes_on(data):
    data.mkdir()
    paths = [data / "players.json", data / "preferences.json"]
    for path in paths:
        path.write_text(NEWER)
    keeper = opened(data)
    started(keeper)
    assert sorted(notice.path for notice in keeper.notices()) == paths
    assert [path.read_text() for path in paths] == [NEWER, NEWER]
    assert len(opened(data).in_play()) == 1


def test_a_game_file_that_turns_newer_is_not_overwritten(data):
    keeper = opened(data)
    game = started(keeper)
    (path := data / "playing" / "g.json").write_text(NEWER)
    with pytest.raises(Refusal) as refused:
        run(keeper.write(game, lost(A, B)))
    assert (refused.value.why, path.read_text()) == (Why.NEWER_FILE, NEWER)
