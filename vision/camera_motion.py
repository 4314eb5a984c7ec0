"""Notices that the camera has been moved or turned, so that the seats are no longer where they were."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.types import Frame

Matrix = NDArray[Any]  # 3×3, in units of the picture's width.

LOOK_SECONDS = 0.1
REFRESH_SECONDS = 2.0  # Cards come and go, and are landmarks too.
LOST_SECONDS = 0.5  # A sleeve may pass the lens for this long.
THUMBNAIL_PIXELS = (96, 54)
CELL_PIXELS = (12, 9)
PLAIN_LEVELS = 1.0  # Of 255. A cell with less detail than this is noise on a plain cloth.
ALIKE = 0.6  # The correlation from which a cell shows what it showed.
STILL_SHARE = 0.7  # Of the cells with detail. With fewer alike, features are matched, which is dearer.
SUDDEN_SHARE = 0.15  # That is done at once if so many fewer are alike than at the last look...
MATCH_SECONDS = 0.6  # ...and else this often.
FOLLOWED_SHARE = 0.25  # So many more must be alike once the motion is undone, or only arms have moved.
LOST_SHARE = 0.12  # Arms never hide so much...
DETAILED_SHARE = 0.3  # ...unless less of the picture than this has any detail.
FEATURE_PIXELS = 480
FEATURES = 400
LEAST_MATCHES = 12
SLACK_WIDTHS = 0.008
LEAST_SPREAD_WIDTHS = 0.35  # What moves as one within less may be a hand, or cards that are pushed...
LEAST_TURNED_SPREAD_WIDTHS = 0.2  # ...but nobody turns two piles as one...
TURNED_DEGREES = 45  # ...by so much.
MOVED_WIDTHS = 0.08  # At a corner of the picture. A smaller bump leaves every arm at its seat.


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    matrix: Matrix | None  # From the view before to the view now. None if they have nothing in common.
    proportion: float  # The picture's height over its width.

    def follow(self, point: tuple[float, float]) -> tuple[float, float]:
        """Where a spot of the table is now, in fractions of the picture. It may be outside."""
        if self.matrix is None:
            return point
        x, y, _ = self.matrix @ (point[0], point[1] * self.proportion, 1)
        return float(x), float(y / self.proportion)


class View:
    def __init__(self, frame: Frame) -> None:
        self.t, self.picture = frame.t, frame.picture
        self.proportion = frame.picture.shape[0] / frame.picture.shape[1]
        step = max(1, frame.picture.shape[1] // (3 * THUMBNAIL_PIXELS[0]))
        small = cv2.resize(frame.picture[::step, ::step, 1], THUMBNAIL_PIXELS, interpolation=cv2.INTER_AREA)
        grey = small.astype(np.float32)
        self.detail = cv2.GaussianBlur(grey, (0, 0), 0.7) - cv2.GaussianBlur(grey, (0, 0), 2)
        self.is_detailed = cells_of(self.detail).std(axis=1) > PLAIN_LEVELS

    def share_alike(self, later: "View", motion: Matrix | None = None) -> float:
        """Of this view's cells with detail that the later one still shows, if the camera moved so."""
        detail: NDArray[Any] = later.detail
        if motion is not None:
            across, down = THUMBNAIL_PIXELS
            scale = np.array([[across, 0, -0.5], [0, down / self.proportion, -0.5], [0, 0, 1]])
            in_pixels = scale @ motion @ np.linalg.inv(scale)
            detail = cv2.warpAffine(
                detail, in_pixels[:2], THUMBNAIL_PIXELS, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
            )
        old, new = cells_of(self.detail), cells_of(detail)
        counted = self.is_detailed & new.any(axis=1)
        alike = (old * new).mean(axis=1) > ALIKE * old.std(axis=1) * new.std(axis=1)
        return float(alike[counted].mean()) if counted.any() else float(not self.is_detailed.any())

    @cached_property
    def features(self) -> tuple[NDArray[Any], NDArray[Any] | None]:
        scale = FEATURE_PIXELS / self.picture.shape[1]
        grey = cv2.resize(self.picture[..., 1], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        orb = cv2.ORB.create(FEATURES, nlevels=3, edgeThreshold=16, fastThreshold=5)
        points, looks = orb.detectAndCompute(grey, np.full_like(grey, 255))
        return np.array([point.pt for point in points], np.float32) / FEATURE_PIXELS, looks


class CameraMotion:
    def __init__(self) -> None:
        self.move: Move | None = None  # For as long as the view is not the one that the seats are in.
        self._reference: View | None = None
        self._drift: Matrix = np.eye(3)  # From the view that the seats are in to the reference.
        self._looked_at = self._known_at = self._matched_at = -np.inf
        self._alike = 1.0

    def look(self, frame: Frame) -> Move | None:
        if frame.t - self._looked_at < LOOK_SECONDS:
            return self.move
        self._looked_at, view, reference = frame.t, View(frame), self._reference
        if reference is None or reference.picture.shape != view.picture.shape:
            self._reference, self._known_at = view, frame.t
            return self.move
        alike, is_lost = reference.share_alike(view), False
        has_dropped, self._alike = alike < self._alike - SUDDEN_SHARE, alike
        motion = None
        if alike < STILL_SHARE and (
            has_dropped or alike < LOST_SHARE or view.t - self._matched_at > MATCH_SECONDS
        ):
            motion, self._matched_at = whole_motion(reference, view), view.t
        if motion is not None and reference.share_alike(view, motion) >= alike + FOLLOWED_SHARE:
            self._reference, self._drift = view, motion @ self._drift
        elif alike < LOST_SHARE and reference.is_detailed.mean() >= DETAILED_SHARE:
            is_lost = True
        elif view.t - reference.t > REFRESH_SECONDS:
            self._reference = view
        if not is_lost:
            self._known_at = frame.t
            self.move = Move(self._drift, view.proportion) if is_far(self._drift, view.proportion) else None
        elif frame.t - self._known_at >= LOST_SECONDS:
            self.move = Move(None, view.proportion)
        return self.move


def cells_of(detail: NDArray[Any]) -> NDArray[Any]:
    across, down = CELL_PIXELS
    cells = detail.reshape(-1, down, THUMBNAIL_PIXELS[0] // across, across).swapaxes(1, 2)
    rows = cells.reshape(-1, across * down)
    return np.asarray(rows - rows.mean(axis=1, keepdims=True))


def whole_motion(before: View, after: View) -> Matrix | None:
    """How the whole picture has moved, if enough of it has moved as one."""
    (old, old_looks), (new, new_looks) = before.features, after.features
    if old_looks is None or new_looks is None:
        return None
    matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(old_looks, new_looks)
    if len(matches) < LEAST_MATCHES:
        return None
    old, new = old[[it.queryIdx for it in matches]], new[[it.trainIdx for it in matches]]
    matrix, agree = cv2.estimateAffinePartial2D(old, new, ransacReprojThreshold=SLACK_WIDTHS)
    if matrix is None or agree.sum() < LEAST_MATCHES:
        return None
    is_turned = abs(np.degrees(np.arctan2(matrix[1, 0], matrix[0, 0]))) > TURNED_DEGREES
    spread = np.hypot(*np.ptp(new[agree.ravel() > 0], axis=0))
    if spread < (LEAST_TURNED_SPREAD_WIDTHS if is_turned else LEAST_SPREAD_WIDTHS):
        return None
    return np.vstack([matrix, [0, 0, 1]])


def is_far(matrix: Matrix, proportion: float) -> bool:
    corners = np.array([[0, 1, 1, 0], [0, 0, proportion, proportion], [1, 1, 1, 1]])
    return bool(np.hypot(*(matrix @ corners - corners)[:2]).max() > MOVED_WIDTHS)
