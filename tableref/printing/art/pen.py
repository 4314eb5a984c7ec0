"""A cartoonist's pen: filled shapes with an ink outline, on a PDF page."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

FILL_NON_ZERO = 1  # ReportLab's winding rule, which its type stubs lack.

INK = "#2b2233"
WHITE = "#ffffff"
OUTLINE = 0.7  # Millimetres on the card: still a line when the card is 80 pixels long.

_STEP = re.compile(r"([MLQCZ])([^MLQCZ]*)")
_ROUND = 1  # PDF's number for round line ends and joins.


def mix(colour: str, other: str, share: float) -> str:
    """`colour`, with that share of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The path of an ellipse with these radii."""
    down = across if down is None else down
    a, b = 0.5523 * across, 0.5523 * down  # Handles of this length make a Bézier a quarter circle.
    left, right, top, bottom = x - across, x + across, y - down, y + down
    return (
        f"M{right} {y} C{right} {y + b} {x + a} {bottom} {x} {bottom} "
        f"C{x - a} {bottom} {left} {y + b} {left} {y} "
        f"C{left} {y - b} {x - a} {top} {x} {top} "
        f"C{x + a} {top} {right} {y - b} {right} {y} Z"
    )


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> str:
    """The path of a rectangle with rounded corners."""
    return (
        f"M{left + corner} {top} L{right - corner} {top} Q{right} {top} {right} {top + corner} "
        f"L{right} {bottom - corner} Q{right} {bottom} {right - corner} {bottom} "
        f"L{left + corner} {bottom} Q{left} {bottom} {left} {bottom - corner} "
        f"L{left} {top + corner} Q{left} {top} {left + corner} {top} Z"
    )


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.48) -> str:
    """The path of a star that stands upright."""
    corners = []
    for index in range(2 * points):
        reach, angle = radius * (waist if index % 2 else 1), math.pi * index / points
        corners.append(f"{x + reach * math.sin(angle)} {y - reach * math.cos(angle)}")
    return "M" + " L".join(corners) + " Z"


def puff(x: float, y: float, across: float, down: float, lobes: int = 12) -> str:
    """The path of an ellipse with a scalloped edge: a cloud, a ruff, a pompom."""

    def point(step: float, reach: float) -> str:
        angle = 2 * math.pi * step / lobes
        return f"{x + reach * across * math.sin(angle)} {y - reach * down * math.cos(angle)}"

    bulge = 1 + 2.8 / lobes
    arcs = (f"C{point(i + 0.1, bulge)} {point(i + 0.9, bulge)} {point(i + 1, 1)}" for i in range(lobes))
    return f"M{point(0, 1)} {' '.join(arcs)} Z"


class Pen:
    """Paths are written as in SVG, with M, L, Q, C and Z only. Units are millimetres, and y runs down."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)

    def fill(self, path: str, colour: str) -> None:
        self._canvas.setFillColor(HexColor(colour))
        self._canvas.drawPath(self._traced(path), stroke=0, fill=1, fillMode=FILL_NON_ZERO)

    def line(self, path: str, colour: str = INK, width: float = OUTLINE) -> None:
        self._canvas.setStrokeColor(HexColor(colour))
        self._canvas.setLineWidth(width)
        self._canvas.drawPath(self._traced(path), stroke=1, fill=0)

    def shape(self, path: str, colour: str, outline: float = OUTLINE) -> None:
        self.fill(path, colour)
        self.line(path, INK, outline)

    def solid(self, path: str, colour: str) -> None:
        """A shape with a shaded lower side, which makes it look round."""
        self.fill(path, mix(colour, "#3b2560", 0.2))
        with self.inside(path), self.at(-0.9, -1.3):
            self.fill(path, colour)
        self.line(path)

    def limb(self, path: str, colour: str, width: float) -> None:
        """A thick line with an outline: an arm, a tail, a stick."""
        self.line(path, INK, width + 2 * OUTLINE)
        self.line(path, colour, width)

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0, size: float = 1, flip: bool = False) -> Iterator[None]:
        """Moves the origin, turns clockwise by degrees, scales, and mirrors left and right."""
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(turn)
        self._canvas.scale(-size if flip else size, size)
        yield
        self._canvas.restoreState()

    @contextmanager
    def inside(self, path: str) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.clipPath(self._traced(path), stroke=0, fill=0, fillMode=FILL_NON_ZERO)
        yield
        self._canvas.restoreState()

    def both_sides(self) -> Iterator[None]:
        """The loop's body is drawn twice: as written, and mirrored."""
        for flip in (False, True):
            with self.at(0, 0, flip=flip):
                yield

    def _traced(self, path: str) -> PDFPathObject:
        traced: PDFPathObject = self._canvas.beginPath()
        x = y = 0.0
        for step, written in _STEP.findall(path):
            numbers = [float(number) for number in written.split()]
            if step == "M":
                traced.moveTo(*numbers)
            elif step == "L":
                for index in range(0, len(numbers), 2):
                    traced.lineTo(*numbers[index : index + 2])
            elif step == "C":
                traced.curveTo(*numbers)
            elif step == "Q":
                via_x, via_y, to_x, to_y = numbers
                first = (x + 2 * via_x) / 3, (y + 2 * via_y) / 3
                second = (to_x + 2 * via_x) / 3, (to_y + 2 * via_y) / 3
                traced.curveTo(*first, *second, to_x, to_y)
            else:
                traced.close()
            x, y = numbers[-2:] or (x, y)
        return traced
