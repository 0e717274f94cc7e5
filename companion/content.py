"""Finds `assets/` and `seeds/`: beside the package in a checkout, inside it once installed."""

import tomllib
from pathlib import Path

from companion.records.forms import from_form
from companion.scoring.definition import Definition

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"


def shipped_definitions() -> list[Definition]:
    paths = sorted((_ROOT / "seeds" / "games").glob("*.toml"))
    return [from_form(Definition, tomllib.loads(path.read_text("utf-8"))) for path in paths]
