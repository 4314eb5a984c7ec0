"""How the time to import, export and evaluate a set grows with its frames, as a ratio within one run."""

import argparse
import os
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from time import process_time

import numpy as np

from tableref.datasets.dataset import open_dataset
from tableref.datasets.exporting import export
from tableref.datasets.importing import import_set
from tableref.evaluation.report import as_json, evaluate
from vision.finding import resized
from vision.pictures import write_picture

SIZE = (160, 120)  # Pixels: small, so that reading pictures does not hide what grows faster than they do.
SHORT_RUNS = 3


def write_set(folder: Path, frames: int) -> Path:
    """One card in the middle of each picture, which is the worst case for the search for twins."""
    folder.mkdir()
    (folder / "classes.txt").write_text("AS\nKH\n", encoding="utf-8")
    dice = np.random.default_rng(frames)
    for number in range(frames):
        picture = resized(dice.integers(0, 110, (12, 16, 3), np.uint8), SIZE)
        picture[45:75, 70:90] = 255
        picture[50:54, 74:78] = 0
        write_picture(folder / f"{number}.jpg", picture)
        (folder / f"{number}.txt").write_text(f"{number % 2} 0.5 0.5 0.125 0.25\n", encoding="utf-8")
    return folder


def seconds_for(frames: int, name: str, scratch: Path) -> dict[str, float]:
    source = write_set(scratch / name, frames)
    steps: dict[str, Callable[[], object]] = {
        "import": lambda: import_set(source, name),
        "export": lambda: export(open_dataset(name), scratch / f"{name} out", "yolo-obb"),
        # The baseline finds quickly, so that the networks do not hide the scoring either.
        "evaluate": lambda: as_json(evaluate([open_dataset(name)], None, baseline=True)),
    }
    seconds = {}
    for step, work in steps.items():
        began = process_time()
        work()
        seconds[step] = process_time() - began
    return seconds


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.datasets", description=__doc__)
    parser.add_argument("--frames", type=int, default=500, help="of the smaller set")
    frames = parser.parse_args(argv).frames
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TABLEREF_HOME"] = str(Path(scratch, "home"))
        seconds_for(1, "first", Path(scratch))  # The models load once.
        # One short run is too noisy to divide by, so there are several, on both sides of the long one.
        counts = [frames] * SHORT_RUNS + [10 * frames] + [frames] * SHORT_RUNS
        runs = [seconds_for(count, f"run {place}", Path(scratch)) for place, count in enumerate(counts)]
    for step, many in runs.pop(SHORT_RUNS).items():
        few = fmean(run[step] for run in runs)
        print(f"{step:9} {few:6.2f} s {many:7.2f} s  ×{many / few:.1f}")


if __name__ == "__main__":
    main()
