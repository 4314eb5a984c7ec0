"""Real finding and naming on drawn frames. What the watcher would report of hands follows a script."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from referee.games import GAMES
from referee.sightings import Landed, Left, Place, Touch
from tableref.teaching.scout import NO_NEWS, Scout
from vision.decks import deck_names, open_deck
from vision.decks.editing import add_faces
from vision.geometry import frame_of
from vision.naming import Namer
from vision.pipeline import LyingCard
from vision.types import Frame

SIZE, PILE, NEST, ASIDE = (84, 118), 40, (200, 305, 410, 515), 900
ANYWHERE = Place(0.5, 0.5, 0.1, 0.1)


class Table:
    """The animals' deck stands for a shop's. It is hidden from the decks that might fit."""

    def __init__(self, game, deck):
        self.namer = Namer(open_deck(deck).faces())
        self.scout, self.warnings = Scout(GAMES[game], deck, self.namer), []
        self.scout.warn = self.warnings.append
        self.picture = np.random.default_rng(0).integers(0, 14, (200, 1040, 1), np.uint8) + np.uint8(
            (40, 90, 35)
        )
        self.cloth, self.cards, self.t, self.tracks = self.picture.copy(), {}, 0.0, 0

    def righted(self, frame):
        return frame, list(self.cards.values())

    def name(self, track, card):
        self.cards = {x: replace(it, name=card) if it.track == track else it for x, it in self.cards.items()}

    def wait(self, *sightings):
        for step in range(4):
            self.t += 0.25
            self.scout.see(Frame(self.t, self.picture), self, () if step else sightings, False)

    def put(self, x, card, deck="critters", already=False):
        quad = frame_of(*SIZE) + np.float32((x, 40))
        face = cv2.resize(open_deck(deck).picture(card), SIZE, interpolation=cv2.INTER_AREA)
        self.picture[40:158, x : x + 84] = face
        self.tracks += 1
        name, under = self.namer.name(self.picture, quad).name, self.cards.get(x)
        self.cards[x] = LyingCard(self.tracks, quad, name)
        return Landed(
            self.t, name, None, self.tracks, ANYWHERE, covers=under and under.track, already=already
        )

    def lay(self, *where, **how):
        self.wait(self.put(*where, **how))

    def take(self, x):
        self.picture[:, x : x + 84] = self.cloth[:, x : x + 84]
        self.wait(Left(self.t, None, None, self.cards.pop(x).track, ANYWHERE))

    def draw(self, x):
        self.wait(Touch(self.t, None, self.cards[x].track, ANYWHERE, 0.0, took=True))

    def deal(self, cards=("rat", "bat", "rat", "fly"), **how):
        for x, card in zip(NEST, cards, strict=False):
            self.lay(x, card, **how)

    @property
    def names(self):
        return [self.cards[x].name for x in sorted(self.cards)]


@pytest.fixture(autouse=True)
def only_taught_decks(monkeypatch):
    built_in = deck_names()
    monkeypatch.setattr("tableref.teaching.scout.deck_names", lambda: deck_names()[len(built_in) :])


def test_the_third_unknown_card_says_once_that_this_is_another_deck():
    table = Table("moth", "moth")
    table.deal(["rat", "bat"])
    assert table.scout.news == NO_NEWS
    table.lay(NEST[2], "fly")
    assert (table.scout.news.is_other, table.scout.news.is_learning) == (True, False)
    table.lay(NEST[3], "frog")
    assert len(table.warnings) == 1
    assert "another deck than moth: teach it" in table.warnings[0]


def test_a_taught_deck_that_fits_is_offered_if_it_serves_the_game():
    animals = open_deck("critters")
    add_faces("animals", [(name, animals.picture(name)) for name in ("rat", "bat", "fly")])
    add_faces("shop", [(f"ant-{value}", animals.picture(name)) for value, name in [(1, "rat"), (2, "bat")]])
    table = Table("moth", "moth")
    table.deal(["rat", "bat", "fly"])
    assert table.scout.news.fitting == "shop"


def test_the_alarm_is_withdrawn_when_the_decks_own_cards_come():
    table = Table("mooshtatil", "mice")
    for x, clutter in [(PILE, "rat"), (700, "bat"), (ASIDE, "fly")]:
        table.lay(x, clutter, already=True)
    assert table.scout.news.is_other
    table.deal(["chef", "king", "hero", "skier"], deck="mice")
    table.scout.save("Learnt")
    assert (table.scout.news, "Learnt" in deck_names()) == (NO_NEWS, False)


def test_backs_that_were_never_taught_are_no_other_deck_and_are_learnt_from_a_draw():
    add_faces("shop", [(name, open_deck("mice").picture(name)) for name in ("chef", "king")])
    table = Table("mooshtatil", "shop")
    for x in (PILE, 700, ASIDE):
        table.lay(x, "back", already=x == PILE)
    table.deal(["chef", "king"], deck="mice")
    table.lay(NEST[2], "rat")
    table.draw(NEST[2])
    assert table.scout.news == NO_NEWS
    table.draw(PILE)
    assert table.names == ["back", "chef", "king", None, "back", "back"]
    table.scout.save("Learnt")
    assert [(face.name, face.example) for face in open_deck("shop").stored[2:]] == [("back", True)]


def test_kinds_are_learnt_from_the_nest_and_never_from_cards_face_down():
    table = Table("mooshtatil", "mice")
    table.lay(PILE, "back", already=True)
    table.deal(["rat", "bat", "rat"])
    assert table.names == [None] * 4
    table.lay(NEST[3], "fly")
    table.take(NEST[0])
    table.lay(NEST[0], "frog")
    table.lay(ASIDE, "back")
    assert table.names == [None, "4", "2", "1", "3", None]
    table.draw(PILE)
    assert table.names == ["back", "4", "2", "1", "3", "back"]


def test_a_nest_that_was_dealt_before_watching_began_is_told_from_its_pile():
    table = Table("mooshtatil", "mice")
    cards = zip((PILE, *NEST), ("back", "rat", "bat", "fly", "frog"), strict=True)
    table.wait(*[table.put(x, card, already=True) for x, card in cards])
    assert table.names == [None, "1", "2", "3", "4"]


def test_a_learnt_deck_is_kept_and_goes_on_learning_in_the_next_match():
    table = Table("mooshtatil", "mice")
    table.deal()
    table.scout.save("Learnt")
    assert (table.scout.deck, open_deck("Learnt").size, len(open_deck("Learnt").stored)) == ("Learnt", 78, 3)
    table = Table("mooshtatil", "Learnt")
    table.deal(["fly", "frog", "rat", "spider"])
    table.scout.save("Unused")
    assert (table.names, table.warnings) == (["3", "4", "1", "5"], [])
    assert [face.name for face in open_deck("Learnt").stored] == list("12345")
