"""What all games share in which players take turns to put a card on one pile."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from referee.cards import UNKNOWN
from referee.costs import Charges, against, applying, total
from referee.decoding import likelihood, prior
from referee.decoding.hypothesis import Hypothesis, M
from referee.decoding.model import GameModel
from referee.events import Event
from referee.game import S
from referee.observations import Added, Contact, Removed, Survey
from referee.sightings import Landed, Place
from referee.zones import MIDDLE, Point, Zone

PILE = "discard"  # The zone's name.
ON_PILE_CARDS = 1.2
MISSED_BY_CARDS = 3.2  # No throw goes wider.
NEAR_MIDDLE_CARDS = 2.0
RADIUS_CARDS = 1.5  # Around a pile, of what the window may show.
SECOND_CARD_SECONDS = 0.7
KEPT_TRACKS = 6
MOST_MISSED_TURNS = 2


class Pile(NamedTuple):
    place: Place | None = None
    tracks: tuple[int, ...] = ()  # The cards that were played, the top one last.
    seat: str | None = None  # Who played the latest...
    t: float = 0.0  # ...and when.
    is_turn_lost: bool = False  # The camera has missed something, so whoever plays next is on turn.

    def astray(self, place: Place, covers: int | None = None) -> float:
        """By how many card widths a place misses the pile."""
        if self.place is None or covers in self.tracks:
            return 0.0
        return max(0.0, self.place.apart(place) - ON_PILE_CARDS)

    def under(self, track: int, place: Place) -> "Pile":
        """With one more card. A pile creeps as it grows."""
        if self.place and self.tracks:
            place = Place(
                (self.place.x + place.x) / 2, (self.place.y + place.y) / 2, place.card_x, place.card_y
            )
        return self._replace(place=place, tracks=(*self.tracks[1 - KEPT_TRACKS :], track))


class PileModel(GameModel[S, M]):
    """Its memory has a field `pile`."""

    @abstractmethod
    def discard(self, player: str, card: str) -> Event: ...

    @abstractmethod
    def turn_of(self, player: str) -> Event:
        """The `resync` that gives them the turn."""

    def missed_turns(self, h: Hypothesis[S, M], player: str) -> Iterable[tuple[Event, Charges]]:
        """What they may have done with a turn that the camera did not see."""
        return [(self.discard(player, UNKNOWN), ((likelihood.MISSED_MOVE, 1),))]

    def zones(self, h: Hypothesis[S, M], lying: Mapping[int, Landed]) -> Iterator[Zone]:
        if place := pile_of(h).place:
            yield Zone(PILE, place, RADIUS_CARDS)

    def in_play(self, h: Hypothesis[S, M]) -> Iterable[int]:
        return pile_of(h).tracks[-2:]

    def beginning(self, h: Hypothesis[S, M], card: Added) -> Charges:
        """What it costs to believe that the pile begins with this card."""
        pin, distance = self.pins.get(PILE), card.place.distance(*self._expected(h))
        beyond = max(0.0, distance - (ON_PILE_CARDS if pin else NEAR_MIDDLE_CARDS))
        return applying((prior.ASTRAY if pin else prior.OFF_CENTRE, beyond), (prior.LAY_THERE, card.already))

    def top_of(self, h: Hypothesis[S, M], survey: Survey, is_played: Callable[[str], bool]) -> Landed | None:
        """Of the cards that lie face up, the nearest to where the pile was."""
        covered = {card.covers for card in survey.lying}
        tops = (it for it in survey.lying if it.track not in covered and it.card and is_played(it.card))
        return min(tops, key=lambda card: card.place.distance(*self._expected(h)), default=None)

    def found_again(self, h: Hypothesis[S, M], top: Landed | None) -> Pile:
        pile = Pile(pile_of(h).place, is_turn_lost=True)
        return pile.under(top.track, top.place) if top else pile

    def discarded(self, h: Hypothesis[S, M], card: Added) -> Iterator[Hypothesis[S, M]]:
        pile = pile_of(h)
        if (astray := pile.astray(card.place, card.covers)) < MISSED_BY_CARDS - ON_PILE_CARDS:
            yield from self._put(h.pay(*applying((prior.ASTRAY, astray))), card, card.track, card.place)

    def discarded_unseen(self, h: Hypothesis[S, M], hand: Contact) -> Iterator[Hypothesis[S, M]]:
        """The hand left a card that was covered at once, or that lies squarely on its twin."""
        pile = pile_of(h)
        if pile.place:
            is_elsewhere = hand.place is not None and pile.astray(hand.place, hand.track) > 0
            h = h.pay(*against(hand.put), (likelihood.ELSEWHERE, is_elsewhere))
            yield from self._put(h.pay((likelihood.COVERED, -hand.is_followed)), hand, -hand.key, pile.place)

    def lifted(self, h: Hypothesis[S, M], card: Removed) -> Hypothesis[S, M]:
        """A foul is taken back. A card that counted is not, unless the whole pile goes."""
        pile = pile_of(h)
        is_top = pile.tracks[-1:] == (card.track,)
        is_twin = h.unrepaired is not None and not pile.astray(card.place)
        tracks = pile.tracks[:-1] if is_twin else tuple(it for it in pile.tracks if it != card.track)
        h = h.remember(pile=pile._replace(tracks=tracks))
        if is_twin:
            return h.repair()
        return h.pay(*card.evidence) if is_top and self.stays_down(h) else h

    def stays_down(self, h: Hypothesis[S, M]) -> bool:
        """Whether nobody has any business to pick the pile up."""
        return bool(h.state.turn)

    def take_turn(self, h: Hypothesis[S, M], key: int, seat: str, event: Event) -> Iterator[Hypothesis[S, M]]:
        """Each way in which things may stand as `seat` plays: perhaps the turn came round to them unseen."""
        pile = pile_of(h)
        is_early = seat not in h.state.turn and bool(h.state.turn) and self.is_foul(h, event)
        if pile.is_turn_lost:
            h = h.remember(pile=pile._replace(is_turn_lost=False))
            yield self.tell(h, f"{key}-turn", self.turn_of(seat)) if is_early else h
            return
        yield h
        front = [h] if is_early else []
        for missed in range(MOST_MISSED_TURNS):
            front = [
                played
                for each in front
                if each.state.turn and seat not in each.state.turn
                for turn, charges in self.missed_turns(each, each.state.turn[0])
                if each.cost + total(charges) < self.ceiling and not self.is_foul(each, turn)
                for played in self.play(each.pay(*charges), f"{key}-missed-{missed}", turn)
            ]
            yield from (each for each in front if seat in each.state.turn)

    def _expected(self, h: Hypothesis[S, M]) -> Point:
        last = pile_of(h).place
        return self.pins.get(PILE) or ((last.x, last.y) if last else MIDDLE)

    def _put(
        self, h: Hypothesis[S, M], seen: Added | Contact, track: int, place: Place
    ) -> Iterator[Hypothesis[S, M]]:
        pile, is_lifted = pile_of(h), isinstance(seen, Added) and seen.lifted is not None
        for by, seat in self.by(h, seen.seats):
            is_second = seat == pile.seat and seen.t - pile.t < SECOND_CARD_SECONDS
            for name, charges, unread in self.faces(track, seen.face):
                event, named = self.discard(seat, name), by.pay(*charges, (prior.SECOND_CARD, is_second))
                if named.cost > self.ceiling:
                    continue
                is_guess = not seen.face.is_read and name != UNKNOWN and track not in self.names
                if is_lifted and not self.is_foul(named, event):
                    yield named.pay((prior.TAKEN_BACK, 1))
                for ready in self.take_turn(named, seen.key, seat, event):
                    if not (is_guess and self.is_foul(ready, event)):
                        grown = pile_of(ready).under(track, place)._replace(seat=seat, t=seen.t)
                        yield from self.play(ready.remember(pile=grown), seen.key, event, *unread)


def pile_of(h: Hypothesis[Any, Any]) -> Pile:
    pile: Pile = h.memory.pile
    return pile
