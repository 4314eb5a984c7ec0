"""The cards that have been cut out and not yet saved, grouped with their copies."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from referee.cards import BACK, Card
from referee.names import fold
from referee.pack import PACK
from tableref.teaching.needs import NAMES, is_ordinary_pack
from vision.decks import Deck
from vision.decks.cards import taught_card
from vision.geometry import overlap
from vision.naming import SAME_FACE, Namer, alike, decide
from vision.types import Picture, Quad

FACES_KEPT = 2  # Of each group's copies. A second helps under a lamp's glare; each costs naming time.
# The namer's distance. A copy that is missed costs one click; a 3♣ taken for a copy of the 3♠ is overlooked.
COPY = 0.9 * SAME_FACE
SAME_PLACE = 0.95  # IoU. A card laid by hand does not come this close to the place of the one before.

_CAMERA_NAME = re.compile(r"\d{3}|^(img|image|photo|picture|scan)")


@dataclass(frozen=True, eq=False)
class Cutout:
    face: Picture
    place: Quad | None = None  # In the camera's picture.
    file_name: str | None = None  # Of a picture that held just this card.


@dataclass(slots=True, eq=False)
class Group:
    copies: list[Cutout]
    name: str | None = None

    @property
    def face(self) -> Picture:
        return self.copies[0].face


@dataclass(slots=True)
class Tray:
    game: str
    ordinary_pack: bool = False
    groups: list[Group] = field(default_factory=list)
    _last_shot: list[Cutout] = field(default_factory=list)
    _saved: Counter[str] = field(default_factory=Counter)  # Copies, so that saving midway loses no count.

    @property
    def choices(self) -> tuple[str, ...]:
        """The names to pick from: none, where kinds are numbered as they come."""
        return PACK if self.ordinary_pack else NAMES.get(self.game, ())

    def add(self, cutouts: Sequence[Cutout], deck: Deck | None) -> None:
        """Puts each card with its copies. What the deck knows, or the file's name says, is named at once."""
        known = Namer(deck.faces() if deck and not self.ordinary_pack else ())
        originals = Namer((str(place), group.face) for place, group in enumerate(self.groups))
        for cutout in cutouts:
            if any(_same_card(cutout, before) for before in self._last_shot):
                continue  # The button was pressed again before this card was cleared away.
            given = self._name_from(cutout.file_name)
            nearest = [] if self.ordinary_pack else originals.ranking(cutout.face)  # A pack has no copies.
            group = self.groups[int(nearest[0][0])] if nearest and nearest[0][1] < COPY else None
            if group and given in (None, group.name):
                group.copies.append(cutout)
            else:
                originals.add(str(len(self.groups)), cutout.face)
                self.groups.append(Group([cutout], given or _recognised(known, cutout.face)))
        self._last_shot = [cutout for cutout in cutouts if cutout.place is not None]
        if not self.choices and is_ordinary_pack([group.name for group in self.groups if group.name]):
            self.ordinary_pack = True
        self.number_the_nameless(deck)

    def number_the_nameless(self, deck: Deck | None) -> None:
        for group in self.groups:
            if group.name is None and not self.choices:
                group.name = self.next_number(deck)

    def next_number(self, deck: Deck | None) -> str:
        taken = {group.name for group in self.groups} | set(deck.cards if deck else ())
        return next(name for name in map(str, itertools.count(1)) if name not in taken)

    def set_ordinary_pack(self, on: bool, deck: Deck | None) -> None:
        self.ordinary_pack = on
        for group in list(self.groups) if on else ():
            if group.name not in (BACK, *PACK):
                self.split(group, deck)
        for group in self.groups:
            if group.name != BACK and (group.name in PACK) != on:
                group.name = None
        self.number_the_nameless(deck)

    def move_to(self, deck: Deck | None) -> None:
        """For another deck than the one that the cards were numbered for: its kinds keep their numbers."""
        self._saved.clear()
        for taken in filter(str.isdecimal, deck.cards if deck else ()):
            free = self.next_number(deck)
            for group in self.groups:
                group.name = free if group.name == taken else group.name

    def split(self, group: Group, deck: Deck | None) -> None:
        """For cards that were taken for copies and are not."""
        place = self.groups.index(group) + 1
        self.groups[place:place] = [Group([cutout]) for cutout in group.copies[1:]]
        del group.copies[1:]
        self.number_the_nameless(deck)

    def remove(self, groups: Iterable[Group]) -> None:
        gone = set(groups)
        self.groups = [group for group in self.groups if group not in gone]
        self._last_shot = []

    def note_saved(self) -> None:
        self._saved = self._counted()
        self.groups = [group for group in self.groups if not group.name]

    def faces(self) -> list[tuple[str, Picture]]:
        return [
            (group.name, it.face) for group in self.groups if group.name for it in group.copies[:FACES_KEPT]
        ]

    def cards(self, known: Mapping[str, Card], copies_of_a_kind: int) -> dict[str, Card]:
        """The named cards, with their copies as counted; or as said, where one card stands for its kind."""
        counted, cards = self._counted(), {}
        for name in (group.name for group in self.groups if group.name and group.name != BACK):
            card = known.get(name) or taught_card(name)
            copies = max(counted[name], card.copies or 0) if self.choices else copies_of_a_kind
            cards[name] = card if name in PACK else replace(card, copies=copies)
        return cards

    def _counted(self) -> Counter[str]:
        return self._saved + Counter(group.name for group in self.groups if group.name for _ in group.copies)

    def _name_from(self, file_name: str | None) -> str | None:
        if file_name is None:
            return None
        key = fold(file_name)
        listed = next((name for name in (*(self.choices or PACK), BACK) if fold(name) == key), None)
        return listed or (None if self.choices or _CAMERA_NAME.search(key) else file_name)


def _same_card(a: Cutout, b: Cutout) -> bool:
    if a.place is None or b.place is None:
        return False
    return overlap(a.place, b.place) > SAME_PLACE and alike(a.face, b.face)


def _recognised(namer: Namer, face: Picture) -> str | None:
    """Most cards here are new to the deck, so it is not enough that one face is the nearest."""
    ranking = namer.ranking(face)
    return decide(ranking).name if ranking and ranking[0][1] < COPY else None
