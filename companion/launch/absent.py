"""Limits the pages that have lost their socket, each of which Flet would hold for an hour.

A closed tab can't be told from a sleeping phone. One that wakes to find its page gone gets a new
one at the same address, with the game and any half-entered round, which the keeper holds.
"""

import gc

from flet_web.fastapi import app_manager

from companion.launch.flet_patches import sessions

MOST_ABSENT_PAGES = 3


async def close_longest_absent_pages() -> None:
    absent = sorted((each.expires_at, key) for key, each in sessions().items() if each.expires_at)
    for _, key in absent[:-MOST_ABSENT_PAGES]:
        await app_manager.delete_session(key)
    if len(absent) > MOST_ABSENT_PAGES:
        # A page is full of cycles, and dozens would pile up before Python looked for them.
        gc.collect()
