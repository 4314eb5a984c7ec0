"""The sprites of one film, each made when it is first needed."""

from collections.abc import Callable

import cv2
import numpy as np

from tableref.simulator.limbs import CURLS, Look, arm_sprite, hand_sprite
from tableref.simulator.sprites import Sprite
from tableref.simulator.stage import BACK, CARD_LENGTH, CARD_WIDTH, FAN, MUG, Card
from tableref.simulator.surfaces import Colour
from vision.decks import Deck
from vision.types import Picture

CORNER_RADIUS = 0.35  # Centimetres.
RIM = 0.3  # Centimetres round a card in which it shades what it lies on.
INK, PAPER = 22, 236  # What a camera makes of pure black and pure white.
LENS_BLUR = 0.55  # Pixels.
FAN_DEGREES = (21, 7, -7, -21)


class Props:
    def __init__(self, deck: Deck, scale: float, tint: Colour) -> None:
        self._deck, self._scale, self._tint = deck, scale, tint
        self._made: dict[object, Sprite] = {}

    def card(self, card: Card) -> Sprite:
        return self._once(card, {MUG: self._mug, FAN: self._fan}.get(card, lambda: self._card(card)))

    def hand(self, look: Look, curl: float) -> Sprite:
        step = round(curl * (CURLS - 1))
        return self._once((look, step), lambda: hand_sprite(look, step, self._tint))

    def arm(self, look: Look) -> Sprite:
        return self._once(look, lambda: arm_sprite(look, self._tint))

    def head(self) -> Sprite:
        """Only its shadow is ever seen."""
        return self._once("head", _head)

    def _once(self, key: object, make: Callable[[], Sprite]) -> Sprite:
        if key not in self._made:
            self._made[key] = make()
        return self._made[key]

    def _card(self, card: Card) -> Sprite:
        faces = self._deck.faces_of(card.name)
        face = faces[card.face % len(faces)].picture() if faces else plain_back()
        if face.shape[0] > face.shape[1]:
            face = cv2.rotate(face, cv2.ROTATE_90_CLOCKWISE)  # Its top is the way that it points.
        length, width, rim = (round(cm * self._scale) for cm in (CARD_LENGTH, CARD_WIDTH, RIM))
        face = cv2.resize(face, (length, width), interpolation=cv2.INTER_AREA)
        face = cv2.copyMakeBorder(face, rim, rim, rim, rim, cv2.BORDER_REPLICATE).astype(np.float32)
        colour = (INK + cv2.GaussianBlur(face, (3, 3), LENS_BLUR) * ((PAPER - INK) / 255)) * self._tint
        middle = ((face.shape[1] - 1) / 2, (face.shape[0] - 1) / 2)
        y, x = np.indices(face.shape[:2], np.float32)
        radius = CORNER_RADIUS * self._scale
        past = (np.abs(x - middle[0]) - length / 2 + radius, np.abs(y - middle[1]) - width / 2 + radius)
        outside = np.hypot(np.maximum(past[0], 0), np.maximum(past[1], 0)) - radius
        paper = np.clip(0.5 - outside, 0, 1)
        alpha = np.maximum(paper, 0.36 * np.clip(1 - outside / rim, 0, 1) ** 2)
        return Sprite.of(colour * (paper / np.maximum(alpha, 1e-3))[..., None], alpha, self._scale, middle)

    def _fan(self) -> Sprite:
        """Its origin is where the cards are pinched together."""
        back, size = self.card(BACK), (round(12.5 * self._scale), round(15 * self._scale))
        pinch = (2.5 * self._scale, size[1] / 2)
        foot = np.array(back.origin) - (4 * self._scale, 0)
        fan = np.zeros((size[1], size[0], 4), np.float32)
        for degrees in FAN_DEGREES:
            turn = cv2.getRotationMatrix2D(foot.tolist(), degrees, 1.0)
            turn[:, 2] += pinch - foot
            card = cv2.warpAffine(back.pixels, turn, size)
            fan += card - fan * (card[..., 3:] / 255)
        return Sprite(fan.astype(np.uint8), self._scale, pinch)

    def _mug(self) -> Sprite:
        half = round(7 * self._scale)
        y, x = (np.indices((2 * half, 2 * half), np.float32) - half) / self._scale
        out = np.hypot(x, y)
        handle = (np.abs(x) < 0.6) & (y > 0) & (y < 6.6)
        colour = np.where((out < 3.4)[..., None], (28, 48, 78), (226, 230, 232)) * (1 - 0.015 * x)[..., None]
        colour[(out > 3.4) & (out < 3.8)] *= 0.78
        alpha = cv2.GaussianBlur(((out < 4.3) | handle).astype(np.float32), (3, 3), 0)
        return Sprite.of(colour * self._tint, alpha, self._scale, (half, half))


def plain_back() -> Picture:
    """For a deck whose back was not taught."""
    lattice = np.indices((24, 16)).sum(axis=0) % 2
    field = np.where(lattice[..., None], (150, 70, 40), (180, 110, 70)).astype(np.uint8)
    bordered = cv2.copyMakeBorder(field, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=(255, 255, 255))
    return cv2.resize(bordered, None, fx=12, fy=12, interpolation=cv2.INTER_NEAREST)


def _head() -> Sprite:
    y, x = np.indices((40, 60), np.float32) - np.array([20, 44], np.float32)[:, None, None]
    alpha = np.clip((15 - np.hypot(np.where(x > 0, x, x / 3), y)) / 7, 0, 1)
    return Sprite.of(np.zeros((40, 60, 3)), alpha, 1.0, (44, 20))
