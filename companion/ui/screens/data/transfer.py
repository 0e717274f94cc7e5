"""An import or an export under way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import flet as ft

from companion.content import is_taught
from companion.exchange.csv_export import Separator
from companion.exchange.dates import read_clear_date
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.files import read_incoming
from companion.exchange.found import Reading
from companion.exchange.imported import Imported
from companion.exchange.sheets.choices import SheetChoices
from companion.history.identities import Pair
from companion.keeper.exports import Export, Format
from companion.keeper.file_import import FileImport, Twin, columns_in, readings_of
from companion.keeper.pace import Pace
from companion.keeper.restore import Restore
from companion.scoring.log import new_id
from companion.scoring.refusal import Refusal
from companion.system import list_separator
from companion.ui.page.files import content_of, hand_over, pick_action
from companion.ui.page.services import Services
from companion.ui.screens.data.waiting import WaitingBackup, WaitingSheet
from companion.words.exchange import imported_texts, not_moved_text, saved_text
from companion.words.faults import damaged_texts, fault_text, no_memory_text, not_written_text
from companion.words.language import Words
from companion.words.refusals import notice_text, refusal_text

_QUESTIONS = (Fault.WHICH_GAME, Fault.UNKNOWN_GAME)


class Transfer:
    """An import or an export. It belongs to the page, so it goes on if the user looks away."""

    def __init__(self, services: Services, redraw: Callable[[], None]) -> None:
        self._services, self._keeper, self._redraw = services, services.keeper, redraw
        self.working: tuple[str, float] | None = None
        self.sheet: WaitingSheet | None = None
        self.backup: WaitingBackup | None = None
        self.separator = list_separator()
        self._forget()

    def _forget(self) -> None:
        """What there is to tell is put into words when it is shown, as the language may change."""
        self.problem: Callable[[Words], str] | None = None
        self.news: Callable[[Words], list[str]] = lambda _: []
        self.has_diverged = False

    @property
    def is_under_way(self) -> bool:
        return bool(self.working or self.sheet or self.backup)

    async def save(self, form: Format, language: str) -> None:
        if self.working:
            return
        with self._busy():
            export, pace = Export(self._keeper, form), Pace(self._report)
            try:
                with (path := self._services.transit / new_id()).open("wb") as file:
                    for count, piece in enumerate(export.pieces(language, self.separator)):
                        file.write(piece)
                        await pace.at("saving", count / (len(export.found) + 1))
            except Unreadable as unreadable:
                self.problem = partial(not_written_text, unreadable=unreadable)
                return
            kind = "backup.json" if form == "backup" else "rounds.csv"
            name = f"table-companion-{self._keeper.now():%Y-%m-%d}-{kind}"
            if await hand_over(self._services, name, path):
                self.news = lambda words: [
                    saved_text(words, export.games, name),
                    *(notice_text(words, notice) for notice in self._keeper.notices()),
                ]
                if form == "backup" and self._services.site:
                    self._services.site.reminder.start_over()

    def separate_by(self, separator: Separator) -> None:
        self.separator = separator
        self._redraw()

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
            if incoming.kind == "backup":
                await self._check(file.name, incoming.content)
            else:
                await self._guess_the_game(
                    WaitingSheet(file.name, content, incoming, SheetChoices())
                )

    async def open_backup(self, name: str, content: bytes, in_play: str | None) -> None:
        if not self.working:
            with self._busy():
                self.sheet = self.backup = None
                await self._check(name, content, in_play)

    async def _check(self, name: str, content: bytes, in_play: str | None = None) -> None:
        restore = await Restore.checked(self._keeper, content, self._report)
        self.backup = WaitingBackup(name, restore, await restore.preview((), self._report), in_play)

    async def match(self, pair: Pair, is_the_same: bool) -> None:
        if (backup := self.backup) and not self.working:
            with self._busy():
                apart, player = backup.planned.apart, {pair.player.id}
                apart = apart - player if is_the_same else apart | player
                planned = await backup.restore.preview(apart, self._report)
                self.backup = self.backup and replace(backup, planned=planned)

    async def restore(self) -> None:
        if (backup := self.backup) and not self.working:
            with self._busy():
                self._report("saving", 0)
                self._tell(await backup.restore.carry_out(backup.planned.apart, self._report))

    async def choose(self, **changes: Any) -> None:
        if (sheet := self.sheet) and not self.working:
            with self._busy():
                if (
                    choices := replace(sheet.choices, **changes)
                ) != sheet.choices or not sheet.plan:
                    await self._read(replace(sheet, choices=choices))

    async def read_as(self, encoding: str) -> None:
        if (sheet := self.sheet) and not self.working:
            with self._busy():
                await self._read(
                    replace(sheet, incoming=replace(sheet.incoming, encoding=encoding))
                )

    async def turn_to(self, name: str) -> None:
        """Another sheet of the workbook."""
        if (sheet := self.sheet) and not self.working:
            with self._busy():
                incoming = read_incoming(sheet.content, sheet=name)
                await self._guess_the_game(
                    WaitingSheet(sheet.name, sheet.content, incoming, SheetChoices())
                )

    def settle(self, twin: Twin, replaces: bool) -> None:
        if sheet := self.sheet:
            old, replacing = {twin.old.id}, sheet.replacing
            self.sheet = replace(sheet, replacing=replacing | old if replaces else replacing - old)
            self._redraw()

    async def choose_day(self, typed: str) -> None:
        try:
            await self.choose(day=read_clear_date(typed) if typed.strip() else None)
        except Refusal as refusal:
            self.problem = partial(refusal_text, refusal=refusal)
            self._redraw()

    async def add(self, reading: Reading) -> None:
        if (sheet := self.sheet) and not self.working:
            with self._busy():
                # The history may have changed since the preview was made.
                plan = FileImport(self._keeper, reading)
                self._tell(await plan.carry_out(sheet.replacing, self._report))

    def cancel(self) -> None:
        self.sheet = self.backup = None
        self._forget()
        self._redraw()

    async def _guess_the_game(self, sheet: WaitingSheet) -> None:
        """Unless the file says, the first taught game that it makes sense as.

        Another game may accept any numbers, and would hide a slip, so the user must choose that.
        """
        try:
            return await self._read(sheet)
        except Unreadable as unreadable:
            if unreadable.fault is not Fault.WHICH_GAME:
                self._drop_unless_mendable()
                raise
            faults = [(unreadable, self.sheet)]
        is_a_column_each = self.sheet and any(c.role == "player" for c in self.sheet.columns)
        taught = (d for d in self._keeper.definitions.values() if is_taught(d.key))
        for definition in taught if is_a_column_each else ():
            try:
                return await self._read(replace(sheet, choices=SheetChoices(definition)))
            except Unreadable as unreadable:
                faults.append((unreadable, self.sheet))
        furthest, self.sheet = max(faults, key=lambda fault: fault[0].reach)
        raise furthest

    def _drop_unless_mendable(self) -> None:
        if self.sheet and not (self.sheet.columns or len(self.sheet.incoming.sheets) > 1):
            self.sheet = None

    async def _read(self, sheet: WaitingSheet) -> None:
        self.sheet = sheet = replace(sheet, columns=(), readings=(), plan=None)
        columns = columns_in(sheet.incoming, sheet.choices, self._keeper)
        self.sheet = sheet = replace(sheet, columns=tuple(columns))
        found = tuple(await readings_of(sheet.incoming, sheet.choices, self._keeper, self._report))
        plan = FileImport(self._keeper, found[0]) if len(found) == 1 else None
        corrected = frozenset(t.old.id for t in (plan.twins if plan else ()) if t.is_correction)
        self.sheet = replace(sheet, readings=found, plan=plan, replacing=corrected)

    def _tell(self, done: Imported) -> None:
        self.sheet = self.backup = None
        self.news = lambda words: imported_texts(words, done) + damaged_texts(words, done.damaged)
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
            told = partial(fault_text, unreadable=unreadable)
            if unreadable.fault in _QUESTIONS:
                self.news = lambda words: [told(words)]
            else:
                self.problem = told
        except Refusal as refusal:
            self.problem = partial(refusal_text, refusal=refusal)
        except MemoryError:
            self.problem = no_memory_text
        except OSError as error:
            self.problem = partial(not_moved_text, error=error)
        finally:
            self.working = None
            self._redraw()
