"""Teaching during play: noticing another deck, finding one that fits, and keeping what is learnt."""

import itertools
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import cv2

from referee.cards import BACK, Card
from referee.errors import BadInput
from referee.game import Game
from referee.sightings import Landed, Named, Sighting
from tableref.teaching.learning import Learner
from tableref.teaching.unknown import Unknown, Unknowns
from vision.decks import deck_names, open_deck
from vision.decks.editing import add_example, add_faces
from vision.naming import Namer, decide
from vision.pipeline import Watcher
from vision.types import Frame

UNKNOWN_CARDS = 3  # So many of the latest cards, and twice as many as were named, are of another deck.
LATEST_CARDS = 6
CONFIRMING_CARDS = 2  # One card of another deck may be named by mistake.


@dataclass(frozen=True, slots=True)
class DeckNews:
    is_other: bool = False  # The cards on the table look like another deck than the match began with.
    fitting: str | None = None  # A deck that names them.
    is_learning: bool = False  # Their kinds are learnt as they come.
    learnt: tuple[str, ...] = ()  # The kinds so far, and the back.

    @property
    def kinds(self) -> int:
        return sum(name != BACK for name in self.learnt)


NO_NEWS = DeckNews()


class Scout:
    def __init__(self, game: Game[Any], deck: str, namer: Namer) -> None:
        self.news, self.deck = NO_NEWS, deck
        self.warn: Callable[[str], object] = lambda _: None  # For when there is no window to show the news.
        self._game, self._namer, self._unknowns = game, namer, Unknowns(namer)
        self._learner = Learner(namer, self._unknowns)
        self._latest: deque[Unknown | None] = deque(maxlen=LATEST_CARDS)  # None for a card that was named.
        self._named = 0
        self._has_back, self._saw_back = BACK in namer.names, False
        self._saved: set[str] = set()
        # A deck that was learnt from play has a number for each kind, also for those that have yet to come.
        numbered = () if game.box.names else filter(str.isdecimal, open_deck(deck).cards)
        self._own_kinds: Sequence[str] = list(numbered)
        self._learner.kinds = self._own_kinds

    def see(self, frame: Frame, watcher: Watcher, sightings: Sequence[Sighting], behind: bool) -> list[Named]:
        """The names that it has learnt for cards which lie there."""
        unknowns, learner = self._unknowns, self._learner
        for sighting in sightings:
            unknowns.note(sighting)
            if isinstance(sighting, Landed | Named) and sighting.card == BACK:
                self._saw_back = True
            elif isinstance(sighting, Landed | Named) and sighting.card:
                self._named += 1
                self._weigh(None)
        if behind or not unknowns:
            return []
        frame, cards = watcher.righted(frame)
        for unknown in unknowns.look(frame, cards):
            self._weigh(unknown)
        lying = [(card, it) for card in cards if not card.name and (it := unknowns.of_track.get(card.track))]
        knows_back = self._saw_back or BACK in learner.learnt
        if not knows_back and (self.news.is_other or not self._has_back):
            learner.look_for_back(lying)
        if self._is_learning:
            learner.look_for_kinds(lying, cards, knows_back)
        if len(learner.learnt) > len(self.news.learnt):
            self.news = replace(self.news, learnt=tuple(learner.learnt))
        named = [Named(frame.t, card.track, unknown.name) for card, unknown in lying if unknown.name]
        for learnt in named:
            watcher.name(learnt.track, learnt.card)
        return named

    def save(self, new_name: str) -> None:
        """Keeps what has been learnt. Another deck's cards make a new deck, which is `deck` from then on."""
        faces = {name: face for name, face in self._learner.learnt.items() if name not in self._saved}
        if self._learner.kinds is not self._own_kinds:
            if not self.news.kinds:
                return
            kinds = {kind: Card(kind, copies=self._game.box.copies) for kind in self._learner.kinds}
            add_faces(new_name, faces.items(), kinds)
            self.deck, self._own_kinds = new_name, self._learner.kinds
        elif self._is_confirmed:
            for name, face in faces.items():
                if name == BACK:  # As an example, which a built-in deck takes too.
                    add_example(self.deck, name, face)
                else:
                    add_faces(self.deck, [(name, face)])
        else:
            return
        self._saved.update(faces)

    @property
    def _is_confirmed(self) -> bool:
        return self._saw_back or self._named >= CONFIRMING_CARDS or self.news.kinds > 0

    @property
    def _is_learning(self) -> bool:
        return (self.news.is_learning or self._is_confirmed) and bool(self._learner.free_kinds)

    def _weigh(self, card: Unknown | None) -> None:
        self._latest.append(card)
        unknown = [it for it in self._latest if it and it.name in (None, BACK)]
        faces, named = list(dict.fromkeys(unknown)), len(self._latest) - len(unknown)
        # Piles and hands that lie face down may all show one back that was never taught.
        count = len(faces if self._named >= CONFIRMING_CARDS else unknown)
        if count >= max(UNKNOWN_CARDS, 2 * named) and len(faces) > 1:
            if not self._is_learning:
                self._take_for_another(faces)
        elif named >= CONFIRMING_CARDS and self.news.is_other and not self.news.kinds:
            self._learner.kinds = self._own_kinds  # It was clutter, or glare.
            self.news = DeckNews(learnt=self.news.learnt)

    def _take_for_another(self, faces: Sequence[Unknown]) -> None:
        learns = not self._game.box.names and self._named < CONFIRMING_CARDS and not self.news.kinds
        if learns:
            numbers = (it for it in map(str, itertools.count(1)) if it not in self._namer.names)
            self._learner.kinds = list(itertools.islice(numbers, len(self._game.box.kinds)))
        news = replace(self.news, is_other=True, fitting=self._fitting(faces), is_learning=learns)
        if news != self.news:
            self.news = news
            self.warn(self._in_words())

    def _in_words(self) -> str:
        advice = "teach it with `tableref deck teach`, and name it in the table file"
        if self.news.fitting:
            advice = f"the deck {self.news.fitting} fits, so name that in the table file"
        meanwhile = (
            ". Meanwhile its kinds are learnt from play, and numbered" if self.news.is_learning else ""
        )
        return f"this looks like another deck than {self.deck}: {advice}{meanwhile}"

    def _fitting(self, faces: Sequence[Unknown]) -> str | None:
        """The deck that names the most of them, if that is at least two, and half."""
        # With no face known, nothing has told whether the camera mirrors them.
        ways = [it.face for it in faces], [cv2.flip(it.face, 1) for it in faces]
        counts = {
            deck: max(sum(bool(decide(namer.ranking(face)).name) for face in way) for way in ways)
            for deck, namer in self._other_decks.items()
        }
        best = max(counts, key=counts.__getitem__, default=None)
        return best if best and counts[best] >= max(CONFIRMING_CARDS, len(faces) / 2) else None

    @cached_property
    def _other_decks(self) -> dict[str, Namer]:
        """Not those that are damaged, or cannot serve this game."""
        namers = {}
        for name in deck_names():
            with suppress(BadInput, OSError):
                if name != self.deck:
                    self._game.check_deck((deck := open_deck(name)).cards)
                    namers[name] = Namer(deck.faces())
        return namers
