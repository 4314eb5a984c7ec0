"""Closes each stop of a hand once the cards around it are known, and moves the clock on behind them."""

from collections.abc import Iterator
from math import dist

from referee.sightings import Reach, Settled, Sighting, Touch, Withdrew
from vision.watching.arms import LADEN, LADEN_SECONDS, OVER_THE_TABLE, Arms, Stop
from vision.watching.attention import Attention
from vision.watching.carrying import with_loads
from vision.watching.glance import Point, area, around
from vision.watching.heaps import LEAD_SECONDS, Heap
from vision.watching.touches import Touches
from vision.watching.tracks import Layout
from vision.watching.unlanded import Unlanded

# Lengths are in card widths, and areas in their squares.
AROUND_HAND = 2.0  # A card that this hand put or took lies within this.
LEAST_LOOSE = 0.15
AFTERMATH_SECONDS = 0.1  # In which a hand that has gone shows what it did.
THROW_SECONDS = 0.35  # The same for one that came with a card, while something is still on its way.
LONGEST_WAIT_SECONDS = 5.0  # For the cards around a hand to come into view.
EDGE_WAIT_SECONDS = 2.0  # Those around a hand at the edge may be its fan, and never will.
LAG_SECONDS = 0.12  # A stop is known to be one within this.
SETTLED_STEP_SECONDS = 0.2


class Closing:
    def __init__(
        self, t: float, layout: Layout, arms: Arms, attention: Attention, touches: Touches, unlanded: Unlanded
    ) -> None:
        self._layout, self._arms, self._attention, self._touches = layout, arms, attention, touches
        self._unlanded = unlanded
        self._heaps: list[Heap] = []
        self._reached: dict[str | None, float] = {}
        self._withdrawals: dict[Withdrew, float] = {}  # Each with the time of its reach.
        self._on_card: dict[Stop, bool] = {}
        self._settled = self._reported = t

    @property
    def is_waiting(self) -> bool:
        return bool(self._heaps or self._open)

    def follow(self, t: float, turns: list[Reach | Withdrew]) -> None:
        self._reached |= {it.seat: it.t for it in turns if isinstance(it, Reach)}
        self._withdrawals |= {it: self._reached[it.seat] for it in turns if isinstance(it, Withdrew)}
        if Heap.is_among(self._arms.present):
            if not self._heaps or self._heaps[-1].is_over(t):
                self._heaps.append(Heap(t, t))
            self._heaps[-1].ended = t

    def close(self, t: float, card: float, finishing: bool = False) -> list[Sighting]:
        touches: list[Touch] = []
        for heap in [heap for heap in self._heaps if finishing or heap.is_over(t)]:
            pile = heap.on = heap.on or heap.pile(self._arms.recent, self._layout.tops, card)
            if finishing or not pile or self._is_known(pile.middle, heap.began, t, card):
                self._heaps.remove(heap)
                touches += self._touches.of_heap(heap, pile, card) if pile else []
        for stop in self._open:
            if finishing or self._is_over(stop, t, card):
                stop.closed = True
                touches += self._touches.of_stop(stop, card)
        return [*touches, *self._withdrawn(card)]

    def settle(self, t: float, reported: list[Sighting], card: float) -> list[Sighting]:
        """Moves the clock on: at once when that lets a sighting be judged, and else a few times a second."""
        self._reported = max([self._reported, *(sighting.t for sighting in reported)])
        self._on_card = {
            stop: self._on_card[stop] if stop in self._on_card else bool(self._touches.under(stop, card))
            for stop in self._open
        }
        # A touch has the time of its hand's arrival, and a card that of its leaving.
        known = min(
            t - (THROW_SECONDS if self._attention.things else LAG_SECONDS),
            *(
                min(stop.arrived, stop.left - LAG_SECONDS) - 0.03 if on_card else stop.left - LAG_SECONDS
                for stop, on_card in self._on_card.items()
            ),
            *(heap.began - LEAD_SECONDS for heap in self._heaps),
            t,
        )
        if known - self._settled < SETTLED_STEP_SECONDS and not self._settled < self._reported <= known:
            return []
        self._settled = known
        return [Settled(known)]

    @property
    def _open(self) -> list[Stop]:
        return [stop for stop in self._arms.stops if not stop.closed]

    def _withdrawn(self, card: float) -> Iterator[Sighting]:
        """The arms that have gone back, once all their stops are closed."""
        for arm, began in list(self._withdrawals.items()):
            if not any(stop.arm.seat == arm.seat and stop.arrived <= arm.t for stop in self._open):
                del self._withdrawals[arm]
                withdrew = with_loads(arm, began, self._arms.recent, card)
                yield from self._unlanded.face(withdrew, began)
                yield withdrew

    def _is_over(self, stop: Stop, t: float, card: float) -> bool:
        if any(stop.left >= heap.began - LEAD_SECONDS for heap in self._heaps):
            return False
        wait = EDGE_WAIT_SECONDS if stop.pose.inland < OVER_THE_TABLE else LONGEST_WAIT_SECONDS
        if t - stop.arrived > wait or not stop.arm.has_travelled:
            return True
        if t - stop.left < AFTERMATH_SECONDS:
            return False
        if stop.arm.load(stop.arrived - LADEN_SECONDS, stop.arrived) > LADEN:
            flying = bool(self._attention.things) and t - stop.left < THROW_SECONDS
            # The arm may have gone on over what it put down.
            if flying or area(around(self._arms.body, stop.pose.tip, card / 2)) > 0.7 * card**2:
                return False
        return self._is_known(stop.pose.tip, stop.arrived, t, card)

    def _is_known(self, middle: Point, since: float, t: float, card: float) -> bool:
        """Whether nothing around here is in doubt."""
        if t - since > LONGEST_WAIT_SECONDS:
            return True
        doubted = (
            it for it in self._layout.in_view if it.doubted and t - it.doubted < 2 * LONGEST_WAIT_SECONDS
        )
        if any(dist(track.middle, middle) < AROUND_HAND * card for track in doubted):
            return False
        return area(around(self._attention.loose, middle, AROUND_HAND * card / 2)) < LEAST_LOOSE * card**2
