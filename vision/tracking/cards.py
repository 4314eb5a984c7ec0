"""The life of a card's track: it is detected, let go, verified where it lies, nudged, and taken."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from referee.cards import BACK
from referee.sightings import Landed, Left, Moved, Named, Sighting
from vision.geometry import overlap
from vision.perception.evidence import FrameEvidence
from vision.perception.thumbnail import grown, middle_of, share
from vision.tracking.absence import Absence
from vision.tracking.appearance import CLEAR, UNTOUCHED
from vision.tracking.association import HALF_SHOWING, LEAST_SHOWING, THERE, Association
from vision.tracking.handling import Handling, Handlings
from vision.tracking.layout import LIES_ON, CardTrack, Detection, Layout, covered_share
from vision.tracking.letting_go import LettingGo
from vision.tracking.plane import Plane
from vision.tracking.regions import Regions
from vision.types import Mask, Quad

CHANGED_SHARE = 0.04  # Of a card, for its picture to be compared again.
HANDY_PIXELS = 4
READINGS = 6
AWAITED_SECONDS, HELD_SECONDS = 1.2, 6.0  # For a card to be let go: usually, and at the most.
NUDGE_CARDS, NUDGE_OVERLAP = 0.08, 0.88  # Less is the finder's own error.
PUSH_CARDS, SHIFT_SECONDS = 0.4, 3.0


class CardTracker:
    def __init__(
        self, plane: Plane, layout: Layout, regions: Regions, handlings: Handlings, numbers: Iterator[int]
    ) -> None:
        self._plane, self._layout, self._regions, self._handlings = plane, layout, regions, handlings
        self._association, self._numbers = Association(plane, layout, handlings), numbers
        self._letting_go, self._absence = LettingGo(plane, layout, handlings), Absence(layout)
        self._pushed: dict[CardTrack, float] = {}

    @property
    def tentative(self) -> list[CardTrack]:
        return [it for it in self._layout.tracks[-8:] if it.put is None]

    def awaited(self, t: float) -> list[CardTrack]:
        """The cards that are about to be let go. One that a hand keeps still for long may be of its fan."""
        return [it for it in self.tentative if t - it.showed < AWAITED_SECONDS]

    def verify(self, evidence: FrameEvidence) -> list[Sighting]:
        """Compares each card with its own picture. One in whose place the table shows has been taken."""
        layout, sightings = self._layout, list[Sighting]()
        for track in layout.tops[::-1]:
            mask = layout.in_view.get(track)
            if mask is None or share(evidence.hidden, mask) > 1 - HALF_SHOWING:
                continue
            if track.doubted < inf or share(evidence.changed, mask) > CHANGED_SHARE:
                covers = (it.quad for it in layout.above(track))
                now = track.appearance.compare(evidence, evidence.hidden, covers)
                if now.showing < HALF_SHOWING / 2:
                    continue
                is_same = now.is_untouched or (track.name == BACK and now.correlation > UNTOUCHED)
                track.doubted = inf if is_same else min(track.doubted, evidence.t)
                if now.correlation > UNTOUCHED and now.showing > HALF_SHOWING:
                    track.seen = evidence.t
                sightings += self._take(self._absence.gone(track, now, evidence), evidence.t)
            track.seen = evidence.t if track.doubted == inf else track.seen
        return sightings

    def wanted(self, evidence: FrameEvidence) -> Iterator[Mask]:
        """What shows of each card that looks otherwise, or that could now be read better."""
        for track in self._layout.tops:
            mask = self._layout.in_view[track]
            if track.doubted < inf:
                yield mask & evidence.lying
            elif track.readings < READINGS and (track.appearance.seen < CLEAR or track.name is None):
                clear = 1 - share(evidence.hidden, mask)
                can_improve = track.naming.likely or track.appearance.seen < CLEAR
                if can_improve and clear > min(track.appearance.seen + 0.2, CLEAR):
                    yield mask

    def update(self, found: list[Detection], evidence: FrameEvidence) -> list[Sighting]:
        """With one look's detections, the least covered first."""
        sightings: list[Sighting] = []
        taken: list[CardTrack] = []
        new = []
        for card in found:
            if track := self._association.track_of(card, evidence, taken):
                taken.append(track)
                sightings += self._meet(track, card, evidence)
            elif not (self._layout.pile_at(card.quad) and self._association.is_beneath(card, evidence)):
                new.append(card)
        for card in reversed(new):
            sightings += self._add(card, evidence, taken)
        return sightings

    def confirm(self, evidence: FrameEvidence, is_over: bool = False) -> list[Sighting]:
        """Reports the cards that have been let go."""
        sightings: list[Sighting] = []
        for track in self.tentative:
            if track.put:
                continue  # It was reported with the card that lies on it.
            put = self._letting_go.of(track, evidence, is_over)
            if put and not self._letting_go.is_part_of_pile(track, put):
                sightings += self._land(track, put)
            elif put or evidence.t - track.showed > HELD_SECONDS:
                self._drop(track)
        return sightings

    def _putting(self, track: CardTrack) -> Handling:
        return self._handlings.of(track.middle, track.absent, track.showed, puts=True)

    def _meet(self, track: CardTrack, card: Detection, evidence: FrameEvidence) -> list[Sighting]:
        layout, name, seen = self._layout, card.naming.name, card.appearance.seen
        uppers = [it for it in layout.above(track) if covered_share(card.quad, it.quad) > 2 * LIES_ON]
        is_rough = seen < min(track.appearance.seen, CLEAR) - 0.1 or (
            not name and share(evidence.hidden, grown(layout.mask(card.quad), HANDY_PIXELS)) > 0
        )
        if track.put and track.name and is_rough and not (uppers and name):
            return []  # By a hand its corners are rough. It is looked at again when that has gone.
        sightings = self._take(self._absence.lifted(track, card, evidence), evidence.t)
        if track.name and any(covered_share(track.quad, it.quad) > LIES_ON for it in layout.above(track)):
            return sightings  # It only peeps out, and its picture from before it was covered is the better.
        if track.doubted < inf and track.put:
            sightings += self._move(track, card.quad, evidence.t)
        is_better = seen >= track.appearance.seen - 0.05
        if (name and not track.name) or (is_better and (name or not track.name)):
            if track.put and name and name != track.name:
                sightings.append(Named(evidence.t, track.number, name))
            track.naming, track.flat = card.naming, card.flat
        if is_better or track.doubted < inf or uppers:
            track.quad, track.appearance = card.quad, card.appearance
        track.seen, track.doubted = evidence.t, inf
        track.readings += seen >= CLEAR
        layout.redraw()
        return sightings

    def _move(self, track: CardTrack, quad: Quad, t: float) -> list[Sighting]:
        shift = self._plane.apart(track.middle, middle_of(quad))
        if shift < NUDGE_CARDS and overlap(track.quad, quad) > NUDGE_OVERLAP:
            return []
        self._pushed = {track: t} if shift > PUSH_CARDS else self._pushed
        for lower in self._layout.beneath(track):  # A pile goes with its top card.
            if covered_share(lower.quad, track.quad) > 2 * LIES_ON > covered_share(lower.quad, quad):
                lower.quad = lower.quad + (quad - track.quad).mean(axis=0)
        return [Moved(t, track.number, self._plane.place(middle_of(quad)))]

    def _add(self, card: Detection, evidence: FrameEvidence, staying: list[CardTrack]) -> list[Sighting]:
        layout, t, sightings = self._layout, evidence.t, list[Sighting]()
        pile, mask = layout.pile_at(card.quad), layout.mask(card.quad)
        absent = pile[0].seen if pile else self._regions.absent(mask)
        top = next((it for it in pile[:1] if it not in staying), None)
        if top and top.put is None:
            under, put = self._putting(top), self._handlings.of(middle_of(card.quad), absent, t, puts=True)
            has_stayed = top.fits_no_face or self._handlings.stayed(put, top.middle, top.showed)
            if put.track is None or (put.seat == under.seat and has_stayed):
                absent = top.absent  # It is the same card, turned over or read amiss.
                self._drop(top)
            else:
                sightings += self._land(top, under)
        elif top and len(pile) == 1 and share(evidence.lying, mask) > LIES_ON:
            part = top.appearance.compare(evidence, evidence.hidden, [card.quad])
            if part.showing > 2 * LEAST_SHOWING and part.correlation < THERE / 2:
                sightings += self._take(pile, t)
        for lower in layout.pile_at(card.quad):
            lower.doubted = inf
        number = next(self._numbers)
        layout.tracks.append(
            CardTrack(number, card.quad, card.appearance, card.naming, card.flat, absent, t, t)
        )
        layout.redraw()
        return sightings

    def _drop(self, track: CardTrack) -> None:
        self._layout.tracks.remove(track)
        self._layout.redraw()

    def _land(self, track: CardTrack, put: Handling) -> list[Sighting]:
        lower = self._layout.beneath(track)[:1]
        if lower and lower[0].put is None:  # Who put the lower one bears on who put this.
            under = self._putting(lower[0])
            if not (lower[0].fits_no_face and under.seat == put.seat):
                return self._land(lower[0], under) + self._land(track, self._putting(track))
            self._drop(lower[0])
            return self._land(track, put)
        already = track.absent == -inf and not put.brought
        put = track.put = Handling(track.showed) if already else put
        self._handlings.note(put, puts=True)
        if track.appearance.seen >= CLEAR and (track.name or put.brought):
            self._plane.measure(track.quad)
        landed = Landed(
            put.t,
            track.name,
            put.seat,
            track.number,
            self._plane.place(track.middle),
            track.naming.confidence,
            covers=lower[0].number if lower else None,
            likely=() if track.name else track.naming.likely,
            already=already,
            again=self._was_there(track, put),
            rivals=put.rivals,
            came=put.came,
            brought=put.brought,
        )
        return [landed]

    def _was_there(self, track: CardTrack, put: Handling) -> bool:
        """It was shifted by a hand that has not gone back since, or showed when another was pushed off it."""
        for other in self._layout.left:
            took = other.taken
            if track.name and other.name == track.name and took and took.track and took.track is put.track:
                way = took.track.between(took.t, put.t)
                if put.t - took.t < SHIFT_SECONDS and all(it.is_out for it in way):
                    return True
        pushed = (it for it, t in self._pushed.items() if abs(t - track.showed) < 1)
        return not put.brought and any(self._plane.apart(it.middle, track.middle) < 2 for it in pushed)

    def _take(self, gone: list[CardTrack], t: float) -> list[Sighting]:
        """Top first. A pile goes with its top card."""
        if not gone:
            return []
        layout, sightings = self._layout, list[Sighting]()
        took = self._handlings.of(gone[0].middle, gone[0].seen, t, puts=False)
        for track in gone:
            if track.put is None:
                put = self._handlings.of(track.middle, track.absent, track.showed, True, but=took.track)
                was_left = took.brought is False or (took.brought is None and self._handlings.went_empty(put))
                if track.fits_no_face or not (
                    was_left and put.pose and put.pose.is_out and put.seat != took.seat
                ):
                    self._drop(track)  # It had only paused in a hand.
                    continue
                sightings += self._land(track, put)
            track.taken = took = replace(took, t=max(took.t, track.put.t if track.put else 0))
            self._handlings.note(took, puts=False)
            lower = next((it.number for it in layout.beneath(track)), None)
            place = self._plane.place(track.middle)
            sightings.append(Left(took.t, track.name, took.seat, track.number, place, lower, took.rivals))
            layout.left.append(track)
            self._drop(track)
        return sightings
