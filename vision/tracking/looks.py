"""One close look at a region: which of the things that the finder outlines there are cards at rest."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from vision.geometry import card_size, overlap
from vision.perception.evidence import FrameEvidence
from vision.perception.thumbnail import area, disc, middle_of, outline_of, share, without
from vision.tracking.appearance import CLEAR, Appearance, correlation
from vision.tracking.association import HALF_SHOWING, THERE
from vision.tracking.detection import CardDetector
from vision.tracking.hands import HandTracker
from vision.tracking.layout import LIES_ON, Detection, Layout, covered_share
from vision.tracking.plane import Plane
from vision.tracking.regions import MOVING_SHARE
from vision.types import FoundCard, Mask, Point, Quad

IN_REGION = 0.15  # Of a card, or twice that of the region.
MOST_UNDER_HANDS = 0.6
UNDER_CARDS = 0.3  # A card of which others hide more is not on top.
SAME_PLACE = 0.7  # Overlap.
BETTER = 0.08  # So much more of a card must show, for it to be read again.
HOLDING_CARDS = 1.5  # From the fingers to the middle of a card in them.
USUAL_SIZE = 1.3  # What has no name to vouch for it must be a card's size within this factor...
USUAL_SHAPES = (1.2, 1.8)  # ...or, before any has been measured, so many times as long as wide, or...
SURELY_A_CARD = 0.85  # ...be found with this confidence.


class Looks:
    def __init__(self, detector: CardDetector, plane: Plane, layout: Layout, hands: HandTracker) -> None:
        self._detector, self._plane, self._layout, self._hands = detector, plane, layout, hands

    def offered(self, evidence: FrameEvidence) -> Iterator[Mask]:
        """The card in each hand that has reached, and stopped. It may be covered as soon as it is let go."""
        for tip in self._stopped_tips():
            if all(
                self._plane.apart(it.middle, tip) > 1 or it.doubted < evidence.t
                for it in self._layout.tops
                if not it.put
            ):
                yield disc(evidence.held.shape, tip, HOLDING_CARDS * self._plane.width(tip)) & evidence.held

    def at(self, evidence: FrameEvidence, region: Mask | None) -> list[Detection]:
        """With no region, over the whole table. The least covered come first."""
        layout, thumbnail = self._layout, evidence.thumbnail
        found = [it for it in self._detector.find(thumbnail, region) if self._is_in(it.quad, region)]
        if region is not None and all(self._under_cards(it, evidence) > UNDER_CARDS for it in found):
            found = [*self._overlooked(evidence, region), *found]
        elif region is not None:
            found = [*self._unfound(evidence, region, found), *found]
        cards: list[Detection] = []
        is_crowded = sum(it.is_out for it in self._hands.present) > 1  # It may be covered at any moment.
        for card in found:
            uppers = [it.quad for it in cards]
            if not self._is_at_rest(card.quad, evidence) or self._is_known(card.quad, evidence):
                continue
            is_under = any(covered_share(card.quad, it) > 0.5 for it in uppers)
            if is_under or self._under_cards(card, evidence) > UNDER_CARDS:
                if share(layout.area, without(layout.mask(card.quad), layout.mask(*uppers))) > LIES_ON:
                    continue  # It peeps out of a pile.
            elif layout.pile_at(card.quad):
                exact = self._detector.top_of_pile(thumbnail, middle_of(card.quad))
                card = card if exact is None else replace(card, quad=exact)
            if all(overlap(card.quad, it) < SAME_PLACE for it in uppers):
                read = self._detector.read(evidence, card, is_crowded)
                cards += [read] if read.naming.name or self._is_a_card(read, evidence, region) else []
        return cards

    def _stopped_tips(self) -> list[Point]:
        hands = (it.poses[-1].hand for it in self._hands.present if it.is_out)
        return [it.tip for it in hands if it.stopped > 0.3]

    def _is_in(self, quad: Quad, region: Mask | None) -> bool:
        mask = self._layout.mask(quad)
        return region is None or share(region, mask) > IN_REGION or share(mask, region) > 2 * IN_REGION

    def _under_cards(self, card: FoundCard, evidence: FrameEvidence) -> float:
        return card.covered - share(evidence.body, self._layout.mask(card.quad))

    def _overlooked(self, evidence: FrameEvidence, region: Mask) -> list[FoundCard]:
        """An untidy pile, or plain art, may be no card to the finder. Its taught face can vouch for it."""
        outline = outline_of(region)
        exact = self._detector.top_of_pile(evidence.thumbnail, middle_of(outline))
        card = (
            self._detector.check(evidence.thumbnail, outline) if exact is None else FoundCard(exact, 0.5, 0.0)
        )
        return [card] if card and self._is_in(card.quad, region) else []

    def _unfound(self, evidence: FrameEvidence, region: Mask, found: list[FoundCard]) -> Iterator[FoundCard]:
        """In a spread pile, the finder may outline only a lower card, and miss one that is being put down."""
        for track in (it for it in self._layout.tops if not it.put and self._is_in(it.quad, region)):
            if all(overlap(track.quad, it.quad) < 2 * LIES_ON for it in found):
                exact = self._detector.top_of_pile(evidence.thumbnail, track.middle)
                yield from [] if exact is None else [FoundCard(exact, 0.5, 0.0)]

    def _is_at_rest(self, quad: Quad, evidence: FrameEvidence) -> bool:
        mask = self._layout.mask(quad)
        showing = without(mask, evidence.body)
        if share(showing, mask) < 1 - MOST_UNDER_HANDS or share(evidence.moving, showing) > 2 * MOVING_SHARE:
            return False
        is_held = area(evidence.held & mask) > max(area(evidence.lying & mask), LIES_ON * area(mask))
        return not is_held or any(
            self._plane.apart(it, middle_of(quad)) < HOLDING_CARDS for it in self._stopped_tips()
        )

    def _is_known(self, quad: Quad, evidence: FrameEvidence) -> bool:
        """It lies untouched, and shows no better than when it was read, so another look would be a waste."""
        for track in self._layout.tops:
            if track.doubted > evidence.t and overlap(track.quad, quad) > SAME_PLACE:
                then, clear = track.appearance.seen, Appearance(evidence, track.quad).seen
                is_better = then < CLEAR <= clear if track.name else clear >= min(then + BETTER, CLEAR)
                now = track.appearance.compare(evidence, evidence.body)
                if not is_better and now.showing > HALF_SHOWING and now.is_untouched:
                    return True
        return False

    def _is_a_card(self, card: Detection, evidence: FrameEvidence, region: Mask | None) -> bool:
        """With no name. A tile or a printed box may be found too, but was there before. A survey verifies."""
        width, length = card_size(card.quad)
        is_shaped = USUAL_SHAPES[0] < length / width < USUAL_SHAPES[1] or card.confidence > SURELY_A_CARD
        is_sized = self._plane.oddness(card.quad) < USUAL_SIZE if self._plane.is_measured else is_shaped
        mask = without(self._layout.mask(card.quad), evidence.body)
        if not is_sized or share(evidence.lying | evidence.held, mask) < 0.5:
            return False
        now, before = (
            it[mask.view(bool)].astype(np.float32) for it in (evidence.thumbnail.small, evidence.background)
        )
        return region is None or correlation(now - now.mean(axis=0), before - before.mean(axis=0)) < THERE
