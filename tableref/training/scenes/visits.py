"""Pairs of small pictures for the masker: a table at rest, and the same with arms and shadows over it."""

from dataclasses import dataclass

import cv2
import numpy as np

from tableref.training.scenes import paint
from tableref.training.scenes.camera import NOISE
from tableref.training.scenes.clutter import invent_arm, invent_thing
from tableref.training.scenes.dice import Colour, Dice, hue_colour
from tableref.training.scenes.faces import invent_deck
from tableref.training.scenes.material import Material
from tableref.training.scenes.tables import SIDE, invent_table
from vision.types import Picture

VIEW = 64  # Pixels each way.
DRAWN = 2 * VIEW
CARD_WIDTHS = (18, 60)  # Drawn pixels: from a whole table in view to one row of cards.
ARM_WIDTHS = 7.5  # An arm's picture is this many card widths long.


@dataclass(frozen=True, slots=True)
class Visit:
    now: Picture
    rest: Picture
    masks: Picture  # 2 × VIEW / 2 × VIEW / 2, 0 to 255: what has come or gone, and what is an arm.


class Visits:
    def __init__(self, material: Material, seed: int, stock: int) -> None:
        dice = self.dice = Dice(seed)
        self._tables = [invent_table(dice, material) for _ in range(stock)]
        self._cards = [
            np.dstack([paint.resized(face, 44, 62), paint.rounded(44, 62, 3)])
            for _ in range(stock // 2 + 1)
            for face in invent_deck(dice, material, 2)
        ]
        self._things = [invent_thing(dice, material) for _ in range(stock // 4 + 1)]
        self._arms = [
            invent_arm(dice, material)[0] if dice.chance(0.25) else shaded_arm(dice, material)
            for _ in range(2 * stock)
        ]

    def make(self) -> Visit:
        dice = self.dice
        card = dice.uniform(*CARD_WIDTHS) if dice.chance(0.3) else dice.scale(CARD_WIDTHS[0], 42)
        rest = self._table()
        spots = [self._anywhere() for _ in range(3)]
        for spot in spots[: dice.randint(0, 3)]:
            _lay(rest, self._card(spot, card))
        now, things, arms = rest.copy(), *np.zeros((2, DRAWN, DRAWN), np.uint8)
        for picture, share in ((rest, 0.2), (now, 0.35)):
            while dice.chance(share):
                x, y = dice.choice(spots)
                layer = self._card((x + dice.gauss(0, card / 4), y + dice.gauss(0, card / 4)), card)
                things |= _lay(picture, layer)
        if dice.chance(0.3):  # An arm that was taken for the table, and has gone.
            self._reach(rest, things, arms.copy(), card)
        for _ in range(dice.choice((0, 0, 1, 1, 1, 1, 2, 3))):
            self._reach(now, things, arms, card)
        for picture, share in ((rest, 0.1), (now, 0.35)):
            if dice.chance(share):  # Somebody leans in between the lamp and the table.
                edge = (dice.cloud(32, 32, (3, 3)) + dice.uniform(-0.3, 0.5)) * dice.scale(300, 5000)
                self._darken(picture, np.clip(edge, 0, 255).astype(np.uint8))
        masks = [cv2.resize(mask, (VIEW // 2,) * 2, interpolation=cv2.INTER_AREA) for mask in (things, arms)]
        return Visit(*self._filmed(now, rest), np.stack(masks))

    def _anywhere(self) -> tuple[float, float]:
        return self.dice.uniform(0, DRAWN), self.dice.uniform(0, DRAWN)

    def _table(self) -> Picture:
        dice = self.dice
        side = round(dice.scale(70, SIDE))
        x, y = dice.randint(0, SIDE - side), dice.randint(0, SIDE - side)
        table = cv2.resize(dice.choice(self._tables)[y : y + side, x : x + side], (DRAWN, DRAWN))
        if dice.chance(0.3):  # Most real tables are plainer than those that try the detector.
            share = dice.uniform(0, 0.4)
            table = cv2.addWeighted(table, share, paint.plain(DRAWN, DRAWN, _mean(table)), 1 - share, 0)
        return cv2.transpose(table) if dice.chance(0.5) else table

    def _card(self, spot: tuple[float, float], card: float) -> Picture:
        """Now and then it is some other thing."""
        dice = self.dice
        sprite, length = dice.choice(self._things) if dice.chance(0.12) else (dice.choice(self._cards), 1)
        middle = (sprite.shape[1] / 2, sprite.shape[0] / 2)
        return _placed(sprite, middle, spot, dice.uniform(0, 360), 1.4 * card * length / len(sprite))

    def _reach(self, picture: Picture, things: Picture, arms: Picture, card: float) -> None:
        dice = self.dice
        sprite, spot, turn = dice.choice(self._arms), self._anywhere(), dice.uniform(0, 360)
        along = len(sprite) * dice.choice((0.05, 0.1, 0.2, dice.uniform(0, 0.7), dice.uniform(0.4, 0.8)))
        scale = ARM_WIDTHS * card * dice.uniform(0.75, 1.25) / len(sprite)
        arm = _placed(sprite, (sprite.shape[1] / 2, along), spot, turn, scale)
        if dice.chance(0.3):  # Skin or a sleeve of the table's own hue.
            own = np.array(cv2.mean(arm, cv2.extractChannel(arm, 3))[:3]) + 1
            gains = np.array(_mean(picture)) / own * dice.scale(0.55, 1.6) * dice.numbers().normal(1, 0.05, 3)
            arm = cv2.transform(arm, np.diag([*gains, 1]))
        layers = [arm]
        if dice.chance(0.45):
            ahead = (along - dice.uniform(-0.03, 0.08) * len(sprite)) * scale
            x, y = spot[0] - ahead * np.sin(np.radians(turn)), spot[1] - ahead * np.cos(np.radians(turn))
            layers.insert(0, self._card((x, y), card))
        if dice.chance(0.3):
            smear = (dice.randint(1, round(card / 2)), dice.randint(1, round(card / 2)))
            layers = [cv2.blur(layer, smear) for layer in layers]
        outline = np.max([layer[::2, ::2, 3] for layer in layers], axis=0)
        for _ in range(dice.choice((0, 1, 1, 1, 1, 2))):
            fall = np.eye(2, 3)
            fall[:, 2] = dice.numbers().normal(0, card * dice.choice((0.1, 0.3, 0.6)), 2)
            shadow = cv2.warpAffine(outline, fall, (VIEW, VIEW), borderMode=cv2.BORDER_REPLICATE)
            self._darken(picture, cv2.GaussianBlur(shadow, (0, 0), dice.scale(0.6, card / 6)))
        for layer in layers:
            cover = _lay(picture, layer)
            things |= cover
            arms[:] = arms | cover if layer is layers[-1] else arms & ~cover

    def _darken(self, picture: Picture, shadow: Picture) -> None:
        """A shadow is lit by the room and not the lamp, so it has a tint of its own."""
        dice = self.dice
        left, warmth = dice.uniform(0.22, 0.9), dice.gauss(0.08, 0.2) * dice.chance(0.7)
        shadow = cv2.resize(shadow, (DRAWN, DRAWN))
        lost = [cv2.convertScaleAbs(shadow, alpha=1 - left ** (1 + side * warmth)) for side in (1, 0, -1)]
        cv2.multiply(picture, cv2.bitwise_not(cv2.merge(lost)), picture, 1 / 255)

    def _filmed(self, now: Picture, rest: Picture) -> tuple[Picture, Picture]:
        """One camera takes both, but its exposure, its aim and its noise are never quite the same."""
        dice = self.dice
        if dice.chance(0.3):
            slip = np.eye(2, 3)
            slip[:, 2] = dice.numbers().normal(0, 0.45, 2)
            now = cv2.warpAffine(now, slip, (DRAWN, DRAWN), borderMode=cv2.BORDER_REPLICATE)
        cast = np.exp(np.array([-1, 0, 1]) * dice.gauss(0, 0.15) + dice.numbers().normal(0, 0.04, 3))
        exposure = (cast * (dice.uniform(0.8, 1.15) if dice.chance(0.7) else dice.uniform(0.3, 0.8)))[None]
        black, gamma, noise = dice.uniform(-22, 12), dice.scale(0.8, 1.5), dice.scale(0.01, 0.12)
        soft, blotchy = dice.chance(0.3), dice.chance(0.4)
        filmed = []
        for picture in (now, rest):
            gains = (
                exposure * dice.gauss(1, dice.choice((0.02, 0.02, 0.1))) * dice.numbers().normal(1, 0.008, 3)
            )
            curve = (np.linspace(0, 1, 256)[:, None] ** gamma * gains * 255 + black).clip(0, 255)
            small = cv2.resize(cv2.blur(picture, (3, 3)) if soft else picture, (VIEW, VIEW))
            y, x = dice.randrange(len(NOISE) - VIEW), dice.randrange(len(NOISE) - VIEW)
            side = VIEW // 3 if blotchy else VIEW  # Compression leaves blotches.
            grain = cv2.resize(NOISE[y : y + side, x : x + side], (VIEW, VIEW))
            small = cv2.LUT(small, curve.astype(np.uint8)[:, None])
            filmed.append(cv2.addWeighted(small, 1, grain, noise, -128 * noise))
        return filmed[0], filmed[1]


def shaded_arm(dice: Dice, material: Material) -> Picture:
    """A hand at the top, and its arm: anything from a flat silhouette to round, creased and photographed."""
    skin = hue_colour(dice.uniform(0.02, 0.1), dice.uniform(0.2, 0.65), dice.uniform(0.2, 0.98))
    arm = np.zeros((300, 90, 4), np.uint8)
    arm[..., :3] = skin
    wrist, elbow = dice.randint(13, 21), dice.randint(18, 36)

    def limb(colour: Colour, top: int, spare: int) -> None:
        half = wrist + (elbow - wrist) * top // 300 + spare
        corners = [(45 - half, top), (45 + half, top), (45 + elbow + spare, 300), (45 - elbow - spare, 300)]
        cv2.fillConvexPoly(arm, np.array(corners), (*colour, 255))

    limb(skin, 75, 0)
    if material.hands and dice.chance(0.25):
        hand = paint.resized(dice.choice(material.hands), 90, 100)
        solid = hand[..., 3] > 128
        arm[:100][solid, :3] = (hand[solid, :3] * (np.array(skin) / hand[solid, :3].mean(axis=0))).clip(
            0, 255
        )
        arm[:100][solid, 3] = 255
    else:
        _draw_hand(dice, arm, skin)
    if dice.chance(0.7):
        cuff, cloth = (
            dice.randint(95, 180),
            dice.choice([dice.colour(), dice.colour(), dice.ink(), dice.paper()]),
        )
        limb(cloth, cuff, dice.randint(0, 5))
        if dice.chance(0.35):
            arm[cuff:, :, :3] = _stripes(dice, 300 - cuff, cloth)
        elif dice.chance(0.35):
            arm[cuff:, :, :3] = paint.pattern(
                dice, 90, 300 - cuff, dice.randint(8, 30), [cloth, *dice.palette(2)]
            )
    if dice.chance(0.2):
        arm[108:118, :, :3] = dice.ink()
    if dice.chance(0.75):
        depth = np.minimum(cv2.distanceTransform(arm[..., 3].copy(), cv2.DIST_L2, 3) / dice.uniform(6, 20), 1)
        shade = 1 - dice.uniform(0.1, 0.45) * (1 - depth) ** 2
        shade *= 1 + dice.uniform(-0.4, 0.4) * np.linspace(-1, 1, 90)
        shade *= 1 + dice.uniform(0, 0.12) * dice.cloud(90, 300, (dice.randint(3, 10), dice.randint(6, 45)))
        arm[..., :3] = (arm[..., :3] * shade[..., None]).clip(0, 255)
    return arm


def _stripes(dice: Dice, length: int, cloth: Colour) -> Picture:
    """Hoops, pinstripes or a plaid. Bold ones are much like the white borders of a row of cards."""
    downs, acrosses = np.mgrid[:length, :90].astype(np.float32)
    hoops = downs + dice.gauss(0, 0.15) * acrosses + dice.gauss(0, 0.003) * (acrosses - 45) ** 2
    sleeve = paint.plain(90, length, cloth)
    for way in dice.choice(([hoops], [hoops], [hoops], [acrosses], [hoops, acrosses])):
        waves = way + dice.uniform(0, 3) * dice.cloud(90, length, (4, 12))
        band = waves / dice.scale(7, 40) % 1 < dice.uniform(0.25, 0.65)
        sleeve[band] = dice.choice([dice.paper(), dice.paper(), dice.ink(), dice.colour()])
    return sleeve


def _draw_hand(dice: Dice, arm: Picture, skin: Colour) -> None:
    """A mitten, a fist, a pinch or a flat hand with its fingers spread."""
    if dice.chance(0.2):
        cv2.ellipse(arm, (45, 55), (dice.randint(22, 32), dice.randint(30, 45)), 0, 0, 360, (*skin, 255), -1)
        return
    spread, curl, width = dice.uniform(0.9, 2.0), dice.uniform(0, 35) * dice.chance(0.5), dice.randint(8, 11)
    crease = tuple(dice.uniform(0.6, 1) * np.array(skin))
    nail = tuple(0.6 * np.array(skin) + 0.4 * np.array((200, 200, 240)) * dice.uniform(0.4, 1))
    for x, tip in ((-17, 16), (-6, 6), (5, 4), (16, 10), (23, 48)):
        knuckle, end = (45 + x, 60 + tip // 2), (45 + int(x * spread), int(tip + curl * dice.uniform(0.6, 1)))
        cv2.line(arm, knuckle, end, (*crease, 255), width + 1)
        cv2.line(arm, knuckle, end, (*skin, 255), width - 2)
        cv2.circle(arm, end, 2, (*nail, 255), -1)
    cv2.ellipse(arm, (45, 76), (dice.randint(22, 27), dice.randint(24, 30)), 0, 0, 360, (*skin, 255), -1)


def _mean(picture: Picture) -> Colour:
    blue, green, red, _ = cv2.mean(picture)
    return blue, green, red


def _placed(
    sprite: Picture, pin: tuple[float, float], spot: tuple[float, float], turn: float, scale: float
) -> Picture:
    """A layer of the whole picture, with the sprite's `pin` at the spot."""
    move = cv2.getRotationMatrix2D(pin, turn, scale)
    move[:, 2] += np.subtract(spot, pin)
    return cv2.warpAffine(sprite, move, (DRAWN, DRAWN))


def _lay(picture: Picture, layer: Picture) -> Picture:
    """Paints a layer over the picture, and gives the mask of what it hides."""
    alpha = cv2.extractChannel(layer, 3)
    paint.blend(picture, cv2.cvtColor(layer, cv2.COLOR_BGRA2BGR), alpha, 0, 0)
    return cv2.threshold(alpha, 110, 255, cv2.THRESH_BINARY)[1]
