"""One sheet of an .xlsx workbook, as CSV. Formulas are read as their stored values."""

import csv
import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO, StringIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter

from companion.exchange.faults import MEGABYTE, Fault, Unreadable
from companion.scoring.names import name_key, tidy_name

MOST_UNPACKED = 30 * MEGABYTE
_MOST_PARTS, _MOST_TAGS_BESIDE_THE_SHEETS = 2000, 150_000
_WIDEST, _MOST_ROWS, _MOST_TAGS = 1000, 200_000, 2_000_000
_GLANCE = 40
_OF_THE_OTHERS = re.compile("summ|total|standings|stat|sammanfattning|tabell$", re.IGNORECASE)
_FORMULA_WITH_NO_VALUE = re.compile(
    rb'<c r="([A-Z]{1,3}[0-9]{1,7})"(?![^<>]{0,200}t="str")[^<>]{0,200}>'
    rb"<f(?:[^<>]{0,200}/>|[^<>]{0,200}>[^<]{0,9000}</f>)(?:<v ?/>|<v></v>)?</c>"
)


def read_workbook(
    content: bytes, wanted: str | None, limit: int
) -> tuple[str, str, tuple[str, ...]]:
    """The text, its sheet's name, and those of all the sheets. Raises `Unreadable`.

    Unless one is `wanted`, it is the first that is shown, holds a number and is no summary.
    """
    try:
        uncomputed = _checked(content)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
            sheets = {tidy_name(sheet.title): sheet for sheet in book.worksheets}
            name = _chosen(sheets, wanted)
            return _as_csv(sheets[name], limit, uncomputed), name, tuple(sheets)
    except (Unreadable, MemoryError):
        raise
    # openpyxl names no errors of its own, and lets those of zip, zlib and XML through.
    except Exception:
        raise Unreadable(Fault.NOT_A_WORKBOOK) from None


def _checked(content: bytes) -> set[str]:
    """Gives the cells, of any sheet, whose formulas were saved without their values.

    zipfile unpacks no more than a part says that it holds. All but the sheets is parsed whole.
    """
    too_large = Unreadable(Fault.UNPACKS_TOO_LARGE, limit=MOST_UNPACKED // MEGABYTE)
    with ZipFile(BytesIO(content)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise too_large
        sheets = [archive.read(part) for part in parts if "/worksheets/" in part.filename]
        others = (archive.read(part) for part in parts if "/worksheets/" not in part.filename)
        if sum(other.count(b"<") for other in others) > _MOST_TAGS_BESIDE_THE_SHEETS:
            raise too_large
    if sum(sheet.count(b"<") for sheet in sheets) > _MOST_TAGS:
        raise too_large
    return {cell.decode() for sheet in sheets for cell in _FORMULA_WITH_NO_VALUE.findall(sheet)}


def _chosen(sheets: dict[str, Any], wanted: str | None) -> str:
    if wanted is not None:
        for name in sheets:
            if name_key(name) == name_key(wanted):
                return name
        raise Unreadable(Fault.NO_SUCH_SHEET, text=wanted[:40], names=", ".join(sheets))
    shown = [name for name, sheet in sheets.items() if sheet.sheet_state == "visible"]
    shown.sort(key=lambda name: bool(_OF_THE_OTHERS.match(name)))
    return next((name for name in shown if _holds_a_number(sheets[name])), (shown or [*sheets])[0])


def _holds_a_number(sheet: Any) -> bool:
    rows = islice(_rows(sheet), _GLANCE)
    return any(type(value) in (int, float) for row in rows for value in row)


def _rows(sheet: Any) -> Iterator[tuple[object, ...]]:
    # The size that a sheet claims may be wrong either way.
    sheet.reset_dimensions()
    rows: Iterator[tuple[object, ...]] = sheet.iter_rows(values_only=True)
    return (row[:_WIDEST] for row in islice(rows, _MOST_ROWS + 1))


def _as_csv(sheet: Any, limit: int, uncomputed: set[str]) -> str:
    writer = csv.writer(text := StringIO(), delimiter="\t")
    for number, row in enumerate(_rows(sheet), 1):
        for column in (n for n, value in enumerate(row, 1) if uncomputed and value is None):
            if (cell := f"{get_column_letter(column)}{number}") in uncomputed:
                raise Unreadable(Fault.NO_STORED_VALUE, text=cell)
        writer.writerow(map(_as_text, row))
        if text.tell() > limit or (number > _MOST_ROWS and any(row)):
            raise Unreadable(Fault.TOO_LARGE, limit=limit // MEGABYTE)
    return text.getvalue()


def _as_text(value: object) -> str:
    match value:
        case None:
            return ""
        case datetime():
            return value.date().isoformat()
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.6f}".rstrip("0").rstrip(".")
    return str(value)
