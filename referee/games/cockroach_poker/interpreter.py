"""From sightings to the events of Cockroach Poker: before whom a card has come to lie."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from referee import messages as every_game
from referee.calls import say
from referee.cards import BACK
from referee.desk import apart
from referee.games.cockroach_poker import messages
from referee.games.cockroach_poker.events import ANIMALS, Land, Resync
from referee.games.cockroach_poker.rules import Table
from referee.glimpses import NO_LIKENESS
from referee.interpreting import CARD_RADIUS, Answer, Interpreter, Zone
from referee.journal import Replace, Void
from referee.sightings import Glimpsed, Landed, Left, Moved, Named, Place, Sighting, Touch

REST_SECONDS = 1.0  # A challenged card may be turned over before one player, and then pushed to the loser.
MIDDLE_SECONDS = 6.0  # One that lies before nobody for this long is not going to be moved.
CARRY_SECONDS = 4.0  # A card that is lifted lands again within this.
UNSEEN_SECONDS = 3.0  # A card that has landed is reported within this.
BLUFF_SECONDS = 1.5  # The least that an offer and its challenge take.
CLEARLY_NEARER = 0.8  # Of the distance to the next seat.
MIDDLE = 0.35  # Of the way from the picture's middle to a seat.
SAME_ROW = 1.6  # Card widths between neighbours in a row.
ON_TOP = 0.5  # Card widths.
SAME_SPOT = 0.08  # Card widths. No hand lays one card so exactly on another.


@dataclass(frozen=True, slots=True)
class Latest:
    id: str
    land: Land
    card: Landed
    was_seen: bool = True


class RowInterpreter(Interpreter[Table]):
    def _forget(self) -> None:
        self.turned: list[int] = []  # Face up, and not yet in the record.
        self.counted: dict[int, str] = {}  # Before whom each counted card lies, by track.
        self.names: dict[int | None, str] = {}  # Of the counted cards, guessed or not.
        self.spots: list[Place] = []  # Where counted cards have lain, seen or not.
        self.lifted: list[Left] = []  # Counted cards.
        self.challenged: Left | None = None  # A card that is not counted yet was picked up.
        self.carried_to: Touch | None = None  # That hand then stopped on a row, and no card has landed since.
        self.latest: Latest | None = None
        self.question: str | None = None

    def _zones(self) -> tuple[Zone, ...]:
        places = (card.place for card in self.desk.lying.values() if card.track in self.counted)
        return tuple(Zone("row", place, CARD_RADIUS) for place in places)

    def _see(self, sighting: Sighting) -> None:
        match sighting:
            case Landed() if self._is_face_up(sighting):
                self.turned.append(sighting.track)
                self.carried_to = None
            case Landed() if not sighting.already:
                self._offered(sighting)
            case Touch() if sighting.track in self.counted and self._is_carried(sighting):
                is_later_reach = self.carried_to and sighting.t - self.carried_to.t > REST_SECONDS
                self.carried_to = self.carried_to if is_later_reach else sighting
            case Glimpsed() if self._is_carried(sighting):
                self._came_onto(sighting, sighting.likely[0])
            case Left() if sighting.track in self.counted:
                del self.counted[sighting.track]
                self.lifted.append(sighting)
            case Left():
                self.turned = [track for track in self.turned if track != sighting.track]
                self.challenged = sighting
            case Moved() if sighting.track in self.counted and self._is_carried(sighting):
                self._came_onto(sighting, self.names[sighting.track])
            case Moved() if self.latest and sighting.track == self.latest.card.track:
                self._follow_latest(self.desk.lying.get(sighting.track, self.latest.card))
            case Named() if sighting.card == BACK:
                pass
            case Named() if sighting.track in self.counted:
                self._rename(sighting)
            case Named() if sighting.track in self.desk.lying and sighting.track not in self.turned:
                self.turned.append(sighting.track)

    def _tick(self) -> None:
        if self.carried_to and self.desk.now - self.carried_to.t >= UNSEEN_SECONDS:
            self._count_unseen()
        for track in list(self.turned):
            card = self.desk.lying[track]
            wait = REST_SECONDS if len(self._owners(card)) == 1 else MIDDLE_SECONDS
            if self.desk.now - card.t >= wait:
                self._count(card)

    def _hurry(self) -> None:
        for card in [self.desk.lying[track] for track in self.turned]:
            if card.card and card.seat and len(self._owners(card)) == 1:
                self._count(card)

    def _finish(self) -> None:
        self._count_unseen()
        for track in list(self.turned):
            self._count(self.desk.lying[track])

    def _resync(self, zones: Sequence[Zone], write: bool) -> None:
        """Of a cascade only the top may be seen, so the record keeps any cards of an animal that shows."""
        desk = self.desk
        seen: dict[str, list[str]] = {player: [] for player in desk.header.players}
        for card in desk.lying.values():
            if card.card and card.card != BACK and len(owners := self._owners(card)) == 1:
                self._note(card, owners[0])
                seen[owners[0]].append(card.card)
        before = desk.state.before
        cards = {
            player: tuple(
                name
                for name in dict.fromkeys(names)
                for _ in range(max(names.count(name), before[player].count(name)))
            )
            for player, names in seen.items()
        }
        if write and any(sorted(cards[player]) != sorted(before[player]) for player in cards):
            desk.write(Resync(cards, t=desk.in_order(desk.now)))

    def _is_face_up(self, card: Landed) -> bool:
        if card.card is None and card.covers in self.counted:
            return not self.desk.is_face_down(card) or self._is_carried(card)
        return not self.desk.may_be_face_down(card)

    def _owners(self, card: Landed) -> list[str]:
        """Before whom the card lies. More than one if that is not clear, the likeliest first."""
        desk = self.desk
        by_distance = desk.seats_by_distance(card.place)
        if not by_distance:
            return [card.seat] if card.seat else list(desk.header.players)
        nearest, inwards = by_distance[0][0], card.place.distance(0.5, 0.5)
        in_middle = inwards < MIDDLE * (inwards + nearest)
        near = [seat for distance, seat in by_distance if in_middle or distance * CLEARLY_NEARER <= nearest]
        others = {track: owner for track, owner in self.counted.items() if track != card.track}
        rows = {it for track, it in others.items() if apart(desk.lying[track].place, card.place) <= SAME_ROW}
        if card.covers in others:
            return [others[card.covers]]
        return [seat for seat in near if seat in rows and not in_middle] or near

    def _count(self, card: Landed) -> None:
        desk, owners = self.desk, self._owners(card)
        self.turned.remove(card.track)
        if card.card == BACK or (card.already and not card.card) or desk.state.winners:
            return
        is_new = self._is_new(card, owners[0])
        self._note(card, owners[0])
        if not is_new:
            return
        guesses = self._guesses(card)
        land = Land(owners[0], guesses[0], t=desk.in_order(card.t))
        self.latest, self.challenged = Latest(desk.write(land), land, card), None
        if not card.card:
            self.doubts.add(card.track, self.latest.id, land, guesses, asks=not self._is_like_on_like(card))
        elif len(owners) > 1:
            answers = [
                Answer(
                    say(every_game.A_PLAYER, player=it), (Replace(self.latest.id, replace(land, player=it)),)
                )
                for it in owners
            ]
            self.question = desk.ask(say(messages.BEFORE_WHOM, card=land.card), answers)

    def _note(self, card: Landed, owner: str) -> None:
        self.counted[card.track], self.names[card.track] = owner, self._guesses(card)[0]
        self.spots.append(card.place)

    def _guesses(self, card: Landed) -> list[str]:
        """People lay like on like."""
        if card.card:
            return [card.card]
        likely = sorted(card.likely, key=lambda name: name != self.names.get(card.covers))
        beneath = (
            [self.names[card.covers]] if card.covers in self.names and card.confidence < NO_LIKENESS else []
        )
        return [*beneath, *(name for name in likely if name != BACK), *ANIMALS]

    def _is_like_on_like(self, card: Landed) -> bool:
        """The best guess and the card beneath agree, which is as good as a name."""
        return card.likely[:1] == (self.names.get(card.covers),)

    def _is_new(self, card: Landed, owner: str) -> bool:
        """Else it was rearranged, uncovered, or hidden for a moment."""
        latest = self.latest
        if card.already:
            return not (self._is_found_again(card) or self._is_recorded(card, owner))
        if (
            latest
            and abs(card.t - latest.card.t) < BLUFF_SECONDS
            and apart(card.place, latest.card.place) < 1
        ):
            self._follow_latest(card)
            return False
        if self._is_carried(card):
            return True
        self.lifted = [it for it in self.lifted if card.t - it.t <= CARRY_SECONDS]
        if lifted := next((it for it in self.lifted if card.card in (it.card, None) or not it.card), None):
            self.lifted.remove(lifted)
            if latest and lifted.track == latest.card.track:
                self._follow_latest(card)
            return False
        near = SAME_SPOT if card.seat else ON_TOP
        is_where_one_lay = any(apart(card.place, spot) < near for spot in self.spots)
        return not (is_where_one_lay and (card.card is None or card.card in self.desk.state.before[owner]))

    def _is_carried(self, arrival: Landed | Touch | Glimpsed | Moved) -> bool:
        """By the hand that has just picked up a card that is not counted yet."""
        lift = self.challenged
        if lift is None or not 0 <= arrival.t - lift.t <= CARRY_SECONDS:
            return False
        return isinstance(arrival, Moved) or lift.seat == arrival.seat or None in (lift.seat, arrival.seat)

    def _came_onto(self, sign: Glimpsed | Moved, name: str) -> None:
        """With no hand in the picture, a card on its twin may show only in passing, or as a nudge."""
        lift = self.challenged
        if lift and lift.card in (BACK, None, name) and not (self.carried_to or self.turned):
            alike = (self.desk.lying[track] for track in self.counted if self.names[track] == name)
            if twin := next((it for it in alike if apart(it.place, sign.place) < 1), None):
                self.carried_to = Touch(sign.t, lift.seat, twin.track, twin.place, error=0.0)

    def _offered(self, back: Landed) -> None:
        """P3: whoever lost offers next. If the challenger offers instead, the card was only passed on."""
        touch, latest = self.carried_to, self.latest
        if touch and back.seat == self.counted.get(touch.track):
            self._count_unseen()
        elif latest and not latest.was_seen:
            if back.seat == latest.card.seat != latest.land.player:
                self.doubts.drop(latest.card.track)
                self.desk.edits.append(Void(latest.id))
            self.latest = None
        self.carried_to = None

    def _count_unseen(self) -> None:
        """A card laid squarely on its twin changes nothing in the picture."""
        touch, lift, desk = self.carried_to, self.challenged, self.desk
        self.carried_to = self.challenged = None
        if not (touch and lift and touch.track in self.counted):
            return
        shown = lift.card if lift.card != BACK else None
        land = Land(self.counted[touch.track], shown or self.names[touch.track], t=desk.in_order(touch.t))
        card = Landed(touch.t, shown, touch.seat, -touch.track, touch.place)
        self.latest = Latest(desk.write(land), land, card, was_seen=False)
        if not shown:
            self.doubts.add(card.track, self.latest.id, land, [land.card])

    def _follow_latest(self, card: Landed) -> None:
        """The latest card has been pushed on, or read better."""
        desk, owners = self.desk, self._owners(card)
        if self.latest is None:
            return
        id, was = self.latest.id, self.latest.land
        land = replace(was, card=self.latest.card.card or card.card or was.card)
        if len(owners) == 1:
            land = replace(land, player=owners[0])
            desk.lapsed += [self.question] if self.question else []
            self.question = None
        if card.card:
            self.doubts.drop(self.latest.card.track)
        if card.track in self.counted:
            self.counted[card.track] = land.player
        self.latest = Latest(id, land, replace(card, t=self.latest.card.t))
        if land != was:
            desk.edits.append(Replace(id, land))

    def _rename(self, named: Named) -> None:
        self.names[named.track] = named.card
        land = self.doubts.rename(named.track, named.card)
        if isinstance(land, Land) and self.latest and self.latest.card.track == named.track:
            self.latest = Latest(self.latest.id, land, replace(self.latest.card, card=named.card))

    def _is_found_again(self, card: Landed) -> bool:
        """It lies where one like it has been counted, and nobody was seen to put it there."""
        counted = (self.desk.lying[track] for track in self.counted)
        return any(
            it.card == card.card and it.t < card.t and apart(it.place, card.place) < ON_TOP for it in counted
        )

    def _is_recorded(self, card: Landed, owner: str) -> bool:
        """Whether the record has more such cards before the player than the camera has counted."""
        counted = (self.desk.lying[track].card for track, it in self.counted.items() if it == owner)
        return self.desk.state.before[owner].count(card.card or "") > sum(it == card.card for it in counted)
