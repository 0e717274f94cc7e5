"""The one script that every browser can run, with all that a page says by itself."""

import json
from pathlib import Path

from companion.ui.page.theme import DARK
from companion.words.language import LANGUAGES, words_in
from companion.words.site import page_sayings

_SOURCE = Path(__file__).parent / "site" / "page" / "watchdog.js"


def watchdog_script() -> str:
    sayings = {language: page_sayings(words_in(language)) for language in LANGUAGES}
    given = json.dumps({"sayings": sayings, "ground": DARK.background, "ink": DARK.text})
    return f"var given = {given};\n{_SOURCE.read_text('utf-8')}".replace("</", r"<\/")
