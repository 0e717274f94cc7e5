"""What becomes of a write that fails."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from companion.records.migrate import NewerFormat
from companion.scoring.refusal import Refusal, Why
from companion.store.folder import NeverRead
from companion.store.store import Store

logger = logging.getLogger(__name__)


@asynccontextmanager
async def saved_or_refused(store: Store) -> AsyncIterator[None]:
    """One such block runs at a time, and what it wrote will last once it has ended."""
    try:
        async with store.lasting():
            yield
    except NeverRead as error:
        raise Refusal(Why.NOT_READ, path=str(error.path)) from error
    except OSError as error:
        reason = error.strerror or str(error)
        raise Refusal(Why.NOT_SAVED, errno=error.errno or 0, reason=reason) from error
    except NewerFormat as error:
        raise Refusal(Why.NEWER_FILE) from error


@contextmanager
def if_possible(what: str) -> Iterator[None]:
    """For conveniences, which live on in memory and must never stop a game."""
    try:
        yield
    except (OSError, NewerFormat) as error:
        logger.warning("Could not save %s: %r", what, error)
