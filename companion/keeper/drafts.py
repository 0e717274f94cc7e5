"""Half-entered rounds and the guide's position in them, by game and device."""

from dataclasses import replace

from companion.content import teaching
from companion.keeper.saving import if_possible
from companion.play.guide import GuideState, Progress
from companion.records.preferences import KeptDraft
from companion.scoring.draft import Draft
from companion.scoring.game import Game
from companion.scoring.log import CatchUp, Round
from companion.store.store import Store

HOST_DEVICE = "host"

_TAPS_REMEMBERED = 24


class Drafts:
    """Every device's drafts. A change holds in memory even when it can't be saved.

    `writers` has, by game, the head that was last written from a table and the device that did so.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: dict[tuple[str, str], KeptDraft] = {}
        self._latest_devices: dict[str, str] = {}
        self.writers: dict[str, tuple[str, object]] = {}
        self._overtaken: set[str] = set()

    def current(self, game: Game, device: str) -> Progress:
        progress = self._kept(game, device).progress
        return replace(progress, draft=progress.draft.fitted(game.table))

    def is_guided(self, game: Game, device: str) -> bool:
        return self._latest(game, device).guided

    def guide(self, game: Game, device: str) -> GuideState | None:
        """The guide to the round on the table, while that device has it on."""
        table = game.table
        if table.status != "playing" or not self.is_guided(game, device):
            return None
        if (taught := teaching(table.definition.key)) is None:
            return None
        return GuideState.of(taught.engine.guide, table, self.current(game, device))

    def watched_guide(self, game: Game) -> GuideState | None:
        """Watchers follow the device that last tapped anything in the game."""
        return self.guide(game, self._latest_devices.get(game.id, HOST_DEVICE))

    def watched_draft(self, game: Game) -> Draft:
        """The bids are called aloud, and so are everyone's to see. Other taps are not."""
        draft = self.current(game, self._latest_devices.get(game.id, HOST_DEVICE)).draft
        return Draft(sat_out=draft.sat_out, bids=draft.bids) if draft.bids else Draft()

    def note_round(self, before: Game, recorded_on: str) -> None:
        """Any other device that was entering the same round is to be told."""
        others = {device for game_id, device in self._held if game_id == before.id} - {recorded_on}
        self._overtaken |= {other for other in others if self.current(before, other).draft.is_begun}

    def was_overtaken(self, device: str) -> bool:
        """True once for each time."""
        was = device in self._overtaken
        self._overtaken.discard(device)
        return was

    def toggle_guide(self, game: Game, device: str) -> None:
        kept = self._kept(game, device)
        self._save(game, device, replace(kept, guided=not kept.guided))

    def keep(self, game: Game, device: str, progress: Progress) -> None:
        kept = self._kept(game, device)
        if progress != kept.progress:
            earlier = (*kept.earlier, kept.progress)[-_TAPS_REMEMBERED:]
            self._save(game, device, replace(kept, progress=progress, earlier=earlier))

    def take_back(self, game: Game, device: str) -> None:
        """While the guide is off its steps can't be seen, so they are passed over."""
        kept = self._kept(game, device)
        earlier = list(kept.earlier)
        while earlier and not kept.guided and earlier[-1].draft == kept.progress.draft:
            earlier.pop()
        progress = earlier.pop() if earlier else kept.progress.for_next_round()
        self._save(game, device, replace(kept, progress=progress, earlier=tuple(earlier)))

    def _kept(self, game: Game, device: str) -> KeptDraft:
        kept = self._latest(game, device)
        rounds_logged = sum(isinstance(entry.action, Round) for entry in game.log)
        if (kept.rounds_logged, kept.follows) == (rounds_logged, follows := _last_scoring(game)):
            return kept
        fresh = kept.progress.for_next_round()
        return KeptDraft(rounds_logged, fresh, guided=kept.guided, follows=follows)

    def _latest(self, game: Game, device: str) -> KeptDraft:
        key = game.id, device
        if key not in self._held:
            kept = self._store.draft(*key) or KeptDraft(0, Progress())
            self._held[key] = replace(kept, follows=kept.follows or _last_scoring(game))
        return self._held[key]

    def _save(self, game: Game, device: str, kept: KeptDraft) -> None:
        self._held[game.id, device] = kept
        self._latest_devices[game.id] = device
        with if_possible("a half-entered round"):
            self._store.save_draft(game.id, device, kept)


def _last_scoring(game: Game) -> str:
    """Bids are for one hand, and deleting a round changes which that is."""
    scoring = (entry for entry in reversed(game.done) if isinstance(entry.action, Round | CatchUp))
    last = next((entry.id for entry in scoring), game.id)
    return f"{last}/{game.table.rounds}" if game.table.hands else last
