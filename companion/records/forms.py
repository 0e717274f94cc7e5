"""Frozen dataclasses to JSON values and back, checked against their type annotations.

The field names are the stored names, so renaming a field changes the format.
"""

import re
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from datetime import datetime
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
Form = dict[str, Any]

FORMAT_VERSION = 1

_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class BadRecord(ValueError):
    """A stored value is not what the format says. The message names the field."""


class NewerFormat(Exception):
    """The data was written by a later version of the app."""


def check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadRecord("format version: missing")
    if version > FORMAT_VERSION:
        raise NewerFormat(version)


def to_form(value: Any) -> Form:
    return {field.name: _to_json(getattr(value, field.name)) for field in fields(value)}


def from_form(shape: type[T], form: object) -> T:
    value: T = _from_json(shape, form, shape.__name__)
    return value


def _to_json(value: Any) -> Any:
    if is_dataclass(value):
        return to_form(value)
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, Mapping):
        return {str(key): _to_json(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_to_json(item) for item in value]
    return value


def _from_json(shape: Any, value: Any, where: str) -> Any:
    if shape is type(value) and not (shape is str and _LONE_SURROGATE.search(value)):
        return value
    origin, parts = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType) and NoneType in parts:
        return None if value is None else _from_json(parts[0], value, where)
    if origin is Literal and value in parts:
        return value
    if origin is tuple and isinstance(value, list):
        return tuple(_from_json(parts[0], item, where) for item in value)
    if origin is Mapping and isinstance(value, dict):
        return {_key(parts[0], k, where): _from_json(parts[1], v, where) for k, v in value.items()}
    if shape is datetime and isinstance(value, str):
        return _time(value, where)
    if is_dataclass(shape) and isinstance(value, dict):
        return _record(shape, value, where)
    raise BadRecord(f"{where}: unexpected value")


def _key(shape: type, key: str, where: str) -> Any:
    number = shape is int and _WHOLE_NUMBER.fullmatch(key)
    return _from_json(shape, int(key) if number else key, where)


def _time(text: str, where: str) -> datetime:
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        raise BadRecord(f"{where}: not a time") from None
    if time.tzinfo is None:
        raise BadRecord(f"{where}: no UTC offset")
    return time


def _record(shape: Any, form: Form, where: str) -> Any:
    values = {}
    for name, annotation, required in _fields_of(shape):
        if name in form:
            values[name] = _from_json(annotation, form[name], f"{where}.{name}")
        elif required:
            raise BadRecord(f"{where}.{name}: missing")
    # A misspelt field would otherwise be read as its default.
    if unknown := form.keys() - values.keys():
        raise BadRecord(f"{where}: unknown field {min(unknown)!r}")
    try:
        return shape(**values)
    except ValueError as error:
        raise BadRecord(f"{where}: {error}") from None


@cache
def _fields_of(shape: Any) -> list[tuple[str, Any, bool]]:
    annotations = get_type_hints(shape)
    return [
        (f.name, annotations[f.name], f.default is MISSING and f.default_factory is MISSING)
        for f in fields(shape)
    ]
