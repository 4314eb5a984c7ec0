"""One face as it comes out of a picture, flattened: never quite square, sharp or in the same light."""

import cv2
import numpy as np

from tableref.training.scenes import camera, paint
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.faces import HEIGHT, WIDTH
from vision.geometry import frame_of
from vision.naming import VIEW
from vision.types import Picture

CORNERS = paint.rounded(WIDTH, HEIGHT, 7)


def view_of(dice: Dice, face: Picture) -> Picture:
    if dice.chance(0.06):  # The artwork itself, or a scan.
        return cv2.resize(face, (VIEW, VIEW), interpolation=cv2.INTER_AREA)
    length = min(dice.scale(64, 280), 130)
    width, height = length * 0.7, length
    if dice.chance(0.3):  # Seen at a slant.
        squeeze = dice.uniform(0.5, 1)
        width, height = dice.choice(((width * squeeze, height), (width, height * squeeze)))
    table = dice.colour()
    if dice.chance(0.3):  # Thin lines come out bolder or fainter from one camera to the next.
        spread = dice.choice((cv2.erode, cv2.dilate))(face, np.ones((2, 2), np.uint8))
        share = dice.uniform(0.1, 0.6)
        face = cv2.addWeighted(face, 1 - share, spread, share, 0)
    card = paint.plain(WIDTH, HEIGHT, table)
    cv2.copyTo(face, CORNERS, card)
    loosely = dice.choice((0.05, 0.05, 0.4))
    for edge in (card, card[::-1], card.transpose(1, 0, 2), card.transpose(1, 0, 2)[::-1]):
        if dice.chance(loosely):  # A loose crop, once aligned, shows a wedge of table.
            depths = np.linspace(dice.uniform(-2, 6), dice.uniform(0, 6), edge.shape[1])
            edge[:6][np.arange(6)[:, None] < depths] = table
    if dice.chance(0.05):  # A fingertip or a token.
        at = (dice.choice((0, WIDTH)), dice.randrange(40, HEIGHT - 40))
        cv2.circle(card, at, dice.randint(10, 24), dice.colour(), -1, cv2.LINE_AA)
    card = paint.resized(card, width * 1.3, height * 1.3)
    size = (round(width), round(height))
    # Faces are aligned before they are judged, but shortlisted as they come.
    slip = dice.scale(0.002, 0.007) if dice.chance(0.85) else dice.scale(0.007, 0.02)
    corners = frame_of(*card.shape[1::-1])
    loose = (corners - corners.mean(axis=0)) * dice.gauss(0, slip * 1.3)
    corners += loose + dice.numbers().normal(0, slip, (4, 2)) * card.shape[1::-1]
    warp = cv2.getPerspectiveTransform(corners, frame_of(*size))
    seen = cv2.warpPerspective(card, warp, size, borderValue=table)
    seen = camera.filmed(dice, badly_lit(dice, camera.lit(dice, seen)), blur=1.1)
    return cv2.resize(
        seen, (VIEW, VIEW), interpolation=cv2.INTER_AREA if height > VIEW * 1.3 else cv2.INTER_LINEAR
    )


def badly_lit(dice: Dice, seen: Picture) -> Picture:
    """Now and then: foil that is dull on one side, a sheen, a screen's blue light, a dim room, or dust."""
    height, width = seen.shape[:2]
    light: Picture = np.ones(3, np.float32)
    if dice.chance(0.1):
        light = np.array((1, dice.uniform(0.75, 0.95), dice.uniform(0.5, 0.75)), np.float32)
    if dice.chance(0.12):
        light *= dice.uniform(0.35, 0.7)
    if dice.chance(0.15):
        light = light * (0.7 + 0.35 * dice.cloud(width, height, (2, 3))[..., None])
    seen = cv2.convertScaleAbs(
        seen * light, None, *((0.8, dice.uniform(20, 50)) if dice.chance(0.1) else (1, 0))
    )
    for _ in range(dice.randint(3, 40) * dice.chance(0.08)):
        seen[dice.randrange(height), dice.randrange(width)] = dice.choice((40, 220))
    return seen


def hidden(dice: Dice, face: Picture, cover: Picture) -> Picture:
    """A face with about half of it under another, or under a hand. It must get no name."""
    if dice.chance(0.4):
        cover = paint.plain(WIDTH, HEIGHT, dice.colour((0.1, 0.7)))
    slide = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), dice.gauss(0, 15), 1)
    axis = dice.randrange(2)
    slide[axis, 2] += dice.choice((-1, 1)) * dice.uniform(0.25, 0.55) * (WIDTH, HEIGHT)[axis]
    return cv2.warpAffine(cover, slide, (WIDTH, HEIGHT), face.copy(), borderMode=cv2.BORDER_TRANSPARENT)


def turned(faces: list[Picture], quarters: int) -> list[Picture]:
    return [np.ascontiguousarray(np.rot90(face, quarters)) for face in faces]
