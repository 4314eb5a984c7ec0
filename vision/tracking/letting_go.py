"""Whether a card that was found at rest has been let go, or only pauses in a hand."""

from math import inf

import numpy as np

from referee.cards import BACK
from vision.perception.evidence import FrameEvidence
from vision.perception.thumbnail import grown, share, without
from vision.tracking.appearance import CLEAR
from vision.tracking.association import HALF_SHOWING, LEAST_SHOWING
from vision.tracking.handling import AT_CARDS, Handling, Handlings
from vision.tracking.layout import LIES_ON, CardTrack, Layout, covered_share
from vision.tracking.plane import Plane
from vision.tracking.seats import tones
from vision.types import Mask, Picture

RETREAT_CARDS = 0.4  # A hand that has drawn back so far from a card that stays holds it no longer.
READ_SECONDS = 0.35  # After that, the card is reported however it has been read.
MIDDLE = 0.6  # From the edges, 0, to the middle, 1. No fan rests further in, and a pile there may be untidy.
RING_CARDS, FAN_SHARE = 0.35, 0.2  # A fan's hand and other cards fill more than this of such a ring round it.
OTHER_TONE, RARE_SHARE = 0.2, 0.05


class LettingGo:
    def __init__(self, plane: Plane, layout: Layout, handlings: Handlings) -> None:
        self._plane, self._layout, self._handlings = plane, layout, handlings

    def of(self, track: CardTrack, evidence: FrameEvidence, is_over: bool) -> Handling | None:
        """How it was put down, once it is time to report that."""
        mask = self._layout.mask(track.quad)
        is_covered = share(evidence.body, mask) > 1 - HALF_SHOWING  # The next hand has come down on it.
        is_lying = share(evidence.lying, mask) >= 2 * share(evidence.held, mask) + LIES_ON * (not track.name)
        if not (is_covered or (is_lying and track.seen == evidence.t)) or self._is_in_fan(
            track, mask, evidence
        ):
            return None
        put = self._handlings.of(track.middle, track.absent, track.showed, puts=True)
        way = put.track.between(track.showed - 0.2, inf) if put.track and not put.track.is_lost else []
        aparts = [self._plane.apart(it.hand.tip, track.middle) for it in way] or [inf]
        if is_covered:
            has_gone = aparts[-1] > AT_CARDS and self._handlings.went_empty(put)
            return put if has_gone and BACK not in track.naming.likely[:1] else None
        retreat = min(aparts) + RETREAT_CARDS if track.name else inf  # Fingers may be what hides its name.
        if aparts[-1] <= min(retreat, AT_CARDS) and share(evidence.hidden, mask):
            track.freed = track.freed if track.name else inf
            return None
        track.freed = min(track.freed, evidence.t)
        has_answer = track.name or not track.naming.likely
        is_read = track.appearance.seen >= CLEAR and has_answer
        return put if is_read or is_over or evidence.t - track.freed > READ_SECONDS else None

    def is_part_of_pile(self, track: CardTrack, put: Handling) -> bool:
        """What fits no face, and no hand brought, is only the corners of the cards that lay there."""
        is_second = put.track and put.pose and self._handlings.is_second(put.track, put.pose, puts=True)
        return bool(
            track.fits_no_face and self._layout.beneath(track) and (is_second or put.brought is False)
        )

    def _is_in_fan(self, track: CardTrack, mask: Mask, evidence: FrameEvidence) -> bool:
        """A card that no reach has left, away from the middle, lies only if the table shows round it."""
        layout, card = self._layout, self._plane.width(track.middle)
        if self._plane.inland(track.middle) > MIDDLE:
            return False
        if track.name in (None, BACK) and self._handlings.is_kept(track.middle):
            return True
        if not track.fits_no_face and self._handlings.was_reached(track.middle, track.absent):
            return False
        apart = (it for it in layout.tracks if it.name and covered_share(track.quad, it.quad) < LEAST_SHOWING)
        others = (it.quad for it in (*apart, *(it for it in layout.tracks if it.put)))
        ring = without(grown(mask, round(RING_CARDS * card) + 1), grown(layout.mask(track.quad, *others), 1))
        if share(evidence.lying | evidence.held | evidence.body, ring) > FAN_SHARE:
            return True
        # What has never moved is in the background, where the network often overlooks it.
        return track.absent == -inf and _foreign_share(evidence.thumbnail.small, ring) > FAN_SHARE / 2


def _foreign_share(small: Picture, ring: Mask) -> float:
    """Of the ring, what has neither its own usual tone nor one that the table has in the middle."""
    rows, columns = ring.shape
    middle = small[rows // 4 : -rows // 4 : 4, columns // 4 : -columns // 4 : 4].reshape(-1, 3)
    if not len(own := tones(small[ring.view(bool)])):
        return 0.0
    is_odd = np.linalg.norm(own - np.median(own, axis=0), axis=1) > OTHER_TONE
    likes = (np.linalg.norm(own[:, None] - tones(middle), axis=2) < OTHER_TONE).mean(axis=1)
    return float(np.mean(is_odd & (likes < RARE_SHARE)))
