"""What cards lie on."""

import cv2
import numpy as np

from tableref.training.scenes import paint
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.lookalikes import invent_lookalike
from tableref.training.scenes.material import Material, paste
from vision.types import Picture

SIDE = 320
CAPITALS = "ABBDEEGHKMNOPRRSUW08#&ag▤▦╬"  # Many are much like a framed card.


def invent_table(dice: Dice, material: Material) -> Picture:
    """A square of table, seen from above, that may be repeated in mirror."""
    if dice.chance(0.24):
        return invent_lookalike(dice, material, SIDE)
    table = surface(dice, material)
    if dice.chance(0.3):  # A mat, a tray or a sheet of paper.
        width, height = dice.randint(170, SIDE), dice.randint(170, SIDE)
        mat = surface(dice, material)[:height, :width]
        mask = paint.rounded(width, height, dice.choice((0, 6, 20)))
        paint.blend(table, mat, mask, dice.randint(-60, 100), dice.randint(-60, 100))
    if dice.chance(0.25):  # A gaming cloth's lettering and outlines.
        ink = dice.choice([dice.paper(), dice.ink(), dice.colour()])
        for _ in range(dice.randint(1, 5)):
            at = (dice.randrange(SIDE), dice.randrange(SIDE))
            paint.stamp(table, paint.words(dice, dice.choice((2, 5, 9))), at, dice.scale(8, 50), ink)
        for _ in range(dice.randint(0, 4)):
            x, y, width = dice.randrange(SIDE), dice.randrange(SIDE), dice.randint(25, 90)
            cv2.rectangle(table, (x, y), (x + width, y + int(width * dice.uniform(0.6, 1.6))), ink, 1)
    if dice.chance(0.12):  # A slogan or a logo, in letters as large as cards.
        ink = dice.choice([dice.paper(), dice.paper(), dice.ink(), dice.colour()])
        tall = dice.scale(30, 110)
        for y in range(dice.randrange(60), SIDE, round(tall * dice.uniform(1.2, 2.5))):
            letters = paint.glyphs("".join(dice.choices(CAPITALS, k=8)), dice.randrange(len(paint.FONTS)))
            paint.stamp(table, letters, (SIDE / 2, y), tall, ink, tall * dice.uniform(5, 8))
    if dice.chance(0.2):  # Planks or tiles.
        joint = np.array(dice.choice([dice.ink(), dice.paper()]))
        width, strength = dice.randint(1, 6), dice.uniform(0.25, 1)
        for view in (table, table.transpose(1, 0, 2))[: dice.choice((1, 2, 2))]:
            pitch = dice.randint(36, 130)
            for y in range(dice.randrange(pitch), SIDE, pitch):
                view[y : y + width] = view[y : y + width] * (1 - strength) + joint * strength
    return table


def surface(dice: Dice, material: Material) -> Picture:
    kind = dice.choices(("texture", "plain", "white", "dark", "pattern", "print"), (42, 14, 11, 9, 12, 12))[0]
    if kind == "texture":
        repeats = dice.choice((1, 1, 2))
        table = np.tile(material.texture(dice, SIDE // repeats, SIDE // repeats), (repeats, repeats, 1))
        contrast = dice.scale(0.8, 2.5)
        table = cv2.addWeighted(table, contrast, table, 0, table.mean() * (1 - contrast))
    elif kind == "pattern":
        colours = [dice.choice([dice.paper(), dice.colour(), dice.ink()]), dice.colour(), dice.colour()]
        table = paint.pattern(dice, SIDE, SIDE, round(dice.scale(8, 90)), colours)
    elif kind == "print" and dice.chance(0.6):
        table = material.painting(dice, SIDE, SIDE)
    elif kind == "print":
        table = paint.plain(SIDE, SIDE, dice.colour((0, 0.6), (0.3, 1)))
        for _ in range(dice.randint(15, 50)):
            paste(
                table,
                material.drawing(dice),
                (dice.randrange(SIDE), dice.randrange(SIDE)),
                dice.uniform(20, 60),
            )
    else:
        colours_of = {"plain": dice.colour(), "white": dice.colour((0, 0.2), (0.75, 1)), "dark": dice.ink()}
        table = paint.plain(SIDE, SIDE, colours_of[kind])
    if dice.chance(0.4):  # Pile or weave.
        cells = dice.randint(70, 260)
        weave = cv2.convertScaleAbs(dice.cloud(SIDE, SIDE, (cells, cells)), None, dice.scale(4, 60), 128)
        table = cv2.multiply(table, cv2.cvtColor(weave, cv2.COLOR_GRAY2BGR), scale=1 / 128)
    return table
