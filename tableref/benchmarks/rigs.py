"""Films with people in view, by where the camera stands: `python -m tableref.benchmarks.rigs [FOLDER]`.

FOLDER holds films named KIND-RIG-SEED.mp4, each with its table file and its true events beside it, and a
folder of faces for each of their decks. Without it, slaps are rendered in 3D.
"""

import argparse
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from shutil import copy
from tempfile import TemporaryDirectory
from unittest.mock import patch

import cv2

from tableref.benchmarks import matches
from tableref.benchmarks.agreement import Agreement
from tableref.benchmarks.slaps import SLAPPERS
from tableref.simulator import slap_clip, table_file, write_film
from tableref.simulator.camera import RIGS
from vision.capture import open_source
from vision.decks.teaching import teach_folder

FIRST_HELD_OUT_SEED = 32001  # Never tune on these.
SIZE = (640, 360)  # Rendering is slow.
GAP_SECONDS = (0.06, 0.16)  # Between the last two hands.
LEAVING_SECONDS = 1.3  # By then after the last contact, the hands have left the pile.


def rendered_slaps(folder: Path, seeds: Iterable[int]) -> Iterator[Path]:
    """The rigs take turns. A film that is there already is kept."""
    for seed in seeds:
        rig = list(RIGS)[seed // len(SLAPPERS) % len(RIGS)]
        video = folder / f"slap-{rig}-{seed}.mp4"
        if not video.with_suffix(".json").exists():
            gap = Random(seed).uniform(*GAP_SECONDS)
            clip = slap_clip(seed, SLAPPERS[seed % len(SLAPPERS)], gap, busy=True, rig=rig)
            write_film(clip.footage(SIZE), video, end=clip.truth.events[-1]["t"] + LEAVING_SECONDS)
            video.with_suffix(".toml").write_text(table_file(clip.table), encoding="utf-8")
            video.with_suffix(".json").write_text(json.dumps(clip.truth.events), encoding="utf-8")
        yield video


def encoded_again(videos: Iterable[Path], folder: Path) -> Iterator[Path]:
    """As MPEG-4, which is far coarser than what cameras write."""
    for video in videos:
        again = folder / video.name
        with open_source(video) as source:
            assert source.cover is not None
            size = source.cover.shape[1::-1]
            writer = cv2.VideoWriter(str(again), cv2.VideoWriter.fourcc(*"mp4v"), source.rate or 0, size)
            for frame in source:
                writer.write(frame.picture)
            writer.release()
        for suffix in (".toml", ".json"):
            copy(video.with_suffix(suffix), folder)
        yield again


def by_rig(videos: Iterable[Path], differences: bool = False) -> dict[str, Agreement]:
    totals = dict.fromkeys(RIGS, Agreement())
    for video in videos:
        ((title, recording),) = matches.filmed_matches([video])
        # A card that lay there before the film began is entered, as when a match is taken up in the middle.
        begun = replace(recording, presses=[it for it in recording.truth if it["t"] == 0])
        (agreement,) = matches.measure([(title, begun)], differences).values()
        totals[video.stem.split("-")[1]] += agreement
    return totals


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.rigs", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--again", action="store_true", help="encode each film again first")
    parser.add_argument("--slaps", type=int, default=207, metavar="N", help="to render (default: 207)")
    parser.add_argument("--first-seed", type=int, default=FIRST_HELD_OUT_SEED, metavar="N")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep those here, for the next run")
    parser.add_argument("--differences", action="store_true", help="list what was missed or added")
    args = parser.parse_args(argv)
    # The decks that are taught are not the user's.
    with TemporaryDirectory() as scratch, patch.dict(os.environ, TABLEREF_HOME=scratch):
        if args.folder:
            videos: Iterable[Path] = sorted(it for rig in RIGS for it in args.folder.glob(f"*-{rig}-*.mp4"))
            if not videos:
                parser.error(f"{args.folder}: no film is named KIND-RIG-SEED.mp4")
            for faces in (it for it in args.folder.iterdir() if it.is_dir()):
                teach_folder(faces.name, faces)
        else:
            (kept := args.keep or Path(scratch) / "slaps").mkdir(parents=True, exist_ok=True)
            videos = rendered_slaps(kept, range(args.first_seed, args.first_seed + args.slaps))
        print(
            matches.table(
                by_rig(encoded_again(videos, Path(scratch)) if args.again else videos, args.differences)
            )
        )


if __name__ == "__main__":
    main()
