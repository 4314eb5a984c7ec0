"""More pictures from the same scenes."""

import cv2
import numpy as np

from tableref.training.scenes.dice import Dice
from tableref.training.scenes.scene import LEAST_SHOWN, SIZE, Scene, Scenes
from vision.detector import PADDING
from vision.geometry import frame_of, shared_area


class Replay:
    """Shows each scene a few times, turned and mirrored, as making one costs a third of learning from it."""

    def __init__(self, scenes: Scenes, showings: int = 4, kept: int = 3000) -> None:
        self.scenes, self.showings, self.kept = scenes, showings, kept
        self.pool: list[Scene] = []

    def make(self) -> Scene:
        dice = self.scenes.dice
        if len(self.pool) < self.kept // 10 or dice.chance(1 / self.showings):
            self.pool = [*self.pool[1 - self.kept :], self.scenes.make()]
            return self.pool[-1]
        scene = dice.choice(self.pool)
        picture, outlines = (
            scene.picture,
            np.array([*scene.quads, *scene.decoys], np.float32).reshape(-1, 4, 2),
        )
        if dice.chance(0.4):
            picture, outlines = cv2.transpose(picture), outlines[:, ::-1, ::-1].copy()
        for axis in (0, 1):
            if dice.chance(0.5):
                picture = cv2.flip(picture, 1 - axis)
                outlines[..., axis] = SIZE - 1 - outlines[..., axis]
                outlines = outlines[:, ::-1].copy()
        if dice.chance(0.2):
            picture = cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)
        count = len(scene.quads)
        scene = Scene(picture, list(outlines[:count]), scene.shown, list(outlines[count:]), discs=scene.discs)
        return cropped(dice, scene) if dice.chance(0.15) else scene


def cropped(dice: Dice, scene: Scene) -> Scene:
    """A smaller picture with padding around it, which is itself no card. It may be cut close around one."""
    if scene.quads and dice.chance(0.4):
        quad = scene.quads[-1]
        margin = np.ptp(quad, axis=0).max() * dice.numbers().uniform(0, dice.choice((0.05, 0.3)), (2, 2))
        corners = np.array([quad.min(axis=0) - margin[0], quad.max(axis=0) + margin[1] + 1])
    else:
        corners = np.array(
            [(dice.uniform(-60, 60), dice.uniform(-60, 60)), (dice.uniform(150, 280), dice.uniform(150, 280))]
        )
    (x0, y0), (x1, y1) = corners.clip(0, SIZE).astype(int).tolist()
    picture = np.full_like(scene.picture, PADDING)
    picture[y0:y1, x0:x1] = scene.picture[y0:y1, x0:x1]
    frame, whole = frame_of(x1 - x0, y1 - y0) + np.array((x0, y0), np.float32), frame_of(SIZE, SIZE)
    shown = [
        share * min(1, shared_area(quad, frame) / max(1, shared_area(quad, whole)))
        for quad, share in zip(scene.quads, scene.shown, strict=True)
    ]
    kept = [i for i, share in enumerate(shown) if share >= LEAST_SHOWN]
    return Scene(
        picture, [scene.quads[i] for i in kept], [shown[i] for i in kept], [frame], discs=scene.discs
    )
