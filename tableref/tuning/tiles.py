"""Collected frames, cut into scenes like the generated ones, for the detector."""

from collections.abc import Sequence
from functools import lru_cache
from math import tau
from statistics import median

import cv2
import numpy as np

from tableref.datasets.dataset import Dataset
from tableref.datasets.shots import Label, Shot
from tableref.training.scenes import camera
from tableref.training.scenes.material import Material
from tableref.training.scenes.scene import LEAST_SHOWN, SIZE, Scene, Scenes, similarity
from vision.detector import PADDING
from vision.finding import Finder, resized
from vision.geometry import card_size, frame_of, overlap, project, shared_area
from vision.types import Picture, Quad

COLLECTED = 0.5  # The share of scenes. The generated rest keeps the model good at other tables.
LENGTHS = (42, 112)  # Pixels: those of a card when the finder looks for it.
NEAR_A_CARD = 0.75


class MixedScenes(Scenes):
    def __init__(
        self, shots: Sequence[tuple[Dataset, Shot]], material: Material, seed: int, stock: int
    ) -> None:
        super().__init__(material, seed, stock)
        self.shots = shots
        self.usual_length = median(card_size(label.quad)[1] for _, shot in shots for label in shot.labels)

    def make(self) -> Scene:
        return self.tile(*self.dice.choice(self.shots)) if self.dice.chance(COLLECTED) else super().make()

    def tile(self, dataset: Dataset, shot: Shot) -> Scene:
        dice = self.dice
        picture, quads, length = prepared(dataset, shot, self.usual_length)
        if quads and dice.chance(NEAR_A_CARD):
            x, y = dice.choice(quads).mean(axis=0) + dice.numbers().uniform(-1.5, 1.5, 2) * length
        else:
            x, y = dice.uniform(0, picture.shape[1]), dice.uniform(0, picture.shape[0])
        turn = dice.choice((dice.gauss(0, 0.1), dice.uniform(0, tau)))
        warp = similarity((SIZE / 2, SIZE / 2, turn), dice.scale(*LENGTHS) / length) @ similarity(
            (-x, -y, 0), 1
        )
        if dice.chance(0.4):
            picture = camera.lit(dice, picture)
        tile = cv2.warpAffine(picture, warp[:2], (SIZE, SIZE), borderValue=(PADDING,) * 3)
        placed = [project(warp, quad) for quad in quads]
        shown = [
            (1 - label.covered) * shared_area(quad, frame_of(SIZE, SIZE)) / max(cv2.contourArea(quad), 1)
            for label, quad in zip(shot.labels, placed, strict=True)
        ]
        kept = [i for i, share in enumerate(shown) if share >= LEAST_SHOWN]
        return Scene(tile, [placed[i] for i in kept], [shown[i] for i in kept], [])


@lru_cache(maxsize=100)
def prepared(dataset: Dataset, shot: Shot, usual_length: float) -> tuple[Picture, list[Quad], float]:
    """No larger than is needed, since a warp that shrinks much would alias. With a card's length in it."""
    picture = dataset.picture(shot)
    quads = [outlined(picture, label) for label in shot.labels]
    length = max(1.0, median([card_size(quad)[1] for quad in quads] or [usual_length]))
    scale = min(1.0, 0.8 * LENGTHS[1] / length)
    small = resized(picture, (max(1, round(shot.width * scale)), max(1, round(shot.height * scale))))
    return small, [((quad + 0.5) * scale - 0.5).astype(np.float32) for quad in quads], length * scale


def outlined(picture: Picture, label: Label) -> Quad:
    """An upright box around a card that lies askew would teach the wrong shape."""
    if label.box_only and (found := Finder().check(picture, label.quad)):
        (left, top), (right, bottom) = found.quad.min(axis=0), found.quad.max(axis=0)
        if overlap(np.array([(left, top), (right, top), (right, bottom), (left, bottom)]), label.quad) > 0.7:
            return found.quad
    return label.quad
