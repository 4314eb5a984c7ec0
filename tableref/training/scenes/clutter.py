"""Things on a table that are not cards, each a picture with alpha and its length in card lengths."""

import cv2
import numpy as np

from tableref.training.scenes import paint
from tableref.training.scenes.dice import Dice, hue_colour
from tableref.training.scenes.lookalikes import board, keyboard
from tableref.training.scenes.material import Material
from vision.types import Picture

Thing = tuple[Picture, float]


def chip(dice: Dice, material: Material) -> Thing:
    """Also a coin, a coaster, a plate or a mug."""
    picture = paint.plain(64, 64, dice.choice([dice.colour(), dice.paper()]))
    mark = dice.choice([dice.paper(), dice.colour()])
    if dice.chance(0.6):
        for turn in range(0, 360, dice.choice((45, 60, 90))):
            cv2.ellipse(picture, (32, 32), (32, 32), turn, 0, 20, mark, -1, cv2.LINE_AA)
    cv2.circle(picture, (32, 32), dice.randint(14, 28), dice.choice([dice.colour(), mark]), -1, cv2.LINE_AA)
    if dice.chance(0.6):
        paint.stamp(picture, paint.words(dice, 2), (32, 32), 16, dice.colour(), 30)
    return np.dstack([picture, paint.rounded(64, 64, 32)]), dice.choice((0.45, 0.45, dice.uniform(0.25, 1.8)))


def token(dice: Dice, material: Material) -> Thing:
    """A die or a wedge of cheese."""
    cheese = dice.chance(0.5)
    picture = paint.plain(48, 48, hue_colour(0.13, dice.uniform(0.5, 0.9), 0.95) if cheese else dice.colour())
    spot = hue_colour(0.1, 0.9, 0.7) if cheese else dice.paper()
    for _ in range(dice.randint(1, 6)):
        cv2.circle(picture, (dice.choice((12, 24, 36)), dice.choice((12, 24, 36))), 4, spot, -1, cv2.LINE_AA)
    mask = paint.rounded(48, 48, 8)
    if cheese:
        mask = np.zeros_like(mask)
        cv2.fillConvexPoly(mask, np.array([(24, 1), (46, 46), (1, 46)]), (255,), cv2.LINE_AA)
    return np.dstack([picture, mask]), dice.uniform(0.18, 0.5)


def phone(dice: Dice, material: Material) -> Thing:
    """Also a remote control or a calculator."""
    picture = paint.plain(60, 124, dice.choice([dice.ink(), dice.ink(), dice.colour((0, 0.6))]))
    kind = dice.randrange(4)
    if kind < 2:
        sheen = dice.cloud(56, 116, (2, 3)) * dice.uniform(2, 25) + dice.uniform(10, 45)
        picture[4:-4, 2:-2] = cv2.convertScaleAbs(sheen)[..., None]
    if kind == 2:
        cv2.rectangle(picture, (5, 5), (dice.randint(16, 30), 30), dice.colour((0, 0.3), (0, 0.6)), -1)
        for y in (12, 24):
            cv2.circle(picture, (12, y), 4, dice.ink(), -1, cv2.LINE_AA)
    if kind in (1, 3):
        key = dice.colour()
        for y in range(14, 112, 15):
            for x in range(7, 52, 13):
                cv2.rectangle(picture, (x, y), (x + 7, y + 8), dice.colour() if kind == 1 else key, -1)
    return np.dstack([picture, paint.rounded(60, 124, 9)]), dice.uniform(1.4, 2)


def coaster(dice: Dice, material: Material) -> Thing:
    """Also a note, a napkin or a wallet: of one stuff all over."""
    height = dice.choice((80, 80, dice.randint(80, 130)))
    picture = material.texture(dice, 80, height)
    if dice.chance(0.55):
        picture = paint.plain(80, height, dice.choice([dice.paper(), dice.colour((0, 0.6), (0.5, 1))]))
    return np.dstack([picture, paint.rounded(80, height, dice.choice((0, 4, 14)))]), dice.uniform(0.8, 1.6)


def sheet(dice: Dice, material: Material) -> Thing:
    """A page or a keyboard, far larger than a card."""
    if dice.chance(0.4):
        picture = paint.pattern(dice, 70, 200, 12, [dice.ink(), dice.colour((0, 0.2)), dice.ink()])
    else:
        picture = paint.plain(140, 200, dice.paper())
        for y in range(14, 190, 7)[: dice.randint(0, 26)]:
            paint.stamp(picture, paint.words(dice, 26), (70, y), 4, (60, 60, 60), 120)
    return np.dstack([picture, np.full(picture.shape[:2], 255, np.uint8)]), dice.uniform(2.6, 4.5)


def chequered(dice: Dice, material: Material) -> Thing:
    """A whole game board or a keypad, which from afar is a bordered pattern."""
    squares = board(dice, material, 128, 16) if dice.chance(0.7) else keyboard(dice, material, 280)
    rim = dice.randint(2, 12)
    picture = cv2.copyMakeBorder(
        squares, rim, rim, rim, rim, cv2.BORDER_CONSTANT, value=dice.colour((0, 0.6))
    )
    return np.dstack([picture, np.full(picture.shape[:2], 255, np.uint8)]), dice.scale(0.9, 3)


def pen(dice: Dice, material: Material) -> Thing:
    picture = paint.plain(10, 120, dice.colour())
    picture[: dice.randint(10, 50)] = dice.colour()
    return np.dstack([picture, paint.rounded(10, 120, 4)]), dice.uniform(1.3, 3)


def oddment(dice: Dice, material: Material) -> Thing:
    if dice.chance(0.6):
        return material.drawing(dice), dice.scale(0.4, 2)
    width = dice.randint(50, 96)
    shape = paint.blob(dice, width, 96)
    return np.dstack([material.painting(dice, width, 96), cv2.medianBlur(shape, 15)]), dice.scale(0.4, 2)


def invent_thing(dice: Dice, material: Material) -> Thing:
    makers = (chip, token, phone, coaster, sheet, chequered, pen, oddment)
    return dice.choices(makers, (23, 11, 14, 13, 6, 7, 6, 22))[0](dice, material)


def invent_arm(dice: Dice, material: Material) -> Thing:
    """A hand at the top, and its forearm, in any skin and sleeve."""
    skin = hue_colour(dice.uniform(0.02, 0.09), dice.uniform(0.2, 0.6), dice.uniform(0.22, 0.95))
    arm = np.zeros((240, 80, 4), np.uint8)
    arm[..., :3] = skin
    cv2.fillConvexPoly(arm, np.array([(25, 80), (55, 80), (64, 240), (16, 240)]), (*skin, 255), cv2.LINE_AA)
    if material.hands and dice.chance(0.7):
        hand = paint.resized(dice.choice(material.hands), 80, 96)
        solid = hand[..., 3] > 128
        toned = hand[..., :3] * (np.array(skin) / hand[solid][:, :3].mean(axis=0))
        arm[:96][solid] = np.dstack([cv2.convertScaleAbs(toned), hand[..., 3]])[solid]
    else:
        cv2.ellipse(arm, (40, 64), (22, 27), 0, 0, 360, (*skin, 255), -1, cv2.LINE_AA)
        spread, curl = dice.uniform(0.9, 1.7), dice.uniform(0, 26)
        crease = (skin[0] * 0.7, skin[1] * 0.7, skin[2] * 0.75, 255)
        for x, tip in ((-16, 20), (-5, 8), (5, 6), (15, 12), (21, 44)):
            ends = ((40 + int(x * 0.9), 56), (40 + int(x * spread), int(tip + curl * dice.random())))
            cv2.line(arm, *ends, crease, 11, cv2.LINE_AA)
            cv2.line(arm, *ends, (*skin, 255), 8, cv2.LINE_AA)
    if dice.chance(0.6):
        cuff = dice.randint(92, 170)
        cloth = paint.pattern(
            dice, 80, 240 - cuff, dice.choice((8, 20, 300)), [dice.colour() for _ in range(3)]
        )
        arm[cuff:, 13:67] = np.dstack([cloth, np.full(cloth.shape[:2], 255, np.uint8)])[:, 13:67]
    shade = 1 + 0.2 * dice.cloud(80, 240, (5, 8))
    arm[..., :3] = cv2.convertScaleAbs(arm[..., :3] * shade[..., None])
    return arm, dice.uniform(4, 5.2)
