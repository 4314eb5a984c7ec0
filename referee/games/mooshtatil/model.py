"""What the camera's observations may mean in Mooshtatil."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from referee import messages as every_game
from referee.calls import say
from referee.cards import BACK, UNKNOWN
from referee.costs import Charges, against, applying, without
from referee.decoding import likelihood
from referee.decoding import prior as any_game
from referee.decoding.model import GameModel
from referee.events import Event
from referee.games.mooshtatil import MOOSHTATIL, messages, prior, swapping
from referee.games.mooshtatil.events import Accuse, Burn, Done, Nest, Pass, Resync
from referee.games.mooshtatil.memory import Half, Lying, Memory, Reading
from referee.games.mooshtatil.state import HAND, Table
from referee.journal import Add
from referee.match import Judged
from referee.observations import Added, Contact, Removed, Survey
from referee.questions import Answer, Question
from referee.sightings import Landed, Place
from referee.zones import CARD_RADIUS, MIDDLE, Zone

NEST_CARDS = 2.8  # From its middle to a card at the end of a row, or beside it.
SAME_PLACE_CARDS = 1.0
BEFORE_SEAT_CARDS = 4.0
SWEEP_SECONDS = 2.5  # Between one card of a burn and the next.
LONGEST_WAIT_SECONDS = 6.0
SNATCH_SECONDS = 0.7
SHOWING_SECONDS = 2.0  # Between one card of four that are shown and the next.
BUTTON_SECONDS = 2.0  # The table may be entering the accusation already.
SAME_ACCUSATION_SECONDS = 10.0


class MooshtatilModel(GameModel[Table, Memory]):
    game = MOOSHTATIL

    def start(self) -> Memory:
        return Memory()

    def added(self, h: Reading, card: Added) -> Iterator[Reading]:
        if card.face.name == BACK:
            yield h
            yield from self._hand_down(h, card)
            return
        memory = h.memory
        lying = Lying(card.track, card.face.name, card.place, card.t, card.face.likely, card.seats[0][0])
        if memory.burning:
            yield h if card.face.name in h.state.nest else h.pay(*card.evidence)  # It is being swept along.
            if not card.already:
                for burnt in self._burn(h):
                    yield from self._dealt(burnt, card, lying)
        elif self._is_dealing(h):
            is_put = card.face.is_read and not card.already
            yield (
                h.pay(*card.evidence)
                if is_put and not self._astray(h, card.place)
                else h.pay((any_game.STRAY, card.face.is_read))
            )
            yield from self._dealt(h, card, lying)
        else:
            yield self._found_again(h, card)
            if any(it.track == card.was for it in memory.nest):  # It did not go, and so has not come back.
                h = h.pay((likelihood.CAME_BACK, -1))
            below = (it for it in memory.nest if it.place.apart(card.place) < swapping.UNDER_CARDS)
            under = next(below, None) if card.covers else None
            places = [*memory.nest, *(it for half in memory.halves for it in half.took)]
            is_outside = card.covers is not None and all(
                it.place.apart(card.place) > SAME_PLACE_CARDS for it in places
            )
            put = h.pay(*self._astray(h, card.place), (any_game.STRAY, is_outside))
            for by, seat in self.by(put, card.seats):
                half = memory.half_of(seat)
                is_repair = half and half.is_called and any(it.name == lying.name for it in half.took)
                for each in (by, by.pay(*card.evidence)) if is_repair else (by,):
                    yield from swapping.move(self, each, card.key, seat, card.t, lying, puts=True)
                if (
                    under and not half and card.face.is_read
                ):  # It lies in the place of a card that went unseen.
                    snatched = by.pay((prior.SNATCHED, 1))
                    for each in swapping.move(self, snatched, card.key, seat, card.t, under, puts=False):
                        yield from swapping.move(self, each, card.key, seat, card.t, lying, puts=True)
            yield self._shown(h, lying)

    def removed(self, h: Reading, card: Removed) -> Iterator[Reading]:
        memory = h.memory
        h = h.remember(shown=tuple(it for it in memory.shown if it.track != card.track))
        taken = self._in_nest(h, card)
        if taken is None:
            yield h
            return
        rest = tuple(it for it in memory.nest if it != taken)
        if burning := memory.burning:
            h = h.remember(nest=rest, burning=burning._replace(t=card.t))
            yield from [h] if rest else self._burn(h)
        elif self._is_dealing(h):
            yield h.pay(*card.evidence)
            yield h.pay((any_game.TAKEN_BACK, 1)).remember(nest=rest)
        else:
            yield h.pay(*card.evidence)
            for by, seat in self.by(h, card.seats):
                yield from swapping.move(self, by, card.key, seat, card.t, taken, puts=False)
            yield from self._begin_burn(h, card, taken)

    def touched(self, h: Reading, contact: Contact) -> Iterator[Reading]:
        """The hand may have left a card that was snatched at once, or that lies under a fan; or taken one."""
        yield h
        memory, face = h.memory, contact.face
        if memory.middle is None or not h.state.nest or memory.burning:
            return
        for touched in memory.nest:
            # A card that was never seen to lie may have been snatched as it came.
            is_snatched = touched.track < 0 and contact.t - touched.t < SNATCH_SECONDS
            if is_snatched or touched.track == contact.track:
                is_in_hand = is_snatched and face.likely[:1] == (touched.name,)
                cost = (prior.SNATCHED, 1 - is_in_hand) if is_snatched else (likelihood.MISSED_MOVE, 1)
                for by, seat in self.by(h.pay(cost, *against(contact.took)), contact.seats):
                    yield from swapping.move(self, by, contact.key, seat, contact.t, touched, puts=False)
        h = h.pay(
            *against(contact.put), (prior.UNDER_A_FAN, 1), *self._astray(h, contact.place or memory.middle)
        )
        for by, seat in self.by(h, contact.seats):
            own = memory.half_of(seat)
            place = own.took[-1].place if own and own.took else contact.place or memory.middle
            hidden = Lying(-contact.key, face.name, place, contact.t, face.likely)
            yield from swapping.move(self, by, contact.key, seat, contact.t, hidden, puts=True)
            # The face in this hand may be that of a card which a partner has only just put.
            for half in memory.without(seat) if face.likely and not own else ():
                if len(half.took) > len(half.put):
                    for put in swapping.move(
                        self,
                        by.pay((prior.SNATCHED, 0.5)),
                        half.key,
                        half.player,
                        contact.t,
                        hidden,
                        puts=True,
                    ):
                        yield from swapping.move(self, put, contact.key, seat, contact.t, hidden, puts=False)

    def wait(self, h: Reading, t: float) -> Iterable[Reading]:
        if (burning := h.memory.burning) and t - burning.t > SWEEP_SECONDS:
            return self._burn(h)
        return swapping.time_out(self, h, t)

    def unfinished(self, h: Reading, t: float) -> Charges:
        memory = h.memory
        begun = [it.t for it in (*memory.halves, memory.burning) if it and not it.is_called]
        if memory.nest and self._is_dealing(h):
            begun.append(memory.nest[-1].t)
        waited = sum(min(max(t - it, 0), LONGEST_WAIT_SECONDS) for it in begun)
        return applying((prior.UNFINISHED, len(begun)), (prior.SLOW_SWAP, waited))

    def follow(self, h: Reading, event: Event, before: Table) -> Reading:
        if isinstance(event, Burn):
            return h.remember(nest=(), halves=(), burning=None)
        return h.remember(stirred=self.at) if isinstance(event, Pass | Nest | Resync) else h

    def surveyed(self, h: Reading, survey: Survey) -> Iterator[Reading]:
        last, covered = h.memory.middle, {card.covers for card in survey.lying}
        middle = self.pins.get("nest") or ((last.x, last.y) if last else MIDDLE)
        faces = [it for it in survey.lying if it.card and it.card != BACK and it.track not in covered]
        faces.sort(key=lambda card: card.place.distance(*middle))
        nest = tuple(Lying(it.track, it.card or UNKNOWN, it.place, survey.t) for it in faces[:HAND])
        h = h._replace(
            memory=Memory(nest, _middle(nest) if nest else last, stirred=survey.t, is_turn_lost=True)
        )
        names = tuple(it.name for it in nest)
        is_other = Counter(names) != Counter(h.state.nest)
        yield (
            self.tell(h, survey.key, Resync(names if len(nest) == HAND else ()))
            if is_other and (len(nest) == HAND or h.state.nest)
            else h
        )

    def zones(self, h: Reading, lying: Mapping[int, Landed]) -> Iterator[Zone]:
        memory = h.memory
        gaps = (card for half in memory.halves for card in half.took)
        for card in (*memory.nest, *gaps):
            yield Zone("nest", lying.get(card.track, card).place, CARD_RADIUS)
        if len(memory.shown) == HAND:
            yield from (Zone("hand", card.place, CARD_RADIUS) for card in memory.shown)

    def in_play(self, h: Reading) -> Iterable[int]:
        return [card.track for card in h.memory.nest if card.track > 0]

    def questions(self, h: Reading, timeline: Sequence[Judged], t: float) -> Iterator[Question]:
        """M9: four alike open an accusation, of which the camera cannot know who made it."""
        shown, table = h.memory.shown, h.state
        if len(shown) != HAND:
            return
        since = shown[0].t - SAME_ACCUSATION_SECONDS
        is_entered = any(isinstance(it.event, Accuse) and (it.event.t or 0) > since for it in timeline)
        votes, distances = Counter(card.seat for card in shown), self.distances(shown[0].place)
        target = max(distances, key=lambda seat: (votes[seat], -distances[seat]))
        if is_entered or table.sits_out(target):
            return
        callers = [player for player in self.header.others(target) if not table.sits_out(player)]
        callers.sort(key=lambda player: table.team_of(player) != table.team_of(target))
        id, cards = f"shown-{self.run}-{shown[0].track}", tuple(card.name for card in shown)
        answers = [
            Answer(say(every_game.A_PLAYER, player=it), (Add(id, Accuse(it, target, cards, t=round(t, 3))),))
            for it in callers
        ]
        message = say(messages.WHO_CALLED, player=target)
        yield Question(
            id, shown[-1].t + BUTTON_SECONDS, message, (*answers, Answer(say(every_game.NOBODY), ()))
        )

    def _found_again(self, h: Reading, card: Added) -> Reading:
        """No card was put: this one has been pushed, or has lain under a hand, or is not there at all."""
        nest = h.memory.nest
        hidden = (it for it in nest if it.track < 0 and card.face.name in (it.name, *it.likely[:1]))
        same = next((it for it in nest if it.track == card.was), None) or next(hidden, None)
        if same is None:
            is_in_hand = any(it.track == card.was for half in h.memory.halves for it in half.took)
            return h.pay(*(without(card.evidence, likelihood.RETURNED) if is_in_hand else card.evidence))
        found = same._replace(track=card.track, place=card.place)
        h = h.remember(nest=tuple(found if it is same else it for it in nest))
        h = h.pay(*self._astray(h, card.place))
        return h.pay(*card.evidence) if same.track > 0 else h

    def _is_dealing(self, h: Reading) -> bool:
        """Also where the nest was entered by hand, and the camera has yet to find it."""
        return h.memory.middle is None or not h.state.nest or not (h.memory.nest or h.memory.halves)

    def _dealt(self, h: Reading, card: Added, lying: Lying) -> Iterator[Reading]:
        """M1."""
        memory, pin = h.memory, self.pins.get("nest")
        nest = (*memory.nest, lying)
        if memory.nest:
            gap = min(it.place.apart(card.place) for it in memory.nest)
            h = h.pay(
                (prior.SLOW_SWAP, min(card.t - memory.nest[-1].t, LONGEST_WAIT_SECONDS)),
                (any_game.ASTRAY, max(0, gap - NEST_CARDS) / 2),
                (any_game.SECOND_CARD, gap < SAME_PLACE_CARDS / 2),
            )
        last = memory.middle
        beyond = max(0, card.place.distance(*(pin or ((last.x, last.y) if last else MIDDLE))) - NEST_CARDS)
        h = h.pay(
            *applying(
                (any_game.ASTRAY if pin else any_game.OFF_CENTRE, beyond),
                (any_game.LAY_THERE, card.already),
                (likelihood.UNREADABLE, -(lying.name == UNKNOWN) / 8),
            )
        ).remember(nest=nest)
        if len(nest) < HAND:
            yield h
            return
        names = tuple(self.names.get(it.track, it.name) for it in nest)
        unread = [(it.track, it.likely) for it, name in zip(nest, names, strict=True) if name == UNKNOWN]
        yield from self.play(h.remember(middle=_middle(nest)), f"nest-{nest[0].track}", Nest(names), *unread)

    def _begin_burn(self, h: Reading, card: Removed, taken: Lying) -> Iterator[Reading]:
        """A swap that is under way was finished unseen."""
        for half in (it for it in h.memory.halves if not it.is_called):
            finished = min(swapping.complete(self, h, half), key=lambda it: it.cost, default=None)
            if finished is None:
                return
            h = finished
        rest = tuple(it for it in h.memory.nest if it != taken)
        yield h.pay((prior.BURN, 1)).remember(
            nest=rest, burning=Half(card.key, "", card.t, card.t), halves=()
        )

    def _burn(self, h: Reading) -> Iterator[Reading]:
        """M6. Nobody digs the cards out again, so one that is early stands."""
        burning = h.memory.burning
        assert burning
        h = h.pay((likelihood.MISSED_MOVE, sum(it.track > 0 for it in h.memory.nest)))
        h = swapping.finish_side(self, h, burning.began).remember(nest=(), burning=None)
        yield from self.play(h, burning.key, Burn(t=burning.t))

    def _hand_down(self, h: Reading, card: Added) -> Iterator[Reading]:
        """M4."""
        distances = self.distances(card.place)
        seat = min(distances, key=distances.__getitem__)
        is_free = card.covers is None and not card.already and not h.memory.half_of(seat)
        is_playing = seat in h.state.turn and seat not in h.state.done and bool(h.state.nest)
        if is_free and is_playing and distances[seat] < BEFORE_SEAT_CARDS:
            h = h.pay((prior.HAND_DOWN, 1), *((cost, times / 2) for cost, times in dict(card.seats)[seat]))
            yield self.tell(h, card.key, Done(seat))

    def _shown(self, h: Reading, card: Lying) -> Reading:
        shown, kind = h.memory.shown, self.header.card
        is_next = bool(shown) and card.t - shown[-1].t < SHOWING_SECONDS and len(shown) < HAND
        if is_next and card.name != UNKNOWN and kind(card.name).kind == kind(shown[-1].name).kind:
            return h.remember(shown=(*shown, card))
        is_in_nest = not self._astray(h, card.place)
        return h.pay((any_game.STRAY, 1 + 2 * is_in_nest)).remember(shown=(card,))

    def _astray(self, h: Reading, place: Place) -> Charges:
        middle, pin = h.memory.middle, self.pins.get("nest")
        distance = place.distance(*(pin or ((middle.x, middle.y) if middle else MIDDLE)))
        return applying((any_game.ASTRAY, max(0, distance - NEST_CARDS)))

    def _in_nest(self, h: Reading, card: Removed) -> Lying | None:
        """A card may have been found twice, or never have been seen to lie."""
        nest = h.memory.nest
        alike = (
            it
            for it in nest
            if it.track != card.uncovers and it.place.apart(card.place) < SAME_PLACE_CARDS
            if it.name == card.card or (it.track < 0 and it.name == UNKNOWN)
        )
        return next((it for it in nest if it.track == card.track), None) or next(alike, None)


def _middle(nest: Sequence[Lying]) -> Place:
    return replace(nest[0].place, x=fmean(it.place.x for it in nest), y=fmean(it.place.y for it in nest))
