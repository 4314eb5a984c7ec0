"""The films that are timed, each written when it is first needed."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path

from tableref.simulator import SimulatedMatch, simulate, table_file, write_film

SEED = 9001
HD, FULL_HD = (1280, 720), (1920, 1080)
MPEG4, MJPEG = ".mp4", ".avi"  # The first is the quickest to decode; the second is what webcams send.
STILL_SECONDS = 30.0


def filmed_match(rig: str | None = None) -> SimulatedMatch:
    """Cheating Moth is the dearest game to watch: arms are in the picture for most of the time."""
    return simulate("moth", SEED, rig=rig)


@dataclass(frozen=True, slots=True)
class Studio:
    folder: Path
    seconds: float | None = None  # Films are cut to this, for a quick look.
    rig: str | None = None  # With one they are in 3D, and people are in view.

    @property
    def table(self) -> Path:
        path = self.folder / f"{self.rig or 'table'}.toml"
        path.write_text(table_file(filmed_match(self.rig).table), encoding="utf-8")
        return path

    def film(self, kind: str, size: tuple[int, int] = HD, rate: int = 30) -> Path:
        return self._written(
            f"{self.rig or 'match'}-{size[1]}p{rate}", kind, filmed_match(self.rig), size, rate, 0.0
        )

    def still_film(self, kind: str) -> Path:
        """The same table after the match, with every hand laid out on it."""
        match = filmed_match()
        longer = replace(match, truth=replace(match.truth, seconds=match.seconds + STILL_SECONDS))
        return self._written("still", kind, longer, HD, 30, match.seconds)

    def _written(
        self, name: str, kind: str, match: SimulatedMatch, size: tuple[int, int], rate: int, start: float
    ) -> Path:
        end = start + self.seconds if self.seconds else match.seconds
        path = self.folder / f"{name}-{end - start:.0f}s{kind}"
        if not path.exists():
            print(f"filming {path.name}", file=sys.stderr)
            unfinished = path.with_stem("unfinished")
            write_film(match.footage(size, rate), unfinished, start, end)
            unfinished.replace(path)
        return path
