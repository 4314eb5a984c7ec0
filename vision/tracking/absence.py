"""Whether a card that no longer looks like itself has gone."""

from math import inf

import numpy as np

from vision.perception.evidence import FrameEvidence
from vision.perception.thumbnail import share, without
from vision.tracking.appearance import CLEAR, UNTOUCHED, Comparison
from vision.tracking.association import HALF_SHOWING, LEAST_SHOWING, PLAINLY_SHOWING, THERE
from vision.tracking.layout import LIES_ON, CardTrack, Detection, Layout, covered_share
from vision.tracking.seats import tones

BARE_SHARE = 0.15  # Of a place in view. With no more of a card there, it has gone.
HIDING_SECONDS = 0.45  # It must be so for this long, unless the table shows there.
SAME_TONE, SHADOW_TONE = 0.12, -0.35


class Absence:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def gone(self, top: CardTrack, now: Comparison, evidence: FrameEvidence) -> list[CardTrack]:
        """The card, and those under it that have gone too. None while there is doubt."""
        beneath = self._layout.beneath(top)
        is_bare = now.correlation < THERE and self._is_bare(top, evidence, HALF_SHOWING)
        top.bared = min(top.bared, evidence.t) if is_bare else inf
        if is_bare and not top.put:
            return [top]
        # An arm that the network overlooks hides a card too, but it is not the table, and soon goes.
        patience = 2 * HIDING_SECONDS if beneath else HIDING_SECONDS
        is_plain = is_bare and now.showing > 1.5 * HALF_SHOWING and self._shows_table(top, evidence)
        if not (is_plain or evidence.t - top.bared > patience):
            return []
        return [top, *(it for it in beneath if self._is_bare(it, evidence, LEAST_SHOWING))]

    def lifted(self, lower: CardTrack, found: Detection, evidence: FrameEvidence) -> list[CardTrack]:
        """Of the cards that lay on one which has been found again, those that have gone, top first."""

        def has_gone(upper: CardTrack) -> bool:
            whole = upper.appearance.compare(evidence, evidence.hidden)
            if whole.showing > HALF_SHOWING and whole.correlation > UNTOUCHED:
                return False
            if covered_share(found.quad, upper.quad) > 2 * LIES_ON:
                return found.covered < 1 - found.appearance.seen + LIES_ON
            parts = whole, upper.appearance.compare(evidence, evidence.hidden, within=found.quad)
            is_clear = found.naming.name and found.appearance.seen >= CLEAR and upper in self._layout.tops
            return bool(is_clear) and all(
                it.showing > PLAINLY_SHOWING and it.correlation < THERE / 2 for it in parts
            )

        return [it for it in reversed(self._layout.above(lower)) if has_gone(it)]

    def _is_bare(self, track: CardTrack, evidence: FrameEvidence, least: float) -> bool:
        mask = self._layout.mask(track.quad)
        clear = without(mask, evidence.hidden)
        return share(clear, mask) > least and share(evidence.lying, clear) < BARE_SHARE

    def _shows_table(self, track: CardTrack, evidence: FrameEvidence) -> bool:
        clear = without(self._layout.mask(track.quad), evidence.hidden).view(bool)
        change = tones(evidence.thumbnail.small[clear]) - tones(evidence.background[clear])
        change[:, 0] -= change[:, 0].clip(SHADOW_TONE, 0)
        return bool(np.median(np.linalg.norm(change, axis=1)) < SAME_TONE)
