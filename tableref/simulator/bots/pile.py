"""A discard pile: playing on it, and slapping it."""

from collections.abc import Sequence
from itertools import accumulate

from tableref.simulator.camera import Spot
from tableref.simulator.hand import Hand
from tableref.simulator.motion import apart
from tableref.simulator.stage import BACK, UPRIGHT, Card, Lying, Stage

REACTION_SECONDS = (0.75, 1.0)  # From letting a mosquito go to the first hand on it...
QUICK_REACTION_SECONDS = (0.2, 0.36)  # ...and when it shows for only some three frames.
USUAL_GAPS = (0.03, 0.16)  # Seconds between one hand and the next.
LAST_GAPS = (0.07, 0.22)
PILES_APART = 12.5  # Centimetres between the middles of two untidy piles that do not touch.


class DiscardPile:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._random = stage, stage.random
        side, y = self._random.choice((-1, 1)), self._random.uniform(-1, 1)
        self.spot = Spot(side * self._random.uniform(4, 6.5), y, UPRIGHT)
        self.beside = Spot(-side * self._random.uniform(9, 11.5), y, UPRIGHT)  # Where the draw pile lies.
        self.cards: list[Lying] = []
        self.pushed_under: list[Lying] = []

    def play(self, seat: str, name: str, t: float, turned: bool = False) -> tuple[Hand, Lying]:
        """The hand is still over the pile. A `turned` card comes from a stack that is face down."""
        way = self._random.random() if self._stage.busy else 0.5
        throws, hides = way < 0.3, way > 0.8  # A hidden card is carried face down, and turned over the pile.
        hand = Hand(self._stage, seat, t, BACK if hides or (turned and not throws) else Card(name))
        spot = self._stage.near(self.spot._replace(angle=hand.bearing(self.spot)), 0.8, 0.3)
        lying = hand.throw(spot) if throws else hand.put(spot, Card(name))
        if self.cards and self.cards[-1].card == lying.card:
            self._stage.note(lying.let_go, "card on its twin")
        self.cards.append(lying)
        return hand, lying

    def take_back(self, seat: str, t: float) -> float:
        hand = Hand(self._stage, seat, t)
        hand.take(self.cards.pop())
        return hand.leave()

    def push_under(self, seat: str, t: float) -> float:
        """Gets rid of the top card another way. It sticks out from under the pile."""
        hand = Hand(self._stage, seat, t)
        hand.take(self.cards.pop())
        inwards = self.spot._replace(angle=hand.bearing(self.spot))
        lying = hand.put(inwards.moved(-9.5))
        lying.under, lying.reported = True, False
        hand.push([lying], [inwards.moved(-3.5)])
        self.pushed_under.append(lying)
        self._stage.note(hand.t, "card pushed under")
        return hand.leave()

    def shove(self, seat: str, t: float) -> float:
        """The pile is pushed off a card that was pushed under it, and stays where it is now."""
        dx, dy = (a - b for a, b in zip(self.spot[:2], self.pushed_under.pop().at(t)[:2], strict=True))
        spot = self.spot._replace(x=self.spot.x + dx, y=self.spot.y + dy)
        if apart(spot, self.beside) < PILES_APART or not self._stage.in_view(spot, margin=4.0):
            return t
        hand, self.spot = Hand(self._stage, seat, t), spot
        hand.push(self.cards, [self._stage.near(self.spot, 0.3, 0.1) for _ in self.cards])
        self._stage.note(hand.t, "card uncovered")
        return hand.leave()

    def slap(
        self,
        order: Sequence[str],
        player: Hand | None,
        t: float,
        last_gap: float | None = None,
        first_wins: bool = False,
    ) -> tuple[dict[str, float], float]:
        """Hands pile up in this order. `player`, who laid the card at `t`, has not gone back.

        Gives each one's moment of contact, and when the last of them is home again.
        """
        random, stage, spot = self._random, self._stage, self.cards[-1].at(t)
        quick = stage.busy and random.random() < 0.5
        hands = {}
        if player:
            near = stage.busy and random.random() < 0.6
            player.hover(
                spot, random.uniform(7, 10) if near else random.uniform(13, 19), 7.0, 0.17 if quick else 0.4
            )
            hands[player.seat] = player
            if near:
                stage.note(t, "hand stays near")
        if quick:
            stage.note(t, "quick slap")
        gaps = [random.uniform(*USUAL_GAPS) for _ in order[2:]]
        gaps += [random.uniform(*LAST_GAPS) if last_gap is None else last_gap] * (len(order) > 1)
        if first_wins:
            gaps.reverse()  # The gap that decides comes first.
        first = t + random.uniform(*(QUICK_REACTION_SECONDS if quick else REACTION_SECONDS))
        times = dict(zip(order, accumulate(gaps, initial=first), strict=True))
        hands |= {seat: self._ready(seat, t, times[seat]) for seat in order if seat not in hands}
        # A hand that is still on its way home from something else holds up them all, so that the gaps stay.
        late = max(0.0, *(hands[seat].t + hands[seat].quickest_slap(spot) - times[seat] for seat in order))
        times = {seat: round(contact + late, 4) for seat, contact in times.items()}
        for under, seat in enumerate(order):
            hands[seat].slap(spot, times[seat], under)
        if stage.busy and random.random() < 0.4:
            stage.shakes.append(times[order[0]])
            stage.note(times[order[0]], "camera shaken")
        if stage.busy and random.random() < 0.4:
            self.cards[-1].slide(times[order[0]], times[order[0]] + 0.07, stage.near(spot, 0.5, 0.1))
        lifted, home = times[order[-1]] + random.uniform(0.35, 0.7), t
        for seat in reversed(order):
            hands[seat].wait(lifted - hands[seat].t)
            home = max(home, hands[seat].leave())
            lifted += random.uniform(0.05, 0.14)
        return times, home

    def _ready(self, seat: str, t: float, contact: float) -> Hand:
        hand = Hand(self._stage, seat, t - 0.3)
        if self._stage.busy and contact - hand.t > 1.0 and self._random.random() < 0.4:
            hand.hover(self.spot, self._random.uniform(9, 16), 12.0, 0.5)  # Wavers before it dares.
            self._stage.note(hand.t, "hand hovers")
        return hand
