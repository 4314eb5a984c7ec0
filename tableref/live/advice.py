"""What is wrong with a camera's view, measured while the table is being set up."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import acos, degrees
from statistics import median

import cv2
import numpy as np

from vision.geometry import card_size, flatten
from vision.types import FoundCard, Picture, Quad

DARK_LEVEL = 70  # Of 255...
LIT_SHARE = 0.005  # ...in all but this much of the picture: one card on a black cloth is more.
SMALL_CARD_PIXELS = 70  # A shorter card's digit is a few pixels high.
LOW_ANGLE_DEGREES = 55  # From straight down. Beyond it, hands hide the pile.
SLAP_ANGLE_DEGREES = 45  # Beyond it, the near arms of a heap often hide the far ones.
CARD_PROPORTION = 0.68  # Width over length, between a bridge card's and a poker card's.
BURNT_OUT_LEVEL = 250  # Of 255, in every channel.
GLARE_SHARE = 0.85  # Of a card: more than its white paper accounts for.
SLAP_RATE = 24  # Frames a second. With fewer, most slaps are too close to call.
WHOLE_CARD = 0.1  # The covered share up to which a card can be measured.
MIDDLE_REACH = 0.35  # Of the picture, either way from its centre.
SURE = 0.95  # The finder's confidence. The squares of a cloth, and keys, get less...
SURE_IF_OBLONG = 0.85  # ...and are seldom of a card's shape.
OBLONG_PROPORTION = 0.8


class Flaw(Enum):
    DARK = auto()
    NO_CARD = auto()
    LOW_ANGLE = auto()
    LOW_FOR_SLAPS = auto()
    SMALL_CARDS = auto()
    GLARE = auto()
    SLOW = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    flaw: Flaw
    measured: int = 0  # Degrees, pixels or frames a second.


def advise(picture: Picture, cards: Sequence[FoundCard], rate: float | None) -> list[Advice]:
    """Empty if the view is good."""
    advice = []
    if (picture[::4, ::4].max(axis=2) >= DARK_LEVEL).mean() < LIT_SHARE:
        advice.append(Advice(Flaw.DARK))
    quads = [card.quad for card in cards if is_laid_for_the_check(card, picture)]
    if quads:
        if (angle := median(map(viewing_angle, quads))) > SLAP_ANGLE_DEGREES:
            advice.append(
                Advice(Flaw.LOW_ANGLE if angle > LOW_ANGLE_DEGREES else Flaw.LOW_FOR_SLAPS, round(angle))
            )
        if (length := median(card_size(quad)[1] for quad in quads)) < SMALL_CARD_PIXELS:
            advice.append(Advice(Flaw.SMALL_CARDS, round(length)))
        if any(is_burnt_out(picture, quad) for quad in quads):
            advice.append(Advice(Flaw.GLARE))
    else:
        advice.append(Advice(Flaw.NO_CARD))
    if rate and rate < SLAP_RATE:
        advice.append(Advice(Flaw.SLOW, round(rate)))
    return advice


def is_laid_for_the_check(card: FoundCard, picture: Picture) -> bool:
    """Something that only looks like a card must not pass the view."""
    width, length = card_size(card.quad)
    is_sure = card.confidence >= (SURE_IF_OBLONG if width < OBLONG_PROPORTION * length else SURE)
    off_centre = np.abs(card.quad.mean(axis=0) / picture.shape[1::-1] - 0.5).max()
    return bool(is_sure and off_centre <= MIDDLE_REACH and card.covered <= WHOLE_CARD)


def viewing_angle(quad: Quad) -> float:
    """A slanted view squashes the table one way, by the angle's cosine."""
    first = (quad[1] - quad[0] + quad[2] - quad[3]) / 2
    second = (quad[3] - quad[0] + quad[2] - quad[1]) / 2
    longest, shortest = np.linalg.svd(np.column_stack([first / CARD_PROPORTION, second]), compute_uv=False)
    return degrees(acos(min(1.0, shortest / longest)))


def is_burnt_out(picture: Picture, quad: Quad) -> bool:
    flat = cv2.blur(flatten(picture, quad, 24, 36), (2, 2))
    return bool((flat.min(axis=2) >= BURNT_OUT_LEVEL).mean() > GLARE_SHARE)
