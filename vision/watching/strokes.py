"""How one hand came to a card, and how it lay there: a slap, a pinch and a hovering hand differ in both."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import combinations, takewhile
from math import dist

from referee.cards import BACK
from vision.watching import attribution
from vision.watching.arms import LADEN, LADEN_SECONDS, SPEED_SECONDS, Arm, Pose, Stop
from vision.watching.palms import Palm
from vision.watching.recall import Recall
from vision.watching.tracks import Track

# Lengths are in card widths.
DREW_BACK = (0.7, 1.8)  # A hand that stops after going back this far has only left the card that it is over.
APPROACH_SECONDS = 0.25
BRAKING_SECONDS = 0.07  # In this long before it stops, a hand comes...
FLUNG, STRUCK = 1.2, 1.6  # ...this far if it is flat, and this far if the table stopped it.
FINGERS_ON, PALM_ON, PAST_A_PALM = 0.75, 0.95, 2.15  # From a card's middle on to the fingertips.
PINCHING = 0.4  # From fingertips to the middle of the card that they draw.
SHAKEN = 0.7  # The fingertips of a hand that has come down seem to waver by this much, if the camera does.
SWUNG = 13.0  # A second. A hand that is only laid on the pile is slower all the way.
SETTLING_SECONDS = 0.1  # A hand that has come down lies still after this.
PRESSING_SECONDS = 0.35  # Longer than a hand takes to pinch a card.
LYING_SECONDS = 1.0  # How long it is followed.


@dataclass(frozen=True, slots=True)
class Stroke:
    struck: bool
    is_pressed: bool  # It was swung, and stayed with its palm on the card.
    stayed: float


def stroke_of(stop: Stop, top: Track, others: Iterable[Track], recall: Recall, card: float) -> Stroke:
    """`top` is the card that the hand stopped on."""
    pose, fingers, lifted = _lying(stop, top, recall, card)
    past, down = fingers - attribution.offset(pose, top.middle, card)[0], _came_down(stop, card)
    backs = (attribution.offset(pose, it.middle, card) for it in others if it.name == BACK)
    is_drawing = any(abs(ahead - fingers) < PINCHING and aside < PINCHING for ahead, aside in backs)
    is_on = top.name != BACK and PALM_ON < past < PAST_A_PALM and not is_drawing
    is_swung = _top_speed(stop.arm, down, card) + fingers / APPROACH_SECONDS > SWUNG
    if is_on and is_swung and lifted - down > PRESSING_SECONDS:
        return Stroke(struck=True, is_pressed=True, stayed=lifted - down)
    goes_empty = stop.arm.load(stop.left + 0.1, stop.left + LADEN_SECONDS) < 2 * LADEN
    is_on_fingers = FINGERS_ON < past < PAST_A_PALM and goes_empty
    way = came(stop, card)
    struck = (is_on and way > FLUNG) or (is_on_fingers and way > STRUCK)
    return Stroke(struck, is_pressed=False, stayed=stop.left - stop.arrived)


def _lying(stop: Stop, top: Track, recall: Recall, card: float) -> tuple[Pose, float, float]:
    """The hand at rest, how far its fingers reach past that pose's tip, and when it was lifted."""
    pose = _midway(stop, stop.left)
    later = recall.onwards(max(pose.t, stop.arrived + SETTLING_SECONDS), LYING_SECONDS)
    if pose.merged or top.name == BACK or not later:
        return pose, 0.0, stop.left
    lifted = max(stop.left, Palm(pose, later[0], card).lay_until(later))
    pose = _midway(stop, lifted)
    moment = next(iter(recall.onwards(pose.t, LYING_SECONDS)), later[0])
    return pose, Palm(pose, moment, card).fingers(), lifted


def _midway(stop: Stop, until: float) -> Pose:
    """A hand may go too far and spring back, and its outline may be lost for a while."""
    poses = [
        it
        for it in stop.arm.between(stop.arrived, until)
        if dist(it.tip, stop.pose.tip) < stop.pose.length / 4
    ]
    return poses[len(poses) // 2] if poses else stop.pose


def came(stop: Stop, card: float) -> float:
    """In its last moments."""
    before = stop.arm.between(stop.arrived - APPROACH_SECONDS, stop.arrived - BRAKING_SECONDS + 0.01)
    return (stop.pose.length - (before[-1].length if before else 0)) / card


def _came_down(stop: Stop, card: float) -> float:
    """Since when the hand had been about there."""
    before = stop.arm.between(stop.arrived - 2 * APPROACH_SECONDS, stop.arrived)[::-1]
    there = takewhile(lambda pose: dist(pose.tip, stop.pose.tip) < SHAKEN * card, before)
    return min((pose.t for pose in there), default=stop.arrived)


def _top_speed(arm: Arm, arrived: float, card: float) -> float:
    """On its way in."""
    poses = arm.between(arrived - APPROACH_SECONDS, arrived)
    if poses and poses[0] is arm.path[0]:  # It has only just come into the picture.
        poses.insert(0, replace(poses[0], t=poses[0].t - 2 * SPEED_SECONDS, length=0.0))
    spans = (span for span in combinations(poses, 2) if span[1].t - span[0].t > SPEED_SECONDS)
    return max(((end.length - start.length) / (end.t - start.t) / card for start, end in spans), default=0.0)


def drew_back(stop: Stop, card: float) -> bool:
    approach = (
        pose for pose in stop.arm.between(stop.arrived - APPROACH_SECONDS, stop.arrived) if not pose.merged
    )
    farthest = max(approach, key=lambda pose: pose.length, default=stop.pose)
    return (
        farthest.length - stop.pose.length > DREW_BACK[0] * card
        and dist(farthest.tip, stop.pose.tip) < DREW_BACK[1] * card
    )
