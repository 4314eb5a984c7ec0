"""Outlines by colour alone, for cards without the four corners that the outliner looks for."""

import cv2
import numpy as np

from vision.geometry import card_size
from vision.types import Picture, Quad

SURROUNDINGS = 0.95  # Of the box's length, each way from its middle.
LEAST_FILL = 0.75  # Of its bounding rectangle. A disc fills 0.785.


def silhouette(picture: Picture, box: Quad) -> Quad | None:
    """The rectangle around whatever lies alone on a plain table, about where the box is."""
    middle, reach = box.mean(axis=0), SURROUNDINGS * card_size(box)[1]
    left, top = np.maximum(middle - reach, 0).astype(int)
    part = picture[top : int(middle[1] + reach), left : int(middle[0] + reach)]
    if not part.size:
        return None
    table = np.median(np.concatenate((part[0], part[-1], part[:, 0], part[:, -1])), axis=0)
    unlike = np.abs(part - table).max(axis=2).astype(np.uint8)
    mask = cv2.threshold(unlike, 0, 1, cv2.THRESH_BINARY | cv2.THRESH_OTSU)[1]
    contours = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not contours:
        return None
    contour = max(contours, key=cv2.contourArea)
    (x, y, width, height), rectangle = cv2.boundingRect(contour), cv2.minAreaRect(contour)
    is_whole = x > 0 and y > 0 and x + width < part.shape[1] and y + height < part.shape[0]
    if not is_whole or cv2.contourArea(contour) <= LEAST_FILL * rectangle[1][0] * rectangle[1][1]:
        return None
    quad: Quad = (cv2.boxPoints(rectangle) + np.array((left, top))).astype(np.float32)
    return quad
