"""Whether memory grows over an evening of matches."""

import sys
from collections.abc import Iterator
from itertools import count, cycle

from referee.games import GAMES
from tableref.benchmarks.speed.apart import apart
from tableref.benchmarks.speed.resident import megabytes
from tableref.benchmarks.speed.row import Row
from tableref.benchmarks.speed.studio import SEED, Studio
from tableref.live.evening import Evening
from tableref.live.table import parse_table
from tableref.simulator import simulate, table_file
from vision.capture.reel import Reel

EVENING_SECONDS = 3 * 3600.0
SIZE, RATE = (640, 360), 15.0  # Small and few, or the evening would take an hour; and a leak shows the more.
SLACK = 0.05  # Of the peak: one match needs this much more than another.


def rows(studio: Studio) -> Iterator[Row]:
    seconds = studio.seconds or EVENING_SECONDS
    peaks = apart(evening, seconds)
    yield Row(
        f"Peak memory in each third of {seconds / 3600:.2g} hours of matches",
        ", ".join(f"{peak:.0f}" for peak in peaks) + " MB",
        "no growth",
        peaks[-1] <= peaks[0] * (1 + SLACK),
    )


def evening(seconds: float) -> list[float]:
    """Each game in turn, through the window's own loop: with its pictures, its clip and its database."""
    peaks, played = [0.0] * 3, 0.0
    with Evening() as tonight:
        for game, seed in zip(cycle(GAMES), count(SEED)):
            match = simulate(game, seed)
            length = min(match.seconds, seconds - played)
            source = Reel(game, match.film(SIZE, RATE).frames(0, length), RATE, length)
            loop, presses = tonight.begin(parse_table(table_file(match.table)), source), list(match.presses)
            loop.speed = None
            for frames, _ in enumerate(loop.run()):
                while presses and presses[0]["t"] <= loop.match.now:
                    loop.match.press(presses.pop(0))
                if frames % RATE == 0:
                    third = min(int(3 * (played + loop.match.now) / seconds), 2)
                    peaks[third] = max(peaks[third], megabytes())
            print(f"{(played := played + length) / 60:.0f} minutes: {megabytes():.0f} MB", file=sys.stderr)
            if played >= seconds:
                break
    return peaks
