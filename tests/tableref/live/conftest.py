"""A live match whose watcher follows a script, so that no test here depends on a model."""

import numpy as np
import pytest

from referee.sightings import Landed, Left, Place, Settled, Touch
from tableref.live.album import Album
from tableref.live.book import Book
from tableref.live.lookout import Lookout
from tableref.live.loop import Loop
from tableref.live.match import LiveMatch
from tableref.live.store import Store
from tableref.live.table import table_from
from vision.capture import Source
from vision.pipeline import LyingCard
from vision.types import Frame

WIDTH, HEIGHT, RATE, LAG = 320, 180, 20, 0.3
PILE = Place(0.5, 0.5, 24 / WIDTH, 24 / HEIGHT)
PLACES = [[0.5, 0.0], [1.0, 0.5], [0.5, 1.0], [0.0, 0.5]]
NAMES = ("North", "East", "South", "West")


@pytest.fixture
def table_of():
    def make(game="moth", names=None, **more):
        names = names or NAMES[: 4 if game == "mooshtatil" else 3]
        seats = [{"name": name, "at": at} for name, at in zip(names, PLACES, strict=False)]
        return table_from({"game": game, "seats": seats, **more})

    return make


class ScriptedWatcher:
    def __init__(self):
        self.coming, self.pile, self.looks_put_off = [], [], []
        self._settled = 0.0

    def step(self, frame, behind=False):
        self.looks_put_off.append(behind)
        sightings, self.coming = self.coming, []
        if frame.t - LAG - self._settled >= 0.2:
            self._settled = frame.t - LAG
            sightings.append(Settled(self._settled))
        return sightings

    def finish(self):
        return self.coming

    @property
    def cards(self):
        quad = np.float32([[148, 73], [172, 73], [172, 107], [148, 107]])
        return [LyingCard(card.track, quad, card.card) for card in self.pile[-1:]]

    def righted(self, frame):
        return frame, self.cards

    def picture_of(self, _):
        return np.random.default_rng(1).integers(0, 255, (176, 126, 3), np.uint8)


class ScriptedCamera(Source):
    """The blue of each picture tells its number."""

    live = True
    waiting = 0

    def __init__(self):
        super().__init__("Webcam", None)
        self.rate, self.number, self.shape = RATE, 0, (HEIGHT, WIDTH, 3)

    def read(self, timeout=0):
        self.number += 1
        if self.trouble or self.ended:
            return None
        return Frame(
            self.number / self.rate, np.full(self.shape, (self.number * 40 % 256, 200, 200), np.uint8)
        )

    def close(self):
        self.ended = True


class Game:
    """Cheating Moth before the camera."""

    def __init__(self, loop):
        self.loop, self.match, self.camera = loop, loop.match, loop.source
        self.watcher, self._tracks = ScriptedWatcher(), 0
        self.match.watch_with(Lookout(self.watcher, None, "moth"))

    @property
    def shown(self):
        return self.match.snapshot

    @property
    def events(self):
        return [(it.event.name, getattr(it.event, "card", None)) for it in self.shown.timeline]

    @property
    def fouls(self):
        return [str(it.ruling.foul.foul) for it in self.shown.timeline if it.ruling.foul]

    def wait(self, seconds):
        for _ in range(round(seconds * RATE)):
            self.loop.turn()
        return self

    def lay(self, seat, card, then=1.6, likely=()):
        pile = self.watcher.pile
        self._tracks += 1
        covers = pile[-1].track if pile else None
        pile.append(
            Landed(
                self.match.now,
                card,
                seat,
                self._tracks,
                PILE,
                0.9995 if card else 0.4,
                covers,
                likely,
                came=3.0,
            )
        )
        self.watcher.coming.append(pile[-1])
        return self.wait(then)

    def flip(self, card):
        return self.wait(0.5).lay("North", card, then=2.5)

    def take_back(self, seat):
        card, pile = self.watcher.pile.pop(), self.watcher.pile
        self.watcher.coming.append(Left(self.match.now, card.card, seat, card.track, PILE, pile[-1].track))
        return self.wait(1.5)

    def slap(self, **delays):
        start, top = self.match.now, self.watcher.pile[-1].track
        self.wait(max(delays.values()) + 0.1)
        self.watcher.coming += [
            Touch(start + delay, seat, top, PILE, 0.01, True) for seat, delay in delays.items()
        ]
        return self.wait(4)


@pytest.fixture
def scripted_camera():
    return ScriptedCamera()


@pytest.fixture
def play():
    """Puts a scripted watcher behind a loop."""
    return Game


@pytest.fixture
def game(table_of, scripted_camera):
    with Store(None) as store:
        yield Game(Loop(LiveMatch(Book.begin(store, table_of()), Album(), learns=True), scripted_camera))
