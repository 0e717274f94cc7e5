"""The CSV export, as a spreadsheet will read it."""

import csv
import io

import pytest

from companion.exchange.csv_export import as_text
from companion.scoring.log import End, Shelve
from companion.system import separator_in
from tests.support.games import LIVES, METERS, OUT, A, W, do, lose, new_game, sink
from tests.support.keepers import exported, opened


def rows(content, delimiter=","):
    assert content.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter=delimiter))


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("sv", ";")])
def test_there_is_a_row_for_each_player_and_round(data, language, delimiter):
    game = sink(new_game(METERS, ['Åsa; "Ö", ä', "=1+1", "Bo"]), (W, 4, 7), (3, W, OUT))
    deleted = do(lose(new_game(LIVES, 3), A), Shelve("deleted"))
    keeper = opened(data, do(game, End(counted=True)), deleted)
    found = rows(exported(keeper, "csv", language, delimiter), delimiter)
    columns = ("round", "player", "part", "amount", "score", "won_round", "final_place")
    assert [[row[column] for column in columns] for row in found[3:]] == [
        ["2", 'Åsa; "Ö", ä', "played", "3", "3", "0", "1"],
        ["2", "'=1+1", "played", "0", "4", "1", "2"],
        ["2", "Bo", "sat_out", "2", "9", "0", "3"],
    ]
    assert (found[3]["dealer"], found[3]["date"]) == ("'=1+1", "2026-03-06 19:02")


def test_a_lost_life_is_a_number(data):
    found = rows(exported(opened(data, lose(new_game(LIVES, 3), A)), "csv"))
    assert [(row["amount"], row["score"]) for row in found] == [("-1", "2"), ("0", "3"), ("0", "3")]


@pytest.mark.parametrize(
    "name",
    [
        *("=A1", "+46", "-Bo", "@bo", "007", "1/2", "1e5", "TRUE", "'Bo", "#N/A", "5 kr"),
        *("Jan 2", "Maj 2", "1E+5", "1,5e-3", "2 MARS", "Sept-26", "okt2", "9 pm", "3 Jan 2026"),
    ],
)
def test_a_name_that_a_spreadsheet_would_act_on_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    "name", ["Anna-Karin", "Bo 2", "2Pac", "Jan", "Maj", "Janne 2", "美咲", "😀"]
)
def test_other_names_are_left_as_they_are(name):
    assert as_text(name) == name


@pytest.mark.parametrize(
    ("locale", "separator"),
    [
        *((name, ";") for name in ("sv_SE.UTF-8", "en_SE", "en_US@rg=sezzzz\n", "de", "fr_CA")),
        *((name, ",") for name in ("en_GB.UTF-8", "sv_US", "es_MX", "en_CA", "C.UTF-8", "POSIX")),
    ],
)
def test_the_separator_goes_by_the_region(locale, separator):
    assert separator_in(locale) == separator
