"""The faces that lie plainly on the table during play, and are like none that the deck has."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from referee.sightings import Landed, Left, Named, Sighting, Touch
from vision.decks.crops import SURE
from vision.decks.cutting import face_at
from vision.finding import Finder
from vision.naming import EVEN_ODDS, NEAR_ENOUGH, Namer, alike
from vision.pipeline import LyingCard
from vision.types import Frame, Picture

LOOK_SECONDS = 0.2  # Between the first two looks at a card. Each later one waits as much longer again.
MOST_COVERED = 0.08  # The finder's share. A fingertip would stay in the face for good.
ANOTHER_FACE = (NEAR_ENOUGH + EVEN_ODDS) / 2  # The namer's distance. Nearer, it may be a known face in glare.
MOST_FACES = 200  # More than any box.


@dataclass(eq=False, slots=True)
class Unknown:
    face: Picture
    cards: list[Landed] = field(default_factory=list)
    name: str | None = None  # Once it has been learnt.

    @property
    def is_piled(self) -> bool:
        tracks = {card.track for card in self.cards}
        return any(card.covers in tracks for card in self.cards)

    @property
    def was_there(self) -> bool:
        """Nobody was seen to put it down."""
        return any(card.already or card.again for card in self.cards)


@dataclass(slots=True)
class Look:
    card: Landed
    due: float = 0.0
    count: int = 0
    face: Picture | None = None  # At the last look, if it showed whole.


class Unknowns:
    def __init__(self, namer: Namer) -> None:
        self.faces: list[Unknown] = []
        self.of_track: dict[int, Unknown] = {}
        self._namer, self._among = namer, Namer(())
        self._looks: dict[int, Look] = {}
        self._draws: Counter[int] = Counter()

    def __bool__(self) -> bool:
        """Whether any card may still lie there with no name."""
        return bool(self._looks or self.of_track)

    def note(self, sighting: Sighting) -> None:
        if isinstance(sighting, Landed) and not sighting.card:
            self._looks[sighting.track] = Look(sighting)
        elif isinstance(sighting, Left | Named):
            self._looks.pop(sighting.track, None)
            self.of_track.pop(sighting.track, None)
        elif isinstance(sighting, Touch) and sighting.took and not sighting.struck:
            self._draws[sighting.track] += 1

    def draws_from(self, unknown: Unknown) -> int:
        """How often a hand left one of its cards with a card, and yet the face still lay there."""
        return sum(self._draws[card.track] for card in unknown.cards)

    def look(self, frame: Frame, cards: Sequence[LyingCard]) -> Iterator[Unknown]:
        """The face of each card that now turns out to be unknown, once two looks have shown it alike."""
        for card in cards:
            look = self._looks.get(card.track)
            if card.name or look is None or frame.t < look.due:
                continue
            look.count += 1
            look.due = frame.t + LOOK_SECONDS * look.count
            found = self._finder.check(frame.picture, card.quad)
            is_plain = found and found.confidence > SURE and found.covered <= MOST_COVERED
            before, look.face = look.face, face_at(frame.picture, found.quad) if found and is_plain else None
            if before is not None and look.face is not None and alike(before, look.face):
                del self._looks[card.track]
                if unknown := self._unknown(look.face):
                    unknown.cards.append(look.card)
                    self.of_track[card.track] = unknown
                    yield unknown

    @cached_property
    def _finder(self) -> Finder:
        return Finder()

    def _unknown(self, face: Picture) -> Unknown | None:
        met = self._among.ranking(face)[:1]
        if met and met[0][1] < NEAR_ENOUGH:
            return self.faces[int(met[0][0])]
        nearest = [*met, *self._namer.ranking(face)[:1]]
        if any(distance < ANOTHER_FACE for _, distance in nearest) or len(self.faces) == MOST_FACES:
            return None
        self._among.add(str(len(self.faces)), face)
        self.faces.append(Unknown(face))
        return self.faces[-1]
