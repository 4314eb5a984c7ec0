"""What the camera's observations may mean in Cockroach Poker: before whom a card has come to lie."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import dist, inf
from typing import NamedTuple

from referee.cards import BACK, UNKNOWN
from referee.costs import Charges, Cost, applying, without
from referee.decoding import likelihood
from referee.decoding import prior as any_game
from referee.decoding.hypothesis import Hypothesis
from referee.decoding.model import GameModel
from referee.games.cockroach_poker import COCKROACH_POKER
from referee.games.cockroach_poker.events import Land, Resync
from referee.games.cockroach_poker.rules import Table
from referee.observations import Added, Contact, Face, Removed, Survey
from referee.sightings import Landed, Place
from referee.zones import CARD_RADIUS, MIDDLE, Zone

AFTER_BLUFF = Cost(-2.2)  # A card lands after one that lay face down was picked up.
BEFORE_ANOTHER = Cost(1.5)  # For each card width by which another seat is nearer.
BESIDE_ANOTHERS = Cost(1.5)  # It lies next to another player's cards, and to none of its own.
PASSED_ON = Cost(0.8)  # An offer is looked at, and made again.
OFFERS_OUT_OF_TURN = Cost(3.0)
NEVER_LANDS = Cost(3.7)  # A card that was turned up for all to see.
ON_ITS_TWIN = Cost(1.6)  # So squarely that it does not show.

IN_THE_MIDDLE = 0.35  # Of the way from the picture's middle to a seat.
ROW_CARDS = 2.0
PUSHED_SECONDS = 5.0  # A card that is turned up before nobody, or the wrong player, is moved within this.
SAME_SPOT_CARDS = 0.08  # No hand lays one card so exactly on another.


class Counted(NamedTuple):
    track: int
    name: str
    place: Place
    player: str


class Memory(NamedTuple):
    rows: tuple[Counted, ...] = ()
    is_bluffing: bool = False  # A card has been offered, and has not landed.
    offered: int | None = None  # Its track, while it lies face down.
    turned: str | None = None  # It has been turned up, and carried off.


Reading = Hypothesis[Table, Memory]


class CockroachPokerModel(GameModel[Table, Memory]):
    game = COCKROACH_POKER

    def start(self) -> Memory:
        return Memory()

    def added(self, h: Reading, card: Added) -> Iterator[Reading]:
        rows = h.memory.rows
        if card.face.name == BACK:
            yield from [h] if card.already else self._offer(h, card)
            return
        is_known = any(
            it.name == card.face.name and it.place.apart(card.place) < SAME_SPOT_CARDS for it in rows
        )
        if owner := next((it.player for it in rows if it.track == card.was), None):  # A row is rearranged.
            distances = self.distances(card.place)
            moved = (
                it._replace(track=card.track, place=card.place) if it.track == card.was else it for it in rows
            )
            yield h.pay((BEFORE_ANOTHER, distances[owner] - min(distances.values()))).remember(
                rows=tuple(moved)
            )
        is_carried = card.was is not None and card.face.name == h.memory.turned
        evidence = without(card.evidence, likelihood.RETURNED) if is_carried else card.evidence
        yield h.pay(*evidence, (likelihood.TWIN, is_known))
        if card.lifted is not None and card.lifted - card.t < PUSHED_SECONDS:
            yield h.remember(turned=card.face.name, offered=None)
            h = h.pay((any_game.TAKEN_BACK, 1))
        yield from self._land(h, card.key, card.track, card.place, card.face, card.covers)

    def removed(self, h: Reading, card: Removed) -> Iterator[Reading]:
        yield h.remember(offered=None) if card.track == h.memory.offered else h

    def touched(self, h: Reading, contact: Contact) -> Iterator[Reading]:
        """A card that is laid squarely on its twin does not show."""
        yield h
        row = next((it for it in h.memory.rows if contact.place and it.place.apart(contact.place) < 1), None)
        faces = {h.memory.turned, *contact.face.likely[:1]} - {None, BACK}
        is_in_hand = h.memory.is_bluffing and h.memory.offered is None
        if row and is_in_hand and (not faces or row.name in faces):
            h = h.pay(
                (ON_ITS_TWIN, 1), (likelihood.FACE_SHOWED, -0.3 * (row.name in contact.face.likely[:1]))
            )
            yield from self._land(h, contact.key, -contact.key, row.place, Face(row.name, False), row.track)

    def unfinished(self, h: Reading, t: float) -> Charges:
        return applying((NEVER_LANDS, (h.memory.turned is not None) / 4))

    def surveyed(self, h: Reading, survey: Survey) -> Iterator[Reading]:
        """Cards that a cascade hides are kept."""
        faces = (
            it for it in survey.lying if it.card and it.card != BACK and not self._is_in_middle(it.place)
        )
        rows = tuple(Counted(it.track, it.card or UNKNOWN, it.place, self._nearest(it.place)) for it in faces)
        before = {
            player: (
                *cards,
                *(Counter(it.name for it in rows if it.player == player) - Counter(cards)).elements(),
            )
            for player, cards in h.state.before.items()
        }
        h = h._replace(memory=Memory(rows))
        yield h if before == h.state.before else self.tell(h, survey.key, Resync(before))

    def zones(self, h: Reading, lying: Mapping[int, Landed]) -> Iterable[Zone]:
        return (Zone("row", lying[it.track].place, CARD_RADIUS) for it in h.memory.rows if it.track in lying)

    def in_play(self, h: Reading) -> Iterable[int]:
        return (it.track for it in h.memory.rows)

    def _offer(self, h: Reading, card: Added) -> Iterator[Reading]:
        """P2, P3."""
        for by, seat in self.by(h, card.seats):
            is_again = h.memory.is_bluffing
            is_early = not is_again and seat != h.state.offerer
            by = by.pay((PASSED_ON, is_again), (OFFERS_OUT_OF_TURN, is_early))
            yield by.pay((NEVER_LANDS, h.memory.turned is not None)).remember(
                is_bluffing=True, offered=card.track, turned=None
            )
        yield h.pay(*card.evidence)

    def _land(
        self, h: Reading, key: int, track: int, place: Place, face: Face, covers: int | None
    ) -> Iterator[Reading]:
        rows, distances = h.memory.rows, self.distances(place)
        owner = next((it.player for it in rows if it.track == covers), None)
        is_central = owner is None and self._is_in_middle(place)
        firm = self.at + PUSHED_SECONDS if is_central else -inf
        name, _, unread = self.faces(track, face)[0]
        beside = {it.player for it in rows if it.place.apart(place) < ROW_CARDS}
        for player, distance in distances.items():
            beyond = 3 * (player != owner) if owner else distance - min(distances.values())
            landed = h.pay(
                *applying(
                    (BEFORE_ANOTHER, 0 if is_central else beyond),
                    (BESIDE_ANOTHERS, bool(beside) and player not in beside),
                    (any_game.STRAY, is_central),
                    (AFTER_BLUFF, h.memory.is_bluffing),
                )
            )._replace(memory=Memory((*rows, Counted(track, name, place, player))))
            if landed.cost < self.ceiling:
                yield self.tell(landed, key, Land(player, name), *unread, firm=firm)

    def _nearest(self, place: Place) -> str:
        distances = self.distances(place)
        return min(distances, key=distances.__getitem__)

    def _is_in_middle(self, place: Place) -> bool:
        return dist((place.x, place.y), MIDDLE) < IN_THE_MIDDLE * dist(
            self.seats[self._nearest(place)], MIDDLE
        )
