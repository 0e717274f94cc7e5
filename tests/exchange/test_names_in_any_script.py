"""Names are kept whole, whether or not a font can draw them."""

import csv

from tests.support.games import LIVES, A, lose, new_game
from tests.support.keepers import exported, opened, restored

NAMES = ["美咲", "김민준", "محمد", "שרה", "สมชาย", "प्रिया", "𠮷田", "Bo 👩🏽\u200d🚀🇸🇪❤\ufe0f"]


def test_they_survive_the_disk_a_backup_and_the_csv_export(tmp_path):
    opened(tmp_path / "one", lose(new_game(LIVES, NAMES), A))
    restored(opened(tmp_path / "other"), exported(opened(tmp_path / "one")))
    keeper = opened(tmp_path / "other")
    rows = csv.DictReader(exported(keeper, "csv").decode("utf-8-sig").splitlines())
    assert [row["player"] for row in rows] == NAMES
