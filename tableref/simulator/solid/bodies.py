"""A seated person as rounded bones, in centimetres: torso, head, two-bone arms and jointed hands."""

from dataclasses import dataclass
from math import cos, radians, sin
from random import Random

import numpy as np

from tableref.simulator.camera import Matrix
from tableref.simulator.limbs import BONE_SHARES, FINGERS, THUMB_FLAT, THUMB_PINCH, WRIST_TO_PINCH
from tableref.simulator.motion import Arm, Pose
from tableref.simulator.solid.renderer import Part

RISE = 1.6  # A flat film's heights are too low for hands of a real thickness to pile up.
UPPER_ARM, FOREARM = 30.0, 26.0
UP = np.array([0.0, 0.0, 1.0])
SKIN, CLOTH, DARK = range(3)  # Each person's textures.

# Joints 0 to 15 are the fingers', 16 to 19 the thumb's, and 20 to 23 the heel of the hand.
_DIGITS = [(joint, joint + 1) for first in range(0, 20, 4) for joint in range(first, first + 3)]
_BACK = [*((20 + finger, 4 * finger) for finger in range(4)), (17, 0)]
_STARTS, _ENDS = np.array(_DIGITS + _BACK).T
_FLATNESS = np.array([0.15] * len(_DIGITS) + [0.62] * len(_BACK))


@dataclass(frozen=True, slots=True)
class Limb:
    """One arm at one moment."""

    tip: Matrix  # Where the fingers pinch.
    wrist: Matrix
    elbow: Matrix
    shoulder: Matrix
    bones: Matrix  # Rows × 4 × 4: see `Things`. The hand's come last.


class Person:
    HAND_BONES = len(_STARTS)

    def __init__(self, random: Random, textures: int) -> None:
        """Their skin, cloth and hair are the textures from this number on."""
        self.textures, self.size = textures, random.uniform(0.85, 1.12)
        self.shoulder_z, self.girth = random.uniform(22, 40), random.uniform(0.85, 1.2)
        self.cuff = random.choice((1.5, 2.5, 4.0, 9.0, 15.0, 22.0, 36.0, 42.0))  # Of bare arm.
        self.loose, self.has_watch = random.uniform(0.2, 1.2), random.random() < 0.2
        self.elbow_out, self.yaw = random.uniform(0.1, 1.6), random.gauss(0, 0.15)
        self.card_tilt = (random.uniform(-0.2, 0.6), random.gauss(0, 0.3))
        self.fan_tilt, self.fan_cards = random.uniform(0.2, 1.35), random.randint(3, 9)
        self._flat, self._pinch = _hand(random, 0), _hand(random, 1)

    def limb(self, arm: Arm, pose: Pose, number: int) -> Limb:
        side = -1 if arm.left else 1
        angle = arm.hand(pose).angle - side * (self.yaw + 0.12 * self.elbow_out)
        ahead, across = np.array([cos(angle), sin(angle), 0]), side * np.array([-sin(angle), cos(angle), 0])
        local = (self._flat + (self._pinch - self._flat) * pose.curl) * self.size
        tip = np.array([pose.x, pose.y, pose.z * RISE + 0.3])
        joints = np.column_stack([local[:, :3] @ np.array([ahead, across, UP]) + tip, local[:, 3]])
        wrist = joints[20:24, :3].mean(axis=0) - ahead * 1.5
        shoulder = np.array([*arm.shoulder, self.shoulder_z])
        span = _length(wrist - shoulder)
        way = (wrist - shoulder) / span
        reach = min(span, 0.97 * (UPPER_ARM + FOREARM))
        shoulder = wrist - way * reach  # They lean over the table for what is further.
        along = (UPPER_ARM**2 - FOREARM**2 + reach**2) / (2 * reach)
        bend = across * self.elbow_out - UP
        bend -= way * (bend @ way)
        elbow = shoulder + way * along + bend / _length(bend) * max(UPPER_ARM**2 - along**2, 0) ** 0.5
        elbow[2] = max(elbow[2], min(wrist[2], 4.5))
        hand = np.zeros((len(_STARTS), 4, 4))
        hand[:, 0], hand[:, 1] = joints[_STARTS], joints[_ENDS]
        hand[:, 2, 2], hand[:, 2, 3], hand[:, 3] = 1, _FLATNESS, (self.textures + SKIN, Part.HAND, number, 0)
        return Limb(
            tip, wrist, elbow, shoulder, np.concatenate([self._arm(wrist, elbow, shoulder, number), hand])
        )

    def torso(self, left: Matrix, right: Matrix, back: Matrix) -> Matrix:
        """Between two shoulders. `back` is the spot on the table's plane that they sit over."""
        chest, seat = (left + right) / 2, back - UP * 25
        aside, cloth = (right - left) / 5, self.textures + CLOTH
        head = chest + (chest - seat) / _length(chest - seat) * 24
        bones = [
            (left, 6.0, right, 6.0, cloth),
            *((chest + it - UP * 7, 10.5 * self.girth, seat + it, 12.0, cloth) for it in (aside, -aside)),
            (chest, 5.5, head, 5.5, self.textures + SKIN),
            (head, 9.5, head + UP * 2, 9.5, self.textures + DARK),
        ]
        return np.array(
            [
                [(*a, r), (*b, s), (*(back / _length(back)), 0.2), (it, Part.BODY, 0, 0)]
                for a, r, b, s, it in bones
            ]
        )

    def _arm(self, wrist: Matrix, elbow: Matrix, shoulder: Matrix, number: int) -> Matrix:
        whole = FOREARM + UPPER_ARM
        stops = np.array(sorted({0.0, 3.0, 5.0, 14.0, FOREARM, whole, self.cuff}))
        points = np.column_stack(
            [np.interp(stops, (0, FOREARM, whole), it) for it in zip(wrist, elbow, shoulder, strict=True)]
        )
        radii = (
            np.interp(stops, (0, 4, 18, FOREARM, whole), (2.6, 2.6, 3.9, 3.9, 5.2)) * self.girth * self.size
        )
        bones = np.zeros((len(stops) - 1, 4, 4))
        sleeved = stops[:-1] >= self.cuff
        bones[:, 0, :3], bones[:, 1, :3], bones[:, 2, 2] = points[:-1], points[1:], 1
        bones[:, 0, 3], bones[:, 1, 3] = (
            radii[:-1] + sleeved * self.loose / 2,
            radii[1:] + sleeved * self.loose,
        )
        textures = np.where(sleeved, CLOTH, np.where(self.has_watch & (stops[:-1] == 3), DARK, SKIN))
        parts = np.where(stops[:-1] < 14, Part.HAND, Part.BODY)
        bones[:, 3] = np.column_stack(
            [self.textures + textures, parts, np.full(len(parts), number), stops[:-1]]
        )
        return bones


def _hand(random: Random, curl: int) -> Matrix:
    """A right hand's joints and their radii, from the spot under its pinch: forwards, outwards and up."""
    spread, thick = random.uniform(0.0, 2.6), random.uniform(0.82, 1.15)
    fist = curl * random.choice((-0.35, 0.0, 0.0, 0.35))  # How far the other fingers are folded away.
    joints = []
    for finger, (x, y, length, radius, fan, dips) in enumerate(FINGERS):
        heading = radians((-5 - 2 * y) * curl + fan * spread * (1 - curl) + random.gauss(0, 2))
        joint = np.array([x, y * 1.08, 0.4, radius * thick * 1.15])
        joints.append(joint)
        bent = curl * (random.uniform(0.55, 1.1) + fist * (finger > 0)) + random.uniform(0, 0.12)
        for share, dip, taper in zip(BONE_SHARES, dips, (1.0, 0.9, 0.8), strict=True):
            down = radians(dip * bent)
            step = share * length * np.array([cos(down) * cos(heading), cos(down) * sin(heading), -sin(down)])
            joints.append(joint := np.array([*(joint[:3] + step), radius * thick * taper]))
    thumb = np.array(THUMB_PINCH if curl else THUMB_FLAT)
    turn = random.uniform(0, 0.3) if curl else 0.3 - 0.3 * spread
    thumb[:, :2] = (thumb[:, :2] - thumb[0, :2]) @ _turning(turn) + thumb[0, :2]
    hand = np.array([*joints, *thumb, *((1.6, y * 0.42, 0.1, 1.9) for _, y, *_ in FINGERS)])
    hand[:, 1:3] = hand[:, 1:3] @ _turning(-curl * random.choice((0.15, 0.4, 1.0)) * random.random())
    hand[:, 0:3:2] = hand[:, 0:3:2] @ _turning(-random.uniform(-0.05, 0.4 if curl else 0.12))
    pinch = (hand[3, :2] + hand[7, :2]) / 2 - (0.5, 0) if curl else (WRIST_TO_PINCH, 0)
    hand[:, :3] -= (*pinch, (hand[:, 2] - hand[:, 3]).min())
    return hand


def _turning(angle: float) -> Matrix:
    return np.array([[cos(angle), sin(angle)], [-sin(angle), cos(angle)]])


def _length(vector: Matrix) -> float:
    return max(float(vector @ vector) ** 0.5, 1e-6)
