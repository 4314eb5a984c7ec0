"""Cutting cards out of pictures: a tight crop, a crop with a margin, a photo of one card or of many."""

from collections.abc import Sequence

import cv2
import numpy as np

from referee.errors import BadInput
from vision.decks.crops import MOST_COVERED, NEARLY_FILLS, SURE, area, card_in_crop
from vision.decks.edges import edges_near
from vision.decks.editing import portrait
from vision.decks.framing import Framing
from vision.decks.pages import cards_on_page
from vision.decks.plain_ground import SMALLEST_SHARE, on_plain_ground, with_its_border
from vision.decks.rows import in_reading_order
from vision.finding import SAME_CARD, Finder, distinct
from vision.geometry import card_size, flatten, overlap, upright
from vision.types import FoundCard, Picture, Quad

SHORTEST = 32  # Pixels along a card. There is nothing to learn from less.
AROUND_A_FRAME = 1.45, 1.8  # A card's sides, against those of the frame on it.
CENTRED = 0.08  # Card widths.
BELIEVED = 0.6  # The finder's confidence. One false card here would be a false face for good.
RIVAL = 0.6  # The area of another card, against the largest, from which it is no mere background.
PAGE_CARDS, PAGE_SHARE = 4, 0.4  # So many cards, over so much of a picture, are no panels on one card.


class ManyCards(BadInput):
    """A picture that should be of one card has several."""


def face_at(picture: Picture, quad: Quad) -> Picture:
    width, length = card_size(quad)
    return portrait(flatten(picture, upright(quad), round(width), round(length)))


def clear_cards(picture: Picture, found: Sequence[FoundCard]) -> list[Quad]:
    """The cards that show whole, in reading order."""
    quads = [
        card.quad for card in found if card.covered <= MOST_COVERED and card_size(card.quad)[1] >= SHORTEST
    ]
    quads = [edges_near(picture, quad).quad for quad in quads]
    quads = [quads[place] for place in distinct(quads, SAME_CARD)]  # Two outlines may end on one card.
    return in_reading_order([with_its_border(picture, quad) for quad in quads])


def cards_in(picture: Picture, finder: Finder, is_back: bool = False) -> tuple[list[Quad], int]:
    """The cards in a crop, a page or a photo, and how many more are partly hidden."""
    if max(picture.shape[:2]) < SHORTEST:
        return [], 0
    page, found = cards_on_page(picture), _believed(picture, finder)
    if not is_back and _is_page(picture, page, found):
        return in_reading_order(page), 0
    if (lone := _lone_card(picture, found, finder, is_back)) is not None:
        return [lone], 0
    quads = clear_cards(picture, found)
    return quads, len(found) - len(quads)


def one_face(picture: Picture, finder: Finder, is_back: bool = False) -> Picture:
    return face_at(picture, one_card(picture, finder, is_back))


def one_card(picture: Picture, finder: Finder, is_back: bool = False) -> Quad:
    """Where the card is, in a picture that should be of just one."""
    if max(picture.shape[:2]) < SHORTEST:
        raise BadInput(f"the picture is too small to teach from: a card needs {SHORTEST} pixels or more")
    page, found = cards_on_page(picture), _believed(picture, finder)
    if not is_back and _is_page(picture, page, found):
        raise ManyCards(f"{len(page)} cards in this picture, and one name")
    if (lone := _lone_card(picture, found, finder, is_back)) is not None:
        return lone
    if not found:
        raise BadInput("no card found in this picture; crop it to the card, or show the whole card")
    rivals = _rivals(found)
    middle = picture.shape[1] / 2, picture.shape[0] / 2
    aimed_at = [quad for quad in rivals if cv2.pointPolygonTest(quad, middle, False) >= 0]
    if len(rivals) == 1 or (len(rivals) == 2 and len(aimed_at) == 1):
        return _exact(picture, _outermost(picture, (aimed_at or rivals)[0], finder))
    raise ManyCards(f"{len(rivals)} cards in this picture, and one name")


def _lone_card(picture: Picture, found: Sequence[FoundCard], finder: Finder, is_back: bool) -> Quad | None:
    """The card of a crop, or one that the finder misses. None where the found cards are the answer."""
    rivals, framing = _rivals(found), Framing(picture)
    if len(rivals) >= PAGE_CARDS and sum(map(area, rivals)) > PAGE_SHARE * area(framing.whole):
        return None
    quad = card_in_crop(framing, found, finder)
    if quad is None and not any(card.confidence > SURE or _is_sizeable(card, framing) for card in found):
        if (quad := on_plain_ground(picture)) is not None:
            quad = edges_near(picture, quad).quad
        elif framing.could_be_all_card(is_back):
            quad = framing.whole
    return quad if quad is None or quad is framing.whole else _exact(picture, quad)


def _exact(picture: Picture, quad: Quad) -> Quad:
    """Where a border hardly shows, an outline may follow the panel on one side and the card on another."""
    plain = on_plain_ground(picture)
    if plain is not None and overlap(plain, quad) > SAME_CARD and edges_near(picture, quad).seen < 4:
        quad = edges_near(picture, plain).quad
    return with_its_border(picture, quad)


def _is_page(picture: Picture, page: Sequence[Quad], found: Sequence[FoundCard]) -> bool:
    """Two or three panels of one size may be all that is on a card, and a back may have any number."""
    if len(page) < PAGE_CARDS:
        sure = [card.quad for card in found if card.confidence > SURE]
        return bool(page) and all(any(overlap(it, card) > SAME_CARD for card in sure) for it in page)
    return len(page) >= len(found) or sum(map(area, page)) > PAGE_SHARE * picture[..., 0].size


def _is_sizeable(card: FoundCard, framing: Framing) -> bool:
    return area(card.quad) > SMALLEST_SHARE * area(framing.whole)


def _rivals(found: Sequence[FoundCard]) -> list[Quad]:
    shown = [card for card in found if card.covered <= MOST_COVERED] or found
    return [card.quad for card in shown if area(card.quad) >= RIVAL * area(shown[0].quad)]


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
