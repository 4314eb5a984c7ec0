"""The table's plane, fitted to the cards that lie on it. On it a card is 1 wide, however far or slanted."""

from collections.abc import Sequence
from math import acos, cos, degrees, exp, log, sqrt

import numpy as np

from referee.sightings import Place
from vision.geometry import card_size
from vision.perception.thumbnail import middle_of
from vision.perception.view import View
from vision.types import Picture, Point, Quad

MOST_CARDS = 12
CORNER_ERROR = 0.04  # Card widths.
STEPS = 8
GUESSED_WIDTH = 1 / 8  # Of the picture's short side, until a hand or a card has been measured.
# What is fitted: the lean of the camera up the picture and across it, in radians; and the logarithms of its
# focal length in picture sides, of a card's width in focal lengths, and of a card's length in its widths.
USUAL = np.array([0.2, 0.0, log(0.9), log(0.08), log(1.42)])
SPREADS = np.array([0.6, 0.3, 0.25, 10.0, 0.04])
# One card fits a lean and its opposite nearly alike, so the fit starts from each of these.
LEANS = ((0.6, 0.0), (-0.6, 0.0), (0.0, 0.6), (0.0, -0.6))


class Plane:
    def __init__(self, view: View) -> None:
        self.view, self.size, self.middle = view, view.size, view.point((0.5, 0.5))
        self._quads: list[Quad] = []
        self._fitted = USUAL * (0, 0, 1, 1, 1)
        self.guess(GUESSED_WIDTH * min(view.size))

    @property
    def is_measured(self) -> bool:
        return bool(self._quads)

    @property
    def tilt(self) -> float:
        """Degrees off vertical."""
        return degrees(acos(cos(self._fitted[0]) * cos(self._fitted[1])))

    @property
    def length(self) -> float:
        """A card's."""
        return exp(self._fitted[4])

    def guess(self, width: float) -> None:
        """A card's width in pixels, for as long as none has been measured."""
        if not self._quads:
            self._fitted[3] = log(width / max(self.size)) - self._fitted[2]
            self._adopt()

    def measure(self, quad: Quad) -> None:
        """Of what is surely a whole card. Another in the same place adds little."""
        nearby = sum(self.apart(middle_of(quad), middle_of(it)) < 1 for it in self._quads)
        if nearby < 3 and len(self._quads) < MOST_CARDS:
            self._quads.append(quad)
            self._fitted = fit(
                (np.array(self._quads) - (self.middle.real, self.middle.imag)) / max(self.size)
            )
            self._adopt()

    def flat(self, point: Point) -> Point:
        """From the picture to the plane. What is near the horizon is only taken to be far."""
        at = point - self.middle
        (a, b, c), (d, e, f), (g, h, i) = self._rows
        depth = max(g * at.real + h * at.imag + i, 0.25 * i)
        return complex(a * at.real + b * at.imag + c, d * at.real + e * at.imag + f) / depth

    def apart(self, one: Point, other: Point) -> float:
        return abs(self.flat(one) - self.flat(other))

    def widths(self, point: Point) -> tuple[float, float]:
        """The pixels that a card's width takes there: across the picture, and down it."""
        return 1 / self.apart(point - 0.5, point + 0.5), 1 / self.apart(point - 0.5j, point + 0.5j)

    def width(self, point: Point) -> float:
        across, down = self.widths(point)
        return sqrt(across * down)

    def oddness(self, quad: Quad) -> float:
        """By what factor, 1 or more, a side differs from a card's."""
        corners = [self.flat(complex(*it)) for it in quad.tolist()]
        width, length = card_size(np.array([(it.real, it.imag) for it in corners], np.float32))
        return exp(max(abs(log(width + 1e-6)), abs(log(length / self.length + 1e-6))))

    def card_at(self, point: Point) -> Quad:
        """The corners of an upright card there."""
        half = np.array(self.widths(point)) * (0.5, self.length / 2)
        return np.asarray(half * [(-1, -1), (1, -1), (1, 1), (-1, 1)] + (point.real, point.imag), np.float32)

    def place(self, point: Point) -> Place:
        (x, y), (right, below) = (self.view.fractions(point + it) for it in (0, complex(*self.widths(point))))
        return Place(x, y, right - x, below - y)

    def inland(self, point: Point) -> float:
        """From the picture's nearest edge, 0, to its middle, 1."""
        at = point - self.middle
        return 1 - 2 * max(abs(at.real) / self.size[0], abs(at.imag) / self.size[1])

    def way_out(self, start: Point, way: Point) -> tuple[Point, float]:
        """Where a line crosses the view's edge, and how far that is, in fractions of the view."""
        at, step = (complex(it.real / self.size[0], it.imag / self.size[1]) for it in (start, way + 1e-6))
        steps = min(((by > 0) - of) / by for of, by in ((at.real, step.real), (at.imag, step.imag)) if by)
        return start + steps * way, steps * abs(step)

    def _adopt(self) -> None:
        self._rows: Sequence[Sequence[float]] = (
            _homographies(self._fitted[None])[0] / (max(self.size), max(self.size), 1)
        ).tolist()


def fit(quads: Picture) -> Picture:
    """Gauss and Newton's least squares. Corners are in picture sides from its middle."""
    corners, nudges = np.dstack([quads, np.ones(quads.shape[:2])]), 1e-4 * np.eye(6, 5, -1)
    width = log(np.median([card_size(it)[0] for it in quads])) - USUAL[2]
    fits = np.array([(*lean, USUAL[2], width, USUAL[4]) for lean in LEANS])
    for _ in range(STEPS):
        misfits = _misfits((fits[:, None] + nudges).reshape(-1, 5), corners).reshape(len(fits), 6, -1)
        slopes = (misfits[:, 1:] - misfits[:, :1]) / 1e-4
        steps = np.linalg.solve(slopes @ slopes.swapaxes(1, 2) + np.eye(5), slopes @ misfits[:, 0, :, None])
        fits -= steps[..., 0].clip(-0.25, 0.25)
    return np.asarray(fits[np.square(_misfits(fits, corners)).sum(axis=1).argmin()])


def _homographies(fits: Picture) -> Picture:
    (up, across), (focal, width) = fits.T[:2], np.exp(fits.T[2:4])
    a, b, c, d = np.cos(up), np.sin(up), np.cos(across), np.sin(across)
    turns = np.array([[c, -b * d, -a * d], [0 * a, a, -b], [d, b * c, a * c]]).transpose(2, 0, 1)
    turns[:, :, :2] /= focal[:, None, None]
    turns[:, :2] *= (a * c / width)[:, None, None]
    return np.asarray(turns)


def _misfits(fits: Picture, corners: Picture) -> Picture:
    points = np.einsum("fij,qcj->fqci", _homographies(fits), corners)
    flat = (points[..., 0] + 1j * points[..., 1]) / np.maximum(points[..., 2], 0.05)
    sides = np.abs(flat - np.roll(flat, 1, axis=2))
    pairs = np.sort((sides[..., :2] + sides[..., 2:]) / 2, axis=2)
    diagonals = np.abs(flat[..., :2] - flat[..., 2:])
    shapes = [
        pairs[..., :1] - 1,
        pairs[..., 1:] - np.exp(fits[:, 4, None, None]),
        np.diff(diagonals, axis=2) / 2,
    ]
    errors = (
        np.concatenate([*shapes, sides[..., :2] - sides[..., 2:]], axis=2).reshape(len(fits), -1)
        / CORNER_ERROR
    )
    # A card with a wrong corner must not bend the table.
    return np.hstack([errors / (1 + errors**2 / 9) ** 0.25, (fits - USUAL) / SPREADS])
