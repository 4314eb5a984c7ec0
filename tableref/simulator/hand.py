"""What a hand does between leaving its place and coming back, written into the stage's script."""

from dataclasses import dataclass
from functools import partial
from math import pi, remainder

from tableref.simulator.camera import Spot
from tableref.simulator.motion import Arm, Move, Pose, Profile, apart, coasting, smooth
from tableref.simulator.stage import CARD_WIDTH, MUG, Card, Held, Lying, Stage, Thrown, Visit

PALMED = Spot(-6.0, 0.0)  # Where a hidden card's middle is from the fingertips, in centimetres.
UNPALM_SECONDS = 0.2
PALM_BEHIND = 5.0  # Centimetres from the fingertips back to the part of a flat hand that hits the card.
HAND_THICKNESS = 1.6
MOVE_SECONDS, SECONDS_PER_CM = 0.26, 0.008  # A reach of 45 cm takes 0.6 s.
SLAP_SECONDS, SLAP_SECONDS_PER_CM = 0.11, 0.0036  # A slap from there takes 0.27 s at best.
SWEEP_SECONDS_PER_CM = 0.014
HEAP_SHOWS = 4  # The cards of a heap in the hand that are drawn: they hide the rest.
SHORTEST_SKID_CM = 0.4  # A slapping hand may slide on after it has hit...
SKID_SECONDS = 0.07  # ...in this time.


@dataclass
class _Grasp:
    card: Card
    grip: Spot
    since: float


class Hand:
    """`t` is how far its script has got. Every hand must `leave`."""

    def __init__(
        self, stage: Stage, seat: str, t: float, card: Card | None = None, beside: "Hand | None" = None
    ) -> None:
        """`beside` is the same player's other hand, if that is out too."""
        self._stage, self._random, self._player = stage, stage.random, stage.players[seat]
        self.seat, traits = seat, stage.traits
        arms = [arm for arm in self._player.arms if beside is None or arm is not beside._arm]
        self._arm: Arm = arms[-1 if self._random.random() < traits.other_hand_share else 0]
        self.t = self._start = self._stopped = max(t, self._arm.free)
        self._pose = self._arm.rest
        self._touches: list[tuple[float, Spot]] = []
        self._slapped: float | None = None
        side = -1 if self._arm.left else 1
        self._grip = Spot(traits.grip_ahead_cm, side * traits.grip_aside_cm, side * traits.grip_turn_rad)
        if card and self._arm.rests_near:  # Else the card would come out of thin air.
            self._move(self._pose, UNPALM_SECONDS)
            self._hold(_Grasp(card, PALMED, self._start), card, self._grip)
        self._grasps = [_Grasp(card, self._grip, self.t)] if card else []

    def bearing(self, spot: Spot) -> float:
        """The angle that a card takes there if the hand does not trouble to turn it."""
        return self._arm.bearing(spot.x, spot.y)

    def wait(self, seconds: float) -> None:
        self.t += max(seconds, 0)

    def put(self, spot: Spot, showing: Card | None = None) -> Lying:
        """Lays down all that it holds as one card, turned over if it is now `showing` another side."""
        card, came = showing or self._grasps[-1].card, self._carried_to(spot)
        self._go(self._pinching(spot))
        spot = self._release(spot, card)
        lying = Lying(card, spot, next(self._stage.tracks), self.t, self.seat, reported=card != MUG)
        self._stage.lying.append(lying)
        self._stop(curl=0.6)
        lying.let_go, lying.came = self.t, came
        return lying

    def throw(self, spot: Spot, spin: float = 1.5) -> Lying:
        """Lets go well short of the spot: the card flies the rest, and turns by up to `spin` radians."""
        card, came = self._grasps[-1].card, self._carried_to(spot)
        short = Spot(spot.x, spot.y, self.bearing(spot)).moved(-self._random.uniform(9, 15))
        self._go(self._pinching(short)._replace(z=5.0))
        source = self._release(short, card)
        target = spot._replace(angle=source.angle + self._random.uniform(-spin, spin))
        rests = self.t + self._random.uniform(0.16, 0.26)
        self._stage.thrown.append(Thrown(card, self.t, rests, source, target, self._pose.z))
        self._stage.lying.append(Lying(card, target, next(self._stage.tracks), rests, self.seat, rests, came))
        self._stage.note(rests, "card thrown")
        self._move(self._pose._replace(curl=0.2), 0.1)
        return self._stage.lying[-1]

    def take(self, lying: Lying) -> float:
        """Picks a card up, and gives the moment."""
        spot = lying.at(self.t)
        self._go(self._pinching(spot, curl=1.0 if self._grasps else 0.5))
        self.wait(lying.start + 0.05 - self.t)
        self._stop(curl=1.0)
        lying.end, lying.taker = self.t, self.seat
        self._grasps.append(_Grasp(lying.card, spot.seen_from(self._arm.hand(self._pose)), self.t))
        return self.t

    def draw(self, pile: list[Lying]) -> float:
        """Takes the top of a face-down pile, and gives the moment that the hand came down on it."""
        top = pile.pop()
        self.take(top)
        self._touches.append((self._stopped, top.spot))
        top.taker = None  # The pile is still there.
        return self._stopped

    def put_back(self, pile: list[Lying]) -> None:
        """Returns a card to a face-down pile, which looks no different for it."""
        top = self.put(self._stage.near(pile[0].spot, 0.1, 0.02))
        top.track, top.reported = pile[0].track, False
        self._touches.append((self._stopped, top.spot))
        self._stage.note(self.t, "drawn card put back")
        pile.append(top)

    def produce(self, card: Card) -> None:
        """Slides the next card out from under the palm."""
        self._grasps.append(_Grasp(card, PALMED, self.t))

    def palm(self) -> None:
        """Tucks what it holds out of sight."""
        self._move(self._pose._replace(z=2.0), 0.25)
        for grasp in self._grasps:
            self._hold(grasp, grasp.card, PALMED)
        self._grasps = []

    def push(self, cards: list[Lying], targets: list[Spot]) -> None:
        """Slides cards along the table, with the fingers on the last of them."""
        spot = cards[-1].at(self.t)
        self._go(self._pinching(spot, curl=0.4))
        self._touches.append((self.t, spot))
        self._stop(curl=0.4)
        start = self.t
        self._move(self._pinching(targets[-1], curl=0.4), 0.3 + SECONDS_PER_CM * apart(spot, targets[-1]))
        for lying, target in zip(cards, targets, strict=True):
            lying.slide(start, self.t, target)
        self.wait(0.1)

    def sweep(self, cards: list[Lying]) -> float:
        """Slides the first card to the nearest, both to the next, and so on; then picks up the heap."""
        heap, rest = cards[:1], cards[1:]
        here = heap[0].at(self.t)
        self._go(self._pinching(here, curl=0.3))
        self._stage.note(self.t, "cards swept up")
        while rest:
            nearest = min((lying.at(self.t) for lying in rest), key=partial(apart, here))
            start = self.t
            self._move(self._pinching(nearest, curl=0.3), SWEEP_SECONDS_PER_CM * apart(here, nearest) + 0.1)
            for lying in heap:
                lying.slide(start, self.t, self._stage.near(nearest, 0.4, 0.12))
            here = nearest
            heap += [lying for lying in rest if apart(lying.at(self.t), here) < CARD_WIDTH / 2]
            rest = [lying for lying in rest if lying not in heap]
        self._stop(curl=1.0)
        for lying in heap:
            lying.end, lying.taker = self.t, self.seat
        hand = self._arm.hand(self._pose)
        for lying in sorted(heap, key=lambda lying: lying.layer)[-HEAP_SHOWS:]:
            self._grasps.append(_Grasp(lying.card, lying.at(self.t).seen_from(hand), self.t))
        return self.t

    def hover(self, spot: Spot, short: float, z: float = 7.0, seconds: float | None = None) -> None:
        """Goes to hang in the air, `short` centimetres this side of a spot."""
        over = Spot(spot.x, spot.y, self.bearing(spot)).moved(-short)
        self._go(Pose(over.x, over.y, z, 1.0 if self._grasps else 0.3), seconds)

    def quickest_slap(self, spot: Spot) -> float:
        return SLAP_SECONDS + SLAP_SECONDS_PER_CM * apart(self._pose, spot)

    def slap(self, spot: Spot, contact: float, under: int) -> None:
        """Comes down flat at that very moment, on `under` other hands."""
        palm = self._stage.near(Spot(spot.x, spot.y, self.bearing(spot)).moved(PALM_BEHIND), 0.9, 0)
        target = Pose(palm.x, palm.y, HAND_THICKNESS * under, 0.0)
        seconds = self.quickest_slap(spot) * self._random.uniform(1.0, 1.4)
        self.wait(contact - seconds - self.t)
        self._move(target, contact - self.t, self._player.slap, lift=self._stage.traits.slap_lift_cm)
        self._touches.append((self.t, spot))
        self._slapped = self.t
        if self._stage.busy and self._random.random() < self._stage.traits.skid_share:
            self._stage.note(self.t, "slap skids")
            on = palm.moved(self._random.uniform(SHORTEST_SKID_CM, self._stage.traits.longest_skid_cm))
            self._move(target._replace(x=on.x, y=on.y), SKID_SECONDS, coasting)

    def leave(self) -> float:
        """Goes back with whatever it holds, and gives the moment that it is home."""
        self._go(self._arm.rest)
        for grasp in self._grasps:
            self._hold(grasp, grasp.card, PALMED if self._arm.rests_near else grasp.grip)
        self._stage.visits.append(Visit(self._arm, self._start, self.t, tuple(self._touches), self._slapped))
        return self.t

    def _carried_to(self, spot: Spot) -> float:
        return apart(self._arm.pose(self._grasps[-1].since), spot)

    def _pinching(self, spot: Spot, curl: float = 1.0) -> Pose:
        tips = Spot(spot.x, spot.y, self.bearing(spot)).moved(-self._grip.x, -self._grip.y)
        return Pose(tips.x, tips.y, 0.0, curl)

    def _release(self, spot: Spot, card: Card) -> Spot:
        """Ends every grasp with the card on the spot, whichever way up is the smaller turn."""
        hand = self._arm.hand(self._arm.pose(self.t))
        for grasp in self._grasps:
            grip = spot.seen_from(hand)
            grip = grip._replace(angle=grasp.grip.angle + remainder(grip.angle - grasp.grip.angle, pi))
            self._hold(grasp, card, grip)
        self._grasps = []
        return hand.moved(*grip)

    def _hold(self, grasp: _Grasp, showing: Card, grip: Spot) -> None:
        self._stage.held.append(
            Held(self._arm, grasp.since, self.t, (grasp.card, showing), (grasp.grip, grip))
        )

    def _stop(self, curl: float) -> None:
        self._stopped = self.t
        self._move(self._pose._replace(curl=curl), self._random.uniform(0.13, 0.22) * self._player.pace)

    def _go(self, target: Pose, seconds: float | None = None) -> None:
        way = apart(self._pose, target)
        usual = (MOVE_SECONDS + SECONDS_PER_CM * way) * self._player.pace * self._random.uniform(0.9, 1.12)
        self._move(
            target, seconds or usual, self._player.reach, min(4.0, 0.25 * way), self._random.gauss(0, 0.04)
        )

    def _move(
        self, target: Pose, seconds: float, profile: Profile = smooth, lift: float = 0.0, bow: float = 0.0
    ) -> None:
        self._arm.moves.append(Move(self.t, self.t + seconds, self._pose, target, profile, lift, bow))
        self.t += seconds
        self._pose = target
