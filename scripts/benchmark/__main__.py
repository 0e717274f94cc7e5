import argparse
from functools import partial

from scripts.benchmark import files, hints, history, sharing, site, starts, table

PARTS = {
    "table": table.measure,
    "hints": hints.measure,
    "history": history.measure,
    "files": files.measure,
    "site": site.measure,
    "starts": starts.measure,
    "sharing": sharing.measure,
}
SECTIONS = {name: partial(table.measure, [name]) for name in table.SECTIONS}

parser = argparse.ArgumentParser(prog="python -m scripts.benchmark")
parser.add_argument(
    "part",
    nargs="?",
    choices=PARTS | SECTIONS,
    help=f"all of them if left out; table is made up of {', '.join(SECTIONS)}",
)
chosen = parser.parse_args().part
for measure in [(PARTS | SECTIONS)[chosen]] if chosen else PARTS.values():
    for what, figure in measure():
        print(f"{what:<64}{figure}", flush=True)
