"""Turns the latest sightings into observations.

Sightings are learnt out of order, and a later one often bears on an earlier, so all are derived afresh.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import TypeVar

from referee.cards import BACK, UNKNOWN
from referee.costs import applying
from referee.decoding import heaps
from referee.decoding import likelihood as cue
from referee.decoding.arms import SLACK_SECONDS, Arms, Visit
from referee.decoding.faces import face_of
from referee.observations import Added, Contact, Heap, Observation, Removed
from referee.sightings import Glimpsed, Landed, Left, Moved, Named, Place, Sighting, Touch

T = TypeVar("T")

FAR_CARDS = 3.0  # A card that was followed so far was not lying there before.
SAME_PLACE_CARDS = 1.0
PUSHED_CARDS = 2.0
FLEETING_SECONDS = 0.15
GRIP_SECONDS = 0.15
MOMENT_SECONDS = 0.7  # What one hand does within this is one move.
ON_ITS_WAY_SECONDS = 1.0
RETURN_SECONDS = 2.0  # A card that is only shifted, or hidden by an arm, is back by then.
TAKEN_BACK_SECONDS = 5.0
CLOSE_SURPRISE = 2.0
HEAP_SECONDS = 2.0  # Hands lie on a card that they have slapped, and part, within this.


class Window:
    """The sightings of the last half minute, and what was known of the cards that are older."""

    def __init__(
        self, players: Sequence[str], sightings: Mapping[int, Sighting], known: Mapping[int, Landed]
    ) -> None:
        self._sightings = sorted(sightings.items(), key=lambda it: it[1].t)
        self.arms = Arms(players, self._sightings)
        self._known = known
        self._landed, self._left = self._all(Landed), self._all(Left)
        came = {it.track: it.t for _, it in self._landed}
        fleeting = {it.track for _, it in self._left if it.t - came.get(it.track, -inf) < FLEETING_SECONDS}
        self._deeds = [
            it
            for _, it in self._sightings
            if isinstance(it, Landed | Left | Touch)
            if (it.struck if isinstance(it, Touch) else it.track not in fleeting)
        ]
        self._moved = [it for _, it in self._all(Moved)]
        self._names = {it.track: it.card for _, it in self._all(Named)}
        self._glimpses = self._all(Glimpsed)

    def observations(self) -> list[Observation]:
        touches = self._all(Touch)
        groups = heaps.groups(it for it in touches if self._name(it[1].track) != BACK)
        slaps = [heaps.heap_of(group, self.arms, [it for _, it in self._landed]) for group in groups]
        crowds = [it for it in slaps if len(it.touches) > 1]
        added = [self._added(key, card) for key, card in self._landed]
        for heap in crowds:
            added = _under(heap, added)
        # A card counts as landed when it is let go, which may be after the next has come onto it.
        landed = {it.track: it.t for it in added}
        added = [_not_before(it, landed.get(it.covers or 0, -inf)) for it in added]
        removed = [_not_before(self._removed(key, it), landed.get(it.track, -inf)) for key, it in self._left]
        contacts = [
            it
            for it in self._contacts(touches)
            if not any(-MOMENT_SECONDS < it.t - heap.touches[0].t < HEAP_SECONDS for heap in crowds)
        ]
        found: list[Observation] = [*added, *removed, *contacts, *slaps]
        return sorted(found, key=lambda it: it.t)

    def _all(self, kind: type[T]) -> list[tuple[int, T]]:
        return [(key, it) for key, it in self._sightings if isinstance(it, kind)]

    def _name(self, track: int | None) -> str:
        card = self._known.get(track or 0)
        return self._names.get(track or 0) or (face_of(card, ()).name if card else UNKNOWN)

    def _is_idle(self, seat: str | None, t: float, but_for: Sighting | None) -> bool:
        """Whether the arm that was in at that moment was seen to move no other card, and not to slap."""
        visit = self.arms.visit(seat, t)
        return visit is not None and not any(
            _may_be(seat, it) and visit.spans(it.t) and it is not but_for for it in self._deeds
        )

    def _is_buried(self, card: Landed) -> bool:
        gone = {it.track for _, it in self._left if it.t <= card.t + MOMENT_SECONDS}
        earlier = (it for _, it in self._landed if it.t < card.t - RETURN_SECONDS and it.track not in gone)
        return card.covers is not None and any(it.covers == card.covers and it.card for it in earlier)

    def _added(self, key: int, card: Landed) -> Added:
        if name := self._names.get(card.track):
            card = replace(card, card=name, confidence=1.0)
        taken = {it.card for _, it in self._left if abs(it.t - card.t) < ON_ITS_WAY_SECONDS}
        way = [
            it
            for _, it in self._glimpses
            if -SLACK_SECONDS < card.t - it.t < ON_ITS_WAY_SECONDS and it.seat == card.seat
            if it.likely[0] == card.card or it.likely[0] not in taken
        ]
        face = face_of(card, way)
        best = next(iter(face.likely), None)
        left = next((it for _, it in self._left if it.track == card.track), None)
        earlier = (it for _, it in self._left if 0 <= card.t - it.t < RETURN_SECONDS and it is not left)
        was = next((it for it in earlier if self._name(it.track) == best), None)
        is_near = was is not None and was.place.apart(card.place) < PUSHED_CARDS
        beside = [
            it
            for _, it in self._landed
            if it.track != card.track and it.place.apart(card.place) < SAME_PLACE_CARDS
            if abs(it.t - card.t) < MOMENT_SECONDS
        ]
        is_twin = self._name(card.covers) == best or any(
            self._name(it.track) == best and it.seat == card.seat and it.track < card.track for it in beside
        )
        evidence = applying(
            (cue.LANDED, 1),
            (cue.IDLE, self._is_idle(card.seat, card.t, card)),
            (cue.TRAVELLED, min(card.came / FAR_CARDS, 1)),
            (cue.CAME_LADEN, _sign(card.brought)),
            (cue.FACE_SHOWED, max((it.confidence for it in way if it.likely[0] == best), default=0)),
            (cue.RELAID, card.again or card.already),
            (cue.TWIN, is_twin and (was is None or is_near)),
            (cue.BURIED, self._is_buried(card)),
            (cue.RETURNED, is_near),
            (cue.FLEETING, left is not None and left.t - card.t < FLEETING_SECONDS),
            (cue.UNREADABLE, 0 if card.card else 1 - card.confidence),
            (
                cue.SUPERSEDED,
                not card.card
                and any(it.t >= card.t and (it.seat == card.seat or it.card == best) for it in beside),
            ),
        )
        moves = (it for it in self._moved if it.track == card.track and it.t - card.t < TAKEN_BACK_SECONDS)
        place = [card.place, *(it.place for it in moves)][-1]
        shown_by = {
            it.seat
            for _, it in self._glimpses
            if abs(it.t - card.t) < MOMENT_SECONDS and it.likely[0] == best
        }
        seats = tuple(
            (
                seat,
                (*charges, (cue.IN_OTHER_HAND, 1)) if shown_by - {None} and seat not in shown_by else charges,
            )
            for seat, charges in self.arms.seats(card.seat, card.rivals, card.t)
        )
        firm = -inf if card.card else card.t + MOMENT_SECONDS
        lifted = left.t if left and left.t - card.t < TAKEN_BACK_SECONDS else None
        return Added(
            key,
            card.t,
            firm,
            card.track,
            place,
            face,
            seats,
            evidence,
            card.covers,
            card.already,
            was.track if was else None,
            lifted,
        )

    def _removed(self, key: int, card: Left) -> Removed:
        name, known = card.card or self._name(card.track), self._known.get(card.track)
        later = (
            it for _, it in self._landed if 0 <= it.t - card.t < RETURN_SECONDS and it.track != card.track
        )
        is_back = any(it.card == name and it.place.apart(card.place) < PUSHED_CARDS for it in later)
        evidence = applying((cue.LEFT, 1), (cue.CAME_BACK, is_back))
        seats = self.arms.seats(card.seat, card.rivals, card.t)
        lay = card.t - known.t if known and not known.already else inf
        return Removed(key, card.t, -inf, card.track, card.place, name, seats, evidence, card.uncovers, lay)

    def _contacts(self, touches: Sequence[tuple[int, Touch]]) -> Iterator[Contact]:
        """Every touch; and each reach, or face in flight, that nothing else accounts for."""
        moves: list[Landed | Left] = [it for it in self._deeds if not isinstance(it, Touch)]
        loose = [(key, it) for key, it in self._glimpses if not self._is_accounted_for(it, moves)]
        for key, touch in touches:
            let_go = touch.t + min(touch.stayed, GRIP_SECONDS)
            yield self._contact(key, let_go, touch.seat, touch.place, touch, moves, loose)
        seen: list[Landed | Touch | Glimpsed] = [it for it in moves if isinstance(it, Landed)]
        seen += [it for _, it in touches]
        for key, face in reversed(loose):
            if not any(it.seat == face.seat and abs(it.t - face.t) < MOMENT_SECONDS for it in seen):
                seen.append(face)
                # A face that shows in a hand says nothing of where that hand went.
                yield self._contact(
                    key, face.t, face.seat, None if face.seat else face.place, None, moves, loose
                )
        for visit in self.arms.visits:
            did: list[Landed | Left | Touch | Glimpsed] = [*seen] if visit.brought else [*seen, *moves]
            if not any(it.seat == visit.seat and visit.spans(it.t) for it in did):
                t = min(visit.began + SLACK_SECONDS, visit.over)
                hand = self._contact(visit.key, t, visit.seat, None, None, moves, loose)
                if nudged := next((it for it in self._moved if visit.spans(it.t)), None):
                    hand = replace(
                        hand, track=nudged.track, card=self._name(nudged.track), place=nudged.place
                    )
                yield hand

    def _is_accounted_for(self, face: Glimpsed, moves: Sequence[Landed | Left]) -> bool:
        visit = self.arms.visit(face.seat, face.t)
        return any(
            abs(it.t - face.t) < (HEAP_SECONDS if face.seat in (it.seat, None) else SLACK_SECONDS)
            or (visit is not None and it.seat == face.seat and visit.spans(it.t))
            for it in moves
            if (it.card or UNKNOWN) in (face.likely[0], UNKNOWN)
        )

    def _contact(
        self,
        key: int,
        t: float,
        seat: str | None,
        place: Place | None,
        touch: Touch | None,
        moves: Sequence[Landed | Left],
        loose: Sequence[tuple[int, Glimpsed]],
    ) -> Contact:
        visit = self.arms.visit(seat, t) or Visit(key, "", t, t)
        way = [it for _, it in loose if it.seat == seat and abs(it.t - t) < ON_ITS_WAY_SECONDS]
        brought = (_sign(visit.brought) + (touch.brought if touch else 0)) / (1 + bool(touch))
        took = _sign(visit.took) + (touch.took if touch else 0)
        did = {type(it) for it in moves if it.seat == seat and abs(it.t - t) < ON_ITS_WAY_SECONDS}
        did |= {
            Landed for it in moves if isinstance(it, Landed) and it.seat == seat and t < it.t <= visit.over
        }
        is_idle = self._is_idle(seat, t, touch)
        put = applying(
            (cue.CARD_UNSEEN, 1),
            (cue.IDLE, is_idle),
            (cue.CAME_LADEN, 2 * brought),
            (cue.WENT_LADEN, 0 if Left in did else -min(took, 1)),
            (cue.FACE_SHOWED, 2 * max((it.confidence for it in way), default=0)),
            (cue.BUSY, Landed in did),
        )
        drew = applying(
            (cue.IDLE, is_idle),
            (cue.CAME_LADEN, -brought),
            (cue.WENT_LADEN, took / (1 + bool(touch))),
            (cue.PAUSED, 0 if touch is None else 1 if touch.stayed else -1),
            (cue.BUSY, bool(did)),
        )
        track, card = (touch.track, self._name(touch.track)) if touch else (None, None)
        seats = self.arms.seats(seat, (), t)
        firm = min(visit.over, t + ON_ITS_WAY_SECONDS) + SLACK_SECONDS
        is_followed = any(it.seat != seat and 0 < it.t - t < ON_ITS_WAY_SECONDS for it in self._deeds)
        return Contact(key, t, firm, track, card, place, face_of(None, way), seats, put, drew, is_followed)


def _under(heap: Heap, added: list[Added]) -> list[Added]:
    """Hands slap a card that has just come. If none was seen to, it is the one that shows as they part."""
    began = heap.touches[0].t
    there = (it for it in added if it.place.apart(heap.place) < heaps.SAME_CARD)
    card = next((it for it in there if began - HEAP_SECONDS < it.t < heap.t + HEAP_SECONDS), None)
    return [replace(it, t=min(it.t, began - 0.01)) if it is card else it for it in added]


def _may_be(seat: str | None, deed: Landed | Left | Touch) -> bool:
    rivals = () if isinstance(deed, Touch) else deed.rivals
    return seat == deed.seat or any(seat == it and surprise < CLOSE_SURPRISE for it, surprise in rivals)


def _sign(seen: bool | None) -> int:
    return 0 if seen is None else 1 if seen else -1


def _not_before(observation: T, t: float) -> T:
    assert isinstance(observation, Added | Removed)
    return replace(observation, t=t + 1e-6) if 0 <= t - observation.t < SLACK_SECONDS else observation
