"""Whole cards: the frame, the scenery, the corner marks and the figure, around the card's middle."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tableref.printing.art import bugs
from tableref.printing.art import features as paint
from tableref.printing.art.features import numeral
from tableref.printing.art.pen import INK, WHITE, Pen, box, mix, oval, puff, star

Drawing = Callable[[Pen], None]
Scenery = Callable[[Pen, str], None]

CARD_WIDTH, CARD_LENGTH = 63.0, 88.0  # Millimetres: poker size, so that common sleeves fit.
BORDER = 2.5  # Millimetres left white, which hide a crooked cut and a printer's drift between sides.
RIGHT, BOTTOM = CARD_WIDTH / 2 - BORDER, CARD_LENGTH / 2 - BORDER
PANEL = box(-RIGHT, -BOTTOM, RIGHT, BOTTOM, 3.5)

# A value has one colour on every card, so that a camera and a player both have more than its shape to go by.
VALUE_COLOURS = {1: "#e23d3d", 2: "#f7b21e", 3: "#3fa845", 4: "#2f7fe0", 5: "#9a4fd0"}

# Where the ladybirds of a number card sit.
_PIPS: dict[int, list[tuple[float, float]]] = {
    1: [(-15, 26)],
    2: [(15, -29), (-15, 31)],
    3: [(15, -29), (-18, 28), (-1, 32)],
    4: [(1, -31), (18, -26), (-18, 27), (-1, 32)],
    5: [(1, -31), (18, -27), (-18, 28), (-1, 32), (-20.5, 8)],
}


def plain(pen: Pen, colour: str) -> None:
    """No pattern."""


def rays(pen: Pen, colour: str) -> None:
    for turn in range(0, 360, 30):
        with pen.at(0, 0, turn):
            pen.fill("M0 0 L-8 -60 L8 -60 Z", colour)


def dots(pen: Pen, colour: str) -> None:
    pen.fill("".join(oval(x, y, 1.9) for x, y in _lattice(10)), colour)


def stars(pen: Pen, colour: str) -> None:
    pen.fill("".join(star(x, y, 2.2, 4, 0.36) for x, y in _lattice(12)), colour)


def waves(pen: Pen, colour: str) -> None:
    for y in range(-40, 48, 8):
        crests = " ".join(f"Q{x - 5} {y + 5} {x} {y}" for x in range(-25, 36, 10))
        pen.line(f"M-35 {y} {crests}", colour, 1.3)


def stripes(pen: Pen, colour: str) -> None:
    pen.fill("".join(box(x - 2.4, -44, x + 2.4, 44) for x in range(-30, 31, 10)), colour)


def checks(pen: Pen, colour: str) -> None:
    pen.fill("".join(box(x - 3.5, y - 3.5, x + 3.5, y + 3.5) for x, y in _lattice(14)), colour)


def clouds(pen: Pen, colour: str) -> None:
    pen.fill("".join(puff(x, y, 5.5, 2.6, 7) for x, y in _lattice(30)), colour)


def web(pen: Pen, colour: str) -> None:
    for turn in range(0, 360, 30):
        with pen.at(0, 0, turn):
            pen.line("M0 0 L0 -60", colour, 0.6)
            for reach in range(12, 56, 8):
                x, y = reach * math.sin(math.pi / 6), -reach * math.cos(math.pi / 6)
                pen.line(f"M0 {-reach} Q{x * 0.44} {(y - reach) * 0.44} {x} {y}", colour, 0.6)


def _lattice(pitch: float) -> Iterator[tuple[float, float]]:
    rows = int(CARD_LENGTH / pitch) + 1
    for row in range(-rows, rows + 1):
        for column in range(-4, 4):
            x = (column + row % 2 / 2) * pitch
            if abs(x) < RIGHT + pitch / 2:
                yield x, row * pitch / 2


@contextmanager
def panel(pen: Pen, colour: str, scenery: Scenery, tint: float = 0.22) -> Iterator[None]:
    with pen.inside(PANEL):
        pen.fill(PANEL, colour)
        scenery(pen, mix(colour, WHITE, tint))
        yield
    pen.line(PANEL, mix(colour, INK, 0.6), 0.5)


def corners(pen: Pen, x: float, y: float) -> Iterator[None]:
    """Top left and, upside down, bottom right: a fan shows one whichever way up the card is held."""
    for turn in (0, 180):
        with pen.at(0, 0, turn), pen.at(-x, -y):
            yield


def portrait(
    pen: Pen, figure: Drawing, colour: str, scenery: Scenery, emblem: Drawing, grounded: bool
) -> None:
    """A mouse, with its emblem in the corners."""
    with panel(pen, colour, scenery):
        if grounded:
            pen.fill(oval(0, 47, 52, 24), mix(colour, INK, 0.2))
            pen.fill(oval(0, 29.5, 17, 2.8), mix(colour, INK, 0.42))
        with pen.at(0, 14, size=1.08):
            figure(pen)
    for _ in corners(pen, 22.6, 35.1):
        pen.shape(oval(0, 0, 6.2), WHITE, 0.5)
        emblem(pen)


def critter(pen: Pen, figure: Drawing, colour: str, scenery: Scenery) -> None:
    """An animal with no value, and a small one of it in the corners."""
    with panel(pen, colour, scenery), pen.at(0, 0, size=1.04):
        figure(pen)
    for _ in corners(pen, 21.6, 34.1):
        pen.shape(oval(0, 0, 7.2), WHITE, 0.5)
        with pen.inside(oval(0, 0, 7)), pen.at(0, 0, size=0.22):
            figure(pen)


def action(pen: Pen, figure: Drawing, colour: str, scenery: Scenery, value: int) -> None:
    """An insect of the moth deck, between two large values."""
    with panel(pen, colour, scenery):
        with pen.at(0, -0.5, size=0.9):
            figure(pen)
        for _ in corners(pen, 20.5, 31):
            pen.shape(box(-12, -14, 9, 11.5, 6), VALUE_COLOURS[value])
            with pen.at(0.2, 0.2, size=1.36):
                numeral(pen, value, WHITE, INK)
            for pip in range(value):
                pen.shape(oval(13.5 + 5.2 * pip, -5.6, 1.9), WHITE, 0.45)


def number(pen: Pen, value: int) -> None:
    colour = VALUE_COLOURS[value]
    with panel(pen, mix(colour, WHITE, 0.76), dots, 0.5):
        with pen.at(0, 0, size=3.3):
            numeral(pen, value, colour, INK)
        for _ in corners(pen, 21, 31.4):
            with pen.at(0, 0, size=1.3):
                numeral(pen, value, INK)
        for index, (x, y) in enumerate(_PIPS[value]):
            with pen.at(x, y, 25 - 47 * (index % 3), 0.86):
                bugs.ladybird(pen)


def guard(pen: Pen) -> None:
    with panel(pen, "#e8524a", rays):
        with pen.at(0, 2, size=1.1):
            bugs.guard(pen)
        for _ in corners(pen, 21.5, 34):
            paint.badge(pen, 0, 0, 1)


def back(pen: Pen, colour: str, motif: Drawing) -> None:
    """The same either way up, so that a back tells nothing."""
    with panel(pen, colour, stars, 0.2):
        pen.line(box(-RIGHT + 2.4, -BOTTOM + 2.4, RIGHT - 2.4, BOTTOM - 2.4, 2.4), paint.CREAM, 0.6)
        pen.fill(oval(0, 0, 21, 31), mix(colour, INK, 0.45))
        pen.line(oval(0, 0, 21, 31), paint.GOLD, 0.9)
        for _ in corners(pen, 0, 13.5):
            motif(pen)
