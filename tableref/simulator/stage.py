"""The script of a film: who sits where, and where every card and arm is at each moment."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from math import atan2, cos, hypot, inf, pi, remainder, sin
from random import Random
from typing import NamedTuple

from tableref.simulator.camera import Camera, Spot
from tableref.simulator.limbs import Look
from tableref.simulator.motion import REACHES, SLAPS, Arm, Pose, Profile, apart, driving, smooth
from tableref.simulator.traits import USUAL, Traits

CARD_WIDTH, CARD_LENGTH = 6.3, 8.8  # Centimetres.
UPRIGHT = -pi / 2  # The angle of a card whose top is towards the top of the picture.

WHOLE_VIEW = 86.0  # Centimetres across: the middle, and what lies before each player.
MIDDLE_VIEW = 66.0  # What a webcam sees from 50 cm up.
HIDDEN_BEYOND = 17.0  # Centimetres outside the picture at which a hand hides the card that it holds.
SHOULDER_BEYOND = 42.0
FAN_ASIDE = 18.0  # Centimetres from a seat, on the side of the hand that does not play.
FAN_ROOM = 12.0  # Centimetres round it in which no card is laid.
TABLE_RADII = (40.0, 52.0)  # Centimetres, of the round table that a rig stands at.
SHOULDER_BEHIND, SHOULDER_ASIDE = 13.0, 18.0  # Centimetres from the middle of a seat at its edge.
MOST_WITH_FANS = 6  # Any more players sit too close for a forearm to lie between them.

COMPASS = (
    "North", "North-north-east", "North-east", "East-north-east",
    "East", "East-south-east", "South-east", "South-south-east",
    "South", "South-south-west", "South-west", "West-south-west",
    "West", "West-north-west", "North-west", "North-north-west",
)  # fmt: skip


class Card(NamedTuple):
    name: str
    face: int = 0  # Which picture, where a name has many.


BACK = Card("back")
FAN = Card("a fan of cards")
MUG = Card("a mug")  # Handled like a card, but no watcher should report it.


@dataclass(eq=False)
class Lying:
    card: Card
    spot: Spot
    track: int
    start: float = -inf
    seat: str | None = None
    let_go: float = 0.0
    came: float = 0.0  # Centimetres, from where the hand got it.
    end: float = inf
    taker: str | None = None
    reported: bool = True  # Not the mug, nor the depths of a pile.
    under: bool = False  # It was pushed under what lay there before it.
    slides: list[tuple[float, float, Spot]] = field(default_factory=list)  # From, until, and where to.

    @property
    def layer(self) -> float:
        return -inf if self.under else self.start

    def slide(self, start: float, end: float, target: Spot) -> None:
        """It ends whichever way up is the smaller turn."""
        angle = self.at(start).angle
        self.slides.append((start, end, target._replace(angle=angle + remainder(target.angle - angle, pi))))

    def at(self, t: float) -> Spot:
        spot = self.spot
        for start, end, target in self.slides:
            if t > start:
                spot = target if t >= end else spot.towards(target, smooth((t - start) / (end - start)))
        return spot


@dataclass(frozen=True, slots=True)
class Held:
    """A card in a hand. Its grip, and the side that shows, may change on the way."""

    arm: Arm
    start: float
    end: float
    shows: tuple[Card, Card]
    grips: tuple[Spot, Spot]


@dataclass(frozen=True, slots=True)
class Thrown:
    card: Card
    start: float
    end: float
    source: Spot
    target: Spot
    z: float


@dataclass(frozen=True, slots=True)
class Visit:
    """One time that an arm came out over the table."""

    arm: Arm
    start: float
    end: float
    touches: tuple[tuple[float, Spot], ...]  # When and where it came down on a card, and left it there.
    slapped: float | None = None  # The moment of the touch that was a slap.


@dataclass(frozen=True, slots=True)
class Player:
    at: tuple[float, float]
    edge: Spot  # That point on the table, facing the middle.
    look: Look
    arms: tuple[Arm, ...]  # Those that reach, the favourite first.
    pace: float  # How long their moves take, against the average.
    reach: Profile
    slap: Profile
    fan: Spot | None = None  # Where their other hand holds their cards, if that arm lies along the edge.


class Stage:
    def __init__(
        self,
        random: Random,
        players: int,
        busy: bool,
        middle_only: bool = False,
        traits: Traits = USUAL,
        rig: str | None = None,
    ) -> None:
        """With a `rig`, people sit round a table. Without, arms come in from beyond the picture's edge."""
        self.random, self.busy, self.middle_only, self.traits = random, busy, middle_only, traits
        self.rig, self.radius = rig, random.uniform(*TABLE_RADII) if rig else inf
        view = MIDDLE_VIEW if middle_only else WHOLE_VIEW
        self.camera = Camera.stood(random, rig) if rig else Camera.mounted(random, view)
        self.arms: list[Arm] = []
        self.lying: list[Lying] = []
        self.held: list[Held] = []
        self.thrown: list[Thrown] = []
        self.visits: list[Visit] = []
        self.shakes: list[float] = []
        self.leans: list[tuple[str, float, float]] = []  # Whose head shades the table, from and until when.
        self.hazards: list[tuple[float, str]] = []
        self.tracks: Iterator[int] = count(1)
        self._cameras = [(-inf, self.camera)]
        self._fans = busy and not middle_only and players <= MOST_WITH_FANS
        seat, turn = (self._chair, random.uniform(0, 2 * pi / players)) if rig else (self._seat, 0.0)
        self.players = {name: seat(name, bearing + turn) for name, bearing in _bearings(players).items()}

    def note(self, t: float, hazard: str) -> None:
        """Names something that is hard to follow, so that a referee's mistake can be traced to it."""
        self.hazards.append((round(t, 2), hazard))

    def lying_at(self, t: float) -> list[Lying]:
        """The lowest first."""
        return sorted(
            (each for each in self.lying if each.start <= t < each.end), key=lambda each: each.layer
        )

    def camera_at(self, t: float) -> Camera:
        return self._cameras[bisect_right(self._cameras, t, key=lambda change: change[0]) - 1][1]

    def bump(self, t: float) -> None:
        """The camera is knocked, and settles looking a little elsewhere."""
        shift = (
            self.random.uniform(-0.02, 0.02),
            self.random.choice((-1, 1)) * self.random.uniform(0.01, 0.03),
        )
        self._cameras.append((t, replace(self.camera, shift=shift)))
        self.shakes.append(t)
        self.note(t, "camera bumped")

    def lay(self, card: Card, spot: Spot) -> Lying:
        """A card that lies there before the film begins."""
        self.lying.append(Lying(card, spot, next(self.tracks)))
        return self.lying[-1]

    def stack(self, spot: Spot, cards: int) -> list[Lying]:
        """A face-down pile that lies there before the film begins."""
        return self.thicken(self.lay(BACK, self.near(spot, 0.1, 0.02)), cards, spot)

    def thicken(self, bottom: Lying, cards: int, spot: Spot) -> list[Lying]:
        """Makes a pile of it, bottom first. To a camera it is one card, however many are drawn."""
        above = [
            Lying(BACK, self.near(spot, 0.1, 0.02), bottom.track, bottom.start, reported=False)
            for _ in range(cards - 1)
        ]
        self.lying += above
        return [bottom, *above]

    def near(self, spot: Spot, centimetres: float, radians: float) -> Spot:
        """As near to a spot as a hand puts a card."""
        along, across, turn = (max(-2.0, min(2.0, self.random.gauss(0, 1))) for _ in range(3))
        return spot.moved(along * centimetres, across * centimetres, turn * radians)

    def in_view(self, spot: Spot, margin: float = 0.5) -> bool:
        """Whether a whole card there is in the picture, with some centimetres to spare."""
        along, across = CARD_LENGTH / 2 + margin, CARD_WIDTH / 2 + margin
        return all(self.camera.sees(*spot.moved(a * along, b * across)[:2]) for a in (-1, 1) for b in (-1, 1))

    def is_clear(self, spot: Spot, t: float) -> bool:
        """Whether an upright card there would keep off all that lies on the table from now on."""
        others = (lying.at(inf) for lying in self.lying if lying.end > t)
        fans = (player.fan for player in self.players.values() if player.fan)
        crowded = any(apart(spot, fan.moved(along)) < FAN_ROOM for fan in fans for along in (3, -8))
        return not crowded and all(_apart_when_upright(spot, other) for other in others)

    def before(self, seat: str, aside: float = 0.0) -> Spot:
        """Crosswise before a player, as near to them as the camera still sees a whole card."""
        spot = self.players[seat].edge.moved(0, aside)
        while not self.in_view(spot.moved(0, 0, pi / 2), margin=1.0) and hypot(spot.x, spot.y) > CARD_LENGTH:
            spot = spot.moved(0.5)
        return spot.moved(0, 0, pi / 2)

    def room(self, t: float) -> list[Spot]:
        """The places in view where upright cards can be laid side by side."""
        rows = (-1, 0, 1) if self.middle_only else (-1.5, -0.5, 0.5, 1.5)
        pitch = 11.8 if self.middle_only else 10.6
        spots = [Spot(column * 7.6, row * pitch, UPRIGHT) for row in rows for column in range(-5, 6)]
        return [spot for spot in spots if self.in_view(spot) and self.is_clear(spot, t)]

    def _seat(self, name: str, bearing: float) -> Player:
        random, traits = self.random, self.traits
        dx, dy = sin(bearing), -cos(bearing)
        furthest = 2 * max(abs(dx), abs(dy))
        at = (round(0.5 + dx / furthest, 3) + 0.0, round(0.5 + dy / furthest, 3) + 0.0)
        x, y = self.camera.on_table(*at)
        # Half towards the middle, half square to the edge, so that a resting hand is well out of the picture.
        square = ((at[0] == 0) - (at[0] == 1), (at[1] == 0) - (at[1] == 1))
        edge = Spot(x, y, atan2(square[1] - y / hypot(x, y), square[0] - x / hypot(x, y)))

        def arm(left: bool, aside: float, beyond: float = traits.rest_beyond_cm) -> Arm:
            side = -1 if left else 1
            rest = edge.moved(-beyond, side * aside * 0.6)
            shoulder = edge.moved(-SHOULDER_BEYOND, side * (aside + traits.elbow_out_cm))
            near = beyond < HIDDEN_BEYOND  # Then it lies on the table. Further back it is held in the air.
            pose = Pose(rest.x, rest.y, 1.5 if near else 6.0, 1.0)
            self.arms.append(Arm(name, left, (shoulder.x, shoulder.y), pose, rests_near=near))
            return self.arms[-1]

        look, pace = Look.chosen(random), random.uniform(0.88, 1.12)
        if not self.busy:
            return Player(at, edge, look, (arm(False, random.uniform(3, 9)),), pace, smooth, driving)
        left, aside = random.random() < traits.left_share, random.uniform(9, 15)
        fans = self._fans and square.count(0) == 1 and random.random() < traits.fan_share
        side = 1 if left else -1
        fan = edge.moved(traits.fan_inside_cm, side * FAN_ASIDE, -side * 1.3) if fans else None
        arms = (arm(left, aside),) if fans else (arm(left, aside), arm(not left, aside, HIDDEN_BEYOND))
        return Player(at, edge, look, arms, pace * 0.85, random.choice(REACHES), random.choice(SLAPS), fan)

    def _chair(self, name: str, bearing: float) -> Player:
        """Both hands rest on the table, and most often one holds a fan."""
        random = self.random
        # Nobody sits in front of the lens.
        bearing = remainder(bearing, 2 * pi) * (1 - self.camera.tilt / 3.5)
        edge = Spot(0, 0, bearing + pi / 2 + random.uniform(-0.1, 0.1)).moved(-self.radius)
        left, has_fan = random.random() < self.traits.left_share, random.random() < self.traits.fan_share
        arms = []
        for is_left in (left, not left)[: 2 - has_fan]:
            side = -1 if is_left else 1
            rest = edge.moved(random.uniform(8, 22), side * random.uniform(4, 17))
            shoulder = edge.moved(-SHOULDER_BEHIND, side * SHOULDER_ASIDE)
            pose = Pose(rest.x, rest.y, 0.0, random.choice((0.0, 0.3, 0.7, 1.0)))
            arms.append(Arm(name, is_left, (shoulder.x, shoulder.y), pose, rests_near=True))
        self.arms += arms
        elbow = [0.7 * it for it in arms[0].shoulder]
        way = [it - 0.5 for it in self.camera.project(elbow[0], elbow[1], 12.0)]
        x, y = (round(0.5 + it / 2 / max(map(abs, way)), 3) + 0.0 for it in way)
        fan = edge.moved(random.uniform(8, 16), (1 if left else -1) * random.uniform(3, 14))
        pace, moves = random.uniform(0.75, 1.15), (random.choice(REACHES), random.choice(SLAPS))
        return Player((x, y), edge, Look.chosen(random), tuple(arms), pace, *moves, fan if has_fan else None)


def _apart_when_upright(upright: Spot, other: Spot) -> bool:
    c, s = abs(cos(other.angle)), abs(sin(other.angle))
    wide, tall = CARD_LENGTH * c + CARD_WIDTH * s, CARD_LENGTH * s + CARD_WIDTH * c
    gap = max(
        abs(upright.x - other.x) - (CARD_WIDTH + wide) / 2,
        abs(upright.y - other.y) - (CARD_LENGTH + tall) / 2,
    )
    return gap > 0.4


def _bearings(players: int) -> dict[str, float]:
    """Seats clockwise from the top of the picture, each named by the nearest point of the compass."""
    turns = [0, 0.27, 0.7] if players == 3 else [seat / players for seat in range(players)]
    points = 8 if players > 4 else 4
    if players > 8:
        points = len(COMPASS)
    return {COMPASS[round(turn * points) * len(COMPASS) // points]: 2 * pi * turn for turn in turns}
