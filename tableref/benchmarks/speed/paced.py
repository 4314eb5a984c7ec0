"""The window, refereeing a film that comes at a camera's pace."""

import json
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tableref.benchmarks.speed.row import Row
from tableref.benchmarks.speed.studio import FULL_HD, HD, MJPEG, Studio

CAMERAS = ((HD, 60), (FULL_HD, 30))
MOST_MEGABYTES = 600


@dataclass(frozen=True, slots=True)
class Trial:
    frames: int
    dropped: int
    events: int
    cores: float  # Kept busy, on average.
    megabytes: float  # At the peak.


def rows(studio: Studio) -> Iterator[Row]:
    for size, rate in CAMERAS:
        it = trial(studio.film(MJPEG, size, rate), studio.table)
        yield Row(
            f"Paced at {size[1]}p{rate}, with the window open",
            f"{it.dropped} of {it.frames:,} frames dropped; {it.events} events; {it.cores:.2f} of a core",
            "none dropped",
            it.dropped == 0,
        )
        peak = Row("Its peak memory", f"{it.megabytes:.0f} MB")
        if size == HD:
            peak = Row(peak.what, peak.measured, f"≤ {MOST_MEGABYTES} MB", it.megabytes <= MOST_MEGABYTES)
        yield peak


def trial(film: Path, table: Path) -> Trial:
    """The window belongs to a layer above this one, so it is run as a program."""
    command = [sys.executable, "-m", "ui.speed", str(film), str(table)]
    return Trial(**json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout))
