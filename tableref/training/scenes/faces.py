"""Endless invented decks.

A style draws a face from a deck's dice and the face's traits. It throws the dice alike for every face, so
two faces whose traits differ in one place differ in one digit, one suit or one colour, as in a real deck.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np

from tableref.training.scenes import paint
from tableref.training.scenes.dice import Colour, Dice, hue_colour
from tableref.training.scenes.material import Material, paste
from vision.types import Picture

WIDTH, HEIGHT = 128, 184
MIDDLE = (WIDTH / 2, HEIGHT / 2)
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
# Pips as (across, down) from the middle, for the lower half; the upper half is that, turned.
SIDES, CORNERS, INNER = [(1, 0)], [(-1, 1), (1, 1)], [(-1, 0.34), (1, 0.34)]
PIPS: tuple[list[tuple[int, float]] | list[tuple[int, int]], ...] = (
    [],
    [(0, 1)],
    [(0, 1)],
    CORNERS,
    CORNERS,
    [*CORNERS, *SIDES],
    [*CORNERS, *SIDES],
    [*CORNERS, *SIDES, (0, 0.5)],
    [*CORNERS, *INNER],
    [*CORNERS, *INNER, (0, 0.67)],
)
Traits = tuple[int, ...]


def twice(face: Picture, draw: Callable[[], None]) -> None:
    """Draws, and again upside down."""
    for _ in range(2):
        draw()
        face[:] = face[::-1, ::-1].copy()


def inset(face: Picture, patch: Picture, radius: float = 0) -> None:
    height, width = patch.shape[:2]
    paint.blend(
        face, patch, paint.rounded(width, height, radius), (WIDTH - width) // 2, (HEIGHT - height) // 2
    )


def bordered(dice: Dice, ground: Callable[[int, int], Picture]) -> Picture:
    border = dice.choices([dice.paper(), dice.ink(), dice.colour()], (5, 2, 2))[0]
    margin = 0 if dice.chance(0.2) else dice.randint(4, 11)
    radius = dice.choice((0, 3, 8)) if margin else 0
    face = paint.plain(WIDTH, HEIGHT, border)
    inset(face, ground(WIDTH - 2 * margin, HEIGHT - 2 * margin), radius)
    return face


def suited(dice: Dice, traits: Traits, material: Material) -> Picture:
    rank, suit = traits
    usual, dark = dice.chance(0.8), dice.chance(0.2)
    red = (dice.uniform(10, 60), dice.uniform(10, 50), dice.uniform(160, 240))
    black, paper = (dice.paper(), dice.ink()) if dark else (dice.ink(), dice.paper())
    if dark and dice.chance(0.7):  # Foil, which is dull from most sides.
        shine = dice.uniform(0.4, 0.9)
        black, red = hue_colour(0, 0, shine), hue_colour(dice.uniform(0.08, 0.14), 0.65, shine)
    colour = ([black, red, red, black] if usual else dice.palette(4))[suit]
    pip = paint.glyphs(("♠♥♦♣" if usual else dice.sample(paint.SYMBOLS, 4))[suit])
    index = paint.glyphs(RANKS[rank], dice.randrange(len(paint.FONTS)))
    jumbo = dice.chance(0.3)
    size = dice.uniform(24, 46) if jumbo else dice.uniform(13, 24)
    pip_size, across, down = dice.uniform(19, 35), dice.uniform(22, 28), dice.uniform(50, 60)
    four_corners, framed, one_court = dice.chance(0.2), dice.chance(0.75), dice.chance(0.15)
    robes = [red, red, (30, 200, 240), dice.colour((0.6, 1), (0.3, 0.8)), (150, 70, 30), black, paper, paper]
    art = Dice(dice.random() + rank * 4 + (0 if one_court else suit))
    face = paint.plain(WIDTH, HEIGHT, paper)
    if jumbo and size > 40:
        inset(face, paint.pattern(dice, 30, 30, 4, [paper, black]))
    elif rank >= len(PIPS):
        width, height = (64, 116) if jumbo else (int(across * 2 + 38), int(down * 2 + 34))
        inset(face, court(art, width, height, robes, framed))
        twice(
            face, lambda: paint.stamp(face, pip, (78 - width / 2, 110 - height / 2), pip_size * 0.7, colour)
        )
    else:
        shrink = dice.uniform(0.55, 0.75) if jumbo else 1
        if jumbo and framed:
            tint = dice.choice([paper, dice.paper(), (150, 225, 245)])
            cv2.rectangle(face, (32, 34), (WIDTH - 33, HEIGHT - 35), tint, -1)
            cv2.rectangle(face, (32, 34), (WIDTH - 33, HEIGHT - 35), dice.colour((0, 0.7), (0.4, 0.9)), 1)

        def pips() -> None:
            for x, y in PIPS[rank]:
                at = (MIDDLE[0] + x * across * shrink, MIDDLE[1] - y * down * shrink)
                paint.stamp(face, pip, at, pip_size * shrink, colour)

        twice(face, pips)
        if rank % 2 == 0:
            at = (MIDDLE[0], MIDDLE[1] - (down * shrink / 2 if rank == 6 else 0))
            paint.stamp(face, pip, at, pip_size * shrink * (art.scale(1, 2.6) if rank == 0 else 1), colour)

    def corner() -> None:
        x = 4 + size * (0.5 if size > 40 else 0.4)
        for across_at in (x, WIDTH - x)[: 1 + (four_corners and size <= 40)]:
            paint.stamp(face, index, (across_at, 8 + size / 2), size, colour, size * 0.8)
            at = (WIDTH - x, 8 + size / 2) if size > 40 else (across_at, 10 + size * 1.4)
            paint.stamp(face, pip, at, size * (0.95 if size > 40 else 0.7), colour)

    twice(face, corner)
    return face


def court(dice: Dice, width: int, height: int, robes: list[Colour], framed: bool) -> Picture:
    paper, line = robes[-1], robes[4]
    figure = paint.plain(width, height, paper)
    paint.scribble(dice, figure, robes, 110, 15)
    shoulder = height // 4
    figure[:shoulder, : width // 4] = figure[: shoulder - 6, -width // 6 :] = paper
    head = (width // 2 + dice.randint(-4, 8), height // 6)
    cv2.ellipse(figure, head, (width // 8, height // 11), 0, 0, 360, paper, -1)
    cv2.ellipse(figure, head, (width // 8, height // 11), 0, 0, 360, line, 1, cv2.LINE_AA)
    figure[height - height // 2 :] = figure[: height // 2][::-1, ::-1]
    if framed:
        cv2.rectangle(figure, (0, 0), (width - 1, height - 1), line, 1)
    return figure


def shapes(dice: Dice, traits: Traits, material: Material) -> Picture:
    count, hue, fill, form = traits
    width, height = dice.randint(72, 102), dice.randint(34, 47)
    forms: list[Picture] = []
    while len(forms) < 3:
        new = paint.blob(dice, width, height)
        if all(cv2.absdiff(new, old).mean() > 22 for old in forms):
            forms.append(new)
    colour, face = dice.palette(dice.randint(3, 5))[hue], paint.plain(WIDTH, HEIGHT, dice.paper())
    line, period, tint = dice.choice((3, 3, 5, 5, 7)), dice.randint(1, 4), dice.scale(0.1, 0.5)
    mask = forms[form].copy()
    inside = cv2.erode(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (line, line)))
    if fill:
        mask = cv2.subtract(mask, inside)
    if fill == 1:
        mask[:, ::period] += (inside[:, ::period] * min(1, tint * period)).astype(np.uint8)
    pitch = height + dice.uniform(2, 9)
    for i in range(count + 1):
        paint.stamp(face, mask, (MIDDLE[0], MIDDLE[1] + (i - count / 2) * pitch), height, colour)
    return face


def trading(dice: Dice, traits: Traits, material: Material) -> Picture:
    """Framed art over a box of text."""
    frame, art = Dice(dice.random() + traits[0]), Dice(dice.random() + traits[0] * 50 + traits[1])
    face = paint.plain(WIDTH, HEIGHT, dice.choices([dice.ink(), dice.paper(), dice.colour()], (6, 1, 2))[0])
    margin, side, top = dice.randint(4, 9), dice.randint(11, 17), dice.randint(16, 28)
    size = (WIDTH - 2 * margin, HEIGHT - 2 * margin)
    tint = frame.colour((0.1, 0.8), (0.15, 0.9))
    inset(face, cv2.addWeighted(material.texture(frame, *size), 0.4, paint.plain(*size, tint), 0.6, 0))
    bottom, outline = dice.randint(92, 122), dice.choice([dice.ink(), dice.paper()])
    face[top:bottom, side:-side] = material.painting(art, WIDTH - 2 * side, bottom - top)
    cv2.rectangle(face, (side, top), (WIDTH - side, bottom), outline, dice.randint(1, 2))
    box = face[bottom + 10 : HEIGHT - 17, side:-side]
    box[:] = cv2.addWeighted(
        box, 0.5, paint.plain(box.shape[1], box.shape[0], dice.paper()), dice.uniform(0.2, 0.6), 0
    )
    for y in range(8, box.shape[0] - 4, 8)[: art.randint(1, 7)]:
        paint.stamp(box, paint.words(art, 26), (box.shape[1] / 2, y), 6, (20, 20, 20), box.shape[1] - 6)
    for line in ((margin + top) / 2, bottom + 5, HEIGHT - 12):
        paint.stamp(face, paint.words(art, 12), (46, line), 7, outline, 64)
    paint.stamp(face, paint.glyphs(art.choice(paint.SYMBOLS)), (WIDTH - 18, (margin + top) / 2), 9, outline)
    return face


def numbered(dice: Dice, traits: Traits, material: Material) -> Picture:
    """A big digit on a colour."""
    colour, paper, ink = dice.palette(dice.randint(4, 6))[traits[1]], dice.paper(), dice.ink()
    digit = paint.numeral(dice, str(traits[0]))
    ground, figure = (paper, colour) if dice.chance(0.3) else (colour, dice.choice([paper, ink]))
    face = bordered(dice, lambda width, height: paint.plain(width, height, ground))
    size, small = dice.uniform(40, 100), dice.uniform(14, 28)
    twice(face, lambda: paint.stamp(face, digit, (12 + small / 2, 14 + small / 2), small, figure))
    if dice.chance(0.6):
        axes = (dice.randint(36, 48), dice.randint(44, 74))
        cv2.ellipse(
            face, (WIDTH // 2, HEIGHT // 2), axes, dice.uniform(0, 35), 0, 360, figure, -1, cv2.LINE_AA
        )
        figure = ground
    if dice.chance(0.4):
        paint.stamp(face, digit, (MIDDLE[0] + 2, MIDDLE[1] + 2), size + 2, ink, 82)
    paint.stamp(face, digit, MIDDLE, size, figure, 80)
    return face


def animals(dice: Dice, traits: Traits, material: Material) -> Picture:
    """A drawing for the kind, and the value in the corners."""
    kind = Dice(dice.random() + traits[0])
    look = Dice(dice.random() + (traits[0] if dice.chance(0.6) else 0))
    ground = look.paper() if dice.chance(0.25) else look.colour((0.1, 0.9), (0.35, 1))
    texture = dice.uniform(0.1, 0.5) * dice.chance(0.6)

    def backdrop(width: int, height: int) -> Picture:
        grain = material.texture(look, width, height)
        return cv2.addWeighted(paint.plain(width, height, ground), 1 - texture, grain, texture, 0)

    face = bordered(dice, backdrop)
    if dice.chance(0.3):
        cv2.circle(face, (WIDTH // 2, HEIGHT // 2), dice.randint(40, 54), dice.paper(), -1, cv2.LINE_AA)
    paste(face, material.drawing(kind), (MIDDLE[0], dice.uniform(85, 105)), dice.uniform(75, 125))
    digit = paint.numeral(dice, str(traits[1] + 1))
    size, disc, corners = dice.uniform(17, 40), dice.chance(0.5), dice.choice((1, 2, 2, 4))
    ink = dice.ink() if disc or sum(ground) > 380 else dice.paper()
    paper = dice.paper()

    def value() -> None:
        for x in (9 + size / 2, WIDTH - 9 - size / 2)[: 1 + (corners == 4)]:
            if disc:
                cv2.circle(face, (round(x), round(11 + size / 2)), round(size * 0.65), paper, -1, cv2.LINE_AA)
            paint.stamp(face, digit, (x, 11 + size / 2), size, ink)

    if corners == 1:
        value()
        paint.stamp(face, paint.words(kind, 8), (MIDDLE[0], HEIGHT - 20), 12, ink, 100)
    else:
        twice(face, value)
    return face


def pictured(dice: Dice, traits: Traits, material: Material) -> Picture:
    art = Dice(dice.random() + traits[0])
    face = bordered(dice, lambda width, height: material.painting(art, width, height))
    if dice.chance(0.4):
        y = dice.choice((10, HEIGHT - 34))
        face[y : y + 24, 8:-8] = dice.paper()
        paint.stamp(face, paint.words(art, 9), (MIDDLE[0], y + 12), 13, dice.ink(), 100)
    return face


def full_art(dice: Dice, traits: Traits, material: Material) -> Picture:
    """A figure from edge to edge, with boxes of text and numbers printed over it."""
    art, ground, ink = Dice(dice.random() + traits[0]), dice.paper(), dice.ink()
    wash = dice.choice((0.15, 0.4, 1))
    face = cv2.addWeighted(
        material.painting(art, WIDTH, HEIGHT), wash, paint.plain(WIDTH, HEIGHT, ground), 1 - wash, 0
    )
    paste(face, material.drawing(art), (MIDDLE[0], 78), dice.uniform(80, 130))
    top, pale = dice.randint(108, 140), dice.uniform(0.4, 1)
    paint.blend(
        face, ground, cv2.convertScaleAbs(paint.rounded(WIDTH - 16, 166 - top, 5), None, pale), 8, top
    )
    for y in range(top + 7, 160, 7):
        paint.stamp(face, paint.words(art, 26), (MIDDLE[0], y), 5, ink, 100)
    paint.stamp(face, paint.words(art, 12), (MIDDLE[0], 13), 9, ink, 90)
    for x, y in dice.sample(
        [(10, 166), (48, 166), (86, 166), (92, 22), (92, 38), (4, 4)], dice.randint(0, 5)
    ):
        face[y : y + 12, x : x + 30] = ground
        cv2.rectangle(face, (x, y), (x + 30, y + 12), ink, 1)
        paint.stamp(face, paint.words(art, 5), (x + 15, y + 6), 7, ink, 26)
    return face


def signs(dice: Dice, traits: Traits, material: Material) -> Picture:
    """A few small signs or drawings on a plain ground, clear of the corners."""
    art = Dice(dice.random() + traits[0])
    face = paint.plain(WIDTH, HEIGHT, dice.paper() if dice.chance(0.8) else dice.colour())
    count, drawn = dice.choice((1, 2, 2, 4, 6, 8)), dice.choice((0, 0.5, 1))
    for place in range(count):
        turn, out = 2 * np.pi * (place / count + 0.25), 0.3 * (1 - 1 / count)
        at = (WIDTH * (0.5 + out * np.cos(turn)), HEIGHT * (0.5 + out * np.sin(turn)))
        size = art.uniform(50, 95) / count**0.5
        if art.chance(drawn):
            paste(face, material.drawing(art), at, size)
        else:
            sign = paint.glyphs(art.choice(paint.SYMBOLS + "ABCDEFGH2345●■▲◆"))
            paint.stamp(face, sign, at, size, art.choice([art.ink(), art.colour((0.6, 1))]), size * 0.8)
    return face


def backs(dice: Dice, traits: Traits, material: Material) -> Picture:
    art = Dice(dice.random() + traits[0])
    colours = [art.colour((0.4, 1), (0.15, 0.9)), art.choice([art.paper(), art.colour()]), art.colour()]
    kind = art.choices(("bold", "fine", "dark"), (5, 4, 1))[0]
    if kind == "dark":
        colours = [art.ink(), art.colour((0, 0.3), (0.1, 0.35)), art.ink()]
    period = art.randint(5, 36) if kind == "bold" else art.randint(4, 12)

    def ground(width: int, height: int) -> Picture:
        slant = cv2.getRotationMatrix2D(MIDDLE, art.choice((0, 0, 45, art.uniform(0, 90))), 1)
        tiled = paint.pattern(art, 8 * period, 8 * period, period, colours)
        return cv2.warpAffine(tiled, slant, (width, height), borderMode=cv2.BORDER_WRAP)

    face = bordered(dice, ground) if kind == "bold" or dice.chance(0.35) else ground(WIDTH, HEIGHT)
    if art.chance(0.6 if kind == "bold" else 0.2):
        axes = (art.randint(20, 46), art.randint(24, 66))
        cv2.ellipse(face, (WIDTH // 2, HEIGHT // 2), axes, 0, 0, 360, art.choice(colours), -1, cv2.LINE_AA)
        paste(face, material.drawing(art), MIDDLE, min(axes) * 1.7)
    return face


@dataclass(frozen=True)
class Style:
    draw: Callable[[Dice, Traits, Material], Picture]
    traits: Traits  # How many choices each trait has.
    share: float


STYLES = (
    Style(suited, (13, 4), 0.3),
    Style(shapes, (3, 3, 3, 3), 0.17),
    Style(trading, (3, 20), 0.15),
    Style(numbered, (10, 4), 0.15),
    Style(animals, (6, 7), 0.2),
    Style(pictured, (40,), 0.08),
    Style(full_art, (40,), 0.07),
    Style(signs, (40,), 0.04),
    Style(backs, (40,), 0.06),
)


def invent_deck(dice: Dice, material: Material, count: int) -> list[Picture]:
    """Different faces of one deck, most of them one trait away from another."""
    style = dice.choices(STYLES, [style.share for style in STYLES])[0]
    chosen = [tuple(dice.randrange(choices) for choices in style.traits)]
    while len(chosen) < count:
        traits = list(dice.choice(chosen))
        for _ in range(1 + dice.chance(0.25)):
            which = dice.randrange(len(traits))
            traits[which] = dice.randrange(style.traits[which])
        if tuple(traits) not in chosen:
            chosen.append(tuple(traits))
    seed = dice.random()
    return [style.draw(Dice(seed), traits, material) for traits in chosen]


def hard_deck(dice: Dice, material: Material, count: int) -> list[Picture]:
    """Faces of one deck, chosen from twice as many so that most have a near twin among them."""
    # What tells two faces apart may be hidden, or missing from a font, and they would be taught as unlike.
    faces = list({face.tobytes(): face for face in invent_deck(dice, material, 2 * count)}.values())
    small = np.array([paint.resized(face, 32, 46).ravel() for face in faces], np.float32)
    pairs = sorted(
        combinations(range(len(faces)), 2), key=lambda pair: np.abs(small[pair[0]] - small[pair[1]]).sum()
    )
    twins = list(dict.fromkeys(index for pair in pairs if dice.chance(0.7) for index in pair))[: count - 2]
    return [faces[index] for index in list(dict.fromkeys([*twins, *range(len(faces))]))[:count]]
