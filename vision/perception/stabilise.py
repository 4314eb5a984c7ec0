"""Undoes the shaking and bumping of the camera, so that the table stays where it was first seen."""

from dataclasses import replace
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.perception.thumbnail import Thumbnail, grown, halved
from vision.types import Mask, Picture

# Pixels are those of a fine picture.
REFRESH_SECONDS = 4.0  # Cards come and go, and are landmarks too.
LANDMARKS = 70
LEAST_LANDMARKS = 8
SLIP_PIXELS = 0.4  # A smaller slip makes no false motion.
NOISE_SLOPE = 0.03  # Shares of the light a pixel. On a softer edge, noise looks like a slip.
LEAST_SPREAD = 0.35  # Of the picture each way. Landmarks that move together in less are cards being pushed.
PATCH = 3  # Pixels around a landmark.

_DOUBLING = np.array([[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]])
_HALVING = np.linalg.inv(_DOUBLING)


class Stabiliser:
    def __init__(self) -> None:
        self._drift: NDArray[Any] | None = None  # From the table as first seen to the camera's view now.
        self._chosen_at = -np.inf
        self._reference: Picture = np.empty((0, 0), np.uint8)
        self._landmarks: NDArray[Any] = np.empty((0, 2), np.float32)
        self._pixels = self._patches = self._solvers = self._landmarks

    def steadied(self, raw: Thumbnail, busy: Mask) -> Thumbnail:
        """Landmarks that something `busy` hides are left out."""
        thumbnail = self._warped(raw)
        xs, ys = (self._landmarks.T / 2).astype(int)
        clear = busy[ys, xs] == 0
        if (
            not self._has_slipped(thumbnail.fine, clear)
            or (slip := self._measure(thumbnail.fine, clear)) is None
        ):
            return thumbnail
        drift = slip if self._drift is None else self._drift @ slip
        rows, columns = raw.fine.shape[:2]
        corners = np.array([[0.2 * columns, 0.8 * columns], [0.2 * rows, 0.8 * rows], [1, 1]])
        self._drift = drift if np.abs(drift @ corners - corners).max() > SLIP_PIXELS else None
        return self._warped(raw)

    def choose_landmarks(self, thumbnail: Thumbnail, busy: Mask) -> None:
        """Now and then, picks corners of the table that nothing `busy` is near."""
        if thumbnail.t - self._chosen_at < REFRESH_SECONDS:
            return
        self._chosen_at, grey = thumbnail.t, cv2.extractChannel(thumbnail.fine, 1)
        free = cv2.resize(1 - grown(busy, 3), grey.shape[::-1], interpolation=cv2.INTER_NEAREST)
        inland = np.s_[2 * PATCH : -2 * PATCH, 2 * PATCH : -2 * PATCH]
        corners = cv2.goodFeaturesToTrack(grey[inland], LANDMARKS, 0.001, len(free) / 12, mask=free[inland])
        self._reference = grey
        self._landmarks = (
            np.empty((0, 2), np.float32) if corners is None else corners.reshape(-1, 2) + 2 * PATCH
        )
        xs, ys = self._landmarks.astype(int).T[..., None]
        downs, acrosses = np.mgrid[-PATCH : PATCH + 1, -PATCH : PATCH + 1].reshape(2, -1)
        self._pixels = ((ys + downs) * grey.shape[1] + xs + acrosses) * 3 + 1
        self._patches = self._patches_in(thumbnail.fine)
        # One least-squares step for each patch, from how it changed to how far it moved.
        slopes = (
            np.stack(
                [
                    self._patches_in(thumbnail.fine, step) - self._patches_in(thumbnail.fine, -step)
                    for step in (3, 3 * grey.shape[1])
                ],
                axis=1,
            )
            / 2
        )
        self._solvers = np.linalg.solve(
            slopes @ slopes.transpose(0, 2, 1) + NOISE_SLOPE**2 * np.eye(2), slopes
        )

    def _patches_in(self, fine: Picture, step: int = 0) -> NDArray[Any]:
        levels = fine.ravel()[self._pixels + step] + np.float32(10)
        return np.asarray(levels / levels.mean(axis=1, keepdims=True))

    def _has_slipped(self, fine: Picture, clear: NDArray[Any]) -> bool:
        if np.count_nonzero(clear) < LEAST_LANDMARKS:
            return False
        moves = (self._solvers @ (self._patches_in(fine) - self._patches)[..., None])[clear]
        return bool(np.count_nonzero(np.square(moves).sum(axis=1) > SLIP_PIXELS**2) > len(moves) / 2)

    def _measure(self, fine: Picture, clear: NDArray[Any]) -> NDArray[Any] | None:
        grey, before = cv2.extractChannel(fine, 1), self._landmarks[clear]
        xs, ys = before.astype(int).T
        gain = float(np.median((self._reference[ys, xs] + 1.0) / (grey[ys, xs] + 1.0)))
        after, found, _ = cv2.calcOpticalFlowPyrLK(
            self._reference, cv2.convertScaleAbs(grey, alpha=gain), before, before.copy(), winSize=(11, 11)
        )
        tried, before, after = len(before), before[found.ravel() > 0], after[found.ravel() > 0]
        if len(before) < LEAST_LANDMARKS:
            return None
        slip, agree = cv2.estimateAffinePartial2D(before, after, ransacReprojThreshold=0.6)
        agreeing = before[agree.ravel() > 0]
        if slip is None or len(agreeing) < max(LEAST_LANDMARKS, tried * 0.35):
            return None
        if (np.ptp(agreeing, axis=0) < LEAST_SPREAD * np.array(grey.shape[::-1])).any():
            return None
        moved = np.median(np.hypot(*(agreeing @ slip[:, :2].T + slip[:, 2] - agreeing).T))
        return np.vstack([slip, [0, 0, 1]]) if moved > SLIP_PIXELS / 2 else None

    def _warped(self, raw: Thumbnail) -> Thumbnail:
        if self._drift is None:
            return raw
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        fine = cv2.warpAffine(
            raw.fine, self._drift[:2], raw.fine.shape[1::-1], flags=flags, borderMode=cv2.BORDER_REPLICATE
        )
        return replace(
            raw, fine=fine, small=halved(fine), to_frame=raw.to_frame @ _HALVING @ self._drift @ _DOUBLING
        )
