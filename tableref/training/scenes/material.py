"""Pictures that scenes are made from. Whatever kind is missing is drawn by code instead."""

from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from referee.errors import BadInput
from tableref.training.scenes import paint
from tableref.training.scenes.dice import Dice
from vision.pictures import picture_files, read_picture
from vision.types import Picture

LONGEST = 512  # Pixels: no scene shows more of one picture.
WHITE = 240  # Drawings come on white; anything darker is ink.


@dataclass
class Material:
    tables: list[Picture] = field(default_factory=list)
    drawings: list[Picture] = field(default_factory=list)  # With alpha.
    photos: list[Picture] = field(default_factory=list)
    hands: list[Picture] = field(default_factory=list)  # With alpha; the wrist is at the bottom.

    @classmethod
    def load(cls, folder: Path | None) -> "Material":
        """Reads the pictures under `tables/`, `art/` and `hands/`."""
        material = cls()
        if folder is None:
            return material
        material.tables = [shrunk(read_picture(path)) for path in files_under(folder / "tables")]
        for path in files_under(folder / "art"):
            picture = shrunk(read_picture(path))
            if np.mean(picture.min(axis=2) > WHITE) > 0.12:
                material.drawings.append(cut_out(picture))
            else:
                material.photos.append(picture)
        for path in files_under(folder / "hands"):
            with Image.open(path) as hand:
                material.hands.append(cv2.cvtColor(np.asarray(hand.convert("RGBA")), cv2.COLOR_RGBA2BGRA))
        if not (material.tables or material.drawings or material.photos or material.hands):
            raise BadInput(f"{folder}: no pictures under tables/, art/ or hands/")
        return material

    def drawing(self, dice: Dice) -> Picture:
        if self.drawings and dice.chance(0.9):
            return dice.choice(self.drawings)
        picture = paint.plain(96, 96, dice.colour())
        paint.scribble(dice, picture, [dice.ink(), *dice.palette(3)], 14, 25)
        return np.dstack([picture, paint.blob(dice, 96, 96)])

    def texture(self, dice: Dice, width: int, height: int) -> Picture:
        if not self.tables or dice.chance(0.15):
            cells = (dice.randint(2, 12), dice.randint(4, 90))
            grain = 1 + dice.uniform(0.05, 0.4) * dice.cloud(width, height, cells)
            return cv2.convertScaleAbs(grain[..., None] * np.array(dice.colour((0, 0.8)), np.float32))
        return part_of(dice, dice.choice(self.tables), width, height, 0.6)

    def painting(self, dice: Dice, width: int, height: int) -> Picture:
        """A picture that fills its frame."""
        if self.photos and dice.chance(0.55):
            picture = part_of(dice, dice.choice(self.photos), width, height, 0.3)
            return (
                np.ascontiguousarray(picture[..., dice.sample(range(3), 3)]) if dice.chance(0.4) else picture
            )
        wash = dice.cloud(width, height, (dice.randint(2, 6), dice.randint(2, 6)), 3) * dice.uniform(15, 70)
        picture = cv2.convertScaleAbs(wash + np.array(dice.colour(), np.float32))
        for _ in range(dice.randint(1, 3)):
            centre = (dice.uniform(0.2, 0.8) * width, dice.uniform(0.2, 0.8) * height)
            paste(picture, self.drawing(dice), centre, dice.uniform(0.5, 1.1) * min(width, height))
        return picture


def paste(picture: Picture, drawing: Picture, centre: tuple[float, float], size: float) -> None:
    scale = size / max(drawing.shape[:2])
    small = paint.resized(drawing, drawing.shape[1] * scale, drawing.shape[0] * scale)
    x, y = round(centre[0] - small.shape[1] / 2), round(centre[1] - small.shape[0] / 2)
    paint.blend(picture, np.ascontiguousarray(small[..., :3]), small[..., 3], x, y)


def part_of(dice: Dice, picture: Picture, width: int, height: int, least: float) -> Picture:
    share = dice.uniform(least, 1)
    rows, columns = max(1, int(picture.shape[0] * share)), max(1, int(picture.shape[1] * share))
    y, x = dice.randint(0, picture.shape[0] - rows), dice.randint(0, picture.shape[1] - columns)
    return paint.resized(picture[y : y + rows, x : x + columns], width, height)


def files_under(folder: Path) -> list[Path]:
    folders = [folder, *sorted(folder.rglob("*"))]
    return [path for inner in folders if inner.is_dir() for path in picture_files(inner)]


def shrunk(picture: Picture) -> Picture:
    scale = min(1, LONGEST / max(picture.shape[:2]))
    return paint.resized(picture, picture.shape[1] * scale, picture.shape[0] * scale)


def cut_out(drawing: Picture) -> Picture:
    """Makes the white around a drawing clear, and keeps the white inside it."""
    ink = (drawing.min(axis=2) < WHITE - 10).astype(np.uint8)
    mask = np.zeros_like(ink)
    cv2.drawContours(
        mask, cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, (255,), -1
    )
    return np.dstack([drawing, mask])
