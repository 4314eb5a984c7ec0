"""Where the card is in a crop, tight or loose. The finder alone may take its frame for the card."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.decks.edges import edges_near, has_round_corners
from vision.decks.framing import Framing
from vision.finding import Finder, resized
from vision.geometry import frame_of, overlap, shared_area
from vision.types import FoundCard, Picture, Quad

MOST_COVERED = 0.12  # Of a card that is taught. The finder gives a wholly visible one up to about this.
LARGE = 0.35  # The share of its picture that a card takes in a loose crop...
NEARLY_FILLS = 0.62  # ...and more than a picture on a card does.
FRAME_SIZES = 0.92, 0.83  # Of the picture's sides. Between them they reach any border or thin margin.
GLIMPSE = 160  # Pixels along a picture: plenty to outline so large a card.
ALL_OF_IT = 0.88  # Overlap of the picture with what the finder outlines, when it takes the whole for a card.
SURE = 0.8  # The finder's confidence. A part of a card's art seldom gets this much.
DARK_TABLE, LIGHT_TABLE = (60, 90, 40), (170, 190, 200)


def card_in_crop(framing: Framing, found: Sequence[FoundCard], finder: Finder) -> Quad | None:
    """The card's corners, if it fills the picture or most of it. None for a photo of cards on a table."""
    picture = framing.picture
    share = area(found[0].quad) / area(framing.whole) if found else 0.0
    if framing.shows_its_corners:
        return framing.whole
    frame = _straight_frame(framing)
    if frame is not None and framing.has_printed_border(frame):
        return framing.whole
    if share < LARGE and sum(card.confidence > SURE for card in found) > 2:
        return None
    large = _large_card(picture, found, finder)
    # The finder may take a thin margin for the card's border. Round corners inside it say otherwise.
    took_all = share >= NEARLY_FILLS if large is None else overlap(large, framing.whole) > ALL_OF_IT
    if took_all and frame is not None and has_round_corners(picture, frame):
        large = frame
    if large is not None and (not framing.could_be_crop or framing.has_table_around(large)):
        return large
    if not framing.could_be_crop or not framing.shows_a_face:
        return None
    if (large is not None or share >= NEARLY_FILLS) and not framing.is_cloth:
        return framing.whole
    if found and framing.has_table_around(edges_near(picture, found[0].quad).quad):
        # A borderless card's art, or the one sign on a white card, can look a little like a card.
        doubtful = found[0].confidence < SURE and (framing.of_paper or not framing.bordered)
        if not doubtful or framing.from_camera or not _passes_for_a_card(framing, finder):
            return None
    return framing.whole if _is_all_card(framing, finder) else None


def _straight_frame(framing: Framing) -> Quad | None:
    """Four straight edges just inside the picture's own. No network is asked, since art can fool one."""
    middle = framing.whole.mean(axis=0)
    for size in FRAME_SIZES:
        edges = edges_near(framing.picture, (framing.whole - middle) * np.float32(size) + middle)
        if edges.seen == 4:
            return edges.quad
    return None


def _large_card(picture: Picture, found: Sequence[FoundCard], finder: Finder) -> Quad | None:
    """The outline of what takes up much of the picture: a card, or a frame printed on one."""
    rows, columns = picture.shape[:2]
    scale = GLIMPSE / max(rows, columns)
    size = max(1, round(columns * scale)), max(1, round(rows * scale))
    # Carried on outwards, a thin margin is a table that the finder has room to see.
    room = GLIMPSE // 3
    laid = cv2.copyMakeBorder(resized(picture, size), room, room, room, room, cv2.BORDER_REPLICATE)
    cards = finder.find(laid, card_length=0.85 * GLIMPSE)
    middle = frame_of(*size).mean(axis=0)
    checked = finder.check(laid, (frame_of(*size) - middle) * np.float32(0.85) + middle + np.float32(room))
    back = np.array((columns / size[0], rows / size[1]), np.float32)
    rough = [
        (card.confidence, (card.quad - room + 0.5) * back - 0.5)
        for card in [*cards, *filter(None, [checked])]
    ]
    best, outline = 0.0, None
    for confidence, quad in rough + [(card.confidence, card.quad) for card in found[:1]]:
        edges = edges_near(picture, quad.astype(np.float32))
        in_view = shared_area(edges.quad, frame_of(columns, rows))
        large = in_view >= max(LARGE * rows * columns, (1 - MOST_COVERED) * area(edges.quad))
        if large and edges.seen >= (2 if confidence > SURE else 3) and edges.seen + confidence > best:
            best, outline = edges.seen + confidence, edges.quad
    return outline


def _is_all_card(framing: Framing, finder: Finder) -> bool:
    """For a picture with something printed in it, and no card on a table."""
    if framing.round_cornered:
        return _passes_for_a_card(framing, finder)
    if framing.is_cloth:
        return False
    if framing.from_camera:
        return framing.bordered and framing.of_paper and not framing.lies_flat
    if framing.bordered or framing.of_paper:
        return True
    return not framing.lies_flat and _passes_for_a_card(framing, finder)


def _passes_for_a_card(framing: Framing, finder: Finder) -> bool:
    """Lays the picture on a table that it stands out from, and asks the finder."""
    room = max(framing.picture.shape[:2]) // 3
    table = DARK_TABLE if framing.light else LIGHT_TABLE
    laid = cv2.copyMakeBorder(framing.picture, room, room, room, room, cv2.BORDER_CONSTANT, value=table)
    outline = framing.whole + np.float32(room)
    card = finder.check(laid, outline)
    return card is not None and overlap(card.quad, outline) >= ALL_OF_IT


def area(quad: Quad) -> float:
    return float(cv2.contourArea(quad))
