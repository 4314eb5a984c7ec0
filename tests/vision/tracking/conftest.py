"""A crude renderer that shares nothing with the simulator: flat arms, hard shadows, and cards that simply
appear under a hand. What the watcher gets right on both depends on the quirks of neither."""

import json
from functools import cache
from math import inf

import cv2
import numpy as np
import pytest

from referee.sightings import Settled, as_json
from vision.decks import open_deck
from vision.naming import Namer
from vision.pipeline import Watcher
from vision.types import Frame

COMPASS = {"North": (0.5, 0.0), "East": (1.0, 0.5), "South": (0.5, 1.0), "West": (0.0, 0.5)}
SKINS = [(150, 180, 230), (50, 70, 105), (100, 140, 190), (175, 200, 240), (70, 100, 150)]
SLEEVES = [(160, 60, 40), (230, 230, 230), (30, 30, 30), (40, 40, 170), None]


@cache
def faces():
    return dict(open_deck("moth").faces())


@cache
def namer():
    return Namer(faces().items())


def eased(share):
    return share * share * (3 - 2 * share)


class Sketch:
    """Places are fractions of the picture, and `card` is a card's width as a fraction of its height."""

    def __init__(self, seats=COMPASS, size=(640, 360), rate=30, card=0.15, cloth=(60, 110, 50), noise=2):
        self.seats, self.size, self.rate, self.card = seats, np.array(size), rate, card * size[1]
        self.cards, self.visits, self.effects, self.seconds = [], [], [], 0.5
        numbers = np.random.default_rng(0)
        grain = cv2.resize(numbers.normal(1, 0.05, (45, 80)), size)
        self._table = (grain[..., None] * cloth).clip(0, 255).astype(np.uint8)
        self._noise = numbers.normal(20, noise, (size[1] + 32, size[0], 3)).astype(np.uint8)

    def lay(self, name, at, turn=0, start=-inf):
        self.cards.append({"name": name, "at": at, "turn": turn, "start": start, "end": inf})
        return self.cards[-1]

    def visit(self, seat, at, arrives, stays=0.25, takes=0.45, ease=eased, carries=None):
        self.visits.append((seat, np.array(at), arrives, stays, takes, ease, carries))
        self.seconds = max(self.seconds, arrives + stays + 0.9)

    def put(self, seat, name, at, t, turn=0, shown=False):
        """The card is there from `t`. If it is `shown`, the hand brings it in plain view."""
        self.visit(seat, at, t, carries=(name, turn) if shown else None)
        return self.lay(name, at, turn, start=t)

    def take(self, seat, card, t):
        self.visit(seat, card["at"], t - 0.1)
        card["end"] = t

    def slap(self, at, times, ease=lambda share: share):
        for index, (seat, t) in enumerate(times.items()):
            off = np.array([np.cos(2.4 * index), np.sin(2.4 * index)]) * 0.12 * self.card / self.size
            self.visit(seat, at + off, t, max(times.values()) + 0.5 - t, 0.25, ease)

    def frames(self):
        for index in range(round(self.seconds * self.rate)):
            t = index / self.rate
            picture = self._picture(t)
            for effect in self.effects:
                picture = effect(picture, t)
            noise = self._noise[index * 7 % 32 :][: len(picture)]
            yield Frame(t, cv2.addWeighted(picture, 1, noise, 1, -20))

    def watch(self, *kinds):
        """The sightings of these kinds, or of all but `Settled`, in the order of their times."""
        self.watcher = Watcher(self.seats, namer())
        self.learnt = [(frame.t, seen) for frame in self.frames() for seen in self.watcher.step(frame)]
        self.learnt += [(self.seconds, seen) for seen in self.watcher.finish()]
        json.dumps([as_json(seen) for _, seen in self.learnt])  # None of NumPy's types may get out.
        every = (seen for _, seen in self.learnt if not isinstance(seen, Settled))
        return sorted(
            (seen for seen in every if not kinds or isinstance(seen, kinds)), key=lambda seen: seen.t
        )

    def _picture(self, t):
        picture = self._table.copy()
        for card in sorted(self.cards, key=lambda card: card["start"]):
            if card["start"] <= t < card["end"]:
                self._draw_card(picture, card["name"], card["at"] * self.size, card["turn"])
        arms = []
        for seat, at, arrives, stays, takes, ease, carries in sorted(self.visits, key=lambda visit: visit[2]):
            share = ease(np.clip(1 - (arrives - t) / takes, 0, 1)) - eased(
                np.clip((t - arrives - stays) / 0.45, 0, 1)
            )
            if share > 0:
                edge, goal = self.seats[seat] * self.size, at * self.size
                way = (goal - edge) / np.hypot(*(goal - edge))
                home = edge - way * 2.5 * self.card
                arms.append((seat, home + (goal - home) * share, way, carries, t < arrives))
        shadow = np.zeros(picture.shape[:2], np.uint8)
        for _, spot, way, carries, _ in arms:
            self._draw_arm(shadow, spot - way * self.card * bool(carries) + 0.25 * self.card, way, 255, 255)
        cv2.copyTo(cv2.convertScaleAbs(picture, alpha=0.65), shadow, picture)
        for seat, spot, way, carries, coming in arms:
            if carries and coming:
                self._draw_card(picture, carries[0], spot, carries[1])
            index = list(self.seats).index(seat)
            skin = SKINS[index % 5]
            self._draw_arm(
                picture, spot - way * self.card * bool(carries), way, skin, SLEEVES[index * 2 % 5] or skin
            )
        return picture

    def _draw_card(self, picture, name, spot, turn):
        face = cv2.resize(
            faces()[name], (round(self.card), round(1.4 * self.card)), interpolation=cv2.INTER_AREA
        )
        middle = (face.shape[1] / 2, face.shape[0] / 2)
        move = cv2.getRotationMatrix2D(middle, turn, 1)
        move[:, 2] += spot - middle
        cv2.warpAffine(face, move, self.size.tolist(), picture, borderMode=cv2.BORDER_TRANSPARENT)

    def _draw_arm(self, picture, palm, way, skin, sleeve):
        side = np.array([-way[1], way[0]])

        def band(near, far, half, colour):
            corners = [(near, -half), (near, half), (far, half * 1.2), (far, -half * 1.2)]
            points = [palm + (side * aside - way * back) * self.card for back, aside in corners]
            cv2.fillConvexPoly(
                picture, np.round(np.array(points) * 16).astype(np.int32), colour, cv2.LINE_AA, 4
            )

        band(0, 2, 0.4, skin)
        band(1.7, 16, 0.52, sleeve)
        outline = (
            palm.tolist(),
            (2.2 * self.card, 1.4 * self.card),
            float(np.degrees(np.arctan2(way[1], way[0]))),
        )
        cv2.ellipse(picture, outline, skin, -1, cv2.LINE_AA)


@pytest.fixture
def sketch():
    return Sketch
