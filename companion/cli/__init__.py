"""The `companion` command."""

import argparse
import io
import locale
import logging
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from companion.cli.history import list_history
from companion.store.location import data_folder
from companion.words.language import LANGUAGES, first_known, words_in


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"companion: {message}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    chosen = _parser().parse_args(arguments, argparse.Namespace(data_dir=None, lang=None))
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    words = words_in(first_known([chosen.lang, _system_locale()]))
    root = data_folder(chosen.data_dir)
    try:
        if root.exists() and not root.is_dir():
            sys.exit("companion: " + words.say("{path} is a file, not a folder.", path=root))
        if chosen.command == "history":
            list_history(root, words, as_json=chosen.json)
        else:
            # Imported late, so that the other commands don't wait for Flet.
            from companion.cli.app import open_app

            open_app(
                root,
                words,
                show="nothing" if chosen.no_open else "browser" if chosen.web else "window",
                port=chosen.port,
                language=chosen.lang,
            )
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        reason = error.strerror or error
        problem = words.say("Can’t use {path}: {reason}.", path=root, reason=reason)
        sys.exit(f"companion: {problem}")
    except KeyboardInterrupt:
        pass
    return 0


def _parser() -> argparse.ArgumentParser:
    # Without defaults of their own, these work both before and after the command's name.
    shared = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    shared.add_argument("--data-dir", metavar="FOLDER", help="where the games are stored")
    shared.add_argument("--lang", choices=list(LANGUAGES), help="the language")

    parser = _Parser(
        prog="companion",
        description="Keeps score beside a real card table. Without a command, opens the app.",
        parents=[shared],
        allow_abbrev=False,
    )
    parser.add_argument("--web", action="store_true", help="use the browser, not a window")
    parser.add_argument("--no-open", action="store_true", help="only serve, and open nothing")
    parser.add_argument("--port", type=_port, metavar="N", help="the port; 0 is any free one")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    history = commands.add_parser(
        "history", parents=[shared], help="list the stored games, oldest first", allow_abbrev=False
    )
    history.add_argument("--json", action="store_true", help="print them as JSON")
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _system_locale() -> str | None:
    named = (os.getenv(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of those, and calls its locales by name: "Swedish_Sweden".
    return next(filter(None, named), None) or locale.normalize(
        (locale.setlocale(locale.LC_CTYPE)).partition("_")[0]
    )
