"""Dataclasses write their methods as source. Compiled once, these are kept for later starts."""

import dataclasses
import marshal
import pkgutil
from contextlib import suppress
from types import CodeType
from typing import Any

_PACKAGE, _FILE = "companion", "methods.marshal"

_compiled: dict[str, CodeType] = {}


def reuse() -> None:
    """For the dataclasses that are made from now on."""
    with suppress(OSError):
        _compiled.update(marshal.loads(pkgutil.get_data(_PACKAGE, _FILE) or b""))
    dataclasses.exec = _exec  # type: ignore[attr-defined]


def as_files() -> dict[str, bytes]:
    """For the app's zip file, where `reuse` finds them."""
    return {f"{_PACKAGE}/{_FILE}": marshal.dumps(_compiled)}


def _exec(source: str, *namespaces: dict[str, Any]) -> None:
    if source not in _compiled:
        _compiled[source] = compile(source, "<string>", "exec", dont_inherit=True)
    exec(_compiled[source], *namespaces)
