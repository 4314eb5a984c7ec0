"""Cutting cards out of pictures: a tight crop, a crop with a margin, a photo of one card or of many."""

from collections.abc import Sequence

import cv2
import numpy as np

from referee.errors import BadInput
from vision.decks.crops import MOST_COVERED, NEARLY_FILLS, SURE, area, card_in_crop
from vision.decks.edges import edges_near
from vision.decks.editing import portrait
from vision.finding import SAME_CARD, Finder, distinct
from vision.geometry import card_size, flatten, upright
from vision.types import FoundCard, Picture, Quad

SHORTEST = 32  # Pixels along a card. There is nothing to learn from less.
AROUND_A_FRAME = 1.45, 1.8  # A card's sides, against those of the frame on it.
CENTRED = 0.08  # Card widths.
BELIEVED = 0.6  # The finder's confidence. One false card here would be a false face for good.
RIVAL = 0.6  # The area of another card, against the largest, from which it is no mere background.


def face_at(picture: Picture, quad: Quad) -> Picture:
    width, length = card_size(quad)
    return portrait(flatten(picture, upright(quad), round(width), round(length)))


def clear_cards(picture: Picture, found: Sequence[FoundCard]) -> list[Quad]:
    """The cards that show whole, in rows from the top left, as they lie before the user."""
    quads = [
        card.quad for card in found if card.covered <= MOST_COVERED and card_size(card.quad)[1] >= SHORTEST
    ]
    quads = [edges_near(picture, quad).quad for quad in quads]
    quads = [quads[place] for place in distinct(quads, SAME_CARD)]  # Two outlines may end on one card.
    quads.sort(key=lambda quad: float(quad[:, 1].mean()))
    rows: list[list[Quad]] = []
    for quad in quads:
        if rows and quad[:, 1].mean() < rows[-1][0][:, 1].max():
            rows[-1].append(quad)
        else:
            rows.append([quad])
    return [quad for row in rows for quad in sorted(row, key=lambda quad: float(quad[:, 0].mean()))]


def faces_in(picture: Picture, finder: Finder) -> tuple[list[Picture], int]:
    """The faces in a crop or a photo, and how many more cards are partly hidden."""
    if max(picture.shape[:2]) < SHORTEST:
        return [], 0
    found = _believed(picture, finder)
    if (crop := card_in_crop(picture, found, finder)) is not None:
        return [face_at(picture, crop)], 0
    quads = clear_cards(picture, found)
    return [face_at(picture, quad) for quad in quads], len(found) - len(quads)


def one_face(picture: Picture, finder: Finder) -> Picture:
    return face_at(picture, one_card(picture, finder))


def one_card(picture: Picture, finder: Finder) -> Quad:
    """Where the card is, in a picture that should be of just one."""
    if max(picture.shape[:2]) < SHORTEST:
        raise BadInput(f"the picture is too small to teach from: a card needs {SHORTEST} pixels or more")
    found = _believed(picture, finder)
    if (crop := card_in_crop(picture, found, finder)) is not None:
        return crop
    if not found:
        raise BadInput("no card found in this picture; crop it to the card, or show the whole card")
    shown = [card for card in found if card.covered <= MOST_COVERED] or found
    rivals = [card.quad for card in shown if area(card.quad) >= RIVAL * area(shown[0].quad)]
    middle = picture.shape[1] / 2, picture.shape[0] / 2
    aimed_at = [quad for quad in rivals if cv2.pointPolygonTest(quad, middle, False) >= 0]
    if len(rivals) == 1 or (len(rivals) == 2 and len(aimed_at) == 1):
        return _outermost(picture, (aimed_at or rivals)[0], finder)
    raise BadInput(f"{len(rivals)} cards in this picture, and one name: crop it, or teach it in the window")


def _believed(picture: Picture, finder: Finder) -> list[FoundCard]:
    """Largest first."""
    found = [card for card in finder.find(picture) if card.confidence >= BELIEVED]
    return sorted(
        (card for card in found if card_size(card.quad)[1] >= SHORTEST), key=lambda it: -area(it.quad)
    )


def _outermost(picture: Picture, quad: Quad, finder: Finder) -> Quad:
    """The finder may be surer of a court card's frame than of the card. Then the card is around it."""
    middle = quad.mean(axis=0)
    for growth in AROUND_A_FRAME:
        card = finder.check(picture, (quad - middle) * np.float32(growth) + middle)
        if card and card.confidence > SURE and card.covered <= MOST_COVERED:
            edges = edges_near(picture, card.quad)
            centred = np.linalg.norm(edges.quad.mean(axis=0) - middle) < CENTRED * card_size(quad)[0]
            if edges.seen == 4 and centred and area(quad) < NEARLY_FILLS * area(edges.quad):
                return edges.quad
    return edges_near(picture, quad).quad
