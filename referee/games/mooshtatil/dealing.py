"""M1 and M6 by camera: when a nest has been dealt, and when it has been burnt."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from referee.cards import BACK
from referee.desk import Desk, Memory, apart
from referee.doubts import NAMING_SECONDS, Doubts
from referee.games.mooshtatil import nest
from referee.games.mooshtatil.events import Burn
from referee.games.mooshtatil.moves import UNKNOWN, Exchange, Move
from referee.games.mooshtatil.pairing import TOGETHER_SECONDS
from referee.games.mooshtatil.quiet import LEEWAY_SECONDS
from referee.games.mooshtatil.state import HAND, Table
from referee.games.mooshtatil.swaps import Swaps
from referee.journal import Void
from referee.sightings import Landed, Place

DEALING_SECONDS = 1.5  # Between two cards of one deal.
SWEEP_SECONDS = 1.0  # A nest is burnt once one hand has taken three cards, and put none for this long.


@dataclass(frozen=True, slots=True)
class Burnt:
    id: str
    event: Burn
    cards: tuple[str, ...]
    early: bool


def guesses_for(card: Landed) -> tuple[str, ...]:
    """Empty when its name is sure."""
    return () if card.card else tuple(it for it in card.likely if it != BACK) or (UNKNOWN,)


def _is_swept_along(exchange: Exchange, swept: Sequence[Move]) -> bool:
    """A card that is pushed onto the next seems to replace it, until both go."""
    return bool(exchange.put) and all(
        any(it.track == put.track and it.t - put.t < TOGETHER_SECONDS for it in swept) for put in exchange.put
    )


class Dealing(Memory):
    def __init__(self, desk: Desk[Table], swaps: Swaps, doubts: Doubts) -> None:
        self.desk = desk
        self.swaps = swaps
        self.doubts = doubts
        self.slots: tuple[Place, ...] = ()  # Where the nest's cards lay when it was last whole.
        self.is_due = True  # There is no nest: a deal is awaited.
        self.ignored: set[int] = set()  # Face up, and no part of a deal: shown hands, and what a burn left.
        self.last_dealt: Landed | None = None
        self.burnt: Burnt | None = None

    def set_aside(self, tracks: set[int]) -> None:
        self.ignored |= tracks
        self.swaps.moves.remove([it for it in self.swaps.moves.pending if it.is_put and it.track in tracks])
        for track in tracks:
            self.swaps.nest.pop(track, None)

    def look_for_burn(self, dealing_again: bool = False) -> None:
        desk, swaps = self.desk, self.swaps
        taking = [it for it in swaps.pairing.exchanges if it.surplus < 0]
        most = max((-it.surplus for it in taking), default=0)
        has_ended = dealing_again or all(desk.now - it.ended > SWEEP_SECONDS for it in taking)
        swept = most >= HAND - 1 and len(swaps.nest) <= 1 and has_ended
        # Four players may each hold a nest card at once, so an empty nest is not enough.
        if not swept and (swaps.nest or most < 2):
            return
        took = [move for exchange in taking for move in exchange.took]
        pushed = [it for it in swaps.pairing.exchanges if it not in taking and _is_swept_along(it, took)]
        swaps.take_out([move for exchange in (*taking, *pushed) for move in exchange.moves])
        swaps.nest |= {move.track: move.card for move in took}
        swaps.tick(ending=True)
        swaps.repairs.stand_all()
        swaps.quiet.write_dones(min(move.t for move in took) + LEEWAY_SECONDS)
        burn = Burn(t=desk.in_order(max(move.t for move in took)))
        cards, early = desk.state.nest, desk.foul(burn) is not None
        self.burnt = Burnt(desk.write(burn), burn, cards, early)
        self.ignored |= set(swaps.nest)
        self.is_due = True
        swaps.nest.clear()
        swaps.moves.pending.clear()
        self.doubts.drop_all()

    def look_for_extra_cards(self) -> None:
        """Cards that are put down and no swap: a hand that is shown, or a fifth card of the deal."""
        desk, swaps, dealt = self.desk, self.swaps, self.last_dealt
        for exchange in swaps.pairing.exchanges:
            overdue = exchange.is_overdue(desk.now, float(desk.header.options["swap_seconds"]))
            if exchange.took:
                continue
            is_dealt = dealt and exchange.seat == dealt.seat and exchange.began - dealt.t < DEALING_SECONDS
            if len(exchange.put) >= HAND - 1:
                self.set_aside({move.track for move in exchange.put})
            elif overdue and all(move.guesses for move in exchange.put):
                if len(swaps.nest) > HAND:
                    self.set_aside({move.track for move in exchange.put})
            elif overdue and is_dealt:
                swaps.moves.remove(exchange.moves)
                swaps.write_deal(exchange.ended)

    def dealt_so_far(self) -> list[Landed]:
        desk = self.desk
        loose = [
            it for it in desk.lying.values() if it.track not in self.ignored and not desk.is_face_down(it)
        ]
        # A sleeve or a shadow on a card may be found as another, which has no name and never came.
        uppers = (it for it in desk.lying.values() if it.card or it.came)
        covered = {it.covers for it in uppers if nest.is_stacked(it, loose)}
        named = [it for it in loose if it.card and it.track not in covered]
        in_place = [it for it in named if nest.is_near(self.slots, it.place)]
        cards = in_place if len(in_place) >= HAND else nest.largest_group(named, desk.pins.get("nest"))
        if not cards or len(cards) >= HAND:
            return nest.tightest(cards)
        first = min(card.t for card in cards) - HAND * DEALING_SECONDS
        nameless = [
            it
            for it in loose
            if not it.card and first <= it.t
            if it.t <= desk.now - NAMING_SECONDS or not self._may_be_back(it)
            if it.already <= any(card.already for card in cards)
            if not (it.track in covered or self._is_piled(it))
            if nest.is_near([*self.slots, *(card.place for card in cards)], it.place)
        ]
        nameless.sort(key=lambda it: sum(apart(it.place, card.place) for card in cards))
        return [*cards, *nameless[: HAND - len(cards)]]

    def _is_piled(self, nameless: Landed) -> bool:
        under = self.desk.lying.get(nameless.covers) if nameless.covers is not None else None
        is_on_a_back = under is not None and under.card == BACK
        is_vague = is_on_a_back or self._may_be_back(nameless) or nameless.again or not nameless.came
        return is_vague and nest.is_stacked(nameless, self.desk.lying.values())

    def _may_be_back(self, nameless: Landed) -> bool:
        return not self.desk.knows_backs or BACK in nameless.likely

    def look_for_deal(self) -> None:
        desk, cards = self.desk, self.dealt_so_far()
        waited = desk.now - max((card.t for card in cards), default=desk.now)
        one_short = len(cards) == HAND - 1 and all(nest.is_near(self.slots, card.place) for card in cards)
        if len(cards) < HAND and not (one_short and waited > 2 * float(desk.header.options["swap_seconds"])):
            return
        is_dealing = waited < DEALING_SECONDS and any(card.seat in desk.arms for card in cards)
        if is_dealing and not all(card.card for card in cards):  # That one may be in the dealer's hand.
            return
        self.adopt(cards)
        names = tuple(self.swaps.nest.values())
        if self._burn_was_undone(names) or Counter(names) == Counter(desk.state.nest):
            return
        id, event = self.swaps.write_deal(max(card.t for card in cards))
        for card in cards:
            if not card.card:
                self.doubts.add(card.track, id, event, guesses_for(card))

    def _burn_was_undone(self, names: tuple[str, ...]) -> bool:
        burnt, self.burnt = self.burnt, None
        if burnt is None:
            return False
        undone = Counter(names) == Counter(burnt.cards)
        if undone and burnt.early:
            self.desk.repaired.append(burnt.id)
        elif undone:  # The nest was only squared up, or hidden.
            self.desk.edits.append(Void(burnt.id))
        elif burnt.early:
            self.desk.let_stand(burnt.id, burnt.event)
        return undone

    def adopt(self, cards: Sequence[Landed]) -> None:
        self.is_due = False
        self.last_dealt = max(cards, key=lambda card: card.t)
        self.swaps.nest = {card.track: card.card or guesses_for(card)[0] for card in cards}
        self.swaps.quiet.restart(self.desk.now)
        self.slots = tuple(card.place for card in cards)

    def remember_slots(self) -> None:
        places = tuple(self.desk.lying[track].place for track in self.swaps.nest if track in self.desk.lying)
        if len(places) == HAND and not self.swaps.moves.pending:
            self.slots = places
