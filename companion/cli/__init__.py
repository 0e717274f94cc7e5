"""The `companion` command."""

import argparse
import gc
import io
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.cli.arguments import parse
from companion.cli.common import fail
from companion.content import shipped_definitions
from companion.keeper.keeper import local_now
from companion.store.location import data_folder
from companion.store.store import Store
from companion.system import system_locale
from companion.words.exchange import sample_notes
from companion.words.faults import no_memory_text
from companion.words.language import Words, first_known, words_in

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    chosen = parse(arguments)
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    words = words_in(first_known([chosen.lang, system_locale()]))
    root = data_folder(chosen.data_dir)
    try:
        if chosen.demo:
            with _demo_folder(words) as root:
                _run(chosen, root, words)
        elif root.exists() and not root.is_dir():
            fail(words.say("{path} is a file, not a folder.", path=root))
        else:
            _run(chosen, root, words)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        reason = error.strerror or error
        fail(words.say("Can’t use {path}: {reason}.", path=root, reason=reason))
    except MemoryError:
        fail(no_memory_text(words))
    except KeyboardInterrupt:
        return 0 if chosen.command is None else _INTERRUPTED
    return 0


def _run(chosen: argparse.Namespace, root: Path, words: Words) -> None:
    """Each command is imported only when it is run, so that none waits for the others."""
    match chosen.command:
        case "history":
            from companion.cli.history import list_history

            list_history(root, words, as_json=chosen.json)
        case "import":
            from companion.cli.imports import import_file

            import_file(root, words, chosen)
        case "export":
            from companion.cli.export import export_file

            export_file(root, words, chosen.file, chosen.format, chosen.separator, chosen.night)
        case "site":
            from companion.cli.site import write_site

            write_site(chosen.folder, words)
        case _:
            with _never_collected():
                from companion.cli.app import open_app

            open_app(
                root,
                words,
                show="nothing" if chosen.no_open else "browser" if chosen.web else "window",
                port=chosen.port,
                language=chosen.lang,
                share=chosen.share,
                host=chosen.host,
            )


@contextmanager
def _never_collected() -> Iterator[None]:
    """Modules live for good, so searching them for garbage only slows the start, and then taps."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _demo_folder(words: Words) -> Iterator[Path]:
    from companion.keeper.demo import fill_with_samples

    with TemporaryDirectory(prefix="table-companion-demo-") as folder:
        store = Store(Path(folder))
        fill_with_samples(
            store, shipped_definitions(), local_now(), sample_notes(words), words.say("The league")
        )
        yield Path(folder)
