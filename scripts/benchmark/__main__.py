import argparse

from scripts.benchmark import hints, history, sharing, site

PARTS = {
    "hints": hints.measure,
    "history": history.measure,
    "site": site.measure,
    "sharing": sharing.measure,
}

parser = argparse.ArgumentParser(prog="python -m scripts.benchmark")
parser.add_argument("part", nargs="?", choices=PARTS, help="all of them if left out")
chosen = parser.parse_args().part
for name, measure in PARTS.items():
    if chosen in (name, None):
        for what, figure in measure():
            print(f"{what:<64}{figure}", flush=True)
