"""Rough boxes on a scene, right and wrong, with what a close look at each should say."""

from dataclasses import dataclass

import cv2
import numpy as np

from tableref.training.scenes.dice import Dice
from tableref.training.scenes.scene import SIZE, Scene, similarity, spun
from vision.detector import Detector
from vision.geometry import card_size, overlap, project
from vision.outliner import BOX, view_of
from vision.types import Picture, Quad

ON_A_CARD, OFF_ANY_CARD = 0.58, 0.42  # Overlaps. Between them either answer will do.
TOP_CARD_BONUS = 0.25  # Of two cards that fit a box about as well, it is the one that shows more.


@dataclass(frozen=True)
class Lesson:
    view: Picture
    card: bool | None
    corners: Quad | None  # Offsets from the box's own.
    shown: float


def shaken(dice: Dice, quad: Quad, amount: float, skew: float) -> Quad:
    """Moved, turned and stretched by about `amount` of its size, and each corner by `skew`."""
    stretch = np.exp([dice.gauss(0, amount * 1.5), dice.gauss(0, amount * 1.5)])
    move = similarity((dice.gauss(0, amount), dice.gauss(0, amount), dice.gauss(0, amount * 1.3)), 1)
    corners = project(move, (BOX * stretch + dice.numbers().normal(0, skew, (4, 2))).astype(np.float32))
    return project(cv2.getPerspectiveTransform(BOX, quad), corners)


def box_around(points: Quad) -> Quad:
    return np.asarray(cv2.boxPoints(cv2.minAreaRect(points)), np.float32)


def rough_boxes(dice: Dice, scene: Scene, detector: Detector | None) -> list[Quad]:
    boxes = []
    for index in (
        dice.choices(range(len(scene.quads)), scene.shown, k=min(4, len(scene.quads))) if scene.quads else ()
    ):
        quad = spun(scene.quads[index], dice.uniform(0, 7) * scene.discs)
        if dice.chance(0.1):  # On its printed frame, from where the way leads outwards.
            inner = BOX * np.array((dice.uniform(0.66, 0.9), dice.uniform(0.75, 0.92)), np.float32)
            boxes.append(shaken(dice, project(cv2.getPerspectiveTransform(BOX, quad), inner), 0.015, 0.005))
        elif dice.chance(0.55):  # As for a second look.
            boxes.append(shaken(dice, quad, dice.scale(0.005, 0.05), dice.scale(0.004, 0.03)))
        else:
            boxes.append(shaken(dice, box_around(quad), dice.scale(0.02, 0.1), 0))
    for quad in dice.sample(scene.decoys, min(1, len(scene.decoys))):
        boxes.append(shaken(dice, dice.choice((quad, box_around(quad))), 0.03, 0))
    if scene.quads and dice.chance(0.5):  # A part of a card, or two cards as one.
        one, other = dice.choice(scene.quads), dice.choice(scene.quads)
        size = np.array([dice.uniform(0.3, 0.9), dice.uniform(0.25, 0.5)])
        part = BOX * size + (1 - size) * (dice.uniform(-0.5, 0.5), dice.uniform(-0.5, 0.5))
        boxes.append(
            project(cv2.getPerspectiveTransform(BOX, one), part.astype(np.float32))
            if one is other or dice.chance(0.6)
            else box_around(np.vstack([one, other]))
        )
    if dice.chance(0.15):
        pose = (dice.uniform(0, SIZE), dice.uniform(0, SIZE), dice.choice((0, dice.uniform(0, 7))))
        boxes.append(project(similarity(pose, dice.scale(35, 150)), BOX * np.array((0.7, 1), np.float32)))
    if detector is not None and dice.chance(0.75):
        proposed = [box for box, _ in detector.boxes(scene.picture, 0.03)]
        doubtful = [box for box in proposed if all(overlap(box, quad) < 0.7 for quad in scene.quads)]
        boxes += dice.sample(doubtful, min(4, len(doubtful)))
    return [box for box in boxes if card_size(box)[0] > 8 and cv2.isContourConvex(box)]


def square_to(box: Quad, disc: Quad) -> Quad:
    """Of the squares around a round card, the one that is turned as the box is."""
    corners = project(cv2.getPerspectiveTransform(disc, BOX), box - box.mean(axis=0) + disc.mean(axis=0))
    return spun(disc, float(np.angle(np.sum((corners @ (1, 1j)) * (BOX @ (1, -1j))))))


def lesson(dice: Dice, scene: Scene, box: Quad) -> Lesson:
    box = np.roll(box, dice.randrange(4), axis=0)
    view, back = view_of(scene.picture, box)
    quads = [square_to(box, quad) for quad in scene.quads] if scene.discs else scene.quads
    fits = [overlap(box, quad) for quad in quads]
    if max(fits, default=0) < OFF_ANY_CARD:
        return Lesson(view, False, None, 0)
    best = max(range(len(fits)), key=lambda i: fits[i] + TOP_CARD_BONUS * scene.shown[i])
    corners = project(np.linalg.inv(back), quads[best])
    offsets = min(
        (np.roll(corners, turn, axis=0) - BOX for turn in range(4)), key=lambda o: np.square(o).sum()
    )
    return Lesson(view, True if fits[best] >= ON_A_CARD else None, offsets, scene.shown[best])
