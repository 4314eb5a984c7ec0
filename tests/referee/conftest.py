from contextlib import contextmanager
from itertools import count

import pytest

from referee.journal import Add, Undo
from referee.match import Match, verdict
from referee.record import read_header
from referee.sightings import Landed, Left, Named, Place, Reach, Settled, Touch, Withdrew
from tableref.benchmarks.agreement import Heard
from tableref.benchmarks.recording import BLANK, Playback
from tableref.live.book import Book
from tableref.live.match import LiveMatch
from tableref.live.store import Store
from tableref.live.table import Table
from vision.types import Frame

COMPASS = ["North", "East", "South", "West"]
SEATS = dict(zip(COMPASS, [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)], strict=True))
CARD = (0.07, 0.11)  # Its width, as fractions of the picture's width and height.


class Script:
    """A match, told event by event. Whatever `judge --json` prints of it is an attribute."""

    def __init__(self, game, players, preset=None, cards=None, **options):
        line = {"format": 1, "game": game, "players": players, "preset": preset, "options": options}
        self.match = Match(read_header(line, lambda _: cards))

    def then(self, event, **fields):
        self.press({"event": event, **fields})
        return self

    def press(self, line):
        self.match.submit(Add(str(len(self.match.journal)), self.match.header.event_reader()(line)))

    def __getattr__(self, name):
        return verdict(self.match.header, self.match.events)[name]

    @property
    def fouls(self):
        return [foul["foul"] for foul in self.__getattr__("fouls")]

    @property
    def offenders(self):
        return [foul["player"] for foul in self.__getattr__("fouls")]

    @property
    def said(self):
        """What the referee made of the latest event."""
        return " ".join(str(call.message) for call in self.match.timeline[-1].ruling.calls)


class Moth(Script):
    def discard(self, player, card, **more):
        return self.then("discard", player=player, card=card, **more)

    def draw(self, player, **more):
        return self.then("draw", player=player, **more)

    def slap(self, times, **more):
        return self.then("slap", times=times, **more)

    def give(self, player, target):
        return self.then("give", player=player, target=target)

    def accuse(self, player, target, caught, **more):
        return self.then("accuse", player=player, target=target, caught=caught, **more)

    def out(self, player):
        return self.then("out", player=player)

    def lay_out(self, player, *cards):
        return self.then("hand", player=player, cards=cards)

    @property
    def counts(self):
        return list(self.hands.values())

    @property
    def slowest(self):
        return [slap["slowest"] for slap in self.slaps]


class Slapjack(Script):
    def discard(self, player, card, **more):
        return self.then("discard", player=player, card=card, **more)

    def play(self, *cards):
        """Each by the player on turn."""
        for card in cards:
            self.discard(self.turn[0], card)
        return self

    def slap(self, margin=0, fastest=None, **times):
        return self.then("slap", times=times, margin=margin, fastest=fastest)

    @property
    def counts(self):
        return list(self.scores.values())

    @property
    def fastest(self):
        return [slap["fastest"] for slap in self.slaps]


class Mooshtatil(Script):
    def deal(self, *cards):
        return self.then("nest", cards=cards)

    def swap(self, player, took, put, **more):
        return self.then("swap", player=player, took=took.split(), put=put.split(), **more)

    def done(self, *players):
        for player in players:
            self.then("done", player=player)
        return self

    def accuse(self, player, target, right):
        return self.then("accuse", player=player, target=target, shown=["grey"] * 4 if right else None)

    @property
    def cheese(self):
        """Of each team, and then of the block."""
        return [*list(self.scores.values())[: len(self.scores) // 2], self.block]


@pytest.fixture(scope="session")
def moth():
    """North, East and South. North is the guard, and is to play on `top`."""

    def begin(top="number-2", hands=None, preset=None, **options):
        match = Moth("moth", COMPASS[:3], preset, **options)
        if top:
            match.then("flip", card=top)
        return match.then("resync", hands=hands) if hands else match

    return begin


@pytest.fixture(scope="session")
def mooshtatil():
    """North and East play first; North partners South, and East partners West."""

    def begin(players=COMPASS, nest="red blue green grey", **options):
        match = Mooshtatil("mooshtatil", list(players), **options)
        return match.deal(*nest.split()) if nest else match

    return begin


@pytest.fixture(scope="session")
def poker():
    return lambda players=3: Script("cockroach-poker", [*COMPASS, "North-east", "South-west"][:players])


@pytest.fixture(scope="session")
def slapjack():
    """North plays first. Those who are named hold so many cards, and the others what they were dealt."""

    def begin(players=3, **hands):
        match = Slapjack("slapjack", [*COMPASS, *"ABCD"][:players])
        return match.then("resync", hands=hands) if hands else match

    return begin


class Scene:
    """What a watcher reports, told move by move. Places are in card widths from the picture's middle."""

    def __init__(self, script, pins=None):
        header = script.match.header
        table = Table(header, {player: SEATS[player] for player in header.players}, pins or {})
        self.script, self.live = script, LiveMatch(Book.begin(Store(None), table))
        self.t, self.lying, self._tracks, self._is_blind = 0.0, {}, count(1), False
        self._playback, self.heard = Playback(table.deck), Heard()
        self._playback.watcher.cards = self.lying.values()
        self.live.watch_with(self._playback)
        self.live.listener = self.heard
        self.live.press(*(event.to_dict() for event in script.match.events))
        script.match, script.press = self.live.book.match, self.live.press

    def see(self, *sightings):
        if self._is_blind:
            self.live.look_again()
        self._playback.next = sightings
        self.live.step(Frame(self.t, BLANK))

    def __getattr__(self, name):
        return getattr(self.script, name)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.t = round(self.t + 0.1, 3)
            self.see(Settled(self.t - 0.3))
        return self

    @contextmanager
    def arm(self, *seats, **loads):
        for seat in seats:
            self.see(Reach(self.t, seat))
        yield self.wait(0.4)
        for seat in seats:
            self.see(Withdrew(self.t + 0.2, seat, **loads))
        self.wait(1)

    def top(self, at):
        return next((it for it in reversed(self.lying.values()) if it.place.distance(*spot(at)) < 0.5), None)

    def land(self, seat, card, at, ago=0.0, **more):
        under, place = self.top(at), Place(*spot(at), *CARD)
        more.setdefault("confidence", 1.0 if card else 0.4)
        more.setdefault("covers", under and under.track)
        landed = Landed(self.t - ago, card, seat, next(self._tracks), place, **more)
        self.lying[landed.track] = landed
        self.see(landed)
        return landed

    def lift(self, seat, at, ago=0.0, **more):
        card = self.lying.pop(self.top(at).track)
        under = self.top(at)
        self.see(Left(self.t - ago, card.card, seat, card.track, card.place, under and under.track, **more))

    def touch(self, seat, at, error=0.01, **more):
        card = self.top(at)
        self.see(Touch(self.t, seat, card.track, card.place, error, **more))

    def put(self, seat, card, at, **more):
        with self.arm(seat):
            self.land(seat, card, at, **more)
        return self

    def take(self, seat, at):
        with self.arm(seat):
            self.lift(seat, at)
        return self

    def name(self, at, card):
        self.see(Named(self.t, self.top(at).track, card))
        return self.wait(0.5)

    @contextmanager
    def unwatched(self):
        self._is_blind = True
        yield self
        self._is_blind = False
        self.wait(1.5)

    def answer(self, label):
        question = self.questions[-1]
        self.live.answer(question.id, [str(it.label) for it in question.answers].index(label))
        return self.wait(0.5)

    def undo(self):
        self.live.correct(Undo())
        return self

    @property
    def record(self):
        """Each event in a few words."""
        lines = [event.to_dict() for event in self.match.events]
        words = [
            [line["event"], line.get("player"), line.get("card"), *line.get("took", ()), *line.get("put", ())]
            + ["stands"] * ("stands" in line)
            for line in lines
        ]
        return [" ".join(filter(None, it)) for it in words]

    @property
    def questions(self):
        return list(self.live.snapshot.questions)

    @property
    def ever_called(self):
        return len(self.heard.fouls)

    @property
    def repaired(self):
        return len(self.live.snapshot.repaired)

    @property
    def zones(self):
        return [zone.name for zone in self.live.zones]


def spot(at):
    return 0.5 + at[0] * CARD[0], 0.5 + at[1] * CARD[1]


@pytest.fixture(scope="session")
def scene():
    return Scene
