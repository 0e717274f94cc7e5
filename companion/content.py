"""Finds `assets/` and `seeds/`: beside the package in a checkout, inside it once installed."""

import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from companion.play.engines import ENGINES
from companion.play.lesson import Lesson
from companion.play.rulebook import Rulebook
from companion.play.teaching import Teaching
from companion.records.forms import from_form
from companion.scoring.definition import Definition

T = TypeVar("T")

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
_SEEDS = _ROOT / "seeds"

ASSETS = _ROOT / "assets"


def shipped_definitions() -> list[Definition]:
    return [_read(Definition, path) for path in sorted((_SEEDS / "games").glob("*.toml"))]


@cache
def is_taught(game_key: str) -> bool:
    return game_key in (path.stem for path in (_SEEDS / "lessons").glob("*.toml"))


@cache
def teaching(game_key: str) -> Teaching | None:
    """None for a game that is only scored. It is read when first wanted, to keep starting quick."""
    if not is_taught(game_key):
        return None
    name = f"{game_key}.toml"
    own, common = (_read(Rulebook, _SEEDS / "rules" / n) for n in (name, "every-game.toml"))
    lesson = _read(Lesson, _SEEDS / "lessons" / name)
    rulebook = replace(own, what_if=own.what_if + common.what_if)
    return Teaching(ENGINES[lesson.engine], rulebook, lesson)


def _read(shape: type[T], path: Path) -> T:
    return from_form(shape, tomllib.loads(path.read_text("utf-8")))
