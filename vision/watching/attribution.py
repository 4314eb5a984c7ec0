"""Which hand put a card down, or took it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import dist, hypot
from operator import itemgetter

from referee.sightings import Rivals
from vision.watching.arms import LADEN, LADEN_SECONDS, Arm, Pose
from vision.watching.glance import Point
from vision.watching.owners import UNLIKELY
from vision.watching.trails import Trail

# A pose's misfit is in card widths.
HELD_AHEAD = 0.6  # Fingers pinch a card whose middle is this far beyond their tips...
HELD_BEHIND = 0.8  # ...and a palm hides one whose middle is this far back.
OVERSHOOT = 0.3  # Among other arms, one seems longer than it is: such a distance counts for this much.
SHORTFALL = 0.6  # A card is pushed or thrown on.
PER_SECOND = 4.0  # For a pose at another time than the card's.
HASTE = 0.1  # For each card width a second: a hand slows down for a card, and not to pass it.
AMONG_OTHERS = 0.15
EMPTY_HANDED = 0.3  # It may have had the card under its palm.
CAME_TO_TAKE = 3.0  # Not if another hand has just thrown one this way.
DAWDLING = 0.3  # A second. Of the hands that hid a card, the first is likelier to have taken it.
IDLE = 0.8  # It may have come and gone between few frames.
IDLE_SECONDS = 0.4
SECOND_CARD = 1.0  # At one stop.
SAME_STOP_SECONDS = 0.4
SHORT_TRAIL, LONG_TRAIL = 0.3, 1.2  # One says nothing, and the other most:
TRAIL_SHARE = 0.4  # it replaces this much of what the card's place says.
FAR_END = 0.75  # Of a trail.
ASKEW = 0.3  # For a card that came at a right angle to the arm.
OFF_TRAIL = 3.0
NEARBY_SECONDS = 0.15
WORST_FIT = 6.0  # A throw across the table.
NEAR_FIT = 1.7
SURPRISE = 3.5  # For each card width by which one hand fits worse than another.
SEARCH_SECONDS = 1.0
FLIGHT_SECONDS = 0.45
WHOLE_CARD = 0.45  # Square card widths that show of one in a hand.


@dataclass(frozen=True, slots=True)
class Hand:
    arm: Arm
    pose: Pose
    seat: str | None
    misfit: float
    rivals: Rivals = ()


def offset(pose: Pose, middle: Point, card: float) -> tuple[float, float]:
    """How far a card's middle is beyond the fingertips, and to their side, in card widths."""
    (x, y), (across, down) = (middle - pose.tip).tolist(), (pose.tip - pose.entry).tolist()
    scale = max(hypot(across, down), 1) * card
    return (x * across + y * down) / scale, abs(x * down - y * across) / scale


def grip(pose: Pose, card: float) -> Point:
    """Where the middle of a card would be, if this hand held one."""
    way: Point = (pose.tip - pose.entry) / max(pose.length, 1)
    return pose.tip + way * (HELD_AHEAD / 2 * card)


def distance(pose: Pose, middle: Point, card: float) -> float:
    """How far a hand is from where it could hold a card, in card widths."""
    ahead, aside = offset(pose, middle, card)
    short, past = max(ahead - HELD_AHEAD, 0), max(-ahead - HELD_BEHIND, 0)
    return hypot(
        aside * (SHORTFALL if short else 1), short * SHORTFALL + past * (OVERSHOOT if pose.merged else 1)
    )


def likeliest(
    arms: Sequence[Arm],
    middle: Point,
    earliest: float,
    latest: float,
    card: float,
    brings: bool,
    spent: Sequence[Hand] = (),
    trail: Trail | None = None,
) -> Hand | None:
    """The hand that best fits a place and a span of time, and that `brings` a card, or goes off with one.

    `spent` are those that are known to have just brought one.
    """
    hands = [hand for arm in arms if (hand := _best_pose(arm, middle, earliest, latest, card, brings))]
    throwers = [hand for hand in hands if brings and delivered(hand.arm, middle, latest, card)]

    def doubt(hand: Hand) -> float:
        again = any(it.arm is hand.arm and abs(it.pose.t - hand.pose.t) < SAME_STOP_SECONDS for it in spent)
        empty = 0 if _is_laden(hand, brings) else CAME_TO_TAKE if throwers else EMPTY_HANDED
        return (
            empty
            + IDLE * (not hand.arm.moved(earliest - IDLE_SECONDS, latest + IDLE_SECONDS))
            + SECOND_CARD * again
        )

    trust = min(max((trail.length / card - SHORT_TRAIL) / (LONG_TRAIL - SHORT_TRAIL), 0), 1) if trail else 0

    def unlikeliness(hand: Hand) -> float:
        there = (hand.misfit + doubt(hand) * (1 - trust / 2)) * (1 - trust * TRAIL_SHARE)
        return there + (trust * off_trail(hand.arm, trail, card) if trail and trust else 0)

    ranked = sorted(
        ((unlikeliness(it), it) for it in hands if it.misfit + doubt(it) < WORST_FIT), key=itemgetter(0)
    )
    if not ranked:
        return None
    least, best = ranked[0]
    surprises: dict[str, float] = {}
    for score, hand in ranked:
        for seat, surprise in hand.arm.seats_at(hand.pose.t).items():
            surprises[seat] = min(surprises.get(seat, UNLIKELY), surprise + SURPRISE * (score - least))
    rivals = (it for it in surprises.items() if it[0] != best.seat and it[1] < UNLIKELY)
    return replace(best, misfit=best.misfit + doubt(best), rivals=tuple(sorted(rivals, key=itemgetter(1))))


def off_trail(arm: Arm, trail: Trail, card: float) -> float:
    """How far an arm was from holding the card at the far end of its trail, and from lying that way."""
    start, misfits = trail.places[0], [OFF_TRAIL]
    for t, place in zip(trail.times, trail.places, strict=True):
        poses = arm.between(t - NEARBY_SECONDS, t + NEARBY_SECONDS)
        if poses and dist(start, place) > FAR_END * trail.length:
            pose = min(poses, key=lambda pose: abs(pose.t - t))
            turn = 1 - (place - start) @ (pose.entry - start) / max(
                dist(place, start) * dist(pose.entry, start), 1
            )
            misfits.append(distance(pose, place, card) + PER_SECOND * abs(pose.t - t) + ASKEW * turn)
    return min(misfits)


def _best_pose(
    arm: Arm, middle: Point, earliest: float, latest: float, card: float, brings: bool
) -> Hand | None:
    poses = arm.between(earliest - SEARCH_SECONDS, latest + SEARCH_SECONDS)
    misfits = [
        distance(pose, middle, card)
        + PER_SECOND * max(pose.t - latest, earliest - pose.t, 0)
        + (0 if brings else DAWDLING * max(pose.t - earliest, 0))
        + HASTE * min(abs(pose.speed), 15)
        + AMONG_OTHERS * pose.merged
        for pose in poses
    ]
    if not poses:
        return None
    pose = poses[misfits.index(min(misfits))]
    return Hand(arm, pose, arm.seat_at(pose.t), min(misfits))


def _is_laden(hand: Hand, coming: bool) -> bool:
    start = hand.pose.t - 2 * LADEN_SECONDS * coming
    return hand.arm.load(start, start + 2 * LADEN_SECONDS) >= LADEN


def delivered(arm: Arm, middle: Point, landed: float, card: float) -> bool:
    """Whether a hand came towards this place with a card just before, and went back with none."""
    poses = arm.between(landed - FLIGHT_SECONDS, landed)
    if not poses:
        return False
    farthest = max(poses, key=lambda pose: pose.length)
    ahead, aside = offset(farthest, middle, card)
    return (
        aside < 1 + ahead / 4
        and ahead > 0
        and arm.load(farthest.t - LADEN_SECONDS, farthest.t) > WHOLE_CARD
        and arm.load(landed, landed + LADEN_SECONDS) < LADEN
    )
