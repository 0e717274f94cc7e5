"""`companion site`: builds the offline site."""

from pathlib import Path

from companion.cli.common import fail
from companion.launch.site.build import NotOurs, build_site
from companion.words.language import Words


def write_site(folder: Path, words: Words) -> None:
    try:
        megabytes = round(build_site(folder) / 2**20)
    except NotOurs as file:
        taken = words.say(
            "{path} has a {name} of its own. Choose an empty folder.", path=folder, name=file
        )
        fail(taken)
    except OSError as error:
        reason = error.strerror or error
        fail(words.say("Can’t use {path}: {reason}.", path=folder, reason=reason))
    print(
        words.say(
            "Built the site in {path} ({n} MB). Put it on any host that serves HTTPS.",
            path=folder,
            n=megabytes,
        )
    )
