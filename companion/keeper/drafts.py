"""Half-entered rounds, by game and device."""

from companion.records.preferences import KeptDraft
from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.scoring.log import Round
from companion.store.store import Store

_TAPS_REMEMBERED = 24


class Drafts:
    """A change holds in memory even when saving it raises."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: dict[tuple[str, str], KeptDraft | None] = {}

    def current(self, game: Game, device: str) -> Draft:
        return self._kept(game, device).draft.fitted(game.table)

    def keep(self, game: Game, device: str, draft: Draft) -> None:
        kept = self._kept(game, device)
        if draft != kept.draft:
            earlier = (*kept.earlier, kept.draft)[-_TAPS_REMEMBERED:]
            self._save(game, device, KeptDraft(kept.rounds_logged, draft, earlier))

    def take_back(self, game: Game, device: str) -> None:
        kept = self._kept(game, device)
        *earlier, draft = kept.earlier or [Draft()]
        self._save(game, device, KeptDraft(kept.rounds_logged, draft, tuple(earlier)))

    def _kept(self, game: Game, device: str) -> KeptDraft:
        key = game.id, device
        if key not in self._held:
            self._held[key] = self._store.draft(*key)
        kept = self._held[key]
        rounds_logged = sum(isinstance(entry.action, Round) for entry in game.log)
        if kept and kept.rounds_logged == rounds_logged:
            return kept
        return KeptDraft(rounds_logged, Draft())

    def _save(self, game: Game, device: str, kept: KeptDraft) -> None:
        self._held[game.id, device] = kept
        self._store.save_draft(game.id, device, kept)
