"""Finds `assets/` and `seeds/`: beside the package in a checkout, inside it once installed."""

import tomllib
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, TypeVar

from companion.play.games import engine_of
from companion.play.lesson import Lesson
from companion.play.rulebook import Rulebook
from companion.play.run_through import RunThrough
from companion.play.search import Search, Vocabulary
from companion.play.teaching import Teaching
from companion.records.forms import reader
from companion.scoring.definition import Definition

T = TypeVar("T")

# Not a path, since the offline site runs from a zip file.
_BUNDLED = files("companion") / "bundled"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else Path(__file__).parents[1]

SEEDS = _ROOT / "seeds"
ASSETS = Path(str(_ROOT), "assets")

_DEFINITION, _RULEBOOK, _LESSON = reader(Definition), reader(Rulebook), reader(Lesson)
_RUN_THROUGH, _VOCABULARY = reader(RunThrough), reader(Vocabulary)


def shipped_definitions() -> list[Definition]:
    """The taught games first."""
    games = (_read(_DEFINITION, path) for path in _seeds_in("games"))
    return sorted(games, key=lambda game: not is_taught(game.key))


@cache
def is_taught(game_key: str) -> bool:
    return _has_seed("lessons", game_key)


@cache
def rulebook(game_key: str) -> Rulebook:
    """Only a summary for a game that is just scored, and empty for one of the user's own."""
    if not _has_seed("rules", game_key):
        return Rulebook()
    own = _read(_RULEBOOK, SEEDS / "rules" / f"{game_key}.toml")
    if not own.what_if:
        return own
    common = _read(_RULEBOOK, SEEDS / "rules" / "every-game.toml")
    return replace(own, what_if=own.what_if + common.what_if)


@cache
def teaching(game_key: str) -> Teaching | None:
    """None for a game that is only scored. It is read when first wanted, to keep starting quick."""
    if not is_taught(game_key):
        return None
    lesson = _read(_LESSON, SEEDS / "lessons" / f"{game_key}.toml")
    run_through = _read(_RUN_THROUGH, SEEDS / "run-throughs" / f"{game_key}.toml")
    return Teaching(game_key, engine_of(game_key), rulebook(game_key), lesson, run_through)


@cache
def search_in(game_key: str, language: str) -> Search:
    """Of a taught game."""
    folder = SEEDS / "search" / language
    own, common = (_parsed(folder / f"{name}.toml") for name in (game_key, "every-game"))
    return Search(language, _read(_VOCABULARY, folder / "vocabulary.toml"), {**own, **common})


def _has_seed(folder: str, game_key: str) -> bool:
    return f"{game_key}.toml" in (seed.name for seed in _seeds_in(folder))


@cache
def _seeds_in(folder: str) -> list[Traversable]:
    found = (seed for seed in (SEEDS / folder).iterdir() if seed.name.endswith(".toml"))
    return sorted(found, key=lambda seed: seed.name)


def _read(read: Callable[[object], T], path: Traversable) -> T:
    return read(_parsed(path))


def _parsed(path: Traversable) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))
