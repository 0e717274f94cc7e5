"""What earlier versions wrote. The samples are never edited."""

from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"
RELEASE = SAMPLES / "release-1"
LATEST = SAMPLES / "release-2"
