"""Reads the card in a hand that came with one, when none was seen to land: it is covered, or was grabbed."""

from collections.abc import Iterator
from math import prod
from operator import attrgetter

import numpy as np

from referee.cards import BACK
from referee.sightings import Glimpsed, Withdrew
from vision.geometry import upright
from vision.types import Naming, Quad
from vision.watching import attribution
from vision.watching.arms import A_CARD, MOVING, Arms, Pose
from vision.watching.carrying import EDGE_SECONDS
from vision.watching.deeds import Deeds
from vision.watching.glance import share
from vision.watching.glimpses import A_FAIR_GUESS, A_GOOD_GUESS
from vision.watching.recall import Moment, Print, Recall
from vision.watching.sight import Sight
from vision.watching.tracks import Layout

# Lengths are in card widths.
LEAST_POSES, LOOKS = 2, 5
AHEAD = (0.4, -0.4)  # Of the fingertips, is a held card's middle: or behind, if it was taken for the hand.
CORNERS = np.array([(0.7, -0.5), (0.7, 0.5), (-0.7, 0.5), (-0.7, -0.5)])
IN_GRIP = 0.7
MOSTLY = 0.6
COMING_SECONDS = 0.13  # What showed in the same place so long before was lying there.


class Unlanded:
    def __init__(self, sight: Sight, layout: Layout, arms: Arms, recall: Recall, deeds: Deeds) -> None:
        self._sight, self._layout, self._arms = sight, layout, arms
        self._recall, self._deeds = recall, deeds

    def face(self, withdrew: Withdrew, began: float) -> list[Glimpsed]:
        """At most one, at the place that the hand took it to."""
        start = began - EDGE_SECONDS
        if self._deeds.has_put_since(withdrew.seat, start):
            return []
        own = (arm for arm in self._arms.recent if arm.seat == withdrew.seat)
        poses = (pose for arm in own for pose in arm.between(start, withdrew.t) if not pose.merged)
        laden = [pose for pose in poses if pose.speed > MOVING and pose.load > A_CARD]
        best, confidence = self._read(laden) if len(laden) >= LEAST_POSES else (None, 0.0)
        if not best or confidence < A_FAIR_GUESS or best.likely[0] == BACK:
            return []
        last = max(laden, key=attrgetter("length"))
        place = self._layout.place(self._outline(last, AHEAD[0]))
        return [Glimpsed(last.t, best.likely, confidence, place, withdrew.seat)]

    def _read(self, poses: list[Pose]) -> tuple[Naming | None, float]:
        """Each view is blurred, and only together are they sure."""
        views: dict[str, list[Naming]] = {}
        for naming in self._namings(sorted(poses, key=attrgetter("speed"))[:LOOKS]):
            views.setdefault(naming.likely[0], []).append(naming)
            if naming.confidence > A_GOOD_GUESS:
                break
        sure = {name: 1 - prod(1 - it.confidence for it in alike) for name, alike in views.items()}
        name = max(sure, key=sure.__getitem__, default=None)
        return (max(views[name], key=attrgetter("confidence")), sure[name]) if name else (None, 0.0)

    def _namings(self, poses: list[Pose]) -> Iterator[Naming]:
        for pose in poses:
            for moment in self._recall.onwards(pose.t, 0):
                quad = self._held(pose, moment)
                if quad is not None and (naming := self._sight.guess(moment.glance, quad)).likely:
                    yield naming

    def _held(self, pose: Pose, moment: Moment) -> Quad | None:
        before = self._recall.onwards(pose.t, -COMING_SECONDS)[-1]
        for ahead in AHEAD:
            found = self._sight.check(moment.glance, self._outline(pose, ahead))
            if (
                found
                and attribution.distance(pose, found.quad.mean(axis=0), self._sight.card) < IN_GRIP
                and share(moment.solid, self._layout.mask(found.quad)) > MOSTLY
                and not Print(found.quad, moment.fine, moment.body).shows(before, ())
            ):
                return found.quad
        return None

    def _outline(self, pose: Pose, ahead: float) -> Quad:
        """Of a card that is held by its end."""
        across, down = (pose.tip - pose.entry) / max(pose.length, 1) * self._sight.card
        corners = (CORNERS + np.array([ahead, 0])) @ np.array([[across, down], [-down, across]])
        return upright((pose.tip + corners).astype(np.float32))
