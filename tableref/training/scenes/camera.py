"""What light and a cheap camera do to a picture."""

import cv2
import numpy as np

from tableref.training.scenes.dice import Dice
from vision.types import Picture

GRID = 16  # Light changes slowly, so it is worked out on a grid this size.
NOISE = np.random.default_rng(0).normal(128, 24, (768, 768, 3)).clip(0, 255).astype(np.uint8)
LEVELS = np.arange(256, dtype=np.float32)[:, None] / 255
ACROSS, DOWN = np.meshgrid(*[np.linspace(-1, 1, GRID, dtype=np.float32)] * 2)


def lit(dice: Dice, picture: Picture) -> Picture:
    """Uneven light, a shadow's edge, glare, a colour cast and the camera's own curve."""
    size = picture.shape[1::-1]
    light = 1 + dice.uniform(0, 0.25) * dice.cloud(GRID, GRID, (3, 3))
    if dice.chance(0.25):
        edge = dice.cloud(GRID, GRID, (3, 3)) * dice.scale(2, 12)
        light *= 1 - dice.uniform(0.15, 0.55) * np.clip(edge, 0, 1)
    field = cv2.resize(cv2.convertScaleAbs(light, None, 128), size)
    picture = cv2.multiply(picture, cv2.cvtColor(field, cv2.COLOR_GRAY2BGR), scale=1 / 140)
    if dice.chance(0.2):
        across = (ACROSS - dice.uniform(-1, 1)) / dice.scale(0.12, 0.9)
        down = (DOWN - dice.uniform(-1, 1)) / dice.scale(0.12, 0.9)
        glare = cv2.convertScaleAbs(np.exp(-(across**2) - down**2), None, dice.uniform(30, 170))
        veil = cv2.cvtColor(cv2.resize(glare, size), cv2.COLOR_GRAY2BGR)
        picture = cv2.add(picture, cv2.multiply(cv2.bitwise_not(picture), veil, scale=1 / 255))
    if dice.chance(0.6):
        grey = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        vivid = dice.uniform(0.55, 1.3)
        picture = cv2.addWeighted(picture, vivid, grey, 1 - vivid, 0)
    off_white = dice.choice((0.4, 1))
    warmth, tint = dice.gauss(0, 0.15 * off_white), dice.gauss(0, 0.045 * off_white)
    cast = np.exp(np.array([-warmth, tint, warmth], np.float32))
    exposure = dice.uniform(0.85, 1.4) if dice.chance(0.82) else dice.uniform(0.4, 0.85)
    black = dice.uniform(-0.04, 0.12)
    curve = (black + LEVELS ** dice.scale(0.7, 1.5) * (1 - black)) * cast / cast.max() * exposure
    return cv2.LUT(picture, np.clip(curve * 255, 0, 255).astype(np.uint8)[:, None])


def filmed(dice: Dice, picture: Picture, blur: float) -> Picture:
    """Softness of up to `blur` pixels, shake, sharpening, noise and JPEG."""
    if dice.chance(0.5):
        picture = cv2.GaussianBlur(picture, (0, 0), dice.uniform(0.3, blur))
    if dice.chance(0.08):
        picture = cv2.blur(picture, dice.choice(((3, 1), (1, 3))))
    if dice.chance(0.25):
        amount = dice.uniform(0.3, 1.2)
        picture = cv2.addWeighted(picture, 1 + amount, cv2.GaussianBlur(picture, (5, 5), 1), -amount, 0)
    if dice.chance(0.6):
        height, width = picture.shape[:2]
        y, x = dice.randint(0, len(NOISE) - height), dice.randint(0, len(NOISE) - width)
        amount = dice.scale(0.03, 0.3)
        picture = cv2.addWeighted(picture, 1, NOISE[y : y + height, x : x + width], amount, -128 * amount)
    if dice.chance(0.4):
        packed = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, dice.randint(40, 95)))[1]
        unpacked = cv2.imdecode(packed, cv2.IMREAD_COLOR)
        assert unpacked is not None
        picture = unpacked
    return picture
