"""Renders a stage's script as a webcam would see it. Any frame can be had without those before it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from math import ceil, cos, exp, pi, sin

import cv2
import numpy as np

from referee.errors import BadInput
from tableref.simulator import surfaces
from tableref.simulator.camera import ASPECT, Camera, Spot
from tableref.simulator.lighting import Lighting
from tableref.simulator.limbs import WRIST_TO_PINCH
from tableref.simulator.motion import Arm, coasting, smooth
from tableref.simulator.props import Props
from tableref.simulator.sprites import Patch, Placed, project, shadow
from tableref.simulator.stage import CARD_LENGTH, CARD_WIDTH, Card, Held, Lying, Stage, Thrown
from vision.decks import Deck
from vision.types import Frame, Picture, Quad

SIZE = (960, 540)
RATE = 30.0
FASTEST = 240

OVERSAMPLE = 1.25  # Cards are drawn finer than the frame, so that turning them does not blur them twice.
PILE_DEPTH = 4  # Cards of the draw pile that are painted: the rest would only blacken its shadow.
LEAN = 16.0  # Centimetres that the middle of a head's shadow comes over the edge.
FOREARM_SLOPE = 0.2  # It rises towards the elbow.
SHAKE_SECONDS, SHAKE_HERTZ = 0.5, 11.0  # A camera on a clamp rings like this...
SHAKE_WIDTH = 0.004  # ...by this share of the picture's width.
IDLE_SECONDS = 0.25  # A resting arm sways by less than a pixel in this time, so it is drawn no more often.

Resting = tuple[Card, Spot]
Drawn = tuple[float, list[Patch]]  # A thing in the air: its height, and its shadow and parts.


class Footage(ABC):
    def __init__(self, seconds: float, size: tuple[int, int], rate: float) -> None:
        if abs(size[0] / ASPECT - size[1]) > 1:
            raise BadInput(f"the seats are placed for a 16:9 picture, which {size[0]}×{size[1]} is not")
        if not 1 <= rate <= FASTEST:
            raise BadInput(f"a film has 1 to {FASTEST} frames a second, not {rate:g}")
        self.seconds, self.size, self.rate = seconds, size, rate

    @abstractmethod
    def frame(self, t: float) -> Frame: ...

    def frames(self, start: float = 0.0, end: float | None = None) -> Iterator[Frame]:
        end = self.seconds if end is None else min(end, self.seconds)
        for index in range(ceil(max(start, 0) * self.rate), ceil(end * self.rate)):
            yield self.frame(index / self.rate)


class Film(Footage):
    def __init__(
        self,
        stage: Stage,
        deck: Deck,
        seed: int,
        seconds: float,
        size: tuple[int, int] = SIZE,
        rate: float = RATE,
    ) -> None:
        super().__init__(seconds, size, rate)
        self._stage = stage
        self._light = Lighting(stage, seed, size, rate)
        self._props = Props(deck, OVERSAMPLE * size[0] / stage.camera.view, self._light.tint)
        self._top = self._lit(surfaces.table_top(seed))
        self._aim(stage.camera)

    def frame(self, t: float) -> Frame:
        self._follow_camera(t)
        picture = self._table(t)
        if patches := [*self._in_the_air(t), *self._heads(t)]:
            np.copyto(self._canvas, picture)
            picture = self._canvas
            for patch in patches:
                patch.paint(picture)
        return Frame(t, self._light.expose(shaken(picture, t, self._stage.shakes), t))

    def quads(self, t: float) -> list[tuple[str, Quad]]:
        """For measuring: the name and true corners of each card that lies on the table, the lowest first."""
        return [(it.card.name, self.quad(it, t)) for it in self._stage.lying_at(t) if it.reported]

    def quad(self, lying: Lying, t: float) -> Quad:
        camera, spot = self._stage.camera_at(t), lying.at(t)
        corners = [(a * CARD_LENGTH / 2, b * CARD_WIDTH / 2) for a, b in ((1, -1), (1, 1), (-1, 1), (-1, -1))]
        quad = [camera.project(*spot.moved(*corner)[:2]) for corner in corners]
        return np.asarray(np.array(quad) * self.size, np.float32)

    def hidden(self, t: float, quad: Quad) -> float:
        """For measuring: the share of a quad that arms, and cards in the air, hide."""
        self._follow_camera(t)
        clear, inside = np.full_like(self._bare, 255), np.zeros(self.size[::-1], np.uint8)
        for patch in self._in_the_air(t):
            if patch.colour is not None:
                patch._replace(colour=None).paint(clear)
        cv2.fillConvexPoly(inside, quad.round().astype(np.int32), (1,))
        return 1 - cv2.mean(clear, inside)[0] / 255

    def _follow_camera(self, t: float) -> None:
        if (camera := self._stage.camera_at(t)) is not self._camera:
            self._aim(camera)

    def _lit(self, top: Picture) -> Picture:
        height, width = top.shape[:2]
        xs, ys = (np.linspace(-0.5, 0.5, 16) * extent / surfaces.SCALE for extent in (width, height))
        light = np.array([[self._light.at(x, y) for x in xs] for y in ys])[..., None] * self._light.tint
        gains = cv2.resize((light * 200).astype(np.uint8), (width, height))
        return cv2.multiply(top, gains, scale=1 / 200)

    def _aim(self, camera: Camera) -> None:
        self._camera, self._lens = camera, camera.in_pixels(self.size)
        height, width = self._top.shape[:2]
        step = 1 / surfaces.SCALE
        plane = np.array([[step, 0, -step * width / 2], [0, step, -step * height / 2], [0, 0, 0], [0, 0, 1]])
        self._bare = cv2.warpPerspective(
            self._top, self._lens @ plane, self.size, borderMode=cv2.BORDER_REFLECT
        )
        self._patches: dict[Resting, Patch | None] = {}
        self._resting: list[Resting] = []
        self._laid, self._canvas = self._bare.copy(), self._bare.copy()
        self._drawn_arms: dict[Arm, tuple[float, Drawn]] = {}

    def _table(self, t: float) -> Picture:
        """The table with its resting cards. It is painted again only when they change."""
        lying = self._stage.lying_at(t)
        above = [0] * PILE_DEPTH + [each.track for each in reversed(lying)]
        shown = [each for each, track in zip(reversed(lying), above, strict=False) if each.track != track]
        resting = [(each.card, each.at(t)) for each in reversed(shown)]
        if resting == self._resting:
            return self._laid
        if resting[: len(self._resting)] != self._resting:
            self._laid, self._resting = self._bare.copy(), []
        self._patches = {
            key: self._patches[key]
            if key in self._patches
            else self._project(Placed(self._props.card(key[0]), key[1]))
            for key in resting
        }
        for key in resting[len(self._resting) :]:
            if patch := self._patches[key]:
                patch.paint(self._laid)
        self._resting = resting
        return self._laid

    def _project(self, placed: Placed) -> Patch | None:
        return project(placed, self._lens, self.size, self._light.at(placed.spot.x, placed.spot.y))

    def _in_the_air(self, t: float) -> list[Patch]:
        """Each arm with its cards, and each flying card, the lowest first."""
        stage = self._stage
        drawn = [self._drawn_arm(arm, t) for arm in stage.arms if not arm.away(t)]
        drawn += [self._drawn([self._flying(card, t)]) for card in stage.thrown if card.start <= t < card.end]
        return [patch for _, patches in sorted(drawn, key=lambda each: each[0]) for patch in patches]

    def _drawn(self, group: list[Placed]) -> Drawn:
        shade = shadow(group, self._lens @ self._light.fall, self.size, self._light.shadow)
        return group[-1].z, [patch for patch in (shade, *map(self._project, group)) if patch]

    def _drawn_arm(self, arm: Arm, t: float) -> Drawn:
        if arm.idle and (stopped := arm.last_stop(t)) <= t:
            t = max(t - t % IDLE_SECONDS, stopped)
        elif arm.at_rest(t) and arm.last_stop(t) < t - t % IDLE_SECONDS:
            t -= t % IDLE_SECONDS
        if arm not in self._drawn_arms or self._drawn_arms[arm][0] != t:
            self._drawn_arms[arm] = t, self._drawn(self._arm(arm, t))
        return self._drawn_arms[arm][1]

    def _arm(self, arm: Arm, t: float) -> list[Placed]:
        look = self._stage.players[arm.seat].look
        before, after = (arm.pose(t + half * self._light.shutter) for half in (-0.5, 0.5))
        tips = arm.hand(before).towards(arm.hand(after)._replace(angle=arm.hand(before).angle), 0.5)
        z = (before.z + after.z) / 2
        way = Spot(after.x, after.y).seen_from(Spot(before.x, before.y, tips.angle))
        wrist = tips.moved(-WRIST_TO_PINCH * look.size)
        forearm = wrist._replace(angle=arm.bearing(tips.x, tips.y))
        mirror = -1.0 if arm.left else 1.0
        held = [each for each in self._stage.held if each.arm is arm and each.start <= t < each.end]
        return [
            *(self._held(each, t, tips, z, way) for each in held),
            Placed(self._props.arm(look).smeared(way.x, way.y), forearm, z + 2, -FOREARM_SLOPE, mirror),
            Placed(self._props.hand(look, after.curl).smeared(way.x, way.y), wrist, z + 2, -0.1, mirror),
        ]

    def _held(self, held: Held, t: float, tips: Spot, z: float, way: Spot) -> Placed:
        share = (t - held.start) / (held.end - held.start)
        grip = held.grips[0].towards(held.grips[1], smooth(share))
        card, breadth = held.shows[0], 1.0
        if held.shows[0] != held.shows[1]:
            turning = min(0.35, 0.7 * (held.end - held.start))  # Seconds, just before it is put down.
            turned = cos(pi * smooth(min(max((t - held.end + 0.06) / turning + 1, 0), 1)))
            card, breadth = held.shows[turned < 0], max(abs(turned), 0.06)
        smear = way.seen_from(Spot(0, 0, grip.angle))
        return Placed(self._props.card(card).smeared(smear.x, smear.y), tips.moved(*grip), z, 0.0, breadth)

    def _flying(self, thrown: Thrown, t: float) -> Placed:
        def at(moment: float) -> Spot:
            share = min((moment - thrown.start) / (thrown.end - thrown.start), 1)
            return thrown.source.towards(thrown.target, coasting(share))

        way = at(t + self._light.shutter).seen_from(at(t))
        z = thrown.z * ((thrown.end - t) / (thrown.end - thrown.start)) ** 2
        return Placed(self._props.card(thrown.card).smeared(way.x, way.y), at(t), z)

    def _heads(self, t: float) -> Iterator[Patch]:
        """Someone leans in between the lamp and the table, and stays out of the picture."""
        for seat, start, end in self._stage.leans:
            if start < t < end:
                spot = self._stage.players[seat].edge.moved(
                    LEAN * (2 * sin(pi * (t - start) / (end - start)) - 1)
                )
                if shade := shadow(
                    [Placed(self._props.head(), spot)], self._lens, self.size, self._light.shadow
                ):
                    yield shade


def shaken(picture: Picture, t: float, shakes: Sequence[float]) -> Picture:
    for start in shakes:
        if 0 < (since := t - start) < SHAKE_SECONDS:
            swing = exp(-5 * since / SHAKE_SECONDS) * sin(2 * pi * SHAKE_HERTZ * since)
            pixels = SHAKE_WIDTH * picture.shape[1] * swing
            shift = np.array([[1, 0, 0.4 * pixels], [0, 1, pixels]])
            return cv2.warpAffine(picture, shift, picture.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    return picture
