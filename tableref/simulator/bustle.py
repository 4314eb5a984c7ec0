"""What goes on at a busy table that is not play. Each takes the time, and gives the time when it is over."""

from tableref.simulator.camera import Spot
from tableref.simulator.hand import Hand
from tableref.simulator.motion import Arm, Move, Pose, apart
from tableref.simulator.stage import BACK, FAN, MUG, SHOULDER_ASIDE, SHOULDER_BEHIND, Card, Held, Lying, Stage

FAN_GRIP = Spot(-1.0, 0.0)
DEALT_IN_VIEW = 3
MUG_AWAY = 20.0  # Centimetres from the middle, at least: nobody stands a mug in the nest.


class Bustle:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._random = stage, stage.random
        self._bumped = self._mugged = False

    def meddle(self, t: float, middle: Spot) -> float:
        """Now and then, between two turns at a busy table."""
        if not self._stage.busy:
            return t
        seat, roll = self._random.choice(list(self._stage.players)), self._random.random()
        if roll < 0.04 and not self._bumped:
            self._bumped = True
            self._stage.bump(t + 0.3)
            return t + 1.0
        if roll < 0.09 and not self._mugged:
            return self._stand_mug(seat, t)
        if roll < 0.16:
            hand = Hand(self._stage, seat, t)
            hand.hover(middle, self._random.uniform(0, 8))
            self._stage.note(hand.t, "idle reach")
            hand.wait(self._random.uniform(0.2, 0.7))
            return hand.leave() - 0.3
        if roll < 0.24:
            self._stage.leans.append((seat, t, t + self._random.uniform(1.5, 4)))
            self._stage.note(t, "shadow of a head")
        return t

    def hand_over(self, giver: str, taker: str, t: float, card: Card = BACK) -> float:
        """A card crosses the table, is put down before another player, and is picked up."""
        if (spot := self.free_spot(taker, t)) is None:
            return t
        giving = Hand(self._stage, giver, t, card)
        lying = giving.put(self._stage.near(spot, 0.3, 0.1))
        self._stage.note(lying.let_go, "card handed over")
        taking = Hand(self._stage, taker, giving.leave() - 0.3)
        taking.take(lying)
        return taking.leave() - 0.3

    def square_up(self, pile: list[Lying], spot: Spot, t: float) -> float:
        hand = Hand(self._stage, self._random.choice(list(self._stage.players)), t)
        hand.push(pile, [self._stage.near(spot, 0.1, 0.02) for _ in pile])
        self._stage.note(hand.t, "pile squared")
        return hand.leave() - 0.2

    def nudge(self, lying: Lying, t: float) -> float:
        hand = Hand(self._stage, self._random.choice(list(self._stage.players)), t)
        hand.push(
            [lying], [lying.spot.moved(self._random.choice((-1, 1)) * 1.1, 0.3, self._random.gauss(0, 0.08))]
        )
        self._stage.note(hand.t, "card nudged")
        return hand.leave() - 0.2

    def deal(self, dealer: str, t: float) -> float:
        """The last cards of the deal cross the table."""
        others = [seat for seat in self._stage.players if seat != dealer]
        self._stage.note(t, "dealing")
        for seat in others[-DEALT_IN_VIEW:]:
            t = self.hand_over(dealer, seat, t) - 0.5
        return t + 0.8

    def free_spot(self, seat: str, t: float) -> Spot | None:
        edge = self._stage.players[seat].edge
        return min(self._stage.room(t), key=lambda spot: apart(spot, edge), default=None)

    def hold_fans(self, seconds: float) -> None:
        """Those who play with one hand rest the other at the edge with their cards, and fidget."""
        for seat, player in self._stage.players.items():
            if (tips := player.fan) is None:
                continue
            left = not player.arms[0].left
            root, z = tips.moved(-45), 1.5
            if self._stage.rig:
                root = player.edge.moved(-SHOULDER_BEHIND, SHOULDER_ASIDE * (-1 if left else 1))
                z = self._random.uniform(1, 7)
            arm = Arm(seat, left, (root.x, root.y), Pose(tips.x, tips.y, z, 1.0), idle=True)
            pose, t = arm.rest, 0.0
            while (t := t + self._random.uniform(3, 9)) < seconds:
                shifted = self._stage.near(tips, 1.3, 0)
                arm.moves.append(Move(t, t + 0.9, pose, pose := pose._replace(x=shifted.x, y=shifted.y)))
            self._stage.arms.append(arm)
            self._stage.held.append(Held(arm, -1.0, seconds + 1, (FAN, FAN), (FAN_GRIP, FAN_GRIP)))
            self._stage.note(0.0, "forearm with a fan")

    def _stand_mug(self, seat: str, t: float) -> float:
        self._mugged = True
        spots = [spot for spot in self._stage.room(t) if abs(spot.x) > MUG_AWAY and abs(spot.y) > 11]
        if not spots:
            return t
        edge = self._stage.players[seat].edge
        putting = Hand(self._stage, seat, t, MUG)
        putting.put(min(spots, key=lambda spot: apart(spot, edge)))
        self._stage.note(putting.t, "mug put down")
        return putting.leave() - 0.2
