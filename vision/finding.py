"""Finds cards: the detector proposes boxes, the outliner sets corners, and the verifier checks them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np

from vision import verifier
from vision.candidates import SURE_IF_ALIKE, Candidate, on_one_table
from vision.detector import Detector, Proposal
from vision.geometry import card_size, overlap, shared_area, upright
from vision.naming import Namer
from vision.outliner import Outline, Outliner
from vision.silhouettes import silhouette
from vision.types import FoundCard, Picture, Quad
from vision.weighing import VERIFIED, first_odds, in_company

BEST_LENGTH = 72  # Pixels: the card length at which the detector sees best...
LENGTHS = (26, 150)  # ...and those at which it is believed.
COARSEST = 112  # Pixels along the picture, for a card that fills it.
FINEST = 1600  # Beyond this, a photo is searched only while its cards may be smaller still.
LIMIT = 4200
ZOOM = 1.7  # Between two sizes, so that each card is seen at two or three.
WORTH_A_LOOK = 0.1  # The detector's confidence.
MOST_LOOKS = 600
MOST_SILHOUETTES = 60
WORTH_VERIFYING = 0.3  # The detector's confidence, in a box that the outliner takes for no card.
SETTLED = 0.9  # Overlap of an outline with the one before it.
HOPELESS = -4.5  # Log odds, below which no further sign is sought.
SAME_CARD = 0.72  # Overlap of two outlines.


class Finder:
    def __init__(self) -> None:
        self.detector, self.outliner = Detector(), Outliner()

    def find(
        self,
        picture: Picture,
        card_length: float | None = None,
        region: Sequence[float] | None = None,
        namer: Namer | None = None,
    ) -> list[FoundCard]:
        """The cards, least covered first. Their length in pixels, if known, saves trying every size.

        `region` is left, top, right and bottom: only there are cards looked for. It is for a place that has
        just changed, which vouches for a card better than the verifier could. So do a `namer`'s faces.
        """
        x0, y0, x1, y1 = (max(0, int(edge)) for edge in region or (0, 0, *picture.shape[1::-1]))
        part = picture[y0:y1, x0:x1]
        if min(part.shape[:2]) < 2:
            return []
        proposals = (
            self.at_scale(part, BEST_LENGTH / card_length) if card_length else list(self.any_size(part))
        )
        proposals = surest([(box + np.array((x0, y0), np.float32), sure) for box, sure in proposals])
        if region:
            candidates = self.looked_at(picture, proposals)
        else:
            length = None if card_length else max(picture.shape[:2])
            candidates = verified(picture, self.settled(picture, proposals), length, namer)
        cards = [candidate.found() for candidate in on_one_table(candidates)]
        if namer and not region:
            cards = with_silhouettes(picture, proposals, cards, namer)
        return sorted(cards, key=lambda card: card.covered)

    def check(self, picture: Picture, quad: Quad) -> FoundCard | None:
        """The card that lies about here, if one does."""
        candidates = self.outlined(picture, [(np.asarray(quad, np.float32), 1.0)])
        if candidates and overlap(candidates[0].outline.quad, quad) < 0.9:
            candidates = self.outlined(picture, [(candidates[0].outline.quad, 1.0)])
        return candidates[0].found() if candidates and candidates[0].confidence >= SURE_IF_ALIKE else None

    def at_scale(self, picture: Picture, scale: float) -> list[Proposal]:
        rows, columns = picture.shape[:2]
        size = (max(1, round(columns * scale)), max(1, round(rows * scale)))
        back = np.array((columns / size[0], rows / size[1]), np.float32)
        return [
            (((box + 0.5) * back - 0.5).astype(np.float32), sure)
            for box, sure in self.detector.boxes(resized(picture, size), WORTH_A_LOOK)
            if LENGTHS[0] <= card_size(box)[1] <= LENGTHS[1]
        ]

    def any_size(self, picture: Picture) -> Iterator[Proposal]:
        longest, along = max(picture.shape[:2]), float(COARSEST)
        smallest = 0.0
        while True:
            scale = along / longest
            for box, sure in self.at_scale(picture, scale):
                if sure > 0.7:
                    smallest = min(smallest or np.inf, card_size(box)[1])
                yield box, sure
            along *= ZOOM
            if scale >= 1 or along > LIMIT or (along > FINEST and smallest * scale > BEST_LENGTH):
                return

    def looked_at(self, picture: Picture, proposals: list[Proposal]) -> list[Candidate]:
        # The second look is through the first one's corners, so that the card is square to it.
        first = self.outlined(picture, proposals)
        return self.outlined(picture, [(candidate.outline.quad, candidate.proposed) for candidate in first])

    def settled(self, picture: Picture, proposals: list[Proposal]) -> list[Candidate]:
        """Looks up to four times. A card at a slant is far from any box, and each look comes nearer."""
        moving, still = proposals, list[Candidate]()
        for looks_left in (3, 2, 1, 0):
            outlines, moved = self.outliner.outlines(picture, [box for box, _ in moving]), []
            for outline, (box, sure) in zip(outlines, moving, strict=True):
                if is_outline(outline) and (outline.card > WORTH_A_LOOK or sure > WORTH_VERIFYING):
                    if looks_left == 3 or (looks_left and overlap(outline.quad, box) < SETTLED):
                        moved.append((outline.quad, sure))
                    else:
                        still.append(Candidate(outline, sure))
            moving = surest(moved)
        still.sort(key=lambda it: it.outline.error / (it.outline.card + WORTH_A_LOOK))
        kept = [still[i].outline for i in distinct([it.outline.quad for it in still], SAME_CARD)]
        # The surest box may not be the one that led to the best outline.
        return [
            Candidate(
                one,
                max(
                    it.proposed
                    for it in still
                    if it.outline is one or overlap(it.outline.quad, one.quad) >= SAME_CARD
                ),
            )
            for one in kept
        ]

    def outlined(self, picture: Picture, proposals: list[Proposal]) -> list[Candidate]:
        """One candidate for each card that the boxes lead to, surest first."""
        outlines = self.outliner.outlines(picture, [box for box, _ in proposals])
        candidates = [
            Candidate(outline, sure)
            for outline, (_, sure) in zip(outlines, proposals, strict=True)
            if outline.card > WORTH_A_LOOK and cv2.isContourConvex(outline.quad)
        ]
        candidates.sort(key=lambda candidate: -candidate.confidence)
        return [
            candidates[i] for i in distinct([candidate.outline.quad for candidate in candidates], SAME_CARD)
        ]


def is_outline(outline: Outline) -> bool:
    return cv2.isContourConvex(outline.quad) and card_size(outline.quad)[0] > 1


def surest(proposals: list[Proposal]) -> list[Proposal]:
    proposals = sorted(proposals, key=lambda proposal: -proposal[1])
    return [proposals[i] for i in distinct([box for box, _ in proposals], 0.8)][:MOST_LOOKS]


def verified(
    picture: Picture, candidates: list[Candidate], picture_length: float | None, namer: Namer | None
) -> list[Candidate]:
    """With their odds, surest first."""
    first = [(it, first_odds(it.outline, it.proposed, picture_length)) for it in candidates]
    first = [(it, odds) for it, odds in first if odds > HOPELESS]
    quads = [it.outline.quad for it, _ in first]
    seen = zip(first, verifier.log_odds(picture, quads), strict=True)
    odds = in_company(quads, [own + VERIFIED * more for (_, own), more in seen])
    if namer:
        odds = [
            own + namer.vouch(picture, quad) if own > HOPELESS else own
            for own, quad in zip(odds, quads, strict=True)
        ]
    weighed = [replace(it, odds=own) for (it, _), own in zip(first, odds, strict=True)]
    return sorted(weighed, key=lambda it: -it.confidence)


def with_silhouettes(
    picture: Picture, proposals: list[Proposal], cards: list[FoundCard], namer: Namer
) -> list[FoundCard]:
    """Adds what the outliner could make nothing of, such as a round card, if it has a face of the deck."""
    tried: list[Quad] = []
    for box, _ in proposals[:MOST_SILHOUETTES]:
        quad = silhouette(picture, box)
        if quad is None or any(overlap(quad, it) > SAME_CARD for it in tried):
            continue
        tried.append(quad)
        if not any(shared_area(quad, card.quad) for card in cards):
            naming = namer.name(picture, upright(quad))
            if naming.name:
                cards = [*cards, FoundCard(upright(quad), naming.confidence, 0.0)]
    return cards


def resized(picture: Picture, size: tuple[int, int]) -> Picture:
    """Halving first is several times quicker than averaging all the way, and as smooth."""
    while picture.shape[1] >= 2 * size[0] and picture.shape[0] >= 2 * size[1]:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2))
    return cv2.resize(picture, size)


def distinct(quads: list[Quad], same: float) -> list[int]:
    """Which quads overlap no earlier one by `same`."""
    if not quads:
        return []
    centres = np.array(quads).mean(axis=1)
    kept: list[int] = []
    for i, quad in enumerate(quads):
        near = np.linalg.norm(centres[kept] - centres[i], axis=1) < card_size(quad)[1] / 2
        if all(overlap(quad, quads[kept[j]]) < same for j in np.flatnonzero(near)):
            kept.append(i)
    return kept
