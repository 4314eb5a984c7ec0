"""Outlines that may be cards, and which of them can lie on one table together."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.geometry import card_size, shared_area, uncovered, unlikeness, upright
from vision.outliner import Outline
from vision.types import FoundCard, Quad

SURE_ENOUGH = 0.55
SURE_IF_ALIKE = 0.42  # For one that is like a certain card near it, or lies where one is expected.
VERIFIED_IF_ALIKE = 0.25  # The same, for odds that have not counted its likeness.
USUAL_ERROR = 0.045  # Card sides. An outline that expects to be further off than this is doubted.
CERTAIN = 0.8
ON_TOP = 0.9  # A card that shows this much lies over whatever it overlaps.
ECHO = 0.6  # The share of an outline that lies on a surer one.
LEAST_OF_ITS_OWN = 0.17  # The share of any other card that must lie clear of the surer ones.
ALIKE, UNLIKE, ODD_SIZE = 1.25, 1.35, 2.0  # Times the size or the slimness of the certain cards near it.
NARROWEST, SLIVER = 22, 1.8  # Pixels, and length to width.
THINNEST = 2.8  # Length to width, of a card seen from 60° off vertical.


@dataclass(frozen=True, slots=True)
class Candidate:
    outline: Outline
    proposed: float  # The detector's confidence.
    odds: float | None = None  # Log odds, once it is verified.

    @property
    def confidence(self) -> float:
        if self.odds is not None:
            return float(1 / (1 + np.exp(-self.odds)))
        exact = 1 / (1 + (self.outline.error / USUAL_ERROR) ** 3)
        return float((self.outline.card * exact) ** 0.6 * self.proposed**0.4)

    @property
    def is_sure_if_alike(self) -> bool:
        return self.confidence >= (SURE_IF_ALIKE if self.odds is None else VERIFIED_IF_ALIKE)

    def found(self) -> FoundCard:
        return FoundCard(upright(self.outline.quad), self.confidence, 1 - self.outline.shown)


def on_one_table(candidates: list[Candidate]) -> list[Candidate]:
    """Drops the unsure, and what cannot lie on one table with surer cards."""
    sure = [candidate for candidate in candidates if candidate.is_sure_if_alike]
    sure.sort(key=lambda candidate: is_sliver(candidate.outline.quad))
    kept: list[Candidate] = []
    for candidate in sure:
        others = [other.outline.quad for other in kept]
        if is_believed(candidate, kept) and not (
            is_mat(candidate, sure) or is_explained(candidate, others) or is_echo(candidate, kept)
        ):
            kept.append(candidate)
    return kept


def is_sliver(quad: Quad) -> bool:
    """Too few pixels across to tell a card on a slant from a stripe, unless another vouches for it."""
    width, length = card_size(quad)
    return width < NARROWEST and length > SLIVER * width


def is_believed(candidate: Candidate, surer: list[Candidate]) -> bool:
    """Cards on one table are of one size and shape, so a certain card vouches for its like, and no other."""
    quad, confidence = candidate.outline.quad, candidate.confidence
    certain = [other.outline.quad for other in surer if other.confidence >= CERTAIN]
    near = sorted(certain, key=lambda card: float(np.linalg.norm(card.mean(axis=0) - quad.mean(axis=0))))[:3]
    if not near:
        width, length = card_size(quad)
        return not is_sliver(quad) and confidence >= (CERTAIN if length > THINNEST * width else SURE_ENOUGH)
    size, shape = np.min([unlikeness(quad, card) for card in near], axis=0)
    if size > ODD_SIZE:
        return False
    if size > UNLIKE or shape > UNLIKE:
        return confidence >= CERTAIN
    return candidate.is_sure_if_alike if max(size, shape) < ALIKE else confidence >= SURE_ENOUGH


def is_mat(candidate: Candidate, sure: list[Candidate]) -> bool:
    """A folder with cards on it looks like one large card."""
    quad = candidate.outline.quad
    # Verified confidences crowd close to 1, so their margin is a multiple of the doubt that is left.
    margin = 0.1 if candidate.odds is None else 2 * (1 - candidate.confidence)
    rivals = (other for other in sure if other.confidence > max(CERTAIN, candidate.confidence - margin))
    return sum(lies_within(other.outline.quad, quad) for other in rivals) >= 2


def is_explained(candidate: Candidate, cards: list[Quad]) -> bool:
    """A card's own art, a patch of table around one, or an outline across cards that are already found."""
    quad = candidate.outline.quad
    touching = [card for card in cards if shared_area(quad, card) > 0]
    if any(lies_within(quad, card) or lies_within(card, quad) for card in touching):
        return True
    if not touching or candidate.outline.shown > ON_TOP:
        return False
    return bool(uncovered(quad, touching).mean() < LEAST_OF_ITS_OWN)


def is_echo(candidate: Candidate, surer: list[Candidate]) -> bool:
    """A second outline of one card. If they were two, one of them would be mostly hidden."""
    quad = candidate.outline.quad
    return candidate.odds is not None and any(
        it.outline.shown + candidate.outline.shown > 2 - share / 2
        for it in surer
        if (share := shared_area(quad, it.outline.quad) / cv2.contourArea(quad)) > ECHO
    )


def lies_within(inner: Quad, outer: Quad) -> bool:
    area = cv2.contourArea(inner)
    return area < 0.7 * cv2.contourArea(outer) and shared_area(inner, outer) > 0.8 * area
