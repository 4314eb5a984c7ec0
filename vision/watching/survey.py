"""One close look at a spot: which cards lie there, which are in a hand, and what they are."""

from collections import Counter
from dataclasses import dataclass, field
from math import dist

import cv2
import numpy as np

from referee.cards import BACK
from vision.geometry import overlap, upright
from vision.types import FoundCard, Naming, Picture, Quad
from vision.watching.arms import Arms
from vision.watching.background import Background
from vision.watching.glance import (
    Glance,
    Mask,
    Point,
    area,
    grown,
    opened,
    outline_of,
    pieces,
    share,
    without,
)
from vision.watching.sight import Sight
from vision.watching.tracks import LIES_ON, Layout, Track, covered_share

# Lengths are in card widths, and areas in their squares.
AT_SPOT = 0.1  # The share of a card that must lie in the spot.
FINGERS_NEAR = 2.0  # An arm whose fingertips are further from a card's middle only passes it.
UNDER_ARM = 0.35  # The share of a card beyond which it is not read.
PARTLY_COVERED = 0.25
SAME_PLACE = 0.8  # Overlap.
FILLS = 0.85  # Of the rectangle around it.
LONE_FIT = 0.7  # Overlap.
ONE_CARD = (0.8, 2.0)  # The area that it changes, without its darker end or with its shadow.
NEW_SHARE = 0.5  # Of what shows of a covered card: less of it is new if it has lain in the pile all along.
SHIFTING_SHARE = 0.1
SURE_AT_ONCE = 0.9  # A name read with less confidence waits for a second frame.
READINGS = 3  # After this many frames a card is reported as it has been read, or as unsure.
MOST_FURNITURE = 80
VOTE_SECONDS = 1.5


@dataclass(frozen=True, slots=True)
class Seen:
    """A card that lies free, and is not known to have lain just so before."""

    quad: Quad
    naming: Naming
    flat: Picture
    covered: float
    confidence: float  # That it is a card at all.

    @property
    def middle(self) -> Point:
        return np.asarray(self.quad.mean(axis=0))


@dataclass(slots=True)
class Survey:
    hands: Mask
    resting: Mask  # Perhaps more hands.
    cards: list[Seen] = field(default_factory=list)  # Least covered first.
    known: list[Track] = field(default_factory=list)  # Found where they lay, untouched.
    held: list[Quad] = field(default_factory=list)
    waiting: list[Quad] = field(default_factory=list)  # Still moving, or not yet read.
    unread: list[Quad] = field(default_factory=list)  # The latter.


class Surveyor:
    def __init__(self, sight: Sight, background: Background, layout: Layout, arms: Arms) -> None:
        self._sight, self._background, self._layout, self._arms = sight, background, layout, arms
        self._furniture: list[Quad] = []  # Tiles and printed boxes, which the last whole look could not name.
        self._readings: list[tuple[float, Quad, Naming]] = []

    def survey(self, glance: Glance, spot: Mask | None, hurried: bool = False) -> Survey:
        """With no spot, of the whole table. `hurried` names each card from this frame alone."""
        layout = self._layout
        found = self._found(glance, spot)
        survey = Survey(self._arms.body, self._arms.resting)
        in_hand = self._in_hand(found)
        shifting = self._background.shifting(0)
        upper: list[Quad] = []
        for index, card in enumerate(found):
            mask = layout.mask(card.quad)
            if spot is not None and share(spot, mask) < AT_SPOT and share(mask, spot) < 0.5:
                continue
            if track := self._known(glance, card, upper, survey.hands):
                survey.known.append(track)
                continue
            if spot is None and any(overlap(card.quad, quad) > SAME_PLACE for quad in self._furniture):
                continue
            if index in in_hand:
                survey.held.append(card.quad)
            elif share(shifting, without(mask, survey.hands)) > SHIFTING_SHARE:
                survey.waiting.append(card.quad)
            elif card.covered < PARTLY_COVERED or self._is_new(without(mask, layout.mask(*upper))):
                if naming := self._vote(glance, card.quad, hurried):
                    flat = self._sight.flat(glance, card.quad)
                    survey.cards.append(Seen(card.quad, naming, flat, card.covered, card.confidence))
                else:
                    survey.waiting.append(card.quad)
                    survey.unread.append(card.quad)
            else:
                continue
            upper.append(card.quad)
        if spot is None and self._sight.measured:
            self._furniture = [
                *self._furniture[-MOST_FURNITURE:],
                *(seen.quad for seen in survey.cards if not seen.naming.name),
            ]
        return survey

    def _found(self, glance: Glance, spot: Mask | None) -> list[FoundCard]:
        """Where the detector misses a card that is known, the outliner is asked about its place."""
        if spot is not None and (lone := self._lone_card(glance, spot)):
            return [lone]
        found = self._sight.find(glance, spot)
        found += self._overlooked(glance, spot, found) if spot is not None else []
        for track in reversed(self._layout.tops):
            at_spot = spot is not None and share(spot, self._layout.in_view[track]) > AT_SPOT
            if at_spot and all(covered_share(track.quad, card.quad) < 0.5 for card in found):
                card = self._sight.check(glance, track.quad)
                if card and all(overlap(card.quad, other.quad) < 0.5 for other in found):
                    found.append(card)
        return self._with_exact_tops(glance, spot, sorted(found, key=lambda card: card.covered))

    def _with_exact_tops(self, glance: Glance, spot: Mask | None, found: list[FoundCard]) -> list[FoundCard]:
        """On a pile the outliner's corners are rough, and it may see no card there at all."""
        layout = self._layout
        cards: list[FoundCard] = []
        for card in found:
            pile = layout.pile_at(card.quad)
            is_top = all(covered_share(card.quad, upper.quad) < PARTLY_COVERED for upper in cards)
            if pile and is_top and (spot is None or area(spot & layout.mask(card.quad))):
                card = self._exact(glance, card, pile[0]) or card
            if all(overlap(card.quad, other.quad) < SAME_PLACE for other in cards):
                cards.append(card)
        for track in layout.tops if spot is not None else ():
            at_spot = spot is not None and share(spot, layout.in_view[track]) > AT_SPOT
            missed = at_spot and all(covered_share(track.quad, card.quad) < LIES_ON for card in cards)
            if missed and not self._background.is_bare(layout.in_view[track]):
                cards += filter(None, [self._exact(glance, FoundCard(track.quad, 1.0, 0.0), track)])
        return sorted(cards, key=lambda card: card.covered)

    def _exact(self, glance: Glance, card: FoundCard, top: Track) -> FoundCard | None:
        unchanged = top.name and overlap(card.quad, top.quad) > 0.5 and top.likeness.compare(glance).untouched
        quad = top.quad if unchanged else self._sight.top_of_pile(glance, card.quad)
        return (
            None if quad is None else FoundCard(quad, card.confidence, min(card.covered, PARTLY_COVERED / 2))
        )

    def _lone_card(self, glance: Glance, spot: Mask) -> FoundCard | None:
        """A change of a card's shape on the open table needs no detector to say where it is."""
        outline = upright(outline_of(spot))
        if area(spot & self._layout.area) > AT_SPOT * area(spot) or area(spot) < FILLS * cv2.contourArea(
            outline
        ):
            return None
        card = self._sight.check(glance, outline) if self._sight.is_shaped_like_a_card(outline) else None
        return (
            card
            if card and overlap(card.quad, outline) > LONE_FIT and card.covered < PARTLY_COVERED
            else None
        )

    def _overlooked(self, glance: Glance, spot: Mask, found: list[FoundCard]) -> list[FoundCard]:
        """Plain art with no border may be no card to the finder. Its taught face can vouch for it."""
        layout, sight = self._layout, self._sight
        unexplained = opened(without(spot, layout.area | layout.mask(*(card.quad for card in found))), 1)
        least, most = (size * sight.card**2 for size in ONE_CARD)
        cards = []
        for change in pieces(unexplained, least):
            if area(change) > most or self._background.is_bare(change):
                continue
            quad = sight.top_of_pile(glance, upright(outline_of(change)))
            if quad is None or share(layout.mask(quad), change) < LONE_FIT:
                continue
            is_apart = all(covered_share(quad, card.quad) < PARTLY_COVERED for card in found)
            if is_apart and sight.name(glance, quad).name not in (None, BACK):
                cards.append(FoundCard(quad, 1.0, 0.0))
        return cards

    def _in_hand(self, found: list[FoundCard]) -> set[int]:
        touched = grown(self._arms.body, 0.1 * self._sight.card)
        held = {index for index, card in enumerate(found) if self._is_held(card, touched)}
        # The hand touches only some of a fan, and may be hidden under it.
        for _ in found:
            held |= {
                index
                for index, card in enumerate(found)
                if any(covered_share(card.quad, found[other].quad) > 0.25 for other in held)
                and not any(
                    overlap(track.quad, found[other].quad) > SAME_PLACE
                    for other in held
                    for track in self._layout.tracks
                )
            }
        return held

    def _is_held(self, card: FoundCard, touched: Mask) -> bool:
        mask, middle = self._layout.mask(card.quad), card.quad.mean(axis=0)
        if not area(touched & mask):
            return False
        nearest = min((dist(arm.path[-1].tip, middle) for arm in self._arms.present), default=0)
        return nearest < FINGERS_NEAR * self._sight.card or share(self._arms.body, mask) > UNDER_ARM

    def _known(self, glance: Glance, card: FoundCard, upper: list[Quad], hands: Mask) -> Track | None:
        for track in reversed(self._layout.tracks):
            if overlap(track.quad, card.quad) > SAME_PLACE:
                above = [other.quad for other in self._layout.above(track)]
                if card.covered >= PARTLY_COVERED and (above or upper):
                    return track
                if not above and track.likeness.compare(glance, upper, hands).untouched:
                    return track
        return None

    def _is_new(self, showing: Mask) -> bool:
        return share(self._background.solid, showing) > NEW_SHARE

    def _vote(self, glance: Glance, quad: Quad, hurried: bool) -> Naming | None:
        """The card's name over the frames in which it has lain here, or None to wait for another."""
        self._readings = [reading for reading in self._readings if glance.t - reading[0] < VOTE_SECONDS]
        self._readings.append((glance.t, quad, self._sight.name(glance, quad)))
        stirred = self._background.shifted_at[self._layout.mask(quad).view(bool)]
        since = float(np.sort(stirred)[len(stirred) * 9 // 10]) if len(stirred) else glance.t
        namings = [
            naming for t, at, naming in self._readings if t >= since and overlap(at, quad) > SAME_PLACE
        ]
        latest = namings[-1]
        votes = Counter(naming.name for naming in namings if naming.name).most_common()
        if latest.name and len(votes) == 1 and (latest.confidence >= SURE_AT_ONCE or votes[0][1] > 1):
            return latest
        if len(namings) < READINGS and latest.likely and latest.likely[0] != BACK and not hurried:
            return None
        if len(votes) == 1 or (votes and votes[0][1] > votes[1][1]):
            return next(naming for naming in namings if naming.name == votes[0][0])
        return Naming(None, latest.confidence, latest.likely, latest.chances)
