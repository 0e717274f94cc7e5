"""What the app leaves out of its start."""

import sys

from tests.support.server import COMMAND, Server, get, run

ONLY_FOR_OTHERS = ("chardet", "ifaddr", "segno", "companion.keeper.demo", "companion.cli.imports")
FOR_AN_IDLE_MOMENT = ("flet.controls.theme", "companion.ui.screens.home.screen")
READERS = ("openpyxl", "defusedxml", "companion.exchange.bg_stats", "companion.exchange.own_csv")
READERS += ("companion.exchange.workbook", "companion.exchange.sheets.sheet")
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
    assert imported.isdisjoint(ONLY_FOR_OTHERS + FOR_AN_IDLE_MOMENT)


def test_garbage_is_collected_again_once_the_app_is_imported(data):
    done = run("--data-dir", data, command=(sys.executable, "-c", COLLECTING))
    assert done.stdout.split() == ["True", "True"]


def test_the_first_screen_waits_for_no_other(data):
    script = "import sys, companion.ui.app, companion.ui.screens.home.screen; print(*sys.modules)"
    imported = run(command=(sys.executable, "-c", script)).stdout.split()
    assert {name.split(".")[3] for name in imported if "ui.screens." in name} == {"home"}
    assert not {"companion.exchange.backup", "snowballstemmer", "flet_charts"} & {*imported}


def test_no_screen_imports_a_reader_until_there_is_a_file():
    script = """import asyncio, sys, companion.cli.app, companion.ui.directory as screens
screens._PAUSE = 0
asyncio.run(screens.import_all())
print(*sys.modules)"""
    imported = run(command=(sys.executable, "-c", script)).stdout.split()
    assert "companion.ui.screens.data.transfer" in imported
    assert {*imported}.isdisjoint(READERS)


def test_scripts_are_served_as_such_whatever_the_system_calls_them(data):
    script = """import mimetypes, companion.cli
for suffix in (".js", ".mjs", ".wasm"): mimetypes.add_type("text/plain", suffix)
companion.cli.main()"""
    with Server(data, "--no-open", "--port", 0, command=(sys.executable, "-c", script)) as server:
        types = [
            get(server, f"/main.dart.{end}", "HEAD")[1].get_content_type()
            for end in ("js", "mjs", "wasm")
        ]
    assert types == ["text/javascript", "text/javascript", "application/wasm"]
