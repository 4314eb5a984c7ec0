"""Enters each change in the layout, and words it as a sighting."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import dist, hypot, inf

from referee.cards import BACK
from referee.sightings import Landed, Left, Moved, Named, Sighting
from vision.geometry import overlap, unlikeness
from vision.types import Quad
from vision.watching.background import Background
from vision.watching.deeds import SAME_CARD, SLIPPING_SECONDS, Deed, Deeds
from vision.watching.fans import Fans
from vision.watching.gaps import Gaps
from vision.watching.glance import Glance, share
from vision.watching.likeness import Likeness
from vision.watching.origins import Origins
from vision.watching.recall import Moment, Recall
from vision.watching.sight import USUAL_SIZE, Sight
from vision.watching.survey import PARTLY_COVERED, Seen
from vision.watching.tracks import LIES_ON, Layout, Track, covered_share

LEAST_NUDGE = 0.08  # Card widths. Less is the finder's own error.
UNMOVED, NUDGED = 0.9, 0.8  # Overlap.
SLAPPED_ASKEW = 17  # Degrees, at most.
SHADED = 0.78  # Correlation of a card with itself in other light.
MOSTLY = 0.5
UNDER_A_THUMB = 0.12  # The share of a card that a hand which has always been there hides.
BROUGHT = 2.5  # Card widths: further than a fan fidgets.
SURELY_A_CARD = 0.85
FIDGET_SECONDS = 1.0
FURTHER_READINGS = 5
SAME_SECONDS = 0.05


def with_names(sightings: list[Sighting]) -> list[Sighting]:
    """A card that was glimpsed and then read, in one look, lands with its name."""
    landed = {it.track for it in sightings if isinstance(it, Landed)}
    names = {it.track: it.card for it in sightings if isinstance(it, Named) and it.track in landed}
    return [
        replace(it, card=names[it.track], likely=()) if isinstance(it, Landed) and it.track in names else it
        for it in sightings
        if not (isinstance(it, Named) and it.track in names)
    ]


class Ledger:
    def __init__(
        self,
        sight: Sight,
        background: Background,
        layout: Layout,
        recall: Recall,
        deeds: Deeds,
        origins: Origins,
    ) -> None:
        self._sight, self._background, self._layout = sight, background, layout
        self._recall, self._deeds, self._origins = recall, deeds, origins
        self.gaps = Gaps(background, layout, recall)
        self.fans = Fans(background, layout)

    def take_from_gaps(self, gaps: Iterable[tuple[Moment, Track]]) -> list[Sighting]:
        sightings: list[Sighting] = []
        for moment, track in gaps:
            sightings += self.take(moment, [track])
            self.gaps.note(track, moment.t)
        return sightings

    def land(
        self,
        glance: Glance,
        moment: Moment,
        seen: Seen,
        glimpsed: Deed | None = None,
        beside: Sequence[Quad] = (),
    ) -> list[Sighting]:
        """Nothing, if it has not been put down after all. What it replaced unnoticed leaves first.

        `glimpsed` is how a card was put down, that has been found in a past moment. The cards `beside`
        it have been found in the same look, and land next.
        """
        pile = self._layout.pile_at(seen.quad)
        gap = self.gaps.first(pile[0], moment) if len(pile) == 1 else None
        return (self.take(gap, pile) if gap else []) + self._put(glance, moment, seen, glimpsed, beside)

    def _put(
        self, glance: Glance, moment: Moment, seen: Seen, glimpsed: Deed | None, beside: Sequence[Quad]
    ) -> list[Sighting]:
        layout, name = self._layout, seen.naming.name
        later = [track for track in layout.pile_at(seen.quad) if track.showed > moment.t]
        pile = [track for track in layout.pile_at(seen.quad) if track not in later]
        rivals = [track.fine for track in pile[:1]]
        deed = glimpsed or self._deeds.putting(seen.quad, moment, rivals, self._sight.card)
        if not pile and not self._lies_free(seen, moment, deed):
            return []
        # A hand that is laid face down looks like a fan, so backs that come are told by their fidgeting.
        if not (deed and name == BACK) and self.fans.holds(seen.quad, moment, deed is not None, beside):
            return []
        if (
            deed
            and pile
            and not glimpsed
            and (self._peeps_out(seen, deed) or self._is_found_anew(glance, seen, deed, pile[0]))
        ):
            return []
        is_twin = bool(pile) and not glimpsed and layout.has_twin_on(pile[0], glance, seen.quad, name)
        if deed and pile and not (glimpsed or is_twin) and self._was_only_nudged(glance, seen, deed, pile[0]):
            return self.meet_again(glance, moment, pile[0], seen)
        bared = deed is not None and not glimpsed and self._was_bared(seen, deed, moment, pile)
        if deed and pile and not (glimpsed or bared) and deed.showed < pile[0].showed - SLIPPING_SECONDS:
            # An older card looked like it.
            deed = self._deeds.putting(seen.quad, moment, rivals, self._sight.card, since=pile[0].showed)
        bared |= bool(deed and name and not glimpsed and self._never_left(name, deed))
        if deed is None:
            self._background.never_saw_under(layout.mask(seen.quad))
        if deed and not bared:
            self._deeds.note(deed, name, put=True)
        if name or (deed and deed.by_hand and seen.covered < UNDER_A_THUMB):
            self._sight.measure(seen.quad)
        t = deed.t if deed else glance.t
        track = Track(
            next(layout.numbers),
            seen.quad,
            name,
            seen.flat,
            Likeness(glance, seen.quad),
            glance.fine,
            t,
            seen.naming.likely,
            seen.naming.confidence,
            showed=deed.showed if deed else -inf,
            came=deed.came if deed else 0.0,
            doubted=moment.t if glimpsed else None,
            glimpsed=glimpsed is not None,
        )
        layout.add(track, under=later[-1] if later else None)
        return [
            Landed(
                t,
                name,
                deed.seat if deed else None,
                track.number,
                layout.place(seen.quad),
                seen.naming.confidence,
                covers=pile[0].number if pile else None,
                likely=() if name else seen.naming.likely,
                already=deed is None,
                again=bared or (deed is not None and self._deeds.shifts(deed, name, self._sight.card)),
                rivals=deed.rivals if deed else (),
                came=deed.came / self._sight.card if deed else 0.0,
                brought=((is_twin and deed.went_empty and not bared) or deed.brought) if deed else None,
            )
        ]

    def take(self, now: Moment, gone: list[Track]) -> list[Sighting]:
        """`gone` is top first. A pile goes with its top card."""
        layout = self._layout
        sightings: list[Sighting] = []
        deeds: dict[Track, Deed] = {}
        for track in gone:
            upper = next((other for other in deeds if covered_share(track.quad, other.quad) > LIES_ON), None)
            deed = deeds[track] = deeds[upper] if upper else self._deeds.taking(track, now, self._sight.card)
            self._deeds.note(deed, track.name, put=False)
            uncovers = next((lower.number for lower in layout.beneath(track)), None)
            layout.remove(track)
            track.taken = deed.t
            sightings.append(
                Left(
                    deed.t,
                    track.name,
                    deed.seat,
                    track.number,
                    layout.place(track.quad),
                    uncovers,
                    deed.rivals,
                )
            )
        return sightings

    def uncover(self, now: Moment, track: Track) -> list[Sighting]:
        """The card shows whole, so those that lay on it have been taken."""
        uppers = (upper for upper in self._layout.above(track) if upper.showed < now.t)
        lifted = [upper for upper in uppers if covered_share(track.quad, upper.quad) > MOSTLY]
        return self.take(now, lifted[::-1])

    def meet_again(self, glance: Glance, now: Moment, track: Track, seen: Seen) -> list[Sighting]:
        layout = self._layout
        sightings = self.uncover(now, track) if seen.covered < PARTLY_COVERED else []
        shift = seen.middle - track.middle
        if hypot(*shift) > LEAST_NUDGE * self._sight.card or overlap(track.quad, seen.quad) < UNMOVED:
            track.nudged = glance.t
            sightings.append(Moved(glance.t, track.number, layout.place(seen.quad)))
            for lower in layout.beneath(track):
                if covered_share(lower.quad, track.quad) > MOSTLY > covered_share(lower.quad, seen.quad):
                    lower.quad = lower.quad + shift
        if track.name is None and seen.naming.name:
            track.name = seen.naming.name
            sightings.append(Named(glance.t, track.number, track.name))
        track.quad, track.likeness, track.fine = seen.quad, Likeness(glance, seen.quad), glance.fine
        track.glimpsed = False
        layout.redraw()
        return sightings

    def reread(self, glance: Glance) -> list[Sighting]:
        """Tries again to name the cards that landed unsure: the glare or the shadow may have gone."""
        sightings: list[Sighting] = []
        for track in self._layout.tops:
            if track.name is None and track.doubted is None and track.readings < FURTHER_READINGS:
                track.readings += 1
                quad = self._sight.top_of_pile(glance, track.quad)
                if quad is None and (found := self._sight.check(glance, track.quad)):
                    quad = found.quad
                name = None if quad is None else self._sight.name(glance, quad).name
                if name and (name in track.likely or not track.glimpsed):  # Else it lies elsewhere.
                    track.name = name
                    sightings.append(Named(glance.t, track.number, name))
        return sightings

    def _peeps_out(self, seen: Seen, deed: Deed) -> bool:
        """From under one of the latest cards, where it has lain since before that came."""
        above = (it for it in self._layout.tracks[-2:] if covered_share(seen.quad, it.quad) > 0)
        is_older = any(deed.showed < it.showed + SAME_SECONDS for it in above)
        return is_older and deed.came < self._sight.card / 2

    def _never_left(self, name: str, deed: Deed) -> bool:
        """It seemed to be taken while something hid it, and has lain there ever since it was put down."""
        return any(it.name == name and it.showed == deed.showed for it in self._layout.left)

    def _is_found_anew(self, glance: Glance, seen: Seen, deed: Deed, top: Track) -> bool:
        """A shadow gives a card other corners. Its twin would be seen to come, or to hide it."""
        is_alike = top.name is not None and top.name in (seen.naming.name, *seen.naming.likely[:1])
        if not is_alike or deed.by_hand or deed.came >= self._sight.card / 2:
            return False
        is_there = overlap(top.quad, seen.quad) > NUDGED or top.likeness.compare(glance).correlation > SHADED
        return is_there or not seen.naming.name

    def _was_only_nudged(self, glance: Glance, seen: Seen, deed: Deed, top: Track) -> bool:
        """By a hand that came with no card, such as one that slaps; or by a bump, if none has come since."""
        if top.name is None or top.name != seen.naming.name:
            return False
        is_near = deed.came < self._sight.card / 2 and overlap(top.quad, seen.quad) > NUDGED
        if (is_near and deed.brought is False) or (deed.showed == top.showed and not top.glimpsed):
            return True
        is_slapped = self._origins.was_slapped(deed, self._sight.card)
        return is_slapped and top.likeness.turn(glance, seen.quad) < SLAPPED_ASKEW

    def _was_bared(self, seen: Seen, deed: Deed, moment: Moment, pile: list[Track]) -> bool:
        card, tops = self._sight.card, self._layout.tops
        beside = [it for it in tops if dist(it.middle, seen.middle) < SAME_CARD * card]
        if pile:
            near = [pile[0], *beside]
        elif seen.naming.name:
            near = [it for it in beside if it.nudged == moment.t and len(self._layout.beneath(it)) > 1]
        else:
            near = [it for it in tops if covered_share(seen.quad, it.quad) > 0]
        # One that was pushed as this card was laid on it does not count.
        pushed = (
            it
            for it in dict.fromkeys(near)
            if it.nudged < deed.showed or covered_share(seen.quad, it.quad) < 2 * seen.covered + UNDER_A_THUMB
        )
        return any(self._origins.was_bared(deed, it, moment, card) for it in pushed)

    def _is_card_shaped(self, quad: Quad) -> bool:
        """A low camera makes a card square or slim as it is turned, so one that lies there vouches too."""
        return self._sight.is_shaped_like_a_card(quad) or any(
            max(unlikeness(quad, track.quad)) < USUAL_SIZE for track in self._layout.tops
        )

    def _lies_free(self, seen: Seen, moment: Moment, deed: Deed | None) -> bool:
        """A hand that has rested since the first frame is no arm to the masker, and may hold a fan."""
        name = seen.naming.name
        # To a low camera no card has its usual shape, and of an untaught deck none has a name.
        is_first = not self._sight.measured and deed and deed.by_hand and seen.confidence > SURELY_A_CARD
        if name is None and not is_first and not self._is_card_shaped(seen.quad):
            return False
        if deed is None:
            return seen.covered < UNDER_A_THUMB and (name is not None or seen.confidence > SURELY_A_CARD)
        if deed.by_hand and deed.came > BROUGHT * self._sight.card and seen.naming.likely[:1] != (BACK,):
            return True
        is_now = moment.t == self._background.t
        if name is None and is_now and share(self._background.solid, self._layout.mask(seen.quad)) < MOSTLY:
            return False
        at_an_edge = self._deeds.is_at_an_edge(seen.middle, self._sight.card)
        if name is None and at_an_edge and seen.covered > UNDER_A_THUMB:
            return False
        may_be_held = name in (None, BACK) or at_an_edge
        if may_be_held and self._recall.lay_nearby(
            seen.quad, moment, deed.showed - FIDGET_SECONDS, self._sight.card
        ):
            return deed.by_hand and seen.covered < UNDER_A_THUMB
        return deed.seat is not None or deed.hand is not None or name is not None
