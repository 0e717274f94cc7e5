"""What the app leaves out of its start."""

import sys

from tests.support.server import COMMAND, Server, run

ONLY_FOR_OTHERS = ("chardet", "ifaddr", "segno", "companion.keeper.demo", "companion.cli.transfer")
COLLECTING = """
import gc, companion.cli, companion.cli.app
companion.cli.app.open_app = lambda *_, **__: print(gc.isenabled(), gc.get_freeze_count() > 0)
companion.cli.main()
"""


def test_the_app_does_not_import_what_only_other_commands_need(data):
    with Server(
        data, "--no-open", "--port", 0, command=COMMAND, PYTHONPROFILEIMPORTTIME=1
    ) as server:
        imported = {line.rpartition("|")[2].strip() for line in server.output.splitlines()}
    assert "companion.cli.app" in imported
    assert imported.isdisjoint(ONLY_FOR_OTHERS)


def test_garbage_is_collected_again_once_the_app_is_imported(data):
    done = run("--data-dir", data, command=(sys.executable, "-c", COLLECTING))
    assert done.stdout.split() == ["True", "True"]
