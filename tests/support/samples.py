"""What earlier versions wrote. The samples are never edited."""

from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"
RELEASE = SAMPLES / "release-1"
LATEST = SAMPLES / "release-2"


def as_released(listed):
    """What `history --json` prints, without the keys that the first release lacked."""
    for standing in (standing for game in listed for standing in game["standings"]):
        assert (standing.pop("won"), standing.pop("team")) == (standing["place"] == 1, None)
    return listed
