"""Copies of the zip files that Python imports from, with bytecode in place of the source."""

import asyncio
import marshal
import sys
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

# PEP 552: known by a hash and not by a time, and the hash is never checked.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


async def copy_compiled(
    archive: Path, copy: Path, only_loaded: bool, more: Mapping[str, bytes]
) -> None:
    """Taps are answered between one module and the next."""
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(archive) as source, ZipFile(copy, "w") as target:
        for entry in source.infolist():
            name, content = entry.filename, source.read(entry)
            path = str(archive / name)
            if name.endswith(".py") and (path in loaded or not only_loaded):
                code = compile(content, path, "exec", dont_inherit=True)
                target.writestr(f"{name}c", _HEADER + marshal.dumps(code))
            elif name not in more:
                target.writestr(entry, content, compresslevel=1)
            await asyncio.sleep(0)
        for name, content in more.items():
            target.writestr(name, content)
