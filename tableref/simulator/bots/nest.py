"""The nest of Mooshtatil: dealing it, swapping with it, and burning it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableref.simulator.camera import Spot
from tableref.simulator.hand import Hand
from tableref.simulator.motion import apart
from tableref.simulator.stage import BACK, UPRIGHT, Card, Lying, Stage

ROW_GAP = 10.2  # Centimetres from the row of four to where a fifth card is put while a swap is under way.
PILES_AWAY = 24.5  # Centimetres from the middle to the draw pile, and to the burnt cards.


@dataclass(frozen=True, slots=True)
class Swapped:
    seat: str
    took: tuple[str, ...]
    put: tuple[Lying, ...]
    t: float  # When its last card was taken or let go.
    home: float


class Nest:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._random = stage, stage.random
        pitch, side = self._random.uniform(7.7, 8.8), self._random.choice((-1, 1))
        middle = Spot(self._random.uniform(-1, 1), self._random.uniform(-0.6, 0.6), UPRIGHT)
        self.middle = middle.moved(0, 0, self._random.gauss(0, 0.015))
        self._row = [self.middle.moved(0, (place - 1.5) * pitch) for place in range(4)]
        self.draw_spot = self.middle.moved(self._random.uniform(-3, 3), side * PILES_AWAY)
        self._burn_spot = self.middle.moved(self._random.uniform(-3, 3), -side * PILES_AWAY)
        self.cards: list[Lying] = []

    def deal(self, hand: Hand, draw_pile: list[Lying], names: Sequence[str]) -> None:
        furthest_first = sorted(self._row, key=lambda spot: -apart(spot, self.draw_spot))
        for name, spot in zip(names, furthest_first, strict=True):
            hand.draw(draw_pile)
            self.cards.append(hand.put(self._untidy(spot), Card(name)))

    def burn(self, hand: Hand) -> float:
        """Gathers the cards towards the burnt ones, and gives the moment that the last was taken."""
        cards, self.cards = sorted(self.cards, key=lambda it: -apart(it.spot, self._burn_spot)), []
        sweeps = self._stage.busy and self._random.random() < 0.6
        taken = hand.sweep(cards) if sweeps else max(map(hand.take, cards))
        self.discard(hand)
        return taken

    def discard(self, hand: Hand) -> None:
        hand.put(self._stage.near(self._burn_spot, 0.4, 0.12), BACK)

    def swap(
        self, seat: str, t: float, take: Sequence[Lying], put: Sequence[str], in_turn: bool = False
    ) -> Swapped:
        """In one of the ways that people do it. `in_turn` keeps to taking first, and putting after."""
        took = tuple(lying.card.name for lying in take)
        self.cards = [lying for lying in self.cards if lying not in take]
        way = self._random.random()
        plain = len(take) == len(put) == 1 and not in_turn
        if plain and way < 0.2 and len(self._stage.players[seat].arms) > 1:
            return self._swap_with_both_hands(seat, t, take[0], put[0])
        if plain and way < 0.55:
            hand = Hand(self._stage, seat, t, Card(put[0]))
            laid = [hand.put(self._free_spot(hand, take[0].spot))]
            hand.take(take[0])
        else:
            hand, laid = Hand(self._stage, seat, t), []
            for lying in take:
                hand.take(lying)
            if take and put and self._stage.busy and way > 0.8:
                hand.palm()  # Its own card goes where the other was, and the hand never leaves.
            elif take and put:
                hand = Hand(self._stage, seat, hand.leave() + self._random.uniform(0.05, 0.3))
            for place, name in enumerate(put):
                hand.produce(Card(name))
                spot = self._free_spot(hand, take[place].spot if take else self.middle)
                throws = self._stage.busy and len(put) == 1 and way < 0.65 and self._random.random() < 0.5
                laid.append(hand.throw(spot, spin=0.4) if throws else hand.put(spot))
        self.cards += laid
        return Swapped(seat, took, tuple(laid), max([hand.t, *(it.let_go for it in laid)]), hand.leave())

    def _swap_with_both_hands(self, seat: str, t: float, take: Lying, put: str) -> Swapped:
        taking = Hand(self._stage, seat, t)
        taken = taking.take(take)
        putting = Hand(self._stage, seat, taken - 0.3, Card(put), beside=taking)
        home = taking.leave()
        self.cards.append(putting.put(self._free_spot(putting, take.spot)))
        self._stage.note(taken, "swap with both hands")
        return Swapped(seat, (take.card.name,), (self.cards[-1],), putting.t, max(home, putting.leave()))

    def _free_spot(self, hand: Hand, near: Spot) -> Spot:
        """A gap in the row if there is one; else just beside the row."""
        beside = [spot.moved(side * ROW_GAP) for spot in self._row for side in (-1, 1)]
        edge = self._stage.players[hand.seat].edge
        lying = [each.spot for each in self._stage.lying if each.end > hand.t + 0.25]

        def free(spots: list[Spot]) -> list[Spot]:
            return [spot for spot in spots if all(apart(spot, other) > 5 for other in lying)]

        spots = free(self._row) or free(beside)
        return self._untidy(min(spots, key=lambda spot: apart(spot, near) - 0.1 * apart(spot, edge)))

    def _untidy(self, spot: Spot) -> Spot:
        return self._stage.near(spot, *((0.35, 0.1) if self._stage.busy else (0.22, 0.05)))
