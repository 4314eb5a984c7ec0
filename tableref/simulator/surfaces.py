"""Table tops, drawn from noise: wood, felt, checked cloth, laminate and a playmat."""

from collections.abc import Callable

import cv2
import numpy as np

from vision.types import Picture

Colour = tuple[float, float, float]  # BGR.
Noise = np.random.Generator

SCALE = 7.0  # Pixels to the centimetre.
SHAPE = (560, 910)  # 130 × 80 cm, which is more than any camera sees.

WOODS: tuple[Colour, ...] = ((92, 146, 196), (58, 98, 152), (44, 66, 104), (138, 180, 212), (70, 122, 180))
DYES: tuple[Colour, ...] = ((66, 112, 40), (118, 78, 36), (52, 44, 128), (104, 104, 44), (64, 60, 58))
LAMINATES: tuple[Colour, ...] = ((206, 212, 214), (160, 164, 164), (176, 198, 208), (62, 60, 60))


def mottle(noise: Noise, shape: tuple[int, ...], grain: tuple[float, float]) -> Picture:
    """Smooth noise of about unit size, whose blobs are `grain` pixels tall and wide."""
    coarse = noise.standard_normal((int(shape[0] / grain[0]) + 2, int(shape[1] / grain[1]) + 2), np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def table_top(seed: int) -> Picture:
    noise = np.random.default_rng(seed)
    kinds: tuple[Callable[[Noise], Picture], ...] = (_wood, _wood, _wood, _felt, _checks, _laminate, _playmat)
    return np.clip(kinds[noise.integers(len(kinds))](noise), 0, 255).astype(np.uint8)


def _dyed(noise: Noise, colours: tuple[Colour, ...], shade: Picture) -> Picture:
    colour = np.array(colours[noise.integers(len(colours))]) * noise.uniform(0.98, 1.02, 3)
    dyed: Picture = shade[..., None] * colour.astype(np.float32)
    return dyed


def _wood(noise: Noise) -> Picture:
    shade = np.empty(SHAPE, np.float32)
    width = int(noise.uniform(9, 20) * SCALE)
    for top in range(0, SHAPE[0], width):
        plank = shade[top : top + width]
        rows = np.arange(len(plank))[:, None]
        rings = rows / noise.uniform(7, 14) + 1.1 * mottle(noise, plank.shape, (60, 330))
        plank[:] = noise.uniform(0.92, 1.06) - 0.1 * (rings % 1) ** 2
        plank += 0.025 * mottle(noise, plank.shape, (1.5, 40)) + 0.03 * mottle(noise, plank.shape, (22, 260))
        plank[0] *= 0.72
    return _dyed(noise, WOODS, shade)


def _felt(noise: Noise) -> Picture:
    return _dyed(
        noise, DYES, 1 + 0.03 * mottle(noise, SHAPE, (1.3, 1.3)) + 0.02 * mottle(noise, SHAPE, (70, 70))
    )


def _checks(noise: Noise) -> Picture:
    period = noise.uniform(3, 7) * SCALE
    rows, columns = (at + 1.2 * mottle(noise, SHAPE, (130, 130)) for at in np.indices(SHAPE, np.float32))
    dye = sum(np.clip(np.sin(at * 2 * np.pi / period) * 4 + 0.5, 0, 1) for at in (rows, columns))
    weave = 1 + 0.02 * mottle(noise, SHAPE, (1.3, 1.3)) + 0.02 * mottle(noise, SHAPE, (40, 150))
    share = np.asarray(dye)[..., None] * noise.uniform(0.2, 0.4)
    checks: Picture = (
        _dyed(noise, ((196, 208, 214),), weave) * (1 - share) + _dyed(noise, DYES, weave) * share
    )
    return checks


def _laminate(noise: Noise) -> Picture:
    speckle = 1 + 0.015 * mottle(noise, SHAPE, (2, 2)) + 0.012 * mottle(noise, SHAPE, (30, 30))
    return _dyed(noise, LAMINATES, speckle)


def _playmat(noise: Noise) -> Picture:
    top, mat = _wood(noise), np.clip(_felt(noise), 0, 255).astype(np.uint8)
    y, x = SHAPE[0] // 2, SHAPE[1] // 2
    tall, wide = int(noise.uniform(17, 21) * SCALE), int(noise.uniform(31, 36) * SCALE)
    ink = (150, 185, 195)
    cv2.rectangle(mat, (x - wide + 10, y - tall + 10), (x + wide - 10, y + tall - 10), ink, 1)
    cv2.circle(mat, (x, y), int(noise.uniform(10, 14) * SCALE), ink, 1)
    cv2.putText(mat, "GAME NIGHT", (x - wide + 22, y + tall - 22), cv2.FONT_HERSHEY_DUPLEX, 0.7, ink, 1)
    top[y - tall : y + tall, x - wide : x + wide] = mat[y - tall : y + tall, x - wide : x + wide]
    return cv2.GaussianBlur(top, (3, 3), 0.6)
