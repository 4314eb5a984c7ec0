"""C1 by camera: of the cards that show while the table gathers and deals, which one starts the round."""

from referee.cards import BACK
from referee.desk import Desk, Memory
from referee.games.moth.cards import is_playable
from referee.games.moth.events import Discard
from referee.games.moth.laying_out import LayingOut
from referee.games.moth.piles import PINNED, Piles
from referee.games.moth.state import Phase, Table
from referee.sightings import Landed

FLIP_SECONDS = 0.6  # A card that is turned up while gathering or dealing does not lie so long.
SHUFFLING_SECONDS = 4.0  # The least time between gathering the cards and the next flip.
UNSCORED_SECONDS = 12.0  # The same, for a round that was not seen to end: a shorter gap is tidying up.


class Flipping(Memory):
    def __init__(self, desk: Desk[Table], piles: Piles, laying_out: LayingOut) -> None:
        self.desk = desk
        self.piles = piles
        self.laying_out = laying_out
        self.turned_up: list[int] = []  # The cards that may be the flip.
        self.gathered: float | None = None  # When cards were last swept from the table.

    def may_begin_round(self, card: Landed) -> bool:
        table = self.desk.state
        if table.phase is Phase.DEALING:
            return True
        if self.gathered is None or card.t - self.gathered < SHUFFLING_SECONDS or self.piles.tracks:
            return False
        if not table.playing:
            at_discards = not card.seat or self.piles.is_at_discards(card.place, PINNED)
            return not self._has_leftovers() and (bool(self.laying_out.cards) or at_discards)
        # An empty draw pile is refilled from the discards too, and then the next card is the top or a turn.
        if card.card in (None, table.top) or card.t - self.gathered < UNSCORED_SECONDS:
            return False
        return self.desk.foul(Discard(card.seat or table.to_play, card.card or "")) is not None

    def flipped(self, covered_by: Landed | None = None, ending: bool = False) -> Landed | None:
        """The flip, once it has lain for a moment or been played on."""
        desk = self.desk
        self.turned_up = [it for it in self.turned_up if it in desk.lying]
        cards = [it for track in self.turned_up if self._looks_flipped(it := desk.lying[track])]
        middle, buried = desk.pins.get("discard", (0.5, 0.5)), {it.covers for it in cards}
        tops = [it for it in cards if it.track not in buried]
        if not tops:
            return None
        card = min(tops, key=lambda it: it.place.distance(*middle))
        # Hands that are still being laid out or gathered lie in groups; a flip lies alone.
        crowd = [it for it in cards if it.track != card.track and not (it.already and card.already)]
        if any(abs(it.t - card.t) < SHUFFLING_SECONDS / 2 for it in crowd):
            return None
        if covered_by:
            return (
                card if covered_by.covers == card.track and covered_by.t - card.t > FLIP_SECONDS / 2 else None
            )
        return card if ending or desk.now - card.t >= FLIP_SECONDS else None

    def _has_leftovers(self) -> bool:
        return any(track in self.desk.lying for track in self.laying_out.cards)

    def _looks_flipped(self, card: Landed) -> bool:
        desk = self.desk
        if (pin := desk.pins.get("discard")) and card.place.distance(*pin) > PINNED:
            return False
        if card.card is None:  # Unless it can be told from a back, it waits for a card to be played on it.
            played_on = any(it.covers == card.track and it.card for it in desk.lying.values())
            is_face_up = desk.knows_backs and not card.already and BACK not in card.likely
            return not desk.is_face_down(card) and (played_on or is_face_up)
        just_swept = self.gathered is not None and card.t - self.gathered < SHUFFLING_SECONDS / 4
        is_alone = card.covers is None or card.covers not in {*self.piles.tracks, *self.laying_out.cards}
        untouched = self._has_leftovers() and not self.laying_out.gathering
        return is_playable(desk.header.card(card.card)) and is_alone and not just_swept and not untouched
