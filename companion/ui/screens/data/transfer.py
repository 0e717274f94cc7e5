"""An import or an export under way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import flet as ft

from companion.content import is_taught
from companion.exchange.dates import read_clear_date
from companion.exchange.faults import Unreadable
from companion.exchange.files import read_incoming
from companion.exchange.imported import Imported
from companion.exchange.sheets.sheet import Reading, SheetChoices
from companion.exchange.text import decoded
from companion.keeper.exports import Format, export
from companion.keeper.imports import Pace, add_sheet, preview_sheet, restore
from companion.scoring.log import new_id
from companion.scoring.refusal import Refusal
from companion.ui.page.files import content_of, hand_over, pick_action
from companion.ui.page.services import Services
from companion.words.exchange import fault_text, imported_texts, not_moved_text, saved_text
from companion.words.language import Words
from companion.words.refusals import refusal_text


@dataclass(frozen=True)
class Preview:
    """A sheet that waits to be imported. It has no `readings` while there is a problem."""

    name: str
    content: bytes
    encoding: str
    choices: SheetChoices
    readings: tuple[Reading, ...] = ()


class Transfer:
    """An import or an export. It belongs to the page, so it goes on if the user looks away."""

    def __init__(self, services: Services, redraw: Callable[[], None]) -> None:
        self._services, self._keeper, self._redraw = services, services.keeper, redraw
        self.working: tuple[str, float] | None = None
        self.preview: Preview | None = None
        self._forget()

    def _forget(self) -> None:
        """What there is to tell is put into words when it is shown, as the language may change."""
        self.problem: Callable[[Words], str] | None = None
        self.news: Callable[[Words], list[str]] = lambda _: []
        self.has_diverged = False

    async def save(self, form: Format, language: str) -> None:
        if self.working:
            return
        with self._busy():
            written, pace = export(self._keeper, form, language), Pace(self._report)
            with (path := self._services.transit / new_id()).open("wb") as file:
                for count, piece in enumerate(written.pieces):
                    file.write(piece)
                    await pace.at("saving", count / (written.games + 1))
            kind = "backup.json" if form == "backup" else "rounds.csv"
            name = f"table-companion-{self._keeper.now():%Y-%m-%d}-{kind}"
            if await hand_over(self._services, name, path):
                self.news = lambda words: [saved_text(words, written.games, name)]
                if form == "backup" and self._services.site:
                    self._services.site.reminder.start_over()

    def pick_action(self) -> ft.PickFiles:
        return pick_action(self._services, self._picker)

    @cached_property
    def _picker(self) -> ft.FilePicker:
        return ft.FilePicker(on_result=self._open_file)

    async def _open_file(self, picked: ft.FilePickerResultEvent) -> None:
        if self.working or not picked.files:
            return
        with self._busy():
            file, report = picked.files[0], partial(self._report, "checking")
            content = await content_of(self._services, self._picker, file, report)
            incoming = read_incoming(content)
            if incoming.is_backup:
                self._tell(await restore(self._keeper, incoming.text, self._report))
            else:
                await self._guess_the_game(file.name, content, incoming.encoding)

    async def choose(self, **changes: Any) -> None:
        if self.preview and not self.working:
            with self._busy():
                await self._read(
                    replace(self.preview, choices=replace(self.preview.choices, **changes))
                )

    async def read_as(self, encoding: str) -> None:
        if self.preview and not self.working:
            with self._busy():
                await self._read(replace(self.preview, encoding=encoding))

    async def choose_day(self, typed: str) -> None:
        try:
            await self.choose(day=read_clear_date(typed) if typed.strip() else None)
        except Refusal as refusal:
            self.problem = partial(refusal_text, refusal=refusal)
            self._redraw()

    async def add(self, reading: Reading) -> None:
        if self.preview and not self.working:
            with self._busy():
                self._tell(await add_sheet(self._keeper, reading, self._report))
                self.preview = None

    def cancel(self) -> None:
        self.preview = None
        self._forget()
        self._redraw()

    async def _guess_the_game(self, name: str, content: bytes, encoding: str) -> None:
        """The first taught game that it makes sense as; else the one that it got furthest as.

        Another game may accept any numbers, and would hide a slip.
        """
        faults = []
        for definition in (d for d in self._keeper.definitions.values() if is_taught(d.key)):
            try:
                return await self._read(Preview(name, content, encoding, SheetChoices(definition)))
            except Unreadable as unreadable:
                faults.append((unreadable, self.preview))
        unreadable_as, preview = max(faults, key=lambda fault: fault[0].reach)
        self.preview = preview if "row" in unreadable_as.facts else None
        raise unreadable_as

    async def _read(self, preview: Preview) -> None:
        self.preview = replace(preview, readings=())
        text = decoded(preview.content, preview.encoding)
        found = await preview_sheet(text, preview.choices, self._keeper, self._report)
        self.preview = replace(preview, readings=tuple(found))

    def _tell(self, done: Imported) -> None:
        self.news = partial(imported_texts, done=done)
        self.has_diverged = done.games["diverged"] > 0

    def _report(self, stage: str, share: float) -> None:
        self.working = stage, share
        self._redraw()

    @contextmanager
    def _busy(self) -> Iterator[None]:
        self._forget()
        try:
            yield
        except Unreadable as unreadable:
            self.problem = partial(fault_text, unreadable=unreadable)
        except Refusal as refusal:
            self.problem = partial(refusal_text, refusal=refusal)
        except OSError as error:
            self.problem = partial(not_moved_text, error=error)
        finally:
            self.working = None
            self._redraw()
