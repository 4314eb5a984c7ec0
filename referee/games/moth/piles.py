"""Where the discard pile and the draw pile lie."""

from dataclasses import replace

from referee.desk import Desk, Memory, apart
from referee.games.moth.state import Table
from referee.sightings import Landed, Left, Place, Touch

# All in card widths.
ON_PILE = 1.0  # A card this near the pile's middle lies on it, whether or not it was seen to cover anything.
ON_ITS_EDGE = 1.7  # A pile spreads, and a card is 1.4 widths long.
PINNED = 2.0  # A pin is placed by eye.
DRAW_PILE_REACH = 3.0  # From the discards. Farther off, it must be nearer to them than to any seat.


class Piles(Memory):
    def __init__(self, desk: Desk[Table]) -> None:
        self.desk = desk
        self.discards: Place | None = None
        self.tracks: list[int] = []  # Of the discard pile, from the bottom.
        self.started = 0.0
        self.drawn_at: Place | None = None
        self.handed: set[int] = set()  # Brought face down to the bare table: gifts, and penalty cards.
        self._new_lifts: list[Left] = []

    @property
    def top(self) -> Landed | None:
        return self.desk.lying.get(self.tracks[-1]) if self.tracks else None

    def start_at(self, card: Landed) -> None:
        self.discards, self.tracks, self.started = card.place, [card.track], card.t

    def add(self, card: Landed) -> None:
        """The pile's middle follows its cards, as it creeps over the table."""
        middle = self.discards if self.discards and self.tracks else card.place
        self.discards = replace(card.place, x=(middle.x + card.place.x) / 2, y=(middle.y + card.place.y) / 2)
        self.tracks.append(card.track)

    def remove(self, card: Left) -> None:
        self.tracks.remove(card.track)
        self._new_lifts.append(card)

    def lifts(self) -> list[Left]:
        """The cards taken since this was last asked."""
        lifts, self._new_lifts = self._new_lifts, []
        return lifts

    def holds(self, card: Landed) -> bool:
        return self.is_at_discards(card.place, ON_ITS_EDGE if card.covers in self.tracks else ON_PILE)

    def is_slapped(self, touch: Touch) -> bool:
        card = self.desk.lying.get(touch.track)
        is_other_card = card is not None and self.desk.may_be_face_down(card)
        return touch.track in self.tracks or (not is_other_card and self.is_at_discards(touch.place, ON_PILE))

    def is_at_discards(self, place: Place, reach: float) -> bool:
        middles = [self.discards, self.top.place if self.top else None]
        return any(middle and apart(middle, place) <= reach for middle in middles)

    def is_draw_pile(self, place: Place) -> bool:
        """For a place where a card lies face down."""
        if pin := self.desk.pins.get("draw"):
            return place.distance(*pin) <= PINNED
        if self.discards is None:
            return False
        if self.drawn_at and apart(self.drawn_at, place) <= ON_PILE:  # The discards may creep away from it.
            return True
        distance = apart(self.discards, place)
        to_seat = min((it for it, _ in self.desk.seats_by_distance(place)), default=0.0)
        return distance <= max(DRAW_PILE_REACH, to_seat)

    @property
    def draw_pile(self) -> Place | None:
        """None when it is out of the picture."""
        desk, discards = self.desk, self.discards
        backs = [
            card
            for card in desk.lying.values()
            if card.track not in self.tracks and desk.may_be_face_down(card) and self.is_draw_pile(card.place)
        ]
        # One that was put on the bare table during play is a gift, or a penalty card.
        heaps = [card for card in backs if card.t <= self.started or card.covers is not None] or backs
        places = (card.place for card in heaps)
        return min(places, key=lambda place: apart(discards, place) if discards else 0, default=None)

    @property
    def shows_draws(self) -> bool:
        return self.drawn_at is not None or self.draw_pile is not None

    def is_drawn_from(self, place: Place) -> bool:
        """A hand laid face down near the middle is no draw pile: only the nearest heap is."""
        pile = self.draw_pile
        return self.is_draw_pile(place) and (pile is None or apart(pile, place) <= ON_PILE)
