"""What the camera's observations may mean in Slapjack."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.calls import say
from referee.cards import BACK, UNKNOWN
from referee.costs import Charges, Cost
from referee.decoding import heaps, likelihood
from referee.decoding import prior as any_game
from referee.decoding.asking import who_won
from referee.decoding.hypothesis import Hypothesis, Unread
from referee.decoding.pile import Pile, PileModel
from referee.events import Event
from referee.games.slapjack import SLAPJACK, messages
from referee.games.slapjack.cards import JACK
from referee.games.slapjack.events import Discard, Resync, Slap
from referee.games.slapjack.state import Table
from referee.match import Judged
from referee.observations import Added, Contact, Face, Heap, Removed, Survey
from referee.questions import Question

WRONG_SLAP = Cost(3.0)
SLAP_MISTIMED = Cost(2.5)
MISCOUNTED = Cost(4.0)
IS_JACK = Cost(2.5)  # A card that was not read.
JACK_MISSED = Cost(2.0)

PARTING_SECONDS = 1.5  # Hands that leave a heap are not slapping again.


class Memory(NamedTuple):
    pile: Pile = Pile()
    slapped: float = -PARTING_SECONDS


Reading = Hypothesis[Table, Memory]


class SlapjackModel(PileModel[Table, Memory]):
    game = SLAPJACK

    def start(self) -> Memory:
        return Memory()

    def discard(self, player: str, card: str) -> Event:
        return Discard(player, card)

    def turn_of(self, player: str) -> Event:
        return Resync(turn=player)

    def faces(self, track: int, face: Face) -> list[tuple[str, Charges, tuple[Unread, ...]]]:
        """A card that was not read is a jack if it is slapped, and the pile is taken."""
        faces = super().faces(track, face)
        return [*faces, (JACK, ((IS_JACK, 1),), ())] if faces[0][0] == UNKNOWN else faces

    def take_turn(self, h: Reading, key: int, seat: str, event: Event) -> Iterator[Reading]:
        """One wrong slap that was missed leaves two counts off by one, which shows when a hand runs out."""
        yield from super().take_turn(h, key, seat, event)
        hands, due = h.state.hands, h.state.to_play
        if due and seat != due:
            for counts in ({seat: 1} if not hands[seat] else None, {due: 0} if hands[due] == 1 else None):
                if counts:
                    recounted = self.tell(h.pay((MISCOUNTED, 1)), f"{key}-recount", Resync(hands=counts))
                    if recounted.state.to_play == seat:
                        yield recounted

    def stays_down(self, h: Reading) -> bool:
        return bool(h.state.pile)

    def added(self, h: Reading, card: Added) -> Iterator[Reading]:
        pile = h.memory.pile
        if card.face.name == BACK or card.already:
            yield h
            return
        yield h.pay(*card.evidence)
        if pile.tracks:
            yield from self.discarded(h.pay((JACK_MISSED, h.state.jack_on_top)), card)
        if not pile.tracks or pile.astray(card.place, card.covers):
            h = h.pay(*self.beginning(h, card), (any_game.PLAY_MOVED, bool(pile.tracks)))
            yield from self.discarded(h.remember(pile=pile._replace(place=card.place, tracks=())), card)

    def removed(self, h: Reading, card: Removed) -> Iterator[Reading]:
        """S3: whoever picks the pile up has won it, by the table's own decision."""
        pile, last = h.memory.pile, h.told[-1] if h.told else None
        slap = last.event if last and isinstance(last.event, Slap) else None
        is_won = slap is not None and last is not None and last.before.jack_on_top
        if h.unrepaired or card.track not in pile.tracks or not (is_won or h.state.jack_on_top):
            yield self.lifted(h, card)
            return
        yield h.pay(*card.evidence)
        for by, seat in self.by(h.remember(pile=pile._replace(tracks=())), card.seats):
            if not (last and slap and is_won):
                yield self.tell(by, card.key, Slap({}, fastest=seat))
            elif h.state.hands[seat] > last.before.hands[seat]:
                yield by
            else:
                yield self.amend(by.pay((SLAP_MISTIMED, not h.state.tied)), replace(slap, fastest=seat))

    def touched(self, h: Reading, contact: Contact) -> Iterator[Reading]:
        yield h
        yield from self.discarded_unseen(h, contact)

    def slapped(self, h: Reading, heap: Heap) -> Iterator[Reading]:
        table, memory = h.state, h.memory
        if not table.pile or memory.pile.astray(heap.place) or heap.t - memory.slapped < PARTING_SECONDS:
            yield h
            return
        yield h.pay(*heap.evidence)
        times = {it.seat: round(it.t, 3) for it in heap.touches if it.seat}
        # The first hand lies under the rest, so an arm that was not timed may have won.
        unseen = tuple(it for it in heap.untimed if it != memory.pile.seat and len(times) > 1)
        slap = Slap(times, round(heaps.margin(heap.touches, first_wins=True), 3), unseen=unseen)
        h = h.remember(slapped=heap.t)
        yield self.tell(h.pay((WRONG_SLAP, not table.jack_on_top)), heap.key, slap)
        if not table.jack_on_top and table.to_play:  # The jack never showed under the hands.
            jack = Discard(table.to_play, JACK, t=heap.touches[0].t)
            hidden = self.tell(h.pay((likelihood.MISSED_MOVE, 1)), f"{heap.key}-hidden", jack)
            yield self.tell(hidden, heap.key, slap)

    def surveyed(self, h: Reading, survey: Survey) -> Iterator[Reading]:
        top = self.top_of(h, survey, lambda card: card != BACK)
        h = h._replace(memory=Memory(self.found_again(h, top)))
        is_other = top and (h.state.top is None or h.state.top.card != top.card)
        yield self.tell(h, survey.key, Resync(top.card)) if top and is_other else h

    def questions(self, h: Reading, timeline: Sequence[Judged], t: float) -> Iterator[Question]:
        slap = next((it for it in reversed(timeline) if isinstance(it.event, Slap)), None)
        if slap and (tied := timeline[-1].ruling.state.tied):
            yield who_won(slap, say(messages.WHO_WAS_FASTEST), "fastest", tied)
