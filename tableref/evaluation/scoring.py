"""Counts what was found, extra, rightly named and wrongly named."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from typing import Literal

import numpy as np

from tableref.evaluation.labels import Label
from vision.geometry import Box
from vision.naming import Namer
from vision.showing import outlines_shown
from vision.spelling import Spelling, name_key
from vision.types import FoundCard, Picture, Quad

FOUND = 0.5  # Intersection over union of the upright boxes.

Find = Callable[[Picture], list[FoundCard]]


@dataclass
class Score:
    photos: int = 0
    cards: int = 0
    found: int = 0
    extra: int = 0
    taught: int = 0
    right: int = 0
    wrong: int = 0
    named_when_left_out: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


def box_around(quad: Quad, picture: Picture) -> Box:
    corners = quad.clip(0, picture.shape[1::-1])
    (left, top), (right, bottom) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    return left, top, right, bottom


def box_overlap(a: Box, b: Box) -> float:
    shared = max(0, min(a[2], b[2]) - max(a[0], b[0])) * max(0, min(a[3], b[3]) - max(a[1], b[1]))
    union = (a[2] - a[0]) * (a[3] - a[1]) + (b[2] - b[0]) * (b[3] - b[1]) - shared
    return shared / union if union > 0 else 0.0


def pair_up(boxes: Sequence[Box], labels: Sequence[Label]) -> dict[int, int]:
    """Label to box, one to one, the best overlaps first."""
    overlaps = np.array([[box_overlap(box, label.box) for box in boxes] for label in labels])
    pairs = {}
    while overlaps.size and overlaps.max() >= FOUND:
        label, box = divmod(int(overlaps.argmax()), len(boxes))
        pairs[label] = box
        overlaps[label, :] = overlaps[:, box] = 0
    return pairs


@dataclass(frozen=True)
class Outcome:
    """What became of one label, or of one detection that has none."""

    box: Box
    kind: Literal["missed", "extra", "found"]
    taught: str | None = None  # The label's name, if the namer knows it.
    said: str | None = None
    named_when_left_out: bool = False

    @property
    def failure(self) -> str | None:
        if self.kind != "found":
            return self.kind
        if self.taught is None or self.said == self.taught:
            return None
        return "wrong" if self.said else "unsure"


@dataclass(frozen=True)
class Detection:
    box: Box
    quad: Quad
    confidence: float
    name: str | None


def detections_in(picture: Picture, find: Find, namer: Namer | None) -> list[Detection]:
    """What `tableref detect` reports."""
    cards = find(picture)
    quads = [card.quad for card in cards]
    return [
        Detection(
            box_around(shown, picture),
            card.quad,
            card.confidence,
            namer.name(picture, card.quad, covers=quads[:place]).name if namer and namer.names else None,
        )
        for place, (card, shown) in enumerate(zip(cards, outlines_shown(cards), strict=True))
    ]


def outcomes_of(
    picture: Picture, labels: Sequence[Label], complete: bool, found: Sequence[Detection], namer: Namer | None
) -> list[Outcome]:
    pairs = pair_up([each.box for each in found], labels)
    taught = Spelling(namer.names if namer else ())
    outcomes = []
    for index, label in enumerate(labels):
        name = taught.find(label.name) if label.name else None
        if index in pairs and name and namer:
            card = found[pairs[index]]
            said = name if card.name and name_key(card.name) == name_key(name) else card.name
            covers = [each.quad for each in found[: pairs[index]]]
            left_out = namer.name(picture, card.quad, name, covers).name is not None
            outcomes.append(Outcome(label.box, "found", name, said, left_out))
        else:
            outcomes.append(Outcome(label.box, "found" if index in pairs else "missed", name))
    extra = [each.box for index, each in enumerate(found) if complete and index not in pairs.values()]
    return outcomes + [Outcome(box, "extra") for box in extra]


def tally(outcomes: Sequence[Outcome]) -> Score:
    """Of one photo."""
    kinds = Counter(outcome.kind for outcome in outcomes)
    taught = [outcome for outcome in outcomes if outcome.taught]
    return Score(
        photos=1,
        cards=kinds["found"] + kinds["missed"],
        found=kinds["found"],
        extra=kinds["extra"],
        taught=len(taught),
        right=sum(outcome.said == outcome.taught for outcome in taught),
        wrong=sum(outcome.failure == "wrong" for outcome in taught),
        named_when_left_out=sum(outcome.named_when_left_out for outcome in taught),
    )


def score_picture(
    picture: Picture, labels: Sequence[Label], complete: bool, find: Find, namer: Namer | None
) -> Score:
    return tally(outcomes_of(picture, labels, complete, detections_in(picture, find, namer), namer))
