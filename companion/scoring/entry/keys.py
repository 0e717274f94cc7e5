"""Typing a number, key by key."""

from typing import Literal

from companion.scoring.definition import Definition

# A number stands for that digit.
PadKey = int | Literal["sign", "erase", "next", "rest"]


def edited(typed: str, amount: int | None, key: PadKey, definition: Definition) -> str:
    """A first digit replaces an `amount` that is there from before; other keys change it."""
    if isinstance(key, int):
        sign, digits = "-" * typed.startswith("-"), str(int(f"{typed.lstrip('-')}{key}"))
        longest = len(str(max(definition.max_amount, -definition.min_amount)))
        return sign + digits if len(digits) <= longest else typed
    typed = typed or ("" if amount is None else str(amount))
    if key == "erase":
        return typed[:-1]
    return typed.removeprefix("-") if "-" in typed or definition.min_amount >= 0 else f"-{typed}"
