"""The usual way to find cards, to measure ours against: a threshold, and the four-sided contours."""

import cv2
import numpy as np

from vision.geometry import upright
from vision.types import FoundCard, Picture

AREAS = (0.002, 0.9)  # Of the picture.


def find_by_contours(picture: Picture) -> list[FoundCard]:
    grey = cv2.GaussianBlur(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), (5, 5), 0)
    bright = cv2.threshold(grey, 0, 255, cv2.THRESH_BINARY | cv2.THRESH_OTSU)[1]
    cards = []
    for contour in cv2.findContours(bright, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        corners = cv2.approxPolyDP(contour, 0.02 * cv2.arcLength(contour, True), True)
        sized = AREAS[0] < cv2.contourArea(contour) / grey.size < AREAS[1]
        if sized and len(corners) == 4 and cv2.isContourConvex(corners):
            cards.append(FoundCard(upright(corners.reshape(4, 2).astype(np.float32)), 1.0, 0.0))
    return cards
