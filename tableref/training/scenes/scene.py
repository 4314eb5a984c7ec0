"""A scene: cards, clutter and arms on a table, through a camera, with the truth about each card."""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from tableref.training.scenes import camera, faces, paint
from tableref.training.scenes.clutter import Thing, invent_arm, invent_thing
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.layouts import Pose, lay_out
from tableref.training.scenes.material import Material
from tableref.training.scenes.tables import SIDE, invent_table, surface
from vision.geometry import card_size, frame_of, project
from vision.types import Picture, Quad

SIZE = 256
LEAST_SHOWN = 0.22  # With less of it in view, nobody could tell where a card's corners are.
FACES_IN_A_DECK = 6
SHAPES = {"oblong": 0.85, "square": 0.1, "round": 0.05}  # Shares of the decks.
UNIT = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)], np.float32)


@dataclass(frozen=True)
class Scene:
    picture: Picture
    quads: list[Quad]  # The whole outline of each card that shows enough, bottom card first.
    shown: list[float]
    decoys: list[Quad]  # The outlines of the other things.
    faces: list[Picture] = field(default_factory=list)  # The picture that was laid at each quad.
    discs: bool = False  # The cards are round, and each quad is one of the squares around its card.


@dataclass(frozen=True)
class Printing:
    """One deck's pictures, with alpha."""

    faces: list[Picture]
    backs: list[Picture]
    shape: str  # One of `SHAPES`.


class Stage:
    """A picture in the making: a table seen through a homography, on which things are laid."""

    def __init__(self, dice: Dice, table: Picture, card_length: float) -> None:
        self.dice = dice
        tilt = math.radians(
            dice.choices((dice.uniform(0, 25), dice.uniform(25, 55), dice.uniform(55, 70)), (10, 7, 3))[0]
        )
        distance = max(dice.scale(0.9, 4) * SIZE / card_length, 2.2)
        self.squeeze = math.cos(tilt)
        lens = np.array([[1, 0, 0], [0, self.squeeze, 0], [0, -math.sin(tilt) / distance, 1]])
        roll = dice.gauss(0, 0.1) if dice.chance(0.7) else dice.uniform(0, math.tau)
        self.view = similarity((SIZE / 2, SIZE / 2, roll), card_length) @ lens
        self.nearest = 0.6 * distance / max(math.sin(tilt), 1e-3)
        spread = similarity(
            (0, 0, dice.choice((0, dice.uniform(0, 7)))), dice.uniform(0.9, 1.6) / card_length
        )
        cloth = self.view @ spread @ similarity((-SIDE / 2, -SIDE / 2, 0), 1)
        self.picture = cv2.warpPerspective(table, cloth, (SIZE, SIZE), borderMode=cv2.BORDER_REFLECT)
        self.owners = np.zeros((SIZE, SIZE), np.uint8)
        self.sun = (dice.uniform(-1, 1), dice.uniform(-1, 1))
        self.shade = dice.uniform(0.1, 0.55) if dice.chance(0.92) else 0

    def outline(self, pose: Pose, width: float, length: float) -> Quad | None:
        """None for what is outside the picture, or so near or far that the lens would smear it."""
        on_table = project(similarity(pose, 1), UNIT * np.array((width, length), np.float32))
        if np.abs(on_table[:, 1]).max() > self.nearest * 1.4 or on_table[:, 1].max() > self.nearest:
            return None
        quad = project(self.view, on_table)
        return quad if (quad.max(axis=0) > 0).all() and (quad.min(axis=0) < SIZE).all() else None

    def lay(self, thing: Picture, quad: Quad, lift: float, owner: int = 0, gain: float = 1) -> None:
        """Draws a picture with alpha, and its shadow `lift` pixels long."""
        margin = 2 + int(2 * lift)
        x0, y0 = np.maximum(quad.min(axis=0).astype(int) - margin, 0)
        x1, y1 = np.minimum(quad.max(axis=0).astype(int) + margin + 1, SIZE)
        size = (int(x1 - x0), int(y1 - y0))
        if min(size) < 1:  # A round card's square may turn out of the picture.
            return
        width, length = math.dist(quad[0], quad[1]), math.dist(quad[1], quad[2])
        thing = paint.resized(thing, min(width * 1.2, thing.shape[1]), min(length * 1.2, thing.shape[0]))
        corners = frame_of(thing.shape[1], thing.shape[0])
        warp = cv2.getPerspectiveTransform(corners, (quad - (x0, y0)).astype(np.float32))
        rimmed = cv2.copyMakeBorder(thing, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
        rimmed[[0, -1], :, 3] = rimmed[:, [0, -1], 3] = 0
        laid = cv2.warpPerspective(rimmed, warp @ similarity((-1, -1, 0), 1), size)
        alpha = cv2.extractChannel(laid, 3)
        slide = np.array([[1, 0, self.sun[0] * lift], [0, 1, self.sun[1] * lift]])
        soft = 3 + 2 * int(lift / 1.5)
        shadow = cv2.blur(cv2.warpAffine(alpha, slide, size), (soft, soft))
        under = self.picture[y0:y1, x0:x1]
        dark = cv2.multiply(under, cv2.cvtColor(shadow, cv2.COLOR_GRAY2BGR), scale=self.shade / 255)
        under[:] = cv2.subtract(under, dark)
        paint.blend(
            under, cv2.convertScaleAbs(cv2.cvtColor(laid, cv2.COLOR_BGRA2BGR), None, gain), alpha, 0, 0
        )
        self.owners[y0:y1, x0:x1][alpha > 127] = owner

    def drop(self, thing: Thing, pose: Pose, lift: float) -> Quad | None:
        picture, length = thing
        quad = self.outline(pose, length * picture.shape[1] / picture.shape[0], length)
        if quad is not None:
            self.lay(picture, quad, lift)
        return quad


class Scenes:
    """Makes scenes without end. Its stock of decks, tables and clutter is renewed as it goes."""

    def __init__(self, material: Material, seed: int, stock: int = 200) -> None:
        self.material, self.dice = material, Dice(seed)
        self.decks = [self.new_deck() for _ in range(stock)]
        self.tables = [invent_table(self.dice, material) for _ in range(stock)]
        self.things = [invent_thing(self.dice, material) for _ in range(stock)]
        self.arms = [invent_arm(self.dice, material) for _ in range(stock // 4 + 1)]

    def new_deck(self) -> Printing:
        dice = self.dice
        shape = dice.choices(list(SHAPES), list(SHAPES.values()))[0]
        mask = paint.rounded(faces.WIDTH, faces.HEIGHT, dice.choice((0, 4, 6, 7, 8, 9, 13)))
        printed = faces.invent_deck(dice, self.material, FACES_IN_A_DECK)
        if shape == "round":
            mask = paint.resized(paint.rounded(faces.HEIGHT, faces.HEIGHT, faces.HEIGHT), *mask.shape[::-1])
        if shape != "oblong" and dice.chance(0.75):
            style = dice.choice((faces.signs, faces.signs, faces.pictured))
            seed = dice.random()
            printed = [style(Dice(seed), (place,), self.material) for place in range(FACES_IN_A_DECK)]
        sleeve = dice.choice([dice.ink(), dice.colour()]) if dice.chance(0.1) else None
        deck = []
        for face in [*printed, faces.backs(dice, (0,), self.material)]:
            if sleeve is not None:
                face = cv2.copyMakeBorder(face, 6, 3, 3, 3, cv2.BORDER_CONSTANT, value=sleeve)
                face = cv2.convertScaleAbs(paint.resized(face, faces.WIDTH, faces.HEIGHT), None, 0.9, 18)
            deck.append(np.dstack([face, mask]))
        return Printing(deck[:-1], deck[-1:], shape)

    def renew(self) -> None:
        dice = self.dice
        if dice.chance(0.1):
            self.decks[dice.randrange(len(self.decks))] = self.new_deck()
            self.arms[dice.randrange(len(self.arms))] = invent_arm(dice, self.material)
        if dice.chance(0.25):
            self.tables[dice.randrange(len(self.tables))] = invent_table(dice, self.material)
            self.things[dice.randrange(len(self.things))] = invent_thing(dice, self.material)

    def make(self) -> Scene:
        self.renew()
        dice = self.dice
        length = (
            dice.scale(40, 115)
            if dice.chance(0.85)
            else dice.choice((dice.scale(28, 40), dice.scale(115, 240)))
        )
        stage = Stage(dice, dice.choice(self.tables), length)
        deck = dice.choice(self.decks)
        reach, width = SIZE / 2 / length, dice.uniform(0.58, 0.78) if deck.shape == "oblong" else 1

        def anywhere() -> Pose:
            return (
                dice.uniform(-reach, reach),
                dice.uniform(-reach, reach) / stage.squeeze,
                dice.uniform(0, 7),
            )

        things = [dice.choice(self.things) for _ in range(dice.choice((0, 0, 1, 2, 3, 6)))]
        decoys = [stage.drop(thing, anywhere(), length * dice.uniform(0.01, 0.06)) for thing in things]
        if dice.chance(0.08):  # A folder or a mat under the cards, which from afar is much like one.
            mat = cv2.cvtColor(
                surface(dice, self.material)[:160, : dice.randint(105, 130)], cv2.COLOR_BGR2BGRA
            )
            pose = (0, 0, dice.randrange(2) * math.pi / 2 + dice.gauss(0, 0.1))
            decoys.append(stage.drop((mat, max(2.4, reach * dice.uniform(1.2, 2))), pose, length * 0.03))
            reach *= 0.55
        others = [other for other in self.decks if other.shape == deck.shape]
        mixed, face_down = dice.choice((0, 0, 0.3)), dice.choice((0, 0, 0, 0, 0.25, 0.8))
        poses = lay_out(dice, reach, width)
        if poses and dice.chance(0.07):  # A tile or a coaster under one card, which is much like its border.
            x, y, turn = dice.choice(poses)
            tile = cv2.cvtColor(
                surface(dice, self.material)[:128, : dice.randint(90, 128)], cv2.COLOR_BGR2BGRA
            )
            under = (x + dice.gauss(0, 0.1), y + dice.gauss(0, 0.1), turn + dice.gauss(0, 0.5))
            decoys.append(stage.drop((tile, dice.uniform(1.5, 2.3)), under, length * 0.01))
        if deck.shape == "round":  # Its square is labelled upright, however its face is turned.
            poses = [(x, y, 0) for x, y, _turn in poses]
        quads = [quad for pose in poses if (quad := stage.outline(pose, width, 1)) is not None]
        laid = []
        for number, quad in enumerate(quads, 1):
            its = dice.choice(others) if dice.chance(mixed) else deck
            laid.append(face := dice.choice(its.backs if dice.chance(face_down) else its.faces))
            if deck.shape == "round":
                quad = spun(quad, dice.uniform(0, math.tau))
            stage.lay(face, quad, length * dice.scale(0.004, 0.025), number, dice.uniform(0.93, 1.03))
        for _ in range(dice.choice((0, 0, 0, 2, 5)) if poses else 0):  # Chips and dice end up on cards.
            x, y, _turn = dice.choice(poses)
            if (thing := dice.choice(self.things))[1] < 0.55:
                stage.drop(
                    thing, (x + dice.gauss(0, 0.3), y + dice.gauss(0, 0.3), dice.random()), length * 0.02
                )
        if poses and dice.chance(0.04):  # A cable, or a strap, does not cut a card in two.
            x, y, _turn = dice.choice(poses)
            cable = np.dstack([paint.plain(4, 240, dice.ink()), np.full((240, 4), 255, np.uint8)])
            stage.drop((cable, dice.uniform(2, 5)), (x + dice.gauss(0, 0.2), y, dice.uniform(0, 7)), 1)
        for _ in range(dice.choice((0, 0, 0, 0, 0, 1, 1, 2))):
            arm, (x, y, turn) = dice.choice(self.arms), anywhere()
            back = arm[1] * 0.38
            stage.drop(
                arm,
                (x - back * math.sin(turn), y + back * math.cos(turn), turn),
                length * dice.uniform(0.02, 0.15),
            )
        areas = np.bincount(stage.owners.ravel(), minlength=len(quads) + 1)[1:]
        filled = math.pi / 4 if deck.shape == "round" else 0.99
        shown = [
            min(1.0, area / filled / cv2.contourArea(quad)) for area, quad in zip(areas, quads, strict=True)
        ]
        kept = [i for i, quad in enumerate(quads) if shown[i] >= LEAST_SHOWN and card_size(quad)[0] > 5]
        picture = stage.picture
        if dice.chance(0.93):  # The rest are as clean as a scan or a screenshot.
            picture = camera.filmed(dice, camera.lit(dice, picture), blur=max(0.7, length / 65))
        return Scene(
            picture,
            [quads[i] for i in kept],
            [shown[i] for i in kept],
            [decoy for decoy in decoys if decoy is not None],
            [laid[i] for i in kept],
            deck.shape == "round",
        )


def spun(quad: Quad, turn: float) -> Quad:
    """Another square around the same round card."""
    return project(cv2.getPerspectiveTransform(UNIT, quad) @ similarity((0, 0, turn), 1), UNIT)


def similarity(pose: Pose, scale: float) -> Picture:
    cos, sin = scale * math.cos(pose[2]), scale * math.sin(pose[2])
    return np.array([[cos, -sin, pose[0]], [sin, cos, pose[1]], [0, 0, 1]])
