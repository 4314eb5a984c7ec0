"""The cards of a printable page or a scan. They are flat and of one size, so no network is asked."""

import cv2
import numpy as np

from vision.decks.framing import PRINTED, SLIMMEST
from vision.finding import SAME_CARD, distinct, resized
from vision.geometry import card_size, frame_of, upright
from vision.types import Picture, Quad

GLANCE_PIXELS = 1400  # A hairline around each card still shows.
INK_LEVELS = 14  # Of 255, from the page's own colour.
SHORTEST_PIXELS = 32
FILLED = 0.95  # The share of its rectangle that a card with round corners takes.
SAME_SIZE = 0.06  # The share by which sides may differ.
SEAM_SHARE = 0.75  # Of its length. Two neighbours may be of one colour for the rest.
CARDS_SHARE = 0.85  # Of all that is on the page. The rest may be a title and cut marks.


def cards_on_page(picture: Picture) -> list[Quad]:
    """Printed rectangles of one size on a plain ground, if there are several and little else."""
    rows, columns = picture.shape[:2]
    scale = min(1.0, GLANCE_PIXELS / max(rows, columns))
    size = max(1, round(columns * scale)), max(1, round(rows * scale))
    glance = resized(picture, size)
    ground = np.median(np.concatenate([glance[0], glance[-1], glance[:, 0], glance[:, -1]]), axis=0)
    ink = 255 - cv2.inRange(glance, ground - INK_LEVELS, ground + INK_LEVELS)
    things = cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    cards = _rectangles(glance, ink)
    if sum(map(cv2.contourArea, cards)) < CARDS_SHARE * sum(map(cv2.contourArea, things)):
        cards = _between_seams(glance, ink)
    return [((card + 0.5) * (columns / size[0], rows / size[1]) - 0.5).astype(np.float32) for card in cards]


def cells_of(picture: Picture, columns: int, rows: int) -> list[Quad]:
    """For a sheet whose cards touch, and reach its edges. Blank cells are left out."""
    size = np.array((picture.shape[1] / columns, picture.shape[0] / rows), np.float32)
    cells = (
        frame_of(*size) + size * np.array(place[::-1], np.float32) for place in np.ndindex(rows, columns)
    )
    return [cell for cell in cells if _is_printed(picture, cell)]


def _rectangles(glance: Picture, ink: Picture) -> list[Quad]:
    """Those of the size that covers most. Where cards touch, each is a hole in the net of their outlines."""
    marks = cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    boxes = [box for mark in marks if (box := _card_around(mark, glance)) is not None]
    boxes.sort(key=cv2.contourArea, reverse=True)
    boxes = [boxes[place] for place in distinct(boxes, SAME_CARD)]
    sizes = np.array([card_size(box) for box in boxes])
    alike = [np.flatnonzero(np.abs(sizes / size - 1).max(axis=1) < SAME_SIZE) for size in sizes]
    groups = [[boxes[place] for place in places] for places in alike if len(places) > 1]
    return max(groups, key=lambda group: sum(map(cv2.contourArea, group)), default=[])


def _between_seams(glance: Picture, ink: Picture) -> list[Quad]:
    """For cards that touch and have no border: their colours change along evenly spaced lines."""
    left, top, width, height = cv2.boundingRect(
        cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    )
    if min(width, height) < 2 * SHORTEST_PIXELS:
        return []
    block = glance[top : top + height, left : left + width]
    columns, rows = _parts(block), _parts(np.ascontiguousarray(block.swapaxes(0, 1)))
    cells = cells_of(block, columns, rows) if min(columns, rows) > 1 else []
    return (
        [cell + np.array((left, top), np.float32) for cell in cells]
        if len(cells) > rows * (columns - 1)
        else []
    )


def _parts(block: Picture) -> int:
    """Into how many equal columns it falls."""
    changes = (cv2.absdiff(block[:, 3:], block[:, :-3]).max(axis=2) > INK_LEVELS).mean(axis=0)
    for count in range(block.shape[1] // SHORTEST_PIXELS, 1, -1):
        seams = (round(block.shape[1] * part / count) for part in range(1, count))
        if all(
            changes[seam - 3 : seam + 1].max() > max(SEAM_SHARE, 2 * np.median(changes)) for seam in seams
        ):
            return count
    return 1


def _card_around(mark: Picture, glance: Picture) -> Quad | None:
    if (filled := cv2.contourArea(mark)) < SHORTEST_PIXELS**2:
        return None
    box = upright(np.asarray(cv2.boxPoints(cv2.minAreaRect(mark)), np.float32))
    width, length = card_size(box)
    is_card = filled > FILLED * width * length and length < SLIMMEST * width
    return box if is_card and _is_printed(glance, box) else None


def _is_printed(picture: Picture, quad: Quad) -> bool:
    middle = quad.mean(axis=0)
    left, top, width, height = cv2.boundingRect((quad - middle) * np.float32(0.8) + middle)
    inside = picture[max(top, 0) : top + height, max(left, 0) : left + width]
    return bool(inside.size and np.ptp(inside, axis=(0, 1)).max() > PRINTED)
