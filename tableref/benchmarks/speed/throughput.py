"""Decoding alone, stock YOLO on every frame, and the whole pipeline, on one film."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

from tableref.benchmarks.speed.apart import apart
from tableref.benchmarks.speed.row import Row
from tableref.benchmarks.speed.stages import STAGES, timed_stages
from tableref.benchmarks.speed.studio import MJPEG, MPEG4, Studio, filmed_match
from tableref.installing import install_command
from tableref.live.evening import Evening
from tableref.live.loop import Loop
from tableref.live.match import LiveMatch
from tableref.live.table import read_table
from tableref.simulator.match import Line
from vision.capture import open_source
from vision.types import Picture

WARM_UP_FRAMES = 30  # Not timed: models load, and the table is looked over for the first time.
STOCK_FRAMES = 150  # It takes as long on any frame, so a few will do.
CODECS = {MPEG4: "MPEG-4", MJPEG: "Motion JPEG"}

TIMES_STOCK, TIMES_DECODING, TIMES_DECODING_WHEN_STILL = 10.0, 2.5, 1.3
PEOPLE_TARGETS = (3.0, 20.0)  # With people in view: times decoding, and times stock.


@dataclass(frozen=True, slots=True)
class Cost:
    """Milliseconds a frame."""

    clock: float
    processor: float  # Of all threads.

    def __str__(self) -> str:
        return f"{self.clock:.2f} ms a frame; processor {self.processor:.2f} ms"


def rows(studio: Studio) -> Iterator[Row]:
    for kind, codec in CODECS.items():
        yield from film_rows(f"720p {codec}", studio.film(kind), studio, kind == MPEG4)


def film_rows(title: str, film: Path, studio: Studio, with_stock: bool = True) -> Iterator[Row]:
    most, least = PEOPLE_TARGETS if studio.rig else (TIMES_DECODING, TIMES_STOCK)
    presses = filmed_match(studio.rig).presses
    limit, (ours, stages) = apart(decoding, film), apart(pipeline, film, studio.table, presses)
    yield Row(f"Decoding alone, {title}", str(limit))
    yield Row("Whole pipeline", str(ours))
    stages["decoding and the rest"] = ours.processor - sum(stages.values())
    yield Row("By stage, processor ms", "; ".join(f"{name} {ms:.2f}" for name, ms in stages.items()))
    yield _ratio("Against decoding alone", ours, limit, f"≤ {most}×", most.__ge__)
    if with_stock and find_spec("ultralytics") is None:
        yield Row("Stock YOLO", f"not measured: run {install_command('train')}")
    elif with_stock:
        theirs = apart(stock, film, studio.folder)
        yield Row("Stock `yolo26n-obb` on every frame", str(theirs))
        yield _ratio("Frames a second against it", theirs, ours, f"≥ {least:.0f}×", least.__le__)


def still_rows(studio: Studio) -> Iterator[Row]:
    for kind, codec in CODECS.items():
        film = studio.still_film(kind)
        limit, ours = apart(decoding, film).processor, apart(pipeline, film, studio.table, ())[0].processor
        yield Row(
            f"A still table against decoding alone, {codec}",
            f"{ours / limit:.2f}× the processor time ({ours:.2f} ms against {limit:.2f} ms)",
            f"≤ {TIMES_DECODING_WHEN_STILL}×",
            ours / limit <= TIMES_DECODING_WHEN_STILL,
        )


def decoding(film: Path) -> Cost:
    return _cost(_pictures(film))[0]


def stock(film: Path, scratch: Path) -> Cost:
    """Untrained weights take as long as trained ones."""
    from tableref.training.offline import keep_offline

    keep_offline(scratch)
    with redirect_stdout(sys.stderr):  # It greets a new user, in the middle of the table.
        from ultralytics import YOLO

    model = YOLO("yolo26n-obb.yaml")
    pictures = islice(_pictures(film), WARM_UP_FRAMES + STOCK_FRAMES)
    return _cost(model.predict(it, imgsz=640, device="cpu", verbose=False) for it in pictures)[0]


def pipeline(film: Path, table: Path, presses: Sequence[Line]) -> tuple[Cost, dict[str, float]]:
    """What `tableref watch` does, with each event written to the disk. Gives each stage's share too."""
    with Evening() as evening, open_source(film) as source, timed_stages() as seconds:
        match = LiveMatch(evening.open_book(read_table(table), source))
        cost, frames = _cost(Loop(match, source, presses).run(), on_start=seconds.clear)
    return cost, {stage: 1000 * seconds[stage] / frames for stage in STAGES}


def _pictures(film: Path) -> Iterator[Picture]:
    """Decoded just as the pipeline's are, so that the difference is all refereeing."""
    with open_source(film) as source:
        yield from (frame.picture for frame in source)


def _cost(frames: Iterable[object], on_start: Callable[[], None] = lambda: None) -> tuple[Cost, int]:
    frames = iter(frames)
    for _ in islice(frames, WARM_UP_FRAMES):
        pass
    on_start()
    clock, processor = time.perf_counter(), time.process_time()
    count = sum(1 for _ in frames)
    clock, processor = time.perf_counter() - clock, time.process_time() - processor
    return Cost(1000 * clock / count, 1000 * processor / count), count


def _ratio(what: str, one: Cost, other: Cost, target: str, meets: Callable[[float], bool]) -> Row:
    ratio = one.clock / other.clock
    return Row(what, f"{ratio:.1f}×; processor {one.processor / other.processor:.1f}×", target, meets(ratio))
