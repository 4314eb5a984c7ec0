"""The cards that have been cut out and not yet saved, grouped with their copies."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from referee.cards import BACK, Card, usual_card
from referee.names import fold
from referee.pack import PACK, pack_name
from tableref.teaching.gathering import Gathered
from tableref.teaching.lying import Cutout, Lying
from tableref.teaching.needs import NAMES, is_ordinary_pack
from tableref.teaching.order import Misfit, Row, rows_to_lay
from vision.decks import Deck
from vision.decks.cards import checked_name
from vision.decks.rows import in_rows
from vision.naming import SAME_FACE, Namer, decide
from vision.types import Picture

FACES_KEPT = 2  # Of each group's copies. A second helps under a lamp's glare; each costs naming time.
# The namer's distance. A copy that is missed costs one click; a 3♣ taken for a copy of the 3♠ is overlooked.
COPY = 0.9 * SAME_FACE
LONG_ROW = 8  # Cards. A longer row may not fit in the picture, and may go on in the next.

_CAMERA_NAME = re.compile(r"\d{3}|^(img|image|photo|picture|scan)")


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
    _lying: Lying = field(default_factory=Lying)
    _last_rows: list[list[Cutout]] = field(default_factory=list)
    _saved: Counter[str] = field(default_factory=Counter)  # Copies, so that saving midway loses no count.

    def __post_init__(self) -> None:
        self.ordinary_pack |= NAMES.get(self.game) == PACK

    @property
    def choices(self) -> tuple[str, ...]:
        """The names to pick from: none, where kinds are numbered as they come."""
        return PACK if self.ordinary_pack else NAMES.get(self.game, ())

    @property
    def has_copies(self) -> bool:
        return self.choices != PACK

    def add(self, gathered: Gathered, deck: Deck | None, in_order: bool = False) -> tuple[int, Misfit | None]:
        """Puts each card with its copies. What the deck knows, or the file's name says, is named at once.

        Gives how many cards had been left lying since the last cut, and the row that broke the order.
        """
        known = Namer(deck.faces() if deck and self.has_copies else ())
        originals = Namer((str(place), group.face) for place, group in enumerate(self.groups))
        left_lying, misfit = 0, None
        for cut in gathered.cuts:
            firsts = self._lying.firsts(cut) if gathered.is_table else cut
            placed = [
                (first, it.place) for first, it in zip(firsts, cut, strict=True) if it.place is not None
            ]
            self._last_rows = [[placed[card][0] for card in row] for row in in_rows([at for _, at in placed])]
            for cutout in cut:
                if cutout in firsts:
                    self._sort_in(cutout, known, originals)
                else:
                    left_lying += 1
            if in_order and not misfit:
                misfit = self.name_in_order(deck)
        if not self.choices and is_ordinary_pack([group.name for group in self.groups if group.name]):
            self.ordinary_pack = True
        self.number_the_nameless(deck)
        return left_lying, misfit

    def next_row(self, deck: Deck | None) -> Row | None:
        return next(iter(rows_to_lay(self.choices, self._taken(deck))), None)

    def name_in_order(self, deck: Deck | None) -> Misfit | None:
        """Names the rows of the last picture, down to one that does not fit: the rest may be out of step."""
        groups = {cutout: group for group in self.groups for cutout in group.copies}
        rows = [list(dict.fromkeys(groups[it] for it in row if it in groups)) for row in self._last_rows]
        for number, row in enumerate(rows, start=1):
            if all(group.name for group in row):
                continue
            if any(group.name for group in row) or not (wanted := self.next_row(deck)):
                break
            carried_on = list(dict.fromkeys(itertools.chain(*rows[number - 1 : number + 1])))
            if len(wanted.names) == len(carried_on) > LONG_ROW:
                row = carried_on
            if not wanted.fits(len(row)):
                return Misfit(number, len(row), wanted)
            for group, name in zip(row, itertools.cycle(wanted.names)):
                group.name = name
        return None

    def spelt(self, typed: str, deck: Deck | None) -> str:
        """Any name serves. One that is in use, or on offer, keeps its spelling."""
        name = checked_name(typed, "a card's name")
        if self.choices == PACK and (short := pack_name(name)):
            return short
        known = (*self.choices, BACK, *self._taken(deck))
        return next((it for it in known if fold(it) in (fold(name), fold(name).replace(" ", "-"))), name)

    def number_the_nameless(self, deck: Deck | None) -> None:
        for group in self.groups:
            if group.name is None and not self.choices:
                group.name = self.next_number(deck)

    def next_number(self, deck: Deck | None) -> str:
        taken = self._taken(deck)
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
        for taken in filter(str.isdecimal, dict.fromkeys(it.name for it in deck.stored) if deck else ()):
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
        self._lying.forget([cutout for group in gone for cutout in group.copies])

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
            card = known.get(name) or usual_card(name)
            copies = max(counted[name], card.copies or 0) if self.choices else copies_of_a_kind
            cards[name] = card if name in PACK else replace(card, copies=copies)
        return cards

    def _counted(self) -> Counter[str]:
        return self._saved + Counter(group.name for group in self.groups if group.name for _ in group.copies)

    def _taken(self, deck: Deck | None) -> set[str]:
        """The names that have a picture. A deck that is learnt from play has kinds that wait for theirs."""
        taught = {face.name for face in deck.stored} if deck else set()
        return taught | {group.name for group in self.groups if group.name}

    def _sort_in(self, cutout: Cutout, known: Namer, originals: Namer) -> None:
        given = self._name_from(cutout.file_name)
        nearest = originals.ranking(cutout.face) if self.has_copies else []
        group = self.groups[int(nearest[0][0])] if nearest and nearest[0][1] < COPY else None
        if group and given in (None, group.name):
            group.copies.append(cutout)
        else:
            originals.add(str(len(self.groups)), cutout.face)
            self.groups.append(Group([cutout], given or _recognised(known, cutout.face)))

    def _name_from(self, file_name: str | None) -> str | None:
        if file_name is None:
            return None
        key = fold(pack_name(file_name) or file_name)
        listed = next((name for name in (*(self.choices or PACK), BACK) if fold(name) == key), None)
        return listed or (None if self.choices or _CAMERA_NAME.search(key) else file_name)


def _recognised(namer: Namer, face: Picture) -> str | None:
    """Most cards here are new to the deck, so it is not enough that one face is the nearest."""
    ranking = namer.ranking(face)
    return decide(ranking).name if ranking and ranking[0][1] < COPY else None
