"""Measures speed and memory on simulated films, and prints a table. Close other programs first."""

import argparse
import os
import platform
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psutil

from tableref.benchmarks.speed import evening, latency, paced, scaling, throughput
from tableref.benchmarks.speed.row import HEADING, Row
from tableref.benchmarks.speed.studio import MJPEG, Studio

PEOPLE_RIG, PEOPLE_SECONDS = "shelf", 15.0  # Rendering in 3D is slow.


def people_rows(studio: Studio) -> Iterator[Row]:
    studio = replace(studio, rig=PEOPLE_RIG, seconds=studio.seconds or PEOPLE_SECONDS)
    yield from throughput.film_rows("720p Motion JPEG with people", studio.film(MJPEG), studio)
    yield from paced.rows(studio)


PARTS: dict[str, Callable[[Studio], Iterator[Row]]] = {
    "throughput": throughput.rows,
    "still": throughput.still_rows,
    "paced": paced.rows,
    "people": people_rows,
    "latency": latency.rows,
    "naming": scaling.naming_rows,
    "record": scaling.record_rows,
    "evening": evening.rows,
}
SHORTEST_SECONDS = 2.0


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    return (
        f"{model[1] if model else platform.processor() or platform.machine()}, {os.cpu_count()} cores,"
        f" {psutil.virtual_memory().total / 2**30:.0f} GB; {platform.system()},"
        f" Python {platform.python_version()},"
        f" OpenCV {version('opencv-python')}, ONNX Runtime {version('onnxruntime')}"
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.speed", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="these parts of it")
    parser.add_argument("--seconds", type=float, help="cut every film, and the evening, to this length")
    parser.add_argument("--films", type=Path, metavar="FOLDER", help="keep the films here, for the next run")
    args = parser.parse_args(argv)
    if args.seconds is not None and not args.seconds >= SHORTEST_SECONDS:
        parser.error(f"--seconds must be at least {SHORTEST_SECONDS:.0f}")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As `tableref` does. Each part inherits it.
    print(f"{hardware()}\n\n{HEADING}")
    # No match of the benchmark's goes into the user's history, and no model of the user's is timed.
    with TemporaryDirectory() as scratch, patch.dict(os.environ, TABLEREF_HOME=scratch):
        studio = Studio(args.films or Path(scratch), args.seconds)
        studio.folder.mkdir(parents=True, exist_ok=True)
        for part in args.only:
            for row in PARTS[part](studio):
                print(row.line, flush=True)


if __name__ == "__main__":
    main()
