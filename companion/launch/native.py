"""The app in a native build, where Flet's own client runs it and nothing is served."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import flet as ft

from companion.content import ASSETS, shipped_definitions
from companion.keeper.keeper import Keeper
from companion.store.location import FolderInUse, data_folder, sole_writer
from companion.store.store import Store
from companion.ui.app import open_page
from companion.ui.page.device import device_language
from companion.ui.page.services import Services
from companion.words.language import words_in


def run_native() -> None:
    if sys.platform == "emscripten":
        sys.exit("This build would forget its games. For the browser, use `companion site`.")
    root = data_folder(os.environ.get("FLET_APP_STORAGE_DATA"))
    try:
        with sole_writer(root), TemporaryDirectory(prefix="table-companion-") as transit:
            services = Services(Keeper(Store(root), shipped_definitions()), Path(transit))

            async def main(page: ft.Page) -> None:
                await open_page(page, services)

            ft.run(main, assets_dir=str(ASSETS), host="127.0.0.1")
    except FolderInUse:
        _say_that_it_is_open(root)


def _say_that_it_is_open(root: Path) -> None:
    async def main(page: ft.Page) -> None:
        words = words_in(await device_language(page))
        page.add(
            ft.Text(words.say("Another Table Companion is using the data in {path}", path=root))
        )

    ft.run(main, host="127.0.0.1")
