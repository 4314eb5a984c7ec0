"""Marks on a picture: lettering, symbols, shapes and patterns. Places and sizes are in pixels."""

import math
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tableref.training.scenes.dice import Colour, Dice
from vision.types import Picture

SYMBOLS = "★●■▲◆✚✿❀☀☂☎♞♜♛⚑✈☘⚓☾✪✖❄♣♠♥♦♫☯⚡✦"
LETTERS = "ABCDEFGHKLMNOPRSTUVWYaaabcdeeefghiiklmnnooprsstu     0123456789"
FONTS = (  # The first has every symbol.
    "DejaVuSans",
    "DejaVuSans-Bold",
    "DejaVuSerif",
    "DejaVuSerif-Bold",
    "DejaVuSansMono-Bold",
    "DejaVuSans-BoldOblique",
    "STIXGeneral",
    "STIXGeneralBol",
    "STIXGeneralBolIta",
)


def font_file(number: int) -> Path | None:
    """Matplotlib comes with Ultralytics, and brings the same fonts to every machine."""
    spec = find_spec("matplotlib")
    if spec is None or spec.origin is None:
        return None
    return Path(spec.origin).parent / f"mpl-data/fonts/ttf/{FONTS[number]}.ttf"


@cache
def font(number: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    path = font_file(number)
    return ImageFont.truetype(path, 56) if path else ImageFont.load_default(56)


@lru_cache(maxsize=4096)
def glyphs(text: str, typeface: int = 0) -> Picture:
    """The mask of some text, cut to its ink."""
    left, top, right, bottom = (int(edge) for edge in font(typeface).getbbox(text))
    mask = Image.new("L", (max(2, right - left), max(2, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font(typeface))
    return np.asarray(mask)


def numeral(dice: Dice, text: str) -> Picture:
    """In any typeface, weight and slant. The bolder a digit is, the more it is like another."""
    mask = cv2.copyMakeBorder(glyphs(text, dice.randrange(len(FONTS))), 4, 4, 14, 14, cv2.BORDER_CONSTANT)
    weight, slant = dice.choice((1, 1, 3, 5)), dice.choice((0, 0, 0.2))
    mask = cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (weight, weight)))
    mask = cv2.warpAffine(
        mask, np.array([(1, -slant, slant * len(mask) / 2), (0, 1, 0)], float), mask.shape[::-1]
    )
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width]


def words(dice: Dice, letters: int) -> Picture:
    """A line of nonsense, from so few seeds that the masks stay cached."""
    own = Dice(dice.randrange(60))
    return glyphs("X" + "".join(own.choices(LETTERS, k=letters - 1)), own.randrange(len(FONTS)))


def plain(width: int, height: int, colour: Colour) -> Picture:
    picture = np.empty((height, width, 3), np.uint8)
    cv2.rectangle(picture, (0, 0), (width, height), colour, -1)
    return picture


def blend(picture: Picture, patch: Picture | Colour, mask: Picture, x: int, y: int) -> None:
    """Lays a patch or a colour through a mask whose top left corner is at (x, y)."""
    x0, y0 = max(x, 0), max(y, 0)
    x1, y1 = min(x + mask.shape[1], picture.shape[1]), min(y + mask.shape[0], picture.shape[0])
    if x1 <= x0 or y1 <= y0:
        return
    inside = np.s_[y0 - y : y1 - y, x0 - x : x1 - x]
    over = plain(x1 - x0, y1 - y0, patch) if isinstance(patch, tuple) else patch[inside]
    weight = mask[inside] * np.float32(1 / 255)
    picture[y0:y1, x0:x1] = cv2.blendLinear(over, picture[y0:y1, x0:x1], weight, 1 - weight)


def resized(picture: Picture, width: float, height: float) -> Picture:
    size = (max(1, round(width)), max(1, round(height)))
    while picture.shape[1] > 2 * size[0] and picture.shape[0] > 2 * size[1]:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2))
    return cv2.resize(picture, size)


def stamp(
    picture: Picture,
    mask: Picture,
    centre: tuple[float, float],
    height: float,
    colour: Colour,
    widest: float = math.inf,
) -> None:
    mask = resized(mask, min(widest, height * mask.shape[1] / mask.shape[0]), height)
    blend(picture, colour, mask, round(centre[0] - mask.shape[1] / 2), round(centre[1] - mask.shape[0] / 2))


def rounded(width: int, height: int, radius: float) -> Picture:
    """The mask of a rectangle with round corners."""
    r = int(min(radius, width / 2 - 1, height / 2 - 1))
    mask = np.zeros((height, width), np.uint8)
    mask[r : height - r] = mask[:, r : width - r] = 255
    for x in (r, width - 1 - r):
        for y in (r, height - 1 - r):
            cv2.circle(mask, (x, y), max(r, 0), (255,), -1, cv2.LINE_AA)
    return mask


def blob(dice: Dice, width: int, height: int) -> Picture:
    """The mask of a diamond, an oval, a wave or some other lump, clear of its own edges."""
    kind = dice.randrange(5)
    if kind == 0:
        return cv2.copyMakeBorder(rounded(width - 4, height - 4, height), 2, 2, 2, 2, cv2.BORDER_CONSTANT)
    turn = np.linspace(0, 2 * np.pi, (4, 40, 40, dice.choice((3, 5, 6)))[kind - 1], endpoint=False)
    x, y = np.cos(turn), np.sin(turn)
    if kind == 2:
        y = 0.65 * np.sign(y) * np.abs(y) ** 0.6 + dice.uniform(0.2, 0.35) * np.sin(x * dice.uniform(3, 4.5))
    elif kind == 3:
        swell = 0.8 + 0.2 * np.sin(turn * dice.randint(2, 7) + dice.uniform(0, 6))
        x, y = x * swell, y * swell
    points = np.stack([x * (width / 2 - 2) + width / 2, y * (height / 2 - 2) + height / 2], 1)
    mask = np.zeros((height, width), np.uint8)
    cv2.fillPoly(mask, [points.astype(np.int32)], (255,), cv2.LINE_AA)
    return mask


def scribble(dice: Dice, picture: Picture, colours: list[Colour], marks: int, reach: float) -> None:
    """Busy line art: filled shards, rings and hatching, each about `reach` across."""
    height, width = picture.shape[:2]
    for _ in range(marks):
        x, y, colour = dice.randrange(width), dice.randrange(height), dice.choice(colours)
        corners = np.array(
            [(x + dice.uniform(-reach, reach), y + dice.uniform(-reach, reach)) for _ in range(4)], np.int32
        )
        kind = dice.randrange(5)
        if kind < 2:
            cv2.fillConvexPoly(picture, corners[: 3 + kind], colour, cv2.LINE_AA)
        elif kind == 2:
            radius = int(dice.uniform(0.1, 0.6) * reach) + 1
            cv2.circle(picture, (x, y), radius, colour, dice.choice((-1, 1, 2)), cv2.LINE_AA)
        else:
            lines = [corners[:2] + 3 * step for step in range(dice.randint(1, 4))]
            cv2.polylines(picture, lines, False, colour, dice.randint(1, 2), cv2.LINE_AA)


def pattern(dice: Dice, width: int, height: int, period: int, colours: list[Colour]) -> Picture:
    """Something that repeats, as on a cloth or a card's back."""
    tile = plain(period, period, colours[0])
    half, kind = period // 2, dice.randrange(6)
    if kind == 0:
        tile[:half, :half] = tile[half:, half:] = colours[1]
    elif kind in (1, 2):
        band = max(1, int(period * dice.scale(0.03, 0.5)))
        tile[:band] = colours[1]
        if kind == 2:
            tile[:, :band] = tile[:, :band] // 2 + np.array(colours[1], np.uint8) // 2
    elif kind == 3:
        stamp(tile, glyphs(dice.choice(SYMBOLS)), (half, half), period * dice.uniform(0.4, 0.9), colours[1])
    else:
        scribble(dice, tile, colours[1:], dice.randint(3, 9), period / 2.5)
        if kind == 5:
            tile[:, period - half :] = tile[:, :half][:, ::-1]
            tile[period - half :] = tile[:half][::-1]
    return np.ascontiguousarray(
        np.tile(tile, (height // period + 1, width // period + 1, 1))[:height, :width]
    )
