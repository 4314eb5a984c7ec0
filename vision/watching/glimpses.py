"""Cards that were covered or grabbed before any look at them: read afterwards, from the best frames."""

from dataclasses import dataclass
from math import dist, inf

from referee.cards import BACK
from referee.sightings import Sighting
from vision.geometry import overlap
from vision.types import FoundCard, Naming, Quad
from vision.watching.arms import Arm
from vision.watching.background import Background
from vision.watching.deeds import Deeds
from vision.watching.glance import Glance, Mask, area, grown, middle_of, outline_of, share, without
from vision.watching.ledger import Ledger
from vision.watching.recall import Moment, Print
from vision.watching.sight import Sight
from vision.watching.survey import PARTLY_COVERED, SAME_PLACE, Seen
from vision.watching.tracks import Layout

# Lengths are in card widths, and areas in their squares.
LEAST_AREA = 0.45  # A third of a card.
MOST_AREA = 2.8  # Two cards.
SHIFTING_SHARE = 0.12
REST_SECONDS = 0.03
SLOW = 3.0  # A second. A card in a hand that is slower can be read.
IN_HAND = 1.3  # From the fingertips.
KEPT_SECONDS = 5.0
GATHERED_FROM = 4.0
A_FAIR_GUESS = 0.1  # Confidence in a name.
MOST_KEPT = 8  # Each holds two whole frames.


@dataclass(frozen=True, slots=True)
class View:
    glance: Glance
    moment: Moment
    mask: Mask
    still: bool

    @property
    def worth(self) -> float:
        return area(self.mask) * (1 if self.still else 0.5)

    @property
    def print(self) -> Print:
        return Print(outline_of(self.mask), self.moment.fine, self.moment.body)


@dataclass(eq=False, slots=True)
class Glimpse:
    """Something that lay still for a while, or that a hand held nearly so."""

    best: View
    latest: View
    holder: Arm | None
    bare: bool  # It is the gap that a card has left.


class Glimpses:
    def __init__(self, sight: Sight, background: Background, layout: Layout, deeds: Deeds, ledger: Ledger):
        self._sight, self._background, self._layout = sight, background, layout
        self._deeds, self._ledger = deeds, ledger
        self._kept: list[Glimpse] = []
        self._before = -inf

    def note(self, glance: Glance, moment: Moment, things: list[Mask], arms: list[Arm]) -> None:
        card = self._sight.card
        large = [thing for thing in things if LEAST_AREA <= area(thing) / card**2 <= MOST_AREA]
        shifting = without(self._background.shifting(REST_SECONDS), grown(moment.body, 2)) if large else None
        for thing in large:
            middle = middle_of(thing)
            if min(*middle, *(thing.shape[::-1] - middle)) < card / 2:
                continue  # A fan, or a body's shadow.
            holder = min(arms, key=lambda arm: dist(arm.path[-1].tip, middle), default=None)
            if holder and dist(holder.path[-1].tip, middle) > IN_HAND * card:
                holder = None
            still = shifting is not None and share(shifting, thing) <= SHIFTING_SHARE
            if still or (holder and abs(holder.path[-1].speed) < SLOW):
                self._keep(View(glance, moment, thing, still), holder)
        self._before = glance.t

    def review(self, glance: Glance, now: Moment, spot: Mask | None = None) -> list[Sighting]:
        """Goes through those at a spot that is about to be looked at, or else those whose place is clear."""
        due = []
        for glimpse in self._kept:
            over = now.t - glimpse.latest.moment.t > REST_SECONDS
            place = self._background.solid if spot is None else spot
            if bool(area(place & glimpse.best.mask)) == (spot is not None) and (over or spot is not None):
                due.append(glimpse)
        self._kept = [it for it in self._kept if it not in due and now.t - it.latest.moment.t < KEPT_SECONDS]
        sightings: list[Sighting] = []
        for index, glimpse in enumerate(due):
            holder = glimpse.holder
            followed = holder and any(
                it.holder and it.holder.seat != holder.seat and not it.bare for it in due[index + 1 :]
            )
            if glimpse.latest.moment.t < now.t and (glimpse.best.still or followed):
                sightings += self._recover(glimpse, glance, now)
        return sightings

    def _keep(self, view: View, holder: Arm | None) -> None:
        bare = view.still and self._background.is_bare(view.mask)
        same = (
            it for it in reversed(self._kept) if it.bare == bare and share(it.latest.mask, view.mask) > 0.3
        )
        glimpse = next(same, None)
        if glimpse and self._carries_on(glimpse, view, holder):
            glimpse.best = view if view.worth > glimpse.best.worth else glimpse.best
            glimpse.latest = (
                view if view.worth > 0.6 * glimpse.best.worth or not glimpse.best.still else glimpse.latest
            )
        else:
            if len(self._kept) == MOST_KEPT:
                self._kept.remove(min(self._kept, key=self._promise))
            self._kept.append(Glimpse(view, view, holder, bare))

    def _promise(self, glimpse: Glimpse) -> float:
        """A heap of hands leaves many scraps, which must not push out the card under it."""
        return glimpse.best.worth * (1 + share(self._layout.area, glimpse.best.mask))

    def _carries_on(self, glimpse: Glimpse, view: View, holder: Arm | None) -> bool:
        if glimpse.best.still and not view.still:
            return False  # It is being taken, or another card is coming over it.
        if not glimpse.best.still:
            return holder is glimpse.holder and view.moment.t - glimpse.latest.moment.t < 0.3
        return (
            glimpse.latest.moment.t == self._before
            or glimpse.bare
            or bool(glimpse.best.print.shows(view.moment, ()))
        )

    def _recover(self, glimpse: Glimpse, glance: Glance, now: Moment) -> list[Sighting]:
        layout, view = self._layout, glimpse.best
        if glimpse.bare:
            return [] if self._background.is_bare(view.mask) else self._taken(view)
        if view.print.shows(now, ()) or self._is_known(view) or not (read := self._read(glimpse)):
            return []
        view, card, naming = read
        under_hands = share(view.moment.body, layout.mask(card.quad))
        for track in layout.pile_at(card.quad)[:3]:
            if overlap(track.quad, card.quad) > SAME_PLACE and track.name in (
                naming.name,
                *naming.likely[:1],
            ):
                whole = card.covered - under_hands < PARTLY_COVERED and naming.name is not None
                return self._ledger.uncover(view.moment, track) if whole else []
        if not naming.name and (card.covered > 2 * PARTLY_COVERED or card.confidence < 0.7):
            return []
        if naming.confidence < A_FAIR_GUESS and any(
            Print(track.quad, track.fine).shows(view.moment, ()) for track in layout.pile_at(card.quad)[:1]
        ):
            return []  # Fingertips on a card that is known.
        if self._is_being_gathered(view, card.quad, naming):
            return []
        snatcher = self._deeds.snatcher(card.quad, view.moment, now, self._sight.card) if view.still else None
        if naming.confidence < A_FAIR_GUESS and not snatcher and not layout.pile_at(card.quad):
            return []  # It was being slid along. Where it stays, it will be looked at.
        if not snatcher and not self._deeds.was_let_go(card.quad, view.moment, now, self._sight.card):
            return []
        seen = Seen(
            card.quad, naming, self._sight.flat(view.glance, card.quad), card.covered, card.confidence
        )
        sightings = self._ledger.land(view.glance, view.moment, seen, snatcher)
        if sightings:
            layout.tracks[-1].doubted, layout.tracks[-1].glimpsed = glance.t, True
        return sightings

    def _is_being_gathered(self, view: View, quad: Quad, naming: Naming) -> bool:
        """A hand that gathers cards up holds each still for a moment, over the next."""
        name = naming.name or next(iter(naming.likely), BACK)
        for track in (*self._layout.tops, *self._layout.left):
            elsewhere = 0.5 < dist(track.middle, quad.mean(axis=0)) / self._sight.card < GATHERED_FROM
            if track.name == name != BACK and elsewhere and track.landed < view.moment.t:
                own = Print(track.quad, track.fine)
                if not own.shows(view.moment, ()) and self._deeds.lately_showed(own, view.moment):
                    return True
        return False

    def _read(self, glimpse: Glimpse) -> tuple[View, FoundCard, Naming] | None:
        sight, best, latest = self._sight, glimpse.best, glimpse.latest
        cards = sight.find(best.glance, best.mask)
        card = next((it for it in cards if share(self._layout.mask(it.quad), best.mask) > 0.6), None)
        if card is None or self._layout.pile_at(card.quad):
            exact = sight.top_of_pile(best.glance, card.quad if card else outline_of(best.mask))
            if exact is not None and share(self._layout.mask(exact), best.mask) > 0.6:
                card = FoundCard(exact, 1.0, card.covered if card else 0.0)
        if card is None:
            return None
        naming = sight.name(best.glance, card.quad)
        again = None if naming.name or latest is best else sight.check(latest.glance, card.quad)
        if again and (second := sight.name(latest.glance, again.quad)).name:
            return latest, again, second
        return best, card, naming

    def _taken(self, gap: View) -> list[Sighting]:
        """Bare table showed where these cards lay, before something else was put there."""
        lay = [track for track in self._layout.tracks if track.landed < gap.moment.t]
        gone = [track for track in reversed(lay) if share(gap.mask, self._layout.mask(track.quad)) > 0.3]
        return self._ledger.take(gap.moment, gone)

    def _is_known(self, view: View) -> bool:
        """Whether it is a card that has been reported since."""
        middle, own = middle_of(view.mask), view.print
        return any(
            own.shows(Moment(track.landed, track.fine, view.moment.body), ())
            for track in (*self._layout.tops, *self._layout.left)
            if track.landed > view.moment.t - KEPT_SECONDS and dist(track.middle, middle) < self._sight.card
        )
