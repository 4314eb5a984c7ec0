"""Surfaces that are made of card-sized boxes, and hold no card: keyboards, game boards, labels, lettering."""

import cv2
import numpy as np

from tableref.training.scenes import paint
from tableref.training.scenes.dice import Colour, Dice, hue_colour
from tableref.training.scenes.material import Material, paste
from vision.types import Picture

KEY_LEGENDS = [
    *"ABCDEFGHJKLMNPQRSTUVWXYZ01234567890123456789+-*/=.,;[]<>↑←",
    "F1",
    "F8",
    "Ctrl",
    "Alt",
    "End",
]


def shaded(colour: Colour, gain: float) -> Colour:
    return (colour[0] * gain, colour[1] * gain, colour[2] * gain)


def keyboard(dice: Dice, material: Material, side: int) -> Picture:
    """Also a calculator or a remote control, from close by."""
    key = dice.choices([dice.paper(), dice.colour((0, 0.15), (0.1, 0.3)), dice.colour((0, 0.5))], (5, 3, 1))[
        0
    ]
    body = dice.choice([shaded(key, dice.uniform(0.6, 1)), dice.colour((0, 0.15), (0.05, 0.85))])
    legend = (
        dice.colour((0, 0.2), (0.05, 0.5)) if sum(key) > 380 else dice.choice([dice.paper(), dice.colour()])
    )
    picture = paint.plain(side, side, body)
    pitch = dice.randint(34, 90)
    tall, gap = (
        round(pitch * dice.choice((1, 1, dice.uniform(0.65, 1)))),
        round(pitch * dice.uniform(0.08, 0.22)),
    )
    radius, rim = pitch * dice.uniform(0.04, 0.16), dice.randint(1, 2)
    seam, dished = shaded(body, dice.uniform(0.1, 0.8)), dice.chance(0.3)
    size, typeface = pitch * dice.uniform(0.12, 0.36), dice.randrange(2)
    across, down = dice.choice(((0.5, 0.5), (0.3, 0.3), (0.5, 0.35)))
    staggered, second = dice.chance(0.6), dice.choice((0, 0.3, 0.8))
    for y in range(dice.randrange(side // 4) - tall // 2, side - dice.randrange(side // 3), tall):
        x = -dice.randrange(pitch) * staggered
        while x < side:
            wide = round(pitch * dice.choices((1, 1.3, 1.6, 2), (12, 1, 1, 1))[0])
            width, height = wide - gap, tall - gap
            paint.blend(
                picture,
                seam,
                paint.rounded(width + 2 * rim, height + 2 * rim, radius + rim),
                x - rim,
                y - rim,
            )
            paint.blend(
                picture, shaded(key, 0.8 if dished else 1), paint.rounded(width, height, radius), x, y
            )
            if dished:
                paint.blend(
                    picture, key, paint.rounded(width - gap, height - gap, radius), x + gap // 2, y + 1
                )
            for place in (down, 0.78)[: dice.chance(0.93) * (1 + dice.chance(second))]:
                at = (x + width * across, y + height * place)
                mark = paint.glyphs(dice.choice(KEY_LEGENDS), typeface)
                paint.stamp(picture, mark, at, size * (1 if place == down else 0.55), legend, width * 0.55)
            x += wide
    return picture


def board(dice: Dice, material: Material, side: int, pitch: int | None = None) -> Picture:
    """Chequered, as for chess, with pieces on it."""
    pitch = pitch or dice.randint(32, 100)
    light = dice.choice([dice.paper(), hue_colour(dice.uniform(0.07, 0.13), dice.uniform(0.2, 0.55), 0.85)])
    dark = dice.choice(
        [dice.ink(), hue_colour(dice.uniform(0, 0.08), 0.65, 0.5), dice.colour(value=(0.2, 0.7))]
    )
    rows, columns = np.indices((side, side)) // pitch
    picture: Picture = np.array([light, dark], np.uint8)[(rows + columns) % 2]
    grain = dice.uniform(0, 0.3)
    picture = cv2.addWeighted(picture, 1 - grain, material.texture(dice, side, side), grain, 0)
    if dice.chance(0.3):
        picture[::pitch] = picture[:, ::pitch] = dice.choice([dice.ink(), dice.paper()])
    sides, crowd, lean = (dice.ink(), shaded(light, 1.05)), dice.uniform(0, 0.7), dice.scale(0.1, 1.1)
    for y in range(pitch // 2, side, pitch):
        for x in range(pitch // 2, side, pitch):
            if dice.chance(crowd):
                colour = dice.choice(sides)
                for step, girth in enumerate((0.32, 0.25, 0.16, dice.uniform(0.1, 0.22), 0.13)):
                    at = (x, round(y - step / 4 * lean * pitch))
                    cv2.circle(picture, at, round(girth * pitch) + 1, shaded(colour, 0.6), -1, cv2.LINE_AA)
                    cv2.circle(picture, at, round(girth * pitch), colour, -1, cv2.LINE_AA)
                cv2.circle(picture, (at[0] - 1, at[1] - 1), 1, dice.paper(), -1, cv2.LINE_AA)
    return picture


def small_print(dice: Dice, material: Material, side: int) -> Picture:
    """A card, a box or a page from so near that its labels and signs are as large as cards."""
    ground = dice.choices([dice.paper(), dice.ink(), dice.colour()], (3, 1, 1))[0]
    ink = dice.colour(value=(0.05, 0.5)) if sum(ground) > 380 else dice.colour(value=(0.7, 1))
    picture = paint.plain(side, side, ground)
    if dice.chance(0.4):
        picture = cv2.addWeighted(picture, 0.6, material.painting(dice, side, side), 0.4, 0)
    y = dice.randrange(20)
    while y < side:
        tall, kind, x = dice.randint(22, 70), dice.randrange(4), -dice.randrange(40)
        while x < side:
            wide = round(tall * dice.scale(0.9, 3))
            middle = (x + wide / 2, y + tall / 2)
            if kind == 0:
                paint.stamp(picture, paint.glyphs(dice.choice("♦♦♦■◆♠♥♣")), middle, tall, ink)
            elif kind == 1:
                paint.stamp(picture, paint.words(dice, 9), middle, tall / 2, ink, wide)
            else:
                radius, fill = (
                    dice.uniform(0, tall / 4),
                    dice.choice([ground, ground, dice.paper(), dice.colour()]),
                )
                paint.blend(picture, ink, paint.rounded(wide, tall, radius), x, y)
                paint.blend(picture, fill, paint.rounded(wide - 4, tall - 4, radius), x + 2, y + 2)
                words = paint.words(dice, max(2, round(2.5 * wide / tall)))
                paint.stamp(picture, words, middle, tall * dice.uniform(0.35, 0.65), ink, wide * 0.85)
            x += wide + dice.randint(4, 50)
        y += tall + dice.randint(3, 30)
    return picture


def lettering(dice: Dice, material: Material, side: int) -> Picture:
    """A cloth or a wallpaper of crowded letters."""
    ground, ink = dice.sample([dice.paper(), dice.colour((0.4, 1), (0.1, 0.9))], 2)
    picture, typeface = paint.plain(side, side, ground), dice.randrange(len(paint.FONTS))
    pitch, turns = dice.randint(30, 80), dice.choice((1, 4))
    if dice.chance(0.6):
        return packed_letters(dice, picture, ink, pitch)
    for y in range(0, side + pitch, pitch):
        for x in range(-dice.randrange(pitch), side + pitch, round(pitch * 0.85)):
            letter = np.rot90(paint.glyphs(dice.choice("ABCDEFGHKMNOPRSUZ"), typeface), dice.randrange(turns))
            paint.stamp(picture, letter.copy(), (x, y), pitch * dice.uniform(0.7, 0.95), ink, pitch * 0.8)
    return picture


def packed_letters(dice: Dice, picture: Picture, ink: Colour, pitch: int) -> Picture:
    """Letters of several sizes, so close that each one's neighbours frame it as a card's edge would."""
    typeface, gap, y = dice.randrange(len(paint.FONTS)), dice.uniform(0.02, 0.15) * pitch, 0.0
    while y < len(picture):
        tall, x = pitch * dice.uniform(0.7, 1.3), -dice.uniform(0, pitch)
        while x < len(picture):
            letter = paint.glyphs(dice.choice("ABCDEFGHJKLMNOPQRSTUVWXYZ2345689"), typeface)
            letter = np.rot90(letter, dice.choice((0, 0, 1, 2, 3)))
            wide = tall * dice.uniform(0.55, 1.1)
            paint.blend(picture, ink, paint.resized(letter.copy(), wide, tall), round(x), round(y))
            x += wide + gap
        y += tall + gap
    return picture


def room(dice: Dice, material: Material, side: int) -> Picture:
    """The jumble of edges and things beyond a table."""
    picture = material.painting(dice, side, side)
    for _ in range(dice.randint(3, 12)):
        width, height = dice.randint(20, 220), dice.randint(60, 300)
        patch = dice.choice((material.texture, material.texture, material.painting))(dice, width, height)
        mask = paint.rounded(width, height, dice.choice((0, 0, 30)))
        paint.blend(picture, patch, mask, dice.randrange(-80, side), dice.randrange(-80, side))
        paste(
            picture, material.drawing(dice), (dice.randrange(side), dice.randrange(side)), dice.scale(20, 90)
        )
    return cv2.GaussianBlur(picture, (0, 0), dice.scale(0.4, 3))


def invent_lookalike(dice: Dice, material: Material, side: int) -> Picture:
    return dice.choices((keyboard, board, small_print, lettering, room), (5, 5, 3, 5, 3))[0](
        dice, material, side
    )
