"""The format's version, and the lifting of older forms to it.

A step knows only the two versions that it lies between, so it uses none of today's classes. It
passes on whatever it can't make sense of, for the reader to refuse.
"""

from collections.abc import Callable
from typing import Any

from companion.records.forms import BadRecord, Form

FORMAT_VERSION = 2


class NewerFormat(Exception):
    """A file or a backup that was written by a later version of the app."""


def known_version(stamp: object) -> int:
    if type(stamp) is not int or stamp < 1:
        raise BadRecord("format version: missing")
    if stamp > FORMAT_VERSION:
        raise NewerFormat(stamp)
    return stamp


def lifted(version: int, table: str, form: Any) -> Any:
    """A document of that `table`, as written in `version`, in today's form."""
    for step in _STEPS[version - 1 :]:
        if isinstance(form, dict):
            form = step(table, form)
    return form


def _to_2(table: str, form: Form) -> Form:
    """In version 1 every game held the options of all games, and every seat got a place."""
    if table == "own_games":
        return _narrowed(form, "options", lives=form.get("counting") == "lives")
    if table == "setup" and isinstance(definition := form.get("definition"), dict):
        key, lives = definition.get("key"), definition.get("scoring") == "lives"
        definition = _narrowed(definition, "defaults", lives, key) | {"places_the_absent": True}
        return _narrowed(form, "options", lives, key) | {"definition": definition}
    if table == "preferences" and isinstance(chosen := form.get("options"), dict):
        # Those of the user's own games were stored, and never read.
        chosen = {key: options for key, options in chosen.items() if not key.startswith("own-")}
        for key in list(chosen):
            chosen = _narrowed(chosen, key, key in ("screw-your-neighbor", "thirty-one"), key)
        return form | {"options": chosen}
    return form


def _narrowed(form: Form, field: str, lives: bool, game: object = None) -> Form:
    if not isinstance(options := form.get(field), dict):
        return form
    foreign = (
        ("ends", "rounds", "target", "meters", "empty_hand") if lives else ("lives", "last_tie")
    )
    unused: Form = {"rounds": None}
    if game != "skittunnan":
        # A sheet with a shared win has set `empty_hand` in other games too, and that stays.
        unused |= {"meters": True, "empty_hand": "play_on"}
    kept = (o for o in options.items() if o[0] not in foreign and o not in unused.items())
    return form | {field: dict(kept)}


_STEPS: tuple[Callable[[str, Form], Form], ...] = (_to_2,)
