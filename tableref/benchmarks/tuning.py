"""What fine-tuning gains where the shipped model is weak: `python -m tableref.benchmarks.tuning`."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from itertools import product
from math import tau
from pathlib import Path

import cv2
import numpy as np

from tableref.datasets.recording import Recording
from tableref.datasets.review import Review
from tableref.datasets.shots import corners_of
from tableref.evaluation.labels import Label
from tableref.evaluation.scoring import Score, box_around, score_picture
from tableref.eyes import finder_with
from tableref.training.scenes import camera, paint
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.scene import UNIT, similarity
from tableref.tuning.runs import Run
from vision.decks import open_deck
from vision.geometry import frame_of, overlap, project
from vision.networks import shipped
from vision.types import Picture, Quad

SIZE = (640, 360)
CARD = (50, 70)  # Pixels.
DECK = "critters"
CLOSE_ENOUGH = 0.85  # Overlap. A label that is further from the truth has its corners dragged.

Truth = list[tuple[str, Quad]]


class PatchworkTable:
    """A quilt of framed, card-sized patches. Each photo has other cards, light and camera position."""

    def __init__(self, seed: int) -> None:
        dice = Dice(seed)
        self.cloth = np.zeros((9 * CARD[1], 18 * CARD[0], 3), np.uint8)
        for row, column in product(range(9), range(18)):
            patch = paint.plain(CARD[0] - 8, CARD[1] - 8, dice.colour())
            paint.scribble(dice, patch, dice.palette(3), 6, 12)
            hemmed = cv2.copyMakeBorder(patch, 4, 4, 4, 4, cv2.BORDER_CONSTANT, value=dice.colour())
            self.cloth[row * CARD[1] : (row + 1) * CARD[1], column * CARD[0] : (column + 1) * CARD[0]] = (
                hemmed
            )
        self.faces = [(name, paint.resized(face, *CARD)) for name, face in open_deck(DECK).faces()]

    def photo(self, seed: int) -> tuple[Picture, Truth]:
        dice = Dice(seed)
        rows, columns = self.cloth.shape[:2]
        middle = (SIZE[0] / 2 + dice.gauss(0, 15), SIZE[1] / 2 + dice.gauss(0, 15), dice.gauss(0, 0.08))
        view = similarity(middle, dice.uniform(0.95, 1.1)) @ similarity((-columns / 2, -rows / 2, 0), 1)
        picture, truth = cv2.warpPerspective(self.cloth, view, SIZE, borderMode=cv2.BORDER_REFLECT), []
        for across, down in dice.sample(list(product(range(6), range(3))), dice.randint(5, 10)):
            pose = (
                70 + 100 * across + dice.gauss(0, 8),
                70 + 110 * down + dice.gauss(0, 8),
                dice.uniform(0, tau),
            )
            quad = project(similarity(pose, 1), UNIT * np.array(CARD, np.float32))
            name, face = dice.choice(self.faces)
            warp = cv2.getPerspectiveTransform(frame_of(*CARD), quad)
            alpha = cv2.warpPerspective(paint.rounded(*CARD, 4), warp, SIZE)
            paint.blend(
                picture, cv2.warpPerspective(face, warp, SIZE, borderMode=cv2.BORDER_REPLICATE), alpha, 0, 0
            )
            truth.append((name, quad))
        return camera.filmed(dice, camera.lit(dice, picture), blur=1.0), truth


def collect_and_review(table: PatchworkTable, seeds: range) -> int:
    """The truth stands in for the person who reviews. Gives how many labels had to be changed."""
    recording, truths = Recording("quilt", DECK), {}
    for place, seed in enumerate(seeds):
        picture, truths[place] = table.photo(seed)
        recording.add_photo(picture, place)
    review, changes = Review(recording.dataset), 0
    for id, shot in list(review.shots.items()):
        unlabelled = list(truths[int(shot.t)])
        for index, label in reversed(list(enumerate(shot.labels))):
            fits = [
                place
                for place, (_, quad) in enumerate(unlabelled)
                if overlap(quad, label.quad) > CLOSE_ENOUGH
            ]
            if fits:
                del unlabelled[fits[0]]
            else:
                review.delete(id, index)
                changes += 1
        for name, quad in unlabelled:
            review.add(id, corners_of(quad), name)
        review.accept(id)
        changes += len(unlabelled)
    return changes


def score(detector: Path, table: PatchworkTable, seeds: range) -> Score:
    finder, total = finder_with(detector), Score()
    for picture, truth in map(table.photo, seeds):
        labels = [Label(box_around(quad, picture), None) for _, quad in truth]
        total += score_picture(picture, labels, True, finder.find, None)
    return total


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.tuning", description=__doc__)
    parser.add_argument("--seed", type=int, default=9001, help="of the quilt")
    parser.add_argument("--frames", type=int, default=30, help="to collect, and as many others to score on")
    parser.add_argument("--pictures", type=int, default=4800, help="to learn from")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the dataset and the model here")
    args = parser.parse_args(argv)
    table, others = PatchworkTable(args.seed), range(args.frames, 2 * args.frames)
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(args.keep or scratch).resolve()
        os.environ["TABLEREF_HOME"] = str(home)  # The shipped models, and nothing left among the user's.
        changes = collect_and_review(table, range(args.frames))
        print(f"Collected {args.frames} photos; the review changed {changes} labels.", file=sys.stderr)
        training = ["train", "--pictures", str(args.pictures), "--threads", "1", "-o", str(home / "run")]
        subprocess.run([sys.executable, "-m", "ui", *training], check=True, stdout=sys.stderr)
        print("| Detector | Cards | Found | Extra per 100 |\n| --- | --- | --- | --- |")
        for name, detector in (
            ("Shipped", shipped("detector")),
            ("Fine-tuned", Run.open(home / "run").model),
        ):
            it = score(detector, table, others)
            print(f"| {name} | {it.cards} | {it.found / it.cards:.1%} | {100 * it.extra / it.cards:.1f} |")


if __name__ == "__main__":
    main()
