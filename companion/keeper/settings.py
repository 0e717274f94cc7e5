"""What the host has chosen, and what the app remembers from one game to the next."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from companion.history.erasure import Eraser
from companion.history.roster import Roster
from companion.keeper.saving import if_possible
from companion.records.preferences import Preferences, Theme
from companion.scoring.definition import Definition
from companion.scoring.lives import LIVES_EACH
from companion.scoring.options import Options, note_in, with_note
from companion.scoring.refusal import Refusal, Why
from companion.scoring.rules import problem_with
from companion.store.store import Store

# The site needs HTTPS, except on the computer itself.
_SITE = re.compile(
    r"(https://[\w-]+(\.[\w-]+)+|http://(localhost|127\.0\.0\.1))(:\d+)?(/\S{,200})?"
)


class Settings:
    """The stored `preferences`. A change holds in memory even when it can't be saved."""

    def __init__(self, store: Store) -> None:
        self.preferences = store.preferences()
        self._store = store

    def options_for(self, definition: Definition) -> Options:
        """A game of the user's own offers none, and so follows its definition as that changes."""
        chosen = self.preferences.options.get(definition.key, {})
        options = with_note(
            {**definition.defaults, **(chosen if definition.offers else {})}, note_in(chosen)
        )
        return definition.defaults if problem_with(definition, options) else options

    def choose_options(self, definition: Definition, options: Options) -> None:
        """Those that are only half typed are not remembered."""
        if not problem_with(definition, options):
            self._change(options={**self.preferences.options, definition.key: options})

    def own_lives_in(self, game_key: str, roster: Roster) -> dict[str, int]:
        """By the names that the players have now."""
        chosen = self.preferences.own_lives.get(game_key, {}).items()
        known = ((roster.player(person), lives) for person, lives in chosen)
        return {player.name: n for player, n in known if player and n in LIVES_EACH.values}

    def choose_own_lives(self, game_key: str, by_name: Mapping[str, int], roster: Roster) -> None:
        """A new player's are remembered once they have been in a game."""
        chosen = {known.id: n for name, n in by_name.items() if (known := roster.find(name))}
        others = {key: each for key, each in self.preferences.own_lives.items() if key != game_key}
        self._change(own_lives={**others, game_key: chosen} if chosen else others)

    def choose_language(self, language: str | None) -> None:
        self._change(language=language)

    def choose_theme(self, theme: Theme | None) -> None:
        self._change(theme=theme)

    def choose_site(self, typed: str) -> None:
        """Any link from the site will do, and so will its address without the https."""
        address = re.split("[#?]", typed.strip())[0].removesuffix("index.html").rstrip("/")
        address = address if "://" in address else f"https://{address}"
        if typed.strip() and not _SITE.fullmatch(address):
            raise Refusal(Why.NOT_A_SITE)
        self._change(site_address=f"{address}/" if typed.strip() else None)

    def remember_crowd(self, names: Iterable[str]) -> None:
        self._change(crowd=tuple(dict.fromkeys(names)))

    def follow_the_players(self, before: Roster, now: Roster) -> None:
        """The crowd is a list of names, so it must follow renames, merges and the archive."""
        people = (before.person(name) for name in self.preferences.crowd)
        players = ((person, now.player(person.id)) for person in people)
        self.remember_crowd(
            (known or person).name for person, known in players if not (known and known.archived)
        )

    def count_as_familiar(self, game_key: str) -> None:
        """The latest is kept last."""
        others = (key for key in self.preferences.familiar if key != game_key)
        self._change(familiar=(*others, game_key))

    def reach_step(self, game_key: str, step: int) -> None:
        self._change(lessons={**self.preferences.lessons, game_key: step})

    def fill_in(self, other: Preferences) -> None:
        """From a backup. What has been chosen on this device stays, and no file redirects links."""
        self._keep(_filled_in(self.preferences, replace(other, site_address=None)))

    def forget(self, eraser: Eraser) -> None:
        """Raises `OSError`, as a name must not stay behind."""
        if (changed := without_the_erased(self.preferences, eraser)) != self.preferences:
            self._store.save_preferences(changed)
            self.preferences = changed

    def forget_everything(self) -> None:
        kept = self.preferences
        self.preferences = Preferences(kept.language, kept.theme, site_address=kept.site_address)
        self._store.save_preferences(self.preferences)

    def _change(self, **changes: Any) -> None:
        self._keep(replace(self.preferences, **changes))

    def _keep(self, changed: Preferences) -> None:
        if changed != self.preferences:
            if self._store.is_unread("preferences"):
                changed = _filled_in(changed, self._store.preferences())
            self.preferences = changed
            with if_possible("the preferences"):
                self._store.save_preferences(changed)


def without_the_erased(preferences: Preferences, eraser: Eraser) -> Preferences:
    options, own_lives = preferences.options.items(), preferences.own_lives.items()
    return replace(
        preferences,
        crowd=tuple(name for name in preferences.crowd if not eraser.is_a_name(name)),
        options={key: with_note(each, eraser.text(note_in(each))) for key, each in options},
        own_lives={
            key: {person: n for person, n in lives.items() if person not in eraser.ids}
            for key, lives in own_lives
        },
    )


def _filled_in(own: Preferences, other: Preferences) -> Preferences:
    return Preferences(
        language=own.language or other.language,
        theme=own.theme or other.theme,
        crowd=own.crowd or other.crowd,
        options={**other.options, **own.options},
        familiar=(*(key for key in other.familiar if key not in own.familiar), *own.familiar),
        lessons={**other.lessons, **own.lessons},
        own_lives={**other.own_lives, **own.own_lives},
        site_address=own.site_address or other.site_address,
    )
