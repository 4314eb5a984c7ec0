"""Pictures of hands and forearms, shaded from a relief of rounded bones."""

from dataclasses import dataclass
from functools import cache
from math import cos, radians, sin
from random import Random

import cv2
import numpy as np

from tableref.simulator.sprites import Sprite
from tableref.simulator.surfaces import Colour, mottle
from vision.types import Picture

Joint = tuple[float, float, float, float]  # x from the wrist, y, height and radius, in centimetres.

WRIST_TO_PINCH = 14.2  # Centimetres.
WRIST_RADIUS = 2.75
CURLS = 6  # Pictures of a hand, from flat to pinching.
HAND_SCALE = 10.0  # Pixels to the centimetre.
ARM_SCALE = 6.0

SKINS: tuple[Colour, ...] = (
    (190, 205, 242), (165, 188, 234), (140, 172, 222), (118, 156, 205),
    (94, 132, 184), (72, 106, 156), (54, 78, 120), (42, 56, 86),
)  # fmt: skip
CLOTHS: tuple[Colour, ...] = (
    (30, 28, 28), (228, 230, 232), (128, 126, 124), (96, 52, 28), (160, 116, 72), (44, 40, 160),
    (62, 92, 48), (60, 168, 214), (150, 180, 200), (110, 58, 96), (170, 150, 226), (48, 68, 104),
)  # fmt: skip

# Each finger's knuckle (x, y), length, radius, degrees of spread when flat, and each bone's dip in a pinch.
FINGERS = (
    (9.0, -2.75, 8.0, 1.04, -8, (15, 42, 55)),
    (9.4, -0.8, 8.7, 1.06, -1, (18, 52, 68)),
    (9.0, 1.1, 8.1, 1.0, 6, (26, 66, 92)),
    (8.2, 2.8, 6.5, 0.9, 16, (30, 72, 100)),
)
BONE_SHARES = (0.48, 0.3, 0.22)
THUMB_FLAT = (
    (1.8, -1.3, 0.0, 1.9),
    (5.3, -4.4, -0.4, 1.35),
    (8.0, -6.0, -0.7, 1.12),
    (10.2, -7.2, -0.9, 0.95),
)
THUMB_PINCH = (
    (1.8, -1.3, 0.0, 1.9),
    (6.0, -4.2, -0.6, 1.35),
    (9.4, -4.9, -1.4, 1.12),
    (12.2, -4.3, -2.2, 0.95),
)


@dataclass(frozen=True, slots=True)
class Look:
    """What one player's arms look like."""

    skin: Colour
    cloth: Colour
    stripes: Colour | None
    cuff: float  # Centimetres of bare arm above the wrist.
    watch: bool
    size: float  # Against an average adult.
    seed: int

    @classmethod
    def chosen(cls, random: Random) -> "Look":
        cloth, other = random.sample(CLOTHS, 2)
        return cls(
            skin=random.choice(SKINS),
            cloth=cloth,
            stripes=other if random.random() < 0.25 else None,
            cuff=random.choice((2.5, 3.0, 4.0, 11.0, 16.0, 34.0)),
            watch=random.random() < 0.3,
            size=random.uniform(0.88, 1.03),
            seed=random.getrandbits(32),
        )


def hand_sprite(look: Look, curl: int, tint: Colour) -> Sprite:
    """A right hand, its wrist on the origin."""
    shade, flush, nails, alpha, origin = _hand_relief(curl)
    colour = _skin(look, shade, flush)
    nail = 0.55 * np.array(look.skin) + 0.45 * np.array((190, 190, 235))
    colour += (nail * shade[..., None] - colour) * nails[..., None]
    return Sprite.of(colour * tint, alpha, HAND_SCALE / look.size, origin)


def arm_sprite(look: Look, tint: Colour) -> Sprite:
    """An arm up to the shoulder, its wrist on the origin."""
    noise = np.random.default_rng(look.seed)
    x, y, origin = _grid((-66, 2.5), (-6.5, 6.5), ARM_SCALE)
    bare = np.interp(-x, (-2.5, -1, 0, 3, 10, 19, 27, 40), (0.5, 2.5, WRIST_RADIUS, 2.75, 3.4, 4.2, 4.1, 4.7))
    sleeved = np.clip((-x - look.cuff) * ARM_SCALE, 0, 1)
    folds = mottle(noise, x.shape, (22, 8)) + 0.4 * mottle(noise, x.shape, (12, 4))
    loose = np.clip((-x - look.cuff - 2) / 3, 0, 1)  # The cuff itself fits closely.
    radius = bare + sleeved * (0.3 + loose * (0.6 + 0.13 * folds))
    height = np.sqrt(np.maximum(radius**2 - y**2, 0)) * 0.75 + sleeved * loose * 0.16 * folds
    shade = _shade(height, ARM_SCALE)
    under_cuff = 1 - 0.35 * np.exp(-np.abs(x + look.cuff) / 0.5)
    colour = _skin(look, shade * under_cuff * (1 + 0.015 * mottle(noise, x.shape, (6, 9))), np.zeros_like(x))
    if look.watch:
        colour[(np.abs(x + 4) < 0.9) | (np.hypot(x + 4, y) < 1.8)] = (38, 40, 46)
        colour[np.hypot(x + 4, y) < 1.4] = (196, 200, 200)
    cloth = np.full_like(colour, look.cloth)
    if look.stripes:
        cloth[np.sin(2.0 * (x + 0.25 * height + 0.15 * folds)) > 0.3] = look.stripes
    cloth = (cloth + 10) * (shade * (1 + 0.02 * noise.standard_normal(x.shape)))[..., None]
    colour += (cloth - colour) * sleeved[..., None]
    alpha = np.clip((radius - np.abs(y)) * ARM_SCALE, 0, 1)
    return Sprite.of(colour * tint, alpha, ARM_SCALE / look.size, origin)


def _skin(look: Look, shade: Picture, flush: Picture) -> Picture:
    """Skin is redder in its shadows and over the knuckles."""
    depth = np.dstack([shade**1.25 - 0.07 * flush, shade**1.18 - 0.09 * flush, shade**0.92 - 0.02 * flush])
    sheen = 70 * np.maximum(shade - 0.93, 0)
    colour: Picture = depth * look.skin + sheen[..., None]
    return colour


def _shade(height: Picture, scale: float) -> Picture:
    soft = cv2.GaussianBlur(height.astype(np.float32), (0, 0), 0.1 * scale)
    dy, dx = np.gradient(soft, 1 / scale)
    facing = (1 - 0.28 * dy + 0.1 * dx) / np.sqrt(1 + dx * dx + dy * dy)
    shade: Picture = 0.52 + 0.46 * np.clip(facing, 0, 1.1)
    return shade


def _grid(
    xs: tuple[float, float], ys: tuple[float, float], scale: float
) -> tuple[Picture, Picture, tuple[float, float]]:
    x, y = np.meshgrid(*(np.arange(*span, 1 / scale, dtype=np.float32) for span in (xs, ys)))
    return x, y, (-xs[0] * scale, -ys[0] * scale)


def _digits(curl: float) -> list[list[Joint]]:
    """The joints of the four fingers and the thumb."""
    digits = []
    for x, y, length, radius, spread, dips in FINGERS:
        heading = radians(spread * (1 - curl) + (-7 - 2 * y) * curl)
        joints = [(x, y, 0.75, radius * 1.12)]
        for share, dip, taper in zip(BONE_SHARES, dips, (1.0, 0.9, 0.8), strict=True):
            x0, y0, z0, _ = joints[-1]
            bone, down = share * length, radians(6 + (dip - 6) * curl)
            run = bone * cos(down)
            joints.append(
                (
                    x0 + run * cos(heading),
                    y0 + run * sin(heading),
                    z0 - 0.6 * bone * sin(down),
                    radius * taper,
                )
            )
        digits.append(joints)
    thumb = np.array(THUMB_FLAT) * (1 - curl) + np.array(THUMB_PINCH) * curl
    return [*digits, [(x, y, z, radius) for x, y, z, radius in thumb.tolist()]]


@cache
def _hand_relief(curl: int) -> tuple[Picture, Picture, Picture, Picture, tuple[float, float]]:
    """Shade, flush, nails, alpha and origin: all of a hand but its colour."""
    x, y, origin = _grid((-2.5, 20.2), (-8.8, 6.8), HAND_SCALE)
    floor = -5.0

    def bone(a: Joint, b: Joint) -> tuple[Picture, Picture]:
        """Its height, and how far inside its outline each point is."""
        dx, dy = b[0] - a[0], b[1] - a[1]
        share = np.clip(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy + 1e-6), 0, 1)
        off = np.hypot(x - a[0] - share * dx, y - a[1] - share * dy)
        radius = a[3] + (b[3] - a[3]) * share
        top = a[2] + (b[2] - a[2]) * share + 0.75 * np.sqrt(np.maximum(radius**2 - off**2, 0))
        return np.where(off < radius, top, floor), radius - off

    digits = _digits(curl / (CURLS - 1))
    thumb = digits[-1]
    back = [bone((-4, 0, 0, WRIST_RADIUS), (0.5, 0, 0, WRIST_RADIUS)), bone(thumb[0], thumb[1])]
    back += [bone((1.8, joints[0][1] * 0.42, 0.4, 1.9), joints[0]) for joints in digits[:-1]]
    back.append(
        bone((thumb[1][0], thumb[1][1] + 0.6, -0.3, 1.1), (7.6, -2.8, 0, 1.0))
    )  # The web of the thumb.
    inside = np.max([depth for _, depth in back], axis=0)
    # One smooth dome over the bones of the back, through which they show a little.
    on_back = (inside > 0).astype(np.float32)
    bones = np.max([top for top, _ in back], axis=0).astype(np.float32)
    dome = cv2.GaussianBlur(bones * on_back, (0, 0), 7) / (cv2.GaussianBlur(on_back, (0, 0), 7) + 1e-4)
    boniness = np.maximum(0.22, np.clip(1 - inside / 0.9, 0, 1))
    height = np.where(inside > 0, dome + (bones - dome) * boniness, floor)
    flush, nails, creases = np.zeros_like(x), np.zeros_like(x), np.zeros_like(x)
    for joints in digits:
        for index in range(1 if joints is thumb else 0, 3):
            a, b = joints[index], joints[index + 1]
            top, depth = bone(a, b)
            height, inside = np.maximum(height, top), np.maximum(inside, depth)
            near = np.exp(-((x - a[0]) ** 2 + (y - a[1]) ** 2) / 0.6)
            flush += near
            creases += near * np.sin((x - a[0]) * 16) * (index > 0)
        last, tip = joints[-2], joints[-1]
        if tip[0] - last[0] > 0.7:  # Else the nail is curled out of sight.
            off = np.hypot((x - tip[0] - 0.05) / 1.25, y - tip[1])
            nails += np.clip((0.62 * tip[3] - off) * HAND_SCALE, 0, 1)
    height = np.where(
        inside > 0, height, cv2.dilate(height.astype(np.float32), np.ones((5, 5), np.uint8)) - 0.6
    )
    low = np.clip(1 + 0.06 * (height - 1.2), 0.7, 1)  # Less light gets down to curled fingers.
    grain = 1 + 0.012 * mottle(np.random.default_rng(0), x.shape, (7, 7)) + 0.035 * creases
    alpha = np.clip(inside * HAND_SCALE, 0, 1) * np.clip((x + 2.3) / 2.3, 0, 1)
    return _shade(height, HAND_SCALE) * low * grain, flush, nails, alpha, origin
