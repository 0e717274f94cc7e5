"""Short forms of names, which can't be taken for anyone else's."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from companion.scoring.names import name_key
from companion.scoring.table import Table
from companion.words.language import Words

_LONGEST_IN_A_SENTENCE = 16
_JOINERS = ("&", "+", "/", "and", "och")


def short(name: str, among: Iterable[str], most: int = _LONGEST_IN_A_SENTENCE) -> str:
    """So that the rest of its sentence still fits on the screen."""
    return shortened(name, among, lambda form: len(form) <= most)


def or_guest(words: Words, name: str) -> str:
    """A seat with no name is stored by its number, which is the same in every language."""
    return words.say("Guest") if name[:1] == "#" and name[1:].isdecimal() else name


def called(table: Table, player: int) -> str:
    names = table.names
    return short(names[player], names.values())


def shortened(name: str, among: Iterable[str], fits: Callable[[str], bool]) -> str:
    """The fullest form that `fits`; else the shortest that is still nobody else's."""
    if fits(name):
        return name
    for form in (forms := _shorter_forms(name, frozenset(among))):
        if fits(form):
            return form
    return min([name, *forms], key=len)


@lru_cache(maxsize=256)
def _shorter_forms(name: str, among: frozenset[str]) -> tuple[str, ...]:
    others = [name_key(other).split() for other in among - {name}]
    return tuple(" ".join(words) for words in _forms(name.split(), others))


def initials(name: str, among: Iterable[str]) -> str:
    """For where there is hardly room: two or three letters that are nobody else's."""
    return _initials_of(frozenset({name, *among}))[name]


@lru_cache(maxsize=8)
def _initials_of(names: frozenset[str]) -> dict[str, str]:
    """Each gets the first kind of form that tells it from the rest, or else a number."""
    forms, given = {name: _initials(name) for name in sorted(names)}, dict[str, str]()
    shared = Counter(each for own in forms.values() for each in enumerate(own))
    for name, own in forms.items():
        taken = {*given.values(), *names - {name}}
        free = (form for n, form in enumerate(own) if shared[n, form] == 1 and form not in taken)
        given[name] = next(free, f"{name[:1]}{len(given) + 1}")
    return given


def _initials(name: str) -> list[str]:
    first, *rest = [word for word in name.split() if word not in _JOINERS] or [name]
    last, double = rest[-1] if rest else first[1:], first.partition("-")[2][:1]
    ends = [last[:1], double + last[:1], last[:2], last[:1] + last[-1:]]
    ends += [letter + last[:1] for letter in first[1:] if rest]
    ends += [last[n : n + 2] for n in range(1, len(last) - 1)]
    return [first[:1] + end for end in ends]


def _forms(words: list[str], others: Sequence[list[str]]) -> Iterator[list[str]]:
    """Ever shorter. Surnames go first, but in a couple each name is as good as the other."""

    def cuts(position: int) -> list[list[str]]:
        for cut_word in (_starts(words[position]), _ends(words[position])):
            forms = ([*words[:position], cut, *words[position + 1 :]] for cut in cut_word)
            if found := [form for form in forms if not any(_could_be(form, o) for o in others)]:
                return found
        return []

    given = [0, *(n + 1 for n, word in enumerate(words[:-1]) if word in _JOINERS)]
    for position in reversed(range(len(words))):
        if position not in given and words[position] not in _JOINERS and (found := cuts(position)):
            yield (words := found[-1])
    for position in sorted(given, key=lambda position: -len(words[position])):
        found = [form for form in cuts(position) if len(form[position]) > 2]
        yield from found
        words = found[-1] if found else words


def _starts(word: str) -> list[str]:
    return [word[:n] + "." for n in range(len(word) - 2, 0, -1) if word[n - 1].isalnum()]


def _ends(word: str) -> list[str]:
    """For a word that differs from someone else's only at its end."""
    return [f"{word[:n]}…{word[-1]}" for n in range(len(word) - 3, 1, -1)]


def _could_be(form: Sequence[str], other: Sequence[str]) -> bool:
    def stands_for(cut: str, word: str) -> bool:
        start, gap, end = cut.partition("…")
        if gap:
            return word.startswith(name_key(start)) and word.endswith(name_key(end))
        return word.startswith(name_key(cut[:-1])) if cut[-1] == "." else word == name_key(cut)

    return len(other) >= len(form) and all(map(stands_for, form, other))
