"""A stage's people and cards at one moment, as bones and sheets."""

from collections.abc import Callable, Iterator, Mapping
from math import cos, pi, sin

import numpy as np

from tableref.simulator.camera import Matrix, Spot
from tableref.simulator.motion import Arm, coasting, smooth
from tableref.simulator.solid.bodies import DARK, RISE, UP, Limb, Person
from tableref.simulator.solid.renderer import Part, Things
from tableref.simulator.stage import BACK, CARD_LENGTH, CARD_WIDTH, FAN, MUG, Card, Held, Stage

DRAWN_CARDS = 40  # The top ones.
CARD_THICKNESS = 0.006  # Centimetres: enough to keep a pile in order.
FAN_STEP = 0.19  # Radians between two cards.
PALM_CM = (10.5, 9.0)  # Half the length and width of a photographed hand.


class Scene:
    def __init__(
        self,
        stage: Stage,
        people: Mapping[str, Person],
        texture: Callable[[Card], int],
        palms: Mapping[str, int] | None = None,
    ) -> None:
        """`palms` are the textures of those whose hands are photographs."""
        self.stage, self.people, self._texture, self._palms = stage, people, texture, palms or {}
        self.numbers = {arm: number for number, arm in enumerate(stage.arms, 1)}

    def limb(self, arm: Arm, t: float) -> Limb:
        return self.people[arm.seat].limb(arm, arm.pose(t), self.numbers[arm])

    def things(self, t: float, shutter: float, peopled: bool = True) -> Things:
        moments = (t - shutter / 2, t + shutter / 2)
        bones: list[Matrix] = [np.zeros((0, 7, 4))]
        sheets = [_still(it) for it in self._lying(t)]
        mugs = (it.at(t) for it in self.stage.lying_at(t) if it.card == MUG)
        bones += [_still(_mug(it, next(iter(self.people.values())).textures + DARK))[None] for it in mugs]
        for seat, player in self.stage.players.items() if peopled else ():
            shoulders = {}
            for arm in (it for it in self.stage.arms if it.seat == seat and not it.away(t)):
                is_still = arm.last_stop(moments[1]) < moments[0]
                limbs = [self.limb(arm, t)] * 2 if is_still else [self.limb(arm, it) for it in moments]
                rows = np.concatenate([limbs[0].bones[:, :3], limbs[1].bones], axis=1)
                if seat in self._palms:
                    rows = rows[: -Person.HAND_BONES]
                    sheets.append(_moving(*(self._palm(arm, it) for it in limbs)))
                bones.append(rows)
                shoulders[arm.left] = limbs[0].shoulder
            if self.stage.rig:
                back = np.array([*player.edge.moved(-18)[:2], 0])
                bones.append(_still(self.people[seat].torso(shoulders[True], shoulders[False], back)))
        for held in (it for it in self.stage.held if peopled and it.start <= t < it.end):
            sheets += map(_moving, *(self._held(held, it, t) for it in moments))
        for thrown in (it for it in self.stage.thrown if it.start <= t < it.end):
            shares = (min(max((it - thrown.start) / (thrown.end - thrown.start), 0), 1) for it in moments)
            ends = (
                (thrown.source.towards(thrown.target, coasting(it)), thrown.z * (1 - it) ** 2)
                for it in shares
            )
            sheets.append(_moving(*(self._card(thrown.card, spot, z * RISE + 0.3) for spot, z in ends)))
        return Things(np.concatenate(bones), np.array(sheets))

    def _lying(self, t: float) -> Iterator[Matrix]:
        for index, lying in enumerate(self.stage.lying_at(t)[-DRAWN_CARDS:], 1):
            if lying.card != MUG:
                yield self._card(lying.card, lying.at(t), index * CARD_THICKNESS, Part.LYING)

    def _held(self, held: Held, t: float, shown_at: float) -> list[Matrix]:
        person, pose = self.people[held.arm.seat], held.arm.pose(t)
        grip = held.grips[0].towards(
            held.grips[1], smooth(min(max((t - held.start) / (held.end - held.start), 0), 1))
        )
        tips, z, number = held.arm.hand(pose), pose.z * RISE + 0.28, self.numbers[held.arm]
        if held.shows[0] == FAN:
            return list(self._fan(person, tips, z, number))
        if MUG in held.shows:
            return []
        pitch, roll = (it * min(pose.z / 4, 1) for it in person.card_tilt)
        turning = min(0.35, 0.7 * (held.end - held.start))
        turned = smooth(min(max((shown_at - held.end + 0.06) / turning + 1, 0), 1))
        if held.shows[0] != held.shows[1]:
            roll += pi * (turned - round(turned))
        z += 3 * abs(sin(roll)) * (abs(roll) > 0.6)
        card = held.shows[round(turned)]
        return [self._card(card, tips.moved(*grip), z, Part.HELD, number, pitch * cos(grip.angle), roll)]

    def _fan(self, person: Person, tips: Spot, z: float, number: int) -> Iterator[Matrix]:
        """Raised so that its faces are towards its player."""
        _, length, width, _ = self._card(BACK, tips, z, pitch=person.fan_tilt)
        up, across = length[:3] / (CARD_LENGTH / 2), width[:3] / (CARD_WIDTH / 2)
        for index in range(person.fan_cards):
            turn = (index - person.fan_cards / 2) * FAN_STEP
            along, aside = up * cos(turn) + across * sin(turn), across * cos(turn) - up * sin(turn)
            middle = (tips.x, tips.y, z + 1.2) + along * 3.2 + np.cross(up, across) * index * 0.02
            face = self._texture(Card(FAN.name, index + number) if self.stage.rig else BACK)
            vectors = (middle, along * CARD_LENGTH / 2, aside * CARD_WIDTH / 2)
            yield np.array([*((*it, 0) for it in vectors), (face, Part.HELD, number, self._texture(BACK))])

    def _card(
        self,
        card: Card,
        spot: Spot,
        z: float,
        part: Part = Part.HELD,
        arm: int = 0,
        pitch: float = 0.0,
        roll: float = 0.0,
    ) -> Matrix:
        c, s = cos(spot.angle), sin(spot.angle)
        along, across = np.array([c * cos(pitch), s * cos(pitch), sin(pitch), 0]), np.array([-s, c, 0, 0])
        across = across * cos(roll) + np.array([-c * sin(pitch), -s * sin(pitch), cos(pitch), 0]) * sin(roll)
        looks = (self._texture(card), part, arm, self._texture(BACK))
        return np.array([(spot.x, spot.y, z, 0), along * CARD_LENGTH / 2, across * CARD_WIDTH / 2, looks])

    def _palm(self, arm: Arm, limb: Limb) -> Matrix:
        ahead = (limb.tip - limb.wrist) * (1, 1, 0)
        ahead /= np.linalg.norm(ahead)
        middle = (*(limb.wrist + ahead * (PALM_CM[0] - 2))[:2], limb.tip[2] + 2.5)
        vectors = (middle, ahead * PALM_CM[0], np.cross(UP, ahead) * PALM_CM[1] * (-1 if arm.left else 1))
        texture = self._palms[arm.seat]
        return np.array([*((*it, 0) for it in vectors), (texture, Part.HAND, self.numbers[arm], texture)])


def _mug(spot: Spot, texture: int) -> Matrix:
    return np.array([(*spot[:2], 1, 4), (*spot[:2], 7, 4), (1, 0, 0, 0), (texture, Part.TABLE, 0, 0)], float)


def _still(rows: Matrix) -> Matrix:
    return _moving(rows, rows)


def _moving(opening: Matrix, closing: Matrix) -> Matrix:
    return np.concatenate([opening[..., :3, :], closing], axis=-2)
