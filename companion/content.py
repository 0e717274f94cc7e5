"""Finds `assets/` and `seeds/`: beside the package in a checkout, inside it once installed."""

import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import TypeVar

from companion.play.engines import ENGINES
from companion.play.lesson import Lesson
from companion.play.rulebook import Rulebook
from companion.play.teaching import Teaching
from companion.records.forms import from_form
from companion.scoring.definition import Definition

T = TypeVar("T")

# Not a path, since the offline site runs from a zip file.
_BUNDLED = files("companion") / "bundled"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else Path(__file__).parents[1]

SEEDS = _ROOT / "seeds"
ASSETS = Path(str(_ROOT), "assets")


def shipped_definitions() -> list[Definition]:
    return [_read(Definition, path) for path in _seeds_in("games")]


@cache
def is_taught(game_key: str) -> bool:
    return f"{game_key}.toml" in (seed.name for seed in _seeds_in("lessons"))


@cache
def teaching(game_key: str) -> Teaching | None:
    """None for a game that is only scored. It is read when first wanted, to keep starting quick."""
    if not is_taught(game_key):
        return None
    name = f"{game_key}.toml"
    own, common = (_read(Rulebook, SEEDS / "rules" / n) for n in (name, "every-game.toml"))
    lesson = _read(Lesson, SEEDS / "lessons" / name)
    rulebook = replace(own, what_if=own.what_if + common.what_if)
    return Teaching(ENGINES[lesson.engine], rulebook, lesson)


def _seeds_in(folder: str) -> list[Traversable]:
    found = (seed for seed in (SEEDS / folder).iterdir() if seed.name.endswith(".toml"))
    return sorted(found, key=lambda seed: seed.name)


def _read(shape: type[T], path: Traversable) -> T:
    return from_form(shape, tomllib.loads(path.read_text("utf-8")))
