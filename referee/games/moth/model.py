"""What the camera's observations may mean in Cheating Moth."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from referee.calls import Topic, say
from referee.cards import BACK, UNKNOWN
from referee.costs import Charges, against, applying
from referee.decoding import heaps, likelihood
from referee.decoding import prior as any_game
from referee.decoding.asking import who_won
from referee.decoding.pile import ON_PILE_CARDS, RADIUS_CARDS, SECOND_CARD_SECONDS, Pile, PileModel
from referee.events import Event
from referee.games.moth import MOTH, laying_out, messages, prior
from referee.games.moth.cards import ANT, COCKROACH, MOSQUITO, is_playable
from referee.games.moth.events import Accuse, Cheat, Discard, Draw, Flip, Give, Hand, Resync, Slap
from referee.games.moth.memory import Memory, Reading
from referee.games.moth.slaps import SLAP_SECONDS, may_be_slowest, slappers
from referee.games.moth.state import Phase, Table
from referee.match import Judged
from referee.observations import Added, Contact, Heap, Removed, Scored, Survey
from referee.questions import Answer, Question
from referee.sightings import Landed, Place
from referee.zones import CARD_RADIUS, Zone

DRAW_PILE_CARDS = 4.5  # From the discards, at most.
GIFT_SECONDS = 5.0  # A card that lies face down for less is being handed over.
SHUFFLING_SECONDS = 4.0  # The least time between a hand laid out and the next flip.
FLIP_SECONDS = 0.6  # A card that shows during the deal does not lie so long.


class MothModel(PileModel[Table, Memory]):
    game = MOTH

    def start(self) -> Memory:
        return Memory()

    def discard(self, player: str, card: str) -> Event:
        return Discard(player, card)

    def turn_of(self, player: str) -> Event:
        return Resync(turn=player)

    def missed_turns(self, h: Reading, player: str) -> Iterable[tuple[Event, Charges]]:
        draw = likelihood.MISSED_MOVE if self._draw_pile(h) else prior.DRAWS_OUT_OF_VIEW
        return [(Draw(player), ((draw, 1),)), (Discard(player, UNKNOWN), ((likelihood.MISSED_MOVE, 1.2),))]

    def take_turn(self, h: Reading, key: int, seat: str, event: Event) -> Iterator[Reading]:
        if isinstance(event, Discard) and h.state.hands[seat] == 1 and seat in h.memory.uncounted:  # C13
            h = self.tell(h, f"{key}-recount", Resync(hands={seat: len(self.header.players)}))
            h = h.remember(uncounted=h.memory.uncounted - {seat})
        return super().take_turn(h, key, seat, event)

    def added(self, h: Reading, card: Added) -> Iterator[Reading]:
        table, memory, name = h.state, h.memory, card.face.name
        if name == BACK or (name == UNKNOWN and card.already):
            yield h.remember(backs=(*memory.backs, (card.track, card.place)))
        elif name != UNKNOWN and not is_playable(self.header.card(name)):
            yield h
        elif table.phase is Phase.DEALING:
            is_aside = card.already or bool(self.beginning(h, card))
            yield h.pay(*card.evidence)
            if not card.covers:
                yield h.pay((any_game.STRAY, (name != UNKNOWN) * (1 if is_aside else 2.5)))
            yield from self._flip(h, card)
        else:
            is_fetching = self._fouler(h, Discard) == card.seats[0][0]
            yield (h.repair() if is_fetching and name == table.top else h).pay(*card.evidence)
            is_on_pile = memory.pile.place is not None and not memory.pile.astray(card.place, card.covers)
            if table.playing:
                if memory.pile.place:
                    yield from self.discarded(h, card)
                yield from self._pile_moved(h, card)
            else:
                yield from self._next_round(h, card)
                if is_on_pile and not all(table.hands.values()):
                    resumed = self.tell(h, f"{card.key}-resumed", laying_out.recount(table))
                    yield from self.discarded(resumed.pay((prior.COUNT_WRONG, 1)), card)
            if not (is_on_pile and memory.pile.tracks):
                is_stray = table.playing and not memory.laid
                yield from laying_out.lay(self, h.pay((any_game.STRAY, is_stray)), card)

    def removed(self, h: Reading, card: Removed) -> Iterator[Reading]:
        memory = h.memory
        if any(it.track == card.track for it in memory.laid):
            rest = h.remember(laid=tuple(it for it in memory.laid if it.track != card.track))
            yield rest.pay((any_game.TAKEN_BACK, not h.state.playing and card.lay > FLIP_SECONDS))
            if not (gathered := laying_out.write_hands(self, h)).state.playing:
                yield gathered.remember(laid=())
        elif card.card == BACK and card.lay > GIFT_SECONDS and self._is_draw_pile(h, card.place):
            yield from self._draw(h, card.key, card.seats, ((likelihood.WENT_LADEN, 1),), is_at_pile=True)
        elif card.card == BACK:
            yield h.remember(backs=tuple(it for it in memory.backs if it[0] != card.track))
        else:
            yield self.lifted(h, card)

    def touched(self, h: Reading, contact: Contact) -> Iterator[Reading]:
        if not h.state.playing or contact.t - h.memory.slapped < SECOND_CARD_SECONDS:
            yield h
            return
        place, is_back = contact.place, contact.card in (BACK, UNKNOWN)
        is_at_pile = place is not None and is_back and self._is_draw_pile(h, place)
        if place and is_at_pile and self._draw_pile(h) is None:
            h = h.remember(backs=(*h.memory.backs, (contact.track or 0, place)))
        yield from self._draw(h, contact.key, contact.seats, contact.took, is_at_pile)
        is_race = h.state.action is not None and h.state.action.kind == COCKROACH
        is_crowded = contact.is_followed or contact.t - h.memory.pile.t < SECOND_CARD_SECONDS
        yield from self.discarded_unseen(h.pay((prior.RACING, is_race and is_crowded)), contact)
        if self._fouler(h, Discard) == contact.seats[0][0]:  # The card that they fetch back lay on its twin.
            yield h.repair()

    def slapped(self, h: Reading, heap: Heap) -> Iterator[Reading]:
        table, memory = h.state, h.memory
        if memory.pile.astray(heap.place) or heap.t - memory.slapped < SLAP_SECONDS / 2:
            yield h
            return
        yield h.pay(*heap.evidence)
        if not table.playing:
            return
        yield self._slap(h, heap)
        if not table.awaits(MOSQUITO) and len(heap.touches) > 1:  # The card never showed under the hands.
            hidden = Discard(table.to_play, UNKNOWN, t=heap.touches[0].t)
            for played in self.play(h.pay((likelihood.MISSED_MOVE, 0.5)), f"{heap.key}-hidden", hidden):
                yield self._slap(played, heap)

    def wait(self, h: Reading, t: float) -> Iterator[Reading]:
        action = h.state.awaits(MOSQUITO)
        played = action.t if action and action.kind == MOSQUITO else None
        if played is not None and h.memory.slapped < played < t - SLAP_SECONDS:
            unseen = Slap({}, unseen=tuple(slappers(self.header, action)), t=played + SLAP_SECONDS)
            h = self.tell(
                h.pay((likelihood.SLAP_UNSEEN, 1)).remember(slapped=played), f"unslapped-{played}", unseen
            )
        yield h

    def conclude(self, h: Reading, t: float) -> Iterator[Reading]:
        for each in self.wait(h, t):
            yield laying_out.write_hands(self, each) if laying_out.has_rested(each, t) else each

    def follow(self, h: Reading, event: Event, before: Table) -> Reading:
        h = h.remember(uses_buttons=True) if isinstance(event, Accuse | Give | Cheat) else h
        memory = h.memory
        match event:
            case Flip():
                return h._replace(memory=Memory(memory.pile, memory.backs, uses_buttons=memory.uses_buttons))
            case Accuse() if not event.caught:
                owed = memory.owed if memory.has_guard_drawn else (*memory.owed, event.player)
                return h.remember(owed=owed, has_guard_drawn=False)
            case Slap() if len(slowest := may_be_slowest(self.header, before.awaits(MOSQUITO), event)) > 1:
                return h.remember(uncounted=memory.uncounted.union(slowest))
            case Hand() if h.state.phase is Phase.DEALING:
                return h.remember(pile=memory.pile._replace(tracks=(), t=event.t or 0))
            case Discard() | Draw():
                return self._turn_taken(h, event, before)
        return h

    def surveyed(self, h: Reading, survey: Survey) -> Iterator[Reading]:
        top = self.top_of(h, survey, lambda card: is_playable(self.header.card(card)))
        backs = tuple((it.track, it.place) for it in survey.lying if it.card == BACK)
        h = h._replace(memory=Memory(self.found_again(h, top), backs, uncounted=h.memory.uncounted))
        is_new = top and top.card != h.state.top and h.state.playing
        is_flip = h.state.phase is Phase.DEALING and sum(it.card != BACK for it in survey.lying) == 1
        yield self.tell(h, survey.key, Resync(top.card)) if top and (is_new or is_flip) else h

    def zones(self, h: Reading, lying: Mapping[int, Landed]) -> Iterator[Zone]:
        yield from super().zones(h, lying)
        if h.memory.pile.place and (place := self._draw_pile(h)):
            yield Zone("draw", place, RADIUS_CARDS)
        if not h.state.playing:
            yield from (Zone("hand", it.place, CARD_RADIUS) for it in h.memory.laid if it.track in lying)

    def in_play(self, h: Reading) -> Iterable[int]:
        hands = (track for it in h.told if isinstance(it.event, Hand) for track, _ in it.unread)
        return [*super().in_play(h), *hands]

    def questions(self, h: Reading, timeline: Sequence[Judged], t: float) -> Iterator[Question]:
        yield from laying_out.is_round_over(h, t)
        unseen: list[Judged] = []
        for index in range(len(timeline) - 1, 0, -1):
            judged, before = timeline[index], timeline[index - 1].ruling.state
            event = judged.event
            if before.rounds_scored < h.state.rounds_scored - 1:
                break
            if isinstance(event, Hand) and not event.cards and judged.id.startswith(self.run):
                unseen.append(judged)
            is_open = any(it.topic is Topic.SLAP and not it.player for it in judged.ruling.calls)
            if isinstance(event, Slap) and is_open and before.rounds_scored == h.state.rounds_scored:
                slowest = may_be_slowest(self.header, before.awaits(MOSQUITO), event)
                yield who_won(judged, say(messages.WHO_WAS_SLOWEST), "slowest", slowest)
        if unseen:
            players = tuple(it.event.player for it in unseen if isinstance(it.event, Hand))
            answers = (Answer(say(messages.SCORE_ZERO), ()),)
            message = say(messages.NOT_LAID_OUT, players=players)
            yield Question(unseen[0].id, unseen[0].event.t or 0, message, answers)

    def _turn_taken(self, h: Reading, event: Discard | Draw, before: Table) -> Reading:
        memory, action, earlier = h.memory, h.state.action, before.action
        card, kind = getattr(event, "card", None), earlier.kind if earlier else None
        # Where an unknown card meets a cockroach, a throw cannot be told from a turn.
        is_lost = card is not None and (memory.may_be_cockroach or (kind == COCKROACH and card == UNKNOWN))
        is_ant = action is not None and action != earlier and action.kind in (ANT, UNKNOWN)
        likely = [self.header.card(face).kind for _, faces in h.told[-1].unread for face in faces]
        return h.pay(
            (prior.NOT_ENTERED, memory.has_guard_drawn and memory.uses_buttons),
            (prior.PENALTY_UNDRAWN, len(memory.owed) * (kind != UNKNOWN)),
            (prior.UNSLAPPED, kind == MOSQUITO and before.awaits(MOSQUITO) is not None),
        ).remember(
            has_guard_drawn=False,
            may_be_cockroach=card == UNKNOWN and (not likely or COCKROACH in likely),
            owed=tuple(self.header.others(event.player)) if is_ant else (),
            pile=memory.pile._replace(is_turn_lost=is_lost),
            laid=(),
        )

    def _fouler(self, h: Reading, move: type[Discard | Draw]) -> str | None:
        """Whoever has yet to take back a foul that is such a move."""
        foul = next((it.event for it in h.told if it.id == h.unrepaired), None)
        return foul.player if isinstance(foul, move) else None

    def _flip(self, h: Reading, card: Added) -> Iterator[Reading]:
        """C1."""
        is_fleeting = card.lifted is not None and card.lifted - card.t < FLIP_SECONDS
        is_on_face = card.covers is not None and card.covers not in dict(h.memory.backs)
        h = h.pay(
            *self.beginning(h, card), (likelihood.FLEETING, -is_fleeting), (any_game.STRAY, 2 * is_on_face)
        )
        h = h.remember(pile=Pile().under(card.track, card.place))
        for name, charges, unread in self.faces(card.track, card.face):
            # With no back taught, a card that cannot be read may as well lie face down.
            flipped = h.pay(*charges, (likelihood.UNREADABLE, -(card.face.name == UNKNOWN) / 2))
            yield self.tell(flipped, card.key, Flip(name), *unread)

    def _next_round(self, h: Reading, card: Added) -> Iterator[Reading]:
        latest = max([h.memory.pile.t, *(it.t for it in h.memory.laid)])
        if card.t - latest > SHUFFLING_SECONDS:
            h = laying_out.write_hands(self, h) if h.memory.laid else h
            missed = len(h.state.yet_to_lay_out) * (h.state.phase is Phase.LAYING_OUT)
            closed = laying_out.close_round(self, h, card.key) if missed else h
            if not closed.state.winners:
                is_gathered = not h.memory.pile.tracks
                yield from self._flip(
                    closed.pay((any_game.PLAY_MOVED, 0.25 if is_gathered else 1 + missed)), card
                )

    def _pile_moved(self, h: Reading, card: Added) -> Iterator[Reading]:
        """The first guess was wrong, or the pile has been picked up and put down elsewhere."""
        pile = h.memory.pile
        under = next((it for it in h.memory.laid if it.track == card.covers), None)
        if under:
            moved = h.pay((any_game.PLAY_MOVED, 1)).remember(
                pile=Pile(under.place, (under.track,), is_turn_lost=True)
            )
            yield from self.discarded(self.tell(moved, f"{card.key}-moved", Resync(under.face.name)), card)
        elif not pile.tracks and card.face.is_read:
            h = h.pay(*self.beginning(h, card)).remember(pile=pile._replace(place=card.place))
            if card.face.name == h.state.top:
                yield h.remember(pile=h.memory.pile.under(card.track, card.place))
            else:
                yield from self.discarded(h, card)

    def _draw(
        self, h: Reading, key: int, seats: Scored, took: Charges, is_at_pile: bool
    ) -> Iterator[Reading]:
        """C3, C7 and C12. Only a turn is an event."""
        yield h
        if not h.state.playing:
            return
        is_in_view = self._draw_pile(h) is not None
        h = h.pay(
            *against(took),
            *applying((prior.REACHES_DRAW_PILE, -1 if is_at_pile else 2 if is_in_view else -0.25)),
        )
        for by, seat in self.by(h, seats):
            if owed := list(h.memory.owed):
                owed.remove(seat if seat in owed else owed[0])
                yield by.pay((prior.DRAWS_FOR_ANOTHER, seat not in h.memory.owed)).remember(owed=tuple(owed))
            if self._fouler(h, Draw) == seat:  # The card goes back.
                yield by.repair()
            if seat == h.state.guard:
                yield by.pay((prior.GUARD_DRAWS, 1)).remember(has_guard_drawn=True)
            for ready in self.take_turn(by, key, seat, Draw(seat)):
                is_early = seat != ready.state.to_play
                yield from self.play(ready.pay((prior.DRAWS_OUT_OF_TURN, is_early)), key, Draw(seat))

    def _slap(self, h: Reading, heap: Heap) -> Reading:
        """C10. Unseen is not late: a hand that was not timed leaves it to the table."""
        mosquito = h.state.awaits(MOSQUITO)
        due = slappers(self.header, mosquito)
        touches = [it for it in heap.touches if it.seat in due]
        times = {it.seat: round(it.t, 3) for it in heap.touches if it.seat}
        unseen = tuple(it for it in due if it not in times) if mosquito else ()
        slap = Slap(times, round(heaps.margin(touches), 3), unseen=unseen)
        firm = (mosquito.t or 0) + SLAP_SECONDS if mosquito and unseen else heap.firm
        return self.tell(h.remember(slapped=heap.t), heap.key, slap, firm=firm)

    def _draw_pile(self, h: Reading) -> Place | None:
        """The nearest card that lies face down. None when it is out of the picture."""
        pin, discards = self.pins.get("draw"), h.memory.pile.place
        if not (at := pin or (discards and (discards.x, discards.y))):
            return None
        reach = ON_PILE_CARDS if pin else DRAW_PILE_CARDS
        near = (place for _, place in h.memory.backs if place.distance(*at) <= reach)
        return next(near, None)

    def _is_draw_pile(self, h: Reading, place: Place) -> bool:
        if known := self._draw_pile(h):
            return known.apart(place) <= ON_PILE_CARDS
        if pin := self.pins.get("draw"):
            return place.distance(*pin) <= ON_PILE_CARDS
        return 0 < h.memory.pile.astray(place) <= DRAW_PILE_CARDS - ON_PILE_CARDS
