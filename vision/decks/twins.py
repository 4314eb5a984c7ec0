"""Finding one face under two names.

This refuses a deck, so it asks for far more than likeness: the same print in every place, allowing only for
size, light, compression, where its corners were set and which way up it is.
The namer warns of faces that are merely alike.
"""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from vision.types import Picture

LEAST_CORRELATION = 0.6  # A cheap first test, which a copy passes even when cut a little differently.
CLOSEST = 2  # Faces that are then looked at closely.
FITTED = 0.97  # Correlation once one is laid over the other.
STEPS = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 25, 1e-4)

# Two looks, each with a length in pixels and the share of the face's contrast by which a place may differ.
COARSE = 56, 0.12  # Sees a faint tint. Copies differ by under 0.08, the closest real cards by 0.24.
FINE = 200, 0.25  # Sees one small digit.
RIM = 0.04  # Card lengths, left out because the table may show there.


def twins(faces: Sequence[tuple[str, Picture]], first_new: int = 0) -> Iterator[tuple[int, int]]:
    """Pairs of indices with one face and different names. Those before `first_new` are known to be sound."""
    if not faces:
        return
    rows = np.stack([_sketch(picture, COARSE[0]).ravel() for _, picture in faces])
    for later in range(first_new, len(faces)):
        name, picture = faces[later]
        for turned in (picture, cv2.rotate(picture, cv2.ROTATE_180)):
            correlation = rows[:later] @ _sketch(turned, COARSE[0]).ravel() / rows.shape[1]
            close = np.argsort(-correlation)[: np.count_nonzero(correlation > LEAST_CORRELATION)].tolist()
            for earlier in [index for index in close if faces[index][0] != name][:CLOSEST]:
                if _same_print(turned, faces[earlier][1]):
                    yield earlier, later


def _same_print(one: Picture, other: Picture) -> bool:
    views = (one, *_laid_over(one, other))
    return any(_agree(view, other, *COARSE) and _agree(view, other, *FINE) for view in views)


def _laid_over(one: Picture, other: Picture) -> Iterator[Picture]:
    """One face moved to fit the other, if it does."""
    length = min(FINE[0], len(one), len(other))
    size = length * 5 // 7, length
    moving, fixed = (cv2.resize(face, size, interpolation=cv2.INTER_AREA) for face in (one, other))
    rim = round(2 * RIM * length)
    warp: Picture = np.array([[1, 0, rim], [0, 1, rim], [0, 0, 1]], np.float32)
    inner, whole = fixed[rim:-rim, rim:-rim].min(axis=2), moving.min(axis=2)
    try:
        fit, warp = cv2.findTransformECC(inner, whole, warp, cv2.MOTION_HOMOGRAPHY, STEPS)
    except cv2.error:
        return
    if fit > FITTED:
        warp = warp @ np.array([[1, 0, -rim], [0, 1, -rim], [0, 0, 1]], np.float32)
        flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        yield cv2.warpPerspective(moving, warp, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _sketch(picture: Picture, length: int) -> Picture:
    """Shrunk and without its rim, with brightness and contrast evened out."""
    small = cv2.resize(picture, (max(1, length * 5 // 7), length), interpolation=cv2.INTER_AREA)
    rim = round(RIM * length)
    inner = cv2.GaussianBlur(small.astype(np.float32), (0, 0), 0.8)[rim : -rim or None, rim : -rim or None]
    inner -= inner.mean(axis=(0, 1))
    sketch: Picture = inner / max(float(inner.std()), 1.0)
    return sketch


def _agree(one: Picture, other: Picture, length: int, worst_place: float) -> bool:
    a, b = (_sketch(picture, min(length, len(one), len(other))) for picture in (one, other))
    return bool(np.abs(a - b).max() < worst_place * max(np.ptp(a), np.ptp(b), 1.0))
