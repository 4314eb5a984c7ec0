"""What a picture's shape and rim say: is it one card from edge to edge, or is there table around one?

The finder cannot settle this alone. To it a card's border looks like table, and its art's frame like a card.
"""

from functools import cached_property

import cv2
import numpy as np

from vision.decks.edges import has_round_corners
from vision.geometry import flatten, frame_of
from vision.types import Picture, Quad

# Length over width.
CROP_SHAPES = 1.12, 1.95  # An oblong card's, also when its picture was resized carelessly.
SLIMMEST = 2.8  # Any card's.
CARD_SHAPE = 1.37  # The squarest usual card is 1.39. A margin around it makes it squarer than this.
CAMERA_SHAPES = 4 / 3, 16 / 9
SMALLEST_CAMERA = 320  # Pixels along the picture.

# Levels of 255, in the colour channel that differs most.
PLAIN = 22  # Paper under even light varies less than this.
PRINTED = 45  # Ink differs from its paper by more.
NO_GRAIN = 1  # A drawn border varies no more than this.
SAME_GROUND = 5
DIMMEST_PAPER = 90  # White card in a dim photo.
FAINTEST_PRINT = 10  # A thin, pale outline once shrunk; a blank wall has less.
FLATTEST_ART = 12  # Between parts of a picture. Wood and cloth, averaged, vary less.
NOISE = 5  # The boldest speck of a camera's noise, against its usual ones.
STANDS_OUT = 12  # Times the grain of the paper around a small sign.

# Shares of the picture.
ASKEW = 0.022  # A printed frame is parallel to its card's edges, and centred, within this...
FAR_ASKEW = 0.05  # ...and within this even in a crop whose corners were set carelessly.
USUAL_BORDER = 0.075
WIDEST_BORDER = 0.11
NARROWEST_ART = 0.3  # A framed picture on a card is wider.
LEAST_PRINT = 0.008  # Two corner indices cover more.
INKED_RIM = 0.1  # Print keeps clear of a card's edge, and a cloth's pattern does not.

REPEATED = 0.8  # Correlation.
GLANCE = 128  # Pixels each way at which all this is judged.


class Framing:
    def __init__(self, picture: Picture) -> None:
        rows, columns = picture.shape[:2]
        self.picture, self.whole = picture, frame_of(columns, rows)
        self._shape: float = max(rows, columns) / min(rows, columns)
        self._size = np.array((columns, rows), np.float32)
        self._glance = cv2.resize(picture, (GLANCE, GLANCE), interpolation=cv2.INTER_AREA).astype(np.float32)
        # The outermost pixels and the corners are left out: a tight crop shows table there.
        self._rim = _band(self._glance, 1, 3)
        self._drawn = min(_spread(self._rim), _spread(_band(self._glance, 0, 1))) <= NO_GRAIN

    @property
    def could_be_crop(self) -> bool:
        """A square picture is as often a photo of an oblong card, unless it is drawn."""
        return (CROP_SHAPES[0] <= self._shape or not _spread(self._rim)) and self._shape <= CROP_SHAPES[1]

    def could_be_all_card(self, is_back: bool) -> bool:
        """For a picture with no card to be found inside it. A back may be one pattern all over, or plain."""
        if self._shape > SLIMMEST or (self.from_camera and self.lies_flat):
            return False
        if is_back or not self.shows_a_face or self.is_cloth:
            return is_back
        like_a_photo = self.from_camera or (self.lies_flat and self._shape >= CROP_SHAPES[0])
        return self.bordered or self.of_paper or not like_a_photo

    @property
    def from_camera(self) -> bool:
        """Exactly a sensor's shape, which a crop made by hand or around a card hardly ever is."""
        exact = any(abs(self._shape - shape) < 0.004 for shape in CAMERA_SHAPES)
        return exact and float(self._size.max()) >= SMALLEST_CAMERA

    @property
    def lies_flat(self) -> bool:
        return bool(self._size[0] > self._size[1])

    @property
    def bordered(self) -> bool:
        return _spread(self._rim) < PLAIN

    @property
    def of_paper(self) -> bool:
        return is_paper(self._rim)

    @property
    def light(self) -> bool:
        return bool(self._rim.mean() > 128)

    @cached_property
    def round_cornered(self) -> bool:
        return has_round_corners(self.picture, self.whole)

    @property
    def shows_its_corners(self) -> bool:
        """A card's plain rim all round, and table only beyond its round corners: surely a tight crop."""
        usual, boldest = np.percentile(_detail(self._glance), (25, 99.5))
        plain_rim = self.bordered or self.of_paper
        return bool(self.could_be_crop and self.round_cornered and plain_rim and boldest > NOISE * usual)

    @property
    def shows_a_face(self) -> bool:
        """Something is printed here, and it is not one pattern all over, as a cloth's is."""
        usual, boldest = np.percentile(_detail(self._glance), (25, 99.5))
        parts = cv2.resize(self._glance, (6, 6), interpolation=cv2.INTER_AREA).reshape(-1, 3)
        varied = parts.std(axis=0).max() > FLATTEST_ART
        return bool(boldest > FAINTEST_PRINT and (varied or boldest > STANDS_OUT * usual))

    @property
    def is_cloth(self) -> bool:
        """It has no plain border, and looks the same when it is moved a good way."""
        grey, part = self._glance.mean(axis=2), GLANCE * 5 // 8
        likeness = cv2.matchTemplate(grey, grey[:part, :part], cv2.TM_CCOEFF_NORMED)
        likeness[: GLANCE // 8, : GLANCE // 8] = 0
        return not self.bordered and bool(likeness.max() > REPEATED)

    def has_printed_border(self, frame: Quad) -> bool:
        """For a frame near the picture's edges, around which lies a white or a drawn border."""
        card_like = self.could_be_crop and (self._drawn or self.of_paper) and self.shows_a_face
        return card_like and not self.has_table_around(frame)

    def has_table_around(self, quad: Quad) -> bool:
        """Whether an outline in what could be a crop is the card's own, and not a frame printed on it."""
        corners = (quad + 0.5) / self._size
        tilts = np.abs(corners - np.roll(corners, 1, axis=0)).min(axis=1)
        across = corners[:, self._size.argmin()]
        tilt, off_centre = float(np.sort(tilts)[-2]), abs(float(across.mean()) - 0.5)
        askew, rounded = max(tilt, off_centre), has_round_corners(self.picture, quad)
        inside = _band(flatten(self._glance, self._scaled(quad), GLANCE, GLANCE), 3, 6)
        grain, white_card = not self._drawn, is_paper(inside)
        if np.ptp(corners, axis=0).min() < 1 - 2 * WIDEST_BORDER:
            lies_loose = tilt > FAR_ASKEW or (rounded and (off_centre > FAR_ASKEW or (white_card and grain)))
            return bool(lies_loose or np.ptp(across) < NARROWEST_ART or not self._has_print_around(quad))
        if np.median(_apart(inside, self._rim)) <= SAME_GROUND:
            return False  # The card goes on beyond the outline.
        if askew > FAR_ASKEW:
            return True
        # A thin, even margin: no one sign tells a table from a printed border.
        squarer, wide = self._shape < CARD_SHAPE, np.ptp(across) < 1 - 2 * USUAL_BORDER
        # A white border is the whitest thing on its card. Pale wood around a white card is not.
        white_border = self.of_paper and not (white_card and _is_whiter(inside, self._rim))
        if white_border or self.round_cornered:
            real_corners = grain and rounded and not self.round_cornered
            return bool((squarer and askew > ASKEW) or (real_corners and (squarer or wide or askew > ASKEW)))
        signs = askew > ASKEW, rounded, grain, squarer or wide, white_card, grain and not self.bordered
        return bool(sum(signs) >= 3)

    def _has_print_around(self, quad: Quad) -> bool:
        """A card's own rim, with ink between that and the quad, as around the frame of a court card."""
        if self.round_cornered:
            return True
        # A median takes away the ink and leaves the light, which may be uneven.
        ground = cv2.medianBlur(self._glance.astype(np.uint8), 41)
        inked = np.abs(self._glance - ground).max(axis=2) > PRINTED
        if _band(inked[..., None], 1, 3).mean() > INKED_RIM:
            return False
        # What the picture's edge cuts through is something else on the table.
        _, marks = cv2.connectedComponents((inked & ~self._inside(quad, grown=5)).astype(np.uint8))
        printed = ~np.isin(marks, [0, *np.unique(_band(marks[..., None], 0, 1))])
        return bool(printed.mean() > LEAST_PRINT)

    def _scaled(self, quad: Quad) -> Quad:
        return np.asarray((quad + 0.5) / self._size * GLANCE - 0.5, np.float32)

    def _inside(self, quad: Quad, grown: int) -> Picture:
        corners = self._scaled(quad)
        corners += np.sign(corners - corners.mean(axis=0)) * grown
        mask = np.zeros((GLANCE, GLANCE), np.uint8)
        return cv2.fillConvexPoly(mask, corners.round().astype(np.int32), (1,)) > 0


def _band(glance: Picture, start: int, stop: int) -> Picture:
    """The pixels this far in from each edge, without the corners."""
    sides = (np.rot90(glance, turn)[start:stop, GLANCE // 10 : -GLANCE // 10] for turn in range(4))
    return np.concatenate([side.reshape(-1, glance.shape[2]) for side in sides])


def _detail(glance: Picture) -> Picture:
    """How sharp a mark there is at each place, away from the rim."""
    fine, coarse = (cv2.GaussianBlur(glance, (0, 0), blur) for blur in (0.9, 2.5))
    return np.asarray(np.abs(fine - coarse).max(axis=2)[8:-8, 8:-8])


def _apart(pixels: Picture, others: Picture) -> Picture:
    """How far each pixel is from the usual colour of the others."""
    return np.asarray(np.abs(pixels - np.median(others, axis=0)).max(axis=-1))


def _spread(pixels: Picture) -> float:
    return float(np.percentile(_apart(pixels, pixels), 75))


def is_paper(pixels: Picture) -> bool:
    """White card, in any lamp's light and with a shadow across it."""
    colour = np.median(pixels, axis=0)
    even = _spread(pixels) < 2 * PLAIN
    return bool(even and colour.max() > DIMMEST_PAPER and colour.min() > 0.65 * colour.max())


def _is_whiter(pixels: Picture, others: Picture) -> bool:
    """Brighter in its weakest colour, or clearly less tinted."""
    one, other = np.median(pixels, axis=0), np.median(others, axis=0)
    return bool(one.min() > other.min() + PLAIN / 2 or np.ptp(one) < np.ptp(other) - PLAIN)
