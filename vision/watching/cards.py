"""Squares what a look found with the cards that were known: landed, left, nudged or untouched."""

from math import dist

from referee.cards import BACK
from referee.sightings import Sighting
from vision.geometry import overlap
from vision.naming import alike
from vision.types import Quad
from vision.watching.background import Background
from vision.watching.glance import Glance, Mask, area, around, grown, pieces, share, without
from vision.watching.glimpses import A_FAIR_GUESS
from vision.watching.ledger import Ledger
from vision.watching.origins import Origins
from vision.watching.recall import Moment
from vision.watching.sight import Sight
from vision.watching.survey import PARTLY_COVERED, SAME_PLACE, Seen, Survey
from vision.watching.tracks import LIES_ON, Layout, Track, covered_share

# Lengths are in card widths, and areas in their squares.
LONGEST_NUDGE = 1.3
UNMOVED = 0.9  # Overlap.
EXACTLY_THERE = 0.97  # Correlation. No card lands so exactly on another.
NEARLY_UNMOVED, ROUGHLY_THERE = 0.6, 0.35
UNDER_HANDS = 0.3  # A card is not given up while hands hide more of it than this.
CHANGED_SHARE = 0.1
FRINGE = 0.35  # What else changed beside a card that is accounted for: its shadow, or the pile under it.
MISSING_SECONDS = 0.35  # A card that leaves neither bare table nor a known card is looked for this long.


class Cards:
    def __init__(
        self, sight: Sight, background: Background, layout: Layout, origins: Origins, ledger: Ledger
    ) -> None:
        self._origins = origins
        self._sight, self._background, self._layout, self._ledger = sight, background, layout, ledger

    def square(self, glance: Glance, now: Moment, spot: Mask | None, survey: Survey) -> list[Sighting]:
        layout, ledger = self._layout, self._ledger
        sightings: list[Sighting] = []
        at_spot = (
            layout.tops if spot is None else layout.touched_by(spot, CHANGED_SHARE * self._sight.card**2)
        )
        questioned = [track for track in at_spot if track not in survey.known]
        covers = [seen.quad for seen in survey.cards] + survey.held + survey.waiting
        accounted, new = list(survey.known), []
        for seen in survey.cards:
            if track := self._recognised(glance, seen, covers, survey.hands, accounted):
                accounted.append(track)
                sightings += ledger.meet_again(glance, now, track, seen)
            elif self._is_believed(glance, seen):
                new.append(seen)
        if pushed := self._pushed_aside(new, accounted):
            track, seen = pushed
            new.remove(seen)
            accounted.append(track)
            sightings += ledger.meet_again(glance, now, track, seen)
        questioned = [track for track in questioned if track not in accounted and track in layout.tracks]
        gone, missing = self._gone(glance, questioned, accounted, new, survey)
        sightings += ledger.take(now, gone)
        for index, seen in reversed(list(enumerate(new))):
            sightings += ledger.land(glance, now, seen, beside=[it.quad for it in new[:index]])
        for track in (*accounted, *questioned):
            if track in missing:
                track.doubted = track.doubted or glance.t
            elif not self._is_obscured(track, survey):
                track.doubted = track.missed = None
        self._accept(
            [track.quad for track in (*gone, *accounted)] + [seen.quad for seen in new], spot, survey
        )
        return sightings

    def _accept(self, settled: list[Quad], spot: Mask | None, survey: Survey) -> None:
        if not settled:
            return
        layout, background = self._layout, self._background
        explained = grown(layout.mask(*settled), 2)
        unsettled = grown(survey.hands | layout.mask(*survey.held, *survey.waiting), 1)
        for fringe in pieces(without(background.solid & spot, explained)) if spot is not None else ():
            if area(fringe) < FRINGE * self._sight.card**2:
                explained |= grown(fringe, 1)
        background.accept(without(explained, unsettled))

    def _recognised(
        self, glance: Glance, seen: Seen, covers: list[Quad], hands: Mask, accounted: list[Track]
    ) -> Track | None:
        """The known card that this one is, nudged or uncovered. A twin that has landed on it is not."""
        layout = self._layout
        if twin := self._bared_twin(glance, seen, hands):
            return twin
        near = [
            track
            for track in layout.tops
            if track not in accounted and dist(track.middle, seen.middle) < LONGEST_NUDGE * self._sight.card
        ]
        for track in sorted(near, key=lambda track: -overlap(track.quad, seen.quad)):
            fit = overlap(track.quad, seen.quad)
            if self._same_face(track, seen, fit) and self._is_no_twin(glance, track, seen, covers, hands):
                return track
        pile = layout.pile_at(seen.quad)
        for depth, track in enumerate(pile[1:4], 1):
            fit = overlap(track.quad, seen.quad)
            is_there = fit > (ROUGHLY_THERE if track.glimpsed else NEARLY_UNMOVED)
            is_unread = track.glimpsed and not track.name and seen.naming.name not in track.likely[:1]
            if is_there and not is_unread and track not in accounted and self._same_face(track, seen, fit):
                uppers = [upper.likeness.peeps_out(glance, covers, hands) for upper in pile[:depth]]
                unmoved = fit > UNMOVED and track.likeness.compare(glance, (), hands).correlation > UNMOVED
                if all(upper.gone or (upper.hidden and unmoved) for upper in uppers):
                    return track
        return None

    def _pushed_aside(self, new: list[Seen], accounted: list[Track]) -> tuple[Track, Seen] | None:
        """Where one pile shows two whole faces, the one that was on top has been pushed off the other."""
        whole = [seen for seen in new if seen.naming.name and seen.covered < PARTLY_COVERED]
        for track in self._layout.tops if len(whole) > 1 else ():
            near = [it for it in whole if dist(it.middle, track.middle) < LONGEST_NUDGE * self._sight.card]
            itself = next((seen for seen in near if seen.naming.name == track.name), None)
            if itself and len(near) > 1 and track not in accounted and self._layout.beneath(track):
                return track, itself
        return None

    def _bared_twin(self, glance: Glance, seen: Seen, hands: Mask) -> Track | None:
        """Of two alike, the upper has been taken if the face is back exactly where the lower lay."""
        pile = self._layout.pile_at(seen.quad)
        if (
            len(pile) < 2
            or seen.naming.name in (None, BACK)
            or {it.name for it in pile[:2]} != {seen.naming.name}
        ):
            return None
        upper, lower = (track.likeness.compare(glance, (), hands).correlation for track in pile[:2])
        return pile[1] if lower > UNMOVED > upper else None

    def _is_no_twin(self, glance: Glance, track: Track, seen: Seen, covers: list[Quad], hands: Mask) -> bool:
        fit = overlap(track.quad, seen.quad)
        if BACK in (track.name, seen.naming.name) and fit > LIES_ON:
            return True  # A face-down pile is one thing, however untidy.
        if track.glimpsed:  # Its corners are too rough to tell whether it peeps out.
            return not self._origins.another_came(track, seen.quad, seen.naming.name, self._sight.card)
        if self._layout.has_twin_on(track, glance, seen.quad, seen.naming.name):
            return False
        whole = track.likeness.compare(glance, (), hands)
        may_be_covered = track.doubted is not None and whole.correlation < EXACTLY_THERE
        if may_be_covered and self._origins.came_onto(track, seen.quad, self._sight.card):
            return False
        if fit > LIES_ON and whole.correlation > UNMOVED:
            return True  # Nothing has changed but the corners that were found for it.
        others = [quad for quad in covers if quad is seen.quad or overlap(quad, track.quad) < SAME_PLACE]
        beneath = track.likeness.peeps_out(glance, others, hands)
        if beneath.hidden or fit > UNMOVED:
            return not self._is_just_brought(track, seen, hands)
        return not beneath.there

    def _is_just_brought(self, track: Track, seen: Seen, hands: Mask) -> bool:
        """Whether a hand has left a card here, which can only be the one that seems not to have moved."""
        card = self._sight.card
        if track.doubted is None or seen.naming.name is None:
            return False
        others = without(self._background.solid, grown(self._layout.mask(seen.quad, track.quad), 2))
        if (
            area(around(without(others, hands), seen.middle, 2 * card)) > FRINGE * card**2
            or area(around(hands, seen.middle, card)) > FRINGE * card**2
        ):
            return False
        return self._origins.was_brought(seen.middle, track.doubted, card)

    @staticmethod
    def _same_face(track: Track, seen: Seen, fit: float) -> bool:
        if track.name and seen.naming.name:
            return track.name == seen.naming.name
        if seen.naming.name and track.confidence > A_FAIR_GUESS and seen.naming.name not in track.likely:
            return False
        if seen.naming.name and not track.name and track.glimpsed:
            return (
                fit > NEARLY_UNMOVED or seen.naming.name in track.likely[:2] or alike(track.flat, seen.flat)
            )
        names = {*([track.name] if track.name else track.likely[:2])} & {
            *([seen.naming.name] if seen.naming.name else seen.naming.likely[:2])
        }
        return (fit > NEARLY_UNMOVED and bool(names)) or alike(track.flat, seen.flat)

    def _is_believed(self, glance: Glance, seen: Seen) -> bool:
        """What peeps out of a pile is taken for a new card only if it is none of the pile's."""
        pile = self._layout.pile_at(seen.quad)
        overlapped = (it for it in self._layout.tops if covered_share(seen.quad, it.quad) > CHANGED_SHARE)
        if not seen.naming.name and any(
            it.name and it.likeness.compare(glance).untouched for it in overlapped
        ):
            return False
        if seen.covered >= PARTLY_COVERED and pile:
            return seen.naming.name not in {None, *(track.name for track in pile)}
        return not pile or pile[0].doubted is not None or seen.naming.name is not None

    def _gone(
        self, glance: Glance, questioned: list[Track], staying: list[Track], new: list[Seen], survey: Survey
    ) -> tuple[list[Track], list[Track]]:
        """Those of the questioned cards, and of the piles under them, that are no longer there, top first.

        And those that are missing, in whose place lies something that may yet be found to cover them.
        """
        layout = self._layout
        gone: list[Track] = []
        missing: list[Track] = []
        exposed = set(questioned)
        for track in reversed(layout.tracks):
            if track not in exposed or track in staying or self._is_obscured(track, survey):
                continue
            covers = [upper.quad for upper in layout.above(track) if upper not in gone]
            if any(covered_share(track.quad, quad) > LIES_ON for quad in covers):
                continue
            beneath = layout.beneath(track)
            # A pile shifts when a card is slapped on it, and what peeps out of it proves nothing.
            if beneath and any(covered_share(track.quad, seen.quad) > LIES_ON for seen in new):
                continue
            covers += [seen.quad for seen in new]
            if not track.likeness.peeps_out(glance, covers, survey.hands).gone:
                continue
            showing = without(layout.mask(track.quad), grown(layout.mask(*covers) | survey.hands, 1))
            is_bare = self._background.is_bare(showing)
            if not (is_bare or beneath or new) and self._is_half_hidden(glance, track):
                continue
            track.missed = track.missed or glance.t
            if (
                track not in questioned
                or glance.t - track.missed >= MISSING_SECONDS
                or any(lower in staying for lower in beneath[:1])
                or is_bare
            ):
                gone.append(track)
                exposed.update(beneath)
            else:
                missing.append(track)
        return gone, missing

    def _is_half_hidden(self, glance: Glance, track: Track) -> bool:
        """Its face still shows there, from under something that is no card of the table's: a fan."""
        found = self._sight.check(glance, track.quad)
        if found is None or found.covered < PARTLY_COVERED or overlap(found.quad, track.quad) < ROUGHLY_THERE:
            return False
        return track.name != BACK and self._sight.guess(glance, found.quad).likely[:1] == (track.name,)

    def _is_obscured(self, track: Track, survey: Survey) -> bool:
        unsettled = (*survey.held, *survey.waiting)
        hands = survey.hands | survey.resting
        return share(hands, self._layout.mask(track.quad)) > UNDER_HANDS or any(
            covered_share(track.quad, quad) > CHANGED_SHARE for quad in unsettled
        )
