"""From sightings to the events of Cheating Moth: where a round begins and ends, and what each card is for."""

from collections.abc import Sequence
from dataclasses import replace

from referee.cards import BACK
from referee.desk import OVERTAKING_SECONDS, apart
from referee.games.moth.cards import MOSQUITO, is_playable
from referee.games.moth.clues import Collected, Dropped, Lifted
from referee.games.moth.events import Discard, Resync
from referee.games.moth.flipping import Flipping
from referee.games.moth.laying_out import LayingOut
from referee.games.moth.piles import ON_PILE, Piles
from referee.games.moth.state import Phase, Table
from referee.games.moth.turns import Turns
from referee.games.moth.visits import Visits
from referee.interpreting import CARD_RADIUS, Interpreter, Zone
from referee.sightings import Glimpsed, Landed, Left, Moved, Named, Reach, Sighting, Touch, Withdrew

SCATTERED_SECONDS = 2.0  # Cards that turn up off the pile so soon after a slap were knocked off it.
ONE_CARD_SECONDS = 0.45  # One player does not discard twice within this.
AT_ONCE_SECONDS = 0.1  # Nor do two players, whom the camera takes for one.
BESIDE_SECONDS = 1.2  # A card that lies alone for so long is no part of a hand being laid out.
BESIDE_PILE = 2.5  # Card widths by which a thrown card may miss.
STICKING_OUT = 0.4  # Card widths. A hand that is flat on such a card has only its fingertips on the top one.
REFILL_SECONDS = 8.0  # While the discards are off the table, the hands at the draw pile are refilling it.
PILE_RADIUS = 1.5  # Card widths around a pile that the window may show.


class PileInterpreter(Interpreter[Table]):
    PINS = ("discard", "draw")

    def _forget(self) -> None:
        self.piles = Piles(self.desk)
        self.turns = Turns(self.desk, self.doubts)
        self.visits = Visits(self.desk)
        self.laying_out = LayingOut(self.desk, self.doubts)
        self.flipping = Flipping(self.desk, self.piles, self.laying_out)

    def _zones(self) -> tuple[Zone, ...]:
        places = {"discard": self.piles.discards, "draw": self.piles.draw_pile}
        laid = () if self.desk.state.playing else self.laying_out.cards.values()
        return (
            *(Zone(name, place, PILE_RADIUS) for name, place in places.items() if place),
            *(Zone("hand", it.card.place, CARD_RADIUS) for it in laid if it.card.track in self.desk.lying),
        )

    def _see(self, sighting: Sighting) -> None:
        self.turns.catch_up()
        match sighting:
            case Landed():
                self._landed(sighting)
            case Left():
                self._left(sighting)
            case Touch():
                self._touched(sighting)
            case Glimpsed():
                self.visits.show_face(sighting, self.piles.is_at_discards(sighting.place, ON_PILE))
            case Reach() if sighting.seat:
                self.visits.reach(sighting.seat, sighting.t)
            case Withdrew() if sighting.seat:
                self.visits.withdraw(sighting)
            case Moved() if sighting.track in self.piles.tracks:
                self.piles.discards = sighting.place
                self.visits.shifted = sighting.t
            case Named():
                self._named(sighting)

    def _tick(self) -> None:
        self.turns.catch_up()
        self._report_lifts()
        self._close_visits()
        if flipped := self.flipping.flipped():
            self._flip(flipped)
        if self.laying_out.cards:
            self._look_at_laid_cards()

    def _hurry(self) -> None:
        self._close_visits()
        if self.desk.state.phase is Phase.DEALING and (card := self.flipping.flipped(ending=True)):
            self.desk.is_contested |= not (card.card and card.seat)
            self._flip(card)

    def _finish(self) -> None:
        self._report_lifts()
        self._close_visits(ending=True)
        if flipped := self.flipping.flipped(ending=True):
            self._flip(flipped)
        if self.desk.state.playing and len(self.laying_out.players) > 1:
            self._end_round()
        if not self.desk.state.playing:
            self.laying_out.write(everything=True)
            if len(self.desk.state.yet_to_lay_out) == 1 and not self.desk.state.out:
                self.laying_out.close_round(self.desk.now)

    def _resync(self, zones: Sequence[Zone], write: bool) -> None:
        desk = self.desk
        covered = {card.covers for card in desk.lying.values()}
        cards = [it for it in desk.lying.values() if it.track not in covered and self._is_playable(it)]
        known = next((zone.place for zone in zones if zone.name == "discard"), None)
        middle = (known.x, known.y) if known else desk.pins.get("discard", (0.5, 0.5))
        top = min(cards, key=lambda card: card.place.distance(*middle), default=None)
        if top and (desk.state.playing or len(cards) == 1):
            self.piles.start_at(top)
            if write and (top.card != desk.state.top or not desk.state.playing):
                desk.write(Resync(top.card, t=desk.in_order(desk.now)))
        if write:
            self.turns.lose_turn()

    def _close_visits(self, ending: bool = False) -> None:
        self.visits.tick(ending)
        self.turns.explain(*self.visits.clues())

    def _is_playable(self, card: Landed) -> bool:
        return card.card is not None and is_playable(self.desk.header.card(card.card))

    def _landed(self, card: Landed) -> None:
        self._report_lifts()
        if card.covers in self.laying_out.cards and self.piles.holds(card):
            self._play_lone_card()
        table, piles = self.desk.state, self.piles
        may_be_discard = table.playing and not card.card and piles.holds(card)
        if (self.desk.is_face_down(card) and not may_be_discard) or (
            card.card and not self._is_playable(card)
        ):
            if table.playing and card.brought and card.covers is None:
                piles.handed.add(card.track)
            if card.seat and not piles.is_drawn_from(card.place):
                self.visits.run_errand(card.seat, card.t)
        elif self.flipping.may_begin_round(card):
            if flipped := self.flipping.flipped(covered_by=card):
                self._flip(flipped)
                self._landed(card)
            else:
                self.flipping.turned_up.append(card.track)
        elif table.playing and (piles.holds(card) or self._starts_pile(card)):
            self._drop(card)
        elif self._shows_play_goes_on(card):
            self.laying_out.take_back()
            self._drop(card)
        elif not table.playing:
            if card.card or not card.already:
                self.laying_out.add(self._with_bringer(card))
        elif card.card and (flip := self.turns.fresh_flip) and not flip.card:
            self.turns.take_back_flip()
            self._forget()
            self._landed(card)
        elif (card.card or self.desk.knows_backs) and card.t - self.visits.slapped > SCATTERED_SECONDS:
            self.laying_out.add(self._with_bringer(card))

    def _with_bringer(self, card: Landed) -> Landed:
        """With no hand seen on it, a card at somebody's edge was given to them for want of better."""
        faces = self.visits.faces
        bringers = (it for it in self.desk.header.players if card.card in faces.brought_by(it, card.t))
        bringer = None if card.rivals or card.brought else next(bringers, None)
        return replace(card, seat=bringer, brought=True) if bringer else card

    def _starts_pile(self, card: Landed) -> bool:
        """The round was scored by hand until now, or the whole pile was lifted and is put back elsewhere."""
        if self.piles.discards is None:
            return card.card is not None
        return not self.piles.tracks and card.card == self.turns.best.top

    def _shows_play_goes_on(self, card: Landed) -> bool:
        """What looked like hands being laid out was not."""
        before = self.laying_out.before
        if (
            before is None
            or not card.card
            or card.covers not in self.piles.tracks
            or not self.piles.holds(card)
        ):
            return False
        return not self.desk.foul(Discard(card.seat or before.to_play, card.card), before)

    def _drop(self, card: Landed) -> None:
        piles, visits = self.piles, self.visits
        card = visits.dated(card)
        if card.card and piles.top and self._is_same_card(piles.top, card):
            self.turns.rename(piles.top.track, card.card)
            piles.add(card)
            return
        is_newest = piles.top is not None and card.t > piles.top.t - OVERTAKING_SECONDS
        dropped = visits.drop(card, piles.shows_draws, is_newest)
        self.turns.explain(*visits.clues(), dropped)
        piles.add(card)
        self.flipping.gathered = None
        if card.track in (it.card.track for it in self.turns.best.told[-1:] if it.card):
            self.laying_out.cards.clear()

    def _is_same_card(self, top: Landed, card: Landed) -> bool:
        """It was seen blurred as it came, and again at rest, perhaps beside a hand that came to slap it."""
        if top.card == card.card:  # It was found twice, unless the one lies on the other.
            is_at_once = top.seat == card.seat and abs(card.t - top.t) < AT_ONCE_SECONDS
            return is_at_once and card.covers != top.track
        if top.card or abs(card.t - top.t) >= ONE_CARD_SECONDS:
            return False
        is_alike = card.card in top.likely[:1] and not self.desk.state.is_throw(top.likely[0])
        return top.seat == card.seat or (is_alike and not card.brought)

    def _flip(self, card: Landed) -> None:
        if self.desk.state.phase is not Phase.DEALING:
            self.laying_out.close_round(self.flipping.gathered or card.t)
        self.turns.lapse()
        self.doubts.drop_all()
        self._forget()
        if not self.desk.state.winners:
            self.piles.start_at(card)
            self.turns.explain(Dropped(card, is_flip=True))

    def _left(self, card: Left) -> None:
        # A face that seemed to lie on the draw pile was only passing over it.
        face = card.card if card.uncovers is None else BACK
        if card.track in self.laying_out.cards:
            if self.desk.state.playing and self.laying_out.shows_round_is_over():
                self._end_round()
            self.laying_out.remove(card.track, card.t)
            if self.laying_out.gathering:
                self.flipping.gathered = card.t
        elif card.track in self.piles.tracks:
            self.piles.remove(card)
            if not self.piles.tracks:
                self.flipping.gathered = card.t
        elif card.seat and card.track not in self.piles.handed and self._is_draw(face, card):
            self._draw(card)
        elif card.seat:
            self.visits.run_errand(card.seat, card.t)
            if card.card == BACK and card.seat in self.turns.best.owed:
                self.turns.explain(Collected(card.seat))

    def _report_lifts(self) -> None:
        """A tick later, when it is known whether one card went or the whole pile."""
        lifts = self.piles.lifts()
        if not lifts or not self.desk.state.playing:
            return
        top, upper = self.piles.top, lifts[0]
        brought = self.visits.faces.brought_by(upper.seat, upper.t)
        if top and top.card != upper.card and top.card in brought:
            self.piles.tracks.pop()  # The new card was taken for its twin, which lies lower down.
            self._drop(replace(top, t=upper.t, seat=upper.seat, rivals=(), already=False, again=False))
        elif top and top.card == upper.card and any(it != upper.card for it in brought):
            return  # It was covered, and then a third of its face was taken for the one beneath.
        elif self.piles.tracks:
            self.visits.handle(upper.seat, upper.t, lifts=True)
            self.turns.explain(*self.visits.clues(), *(Lifted(it.track, it.seat) for it in lifts))
        elif self.turns.fresh_flip:  # It only showed during the deal.
            self.turns.take_back_flip()
            self._forget()
        self.visits.shifted = upper.t

    def _touched(self, touch: Touch) -> None:
        card = self.desk.lying.get(touch.track)
        if touch.track in self.laying_out.cards and not self.desk.state.playing:
            self.laying_out.note_touch(touch)
        elif self.piles.is_slapped(touch):
            top = self.piles.top
            is_beside = (
                top
                and top.card
                and not top.again
                and top.t < touch.t
                and apart(top.place, touch.place) > STICKING_OUT
            )
            is_idle = is_beside and not self.desk.state.awaits(MOSQUITO)
            self.visits.touch_discards(replace(touch, struck=False) if is_idle else touch)
        elif self._is_draw(card.card if card else None, touch):
            self._draw(touch)

    def _is_draw(self, name: str | None, sighting: Touch | Left) -> bool:
        face_down = name is None or not self.desk.header.card(name).value
        return face_down and self.desk.state.playing and self.piles.is_drawn_from(sighting.place)

    def _draw(self, hand: Touch | Left) -> None:
        self.piles.drawn_at = hand.place
        if (gathered := self.flipping.gathered) is None or hand.t - gathered > REFILL_SECONDS:
            self.visits.touch_draw_pile(hand)

    def _named(self, named: Named) -> None:
        card = self.desk.lying.get(named.track)
        if named.track in self.piles.tracks:
            covers = (it.card for it in self.desk.lying.values() if it.covers == named.track)
            if named.card not in covers:  # Else it is the card on top that has been read.
                self.turns.rename(named.track, named.card)
        elif named.track in self.laying_out.cards:
            if card and self._is_playable(card):
                self.laying_out.rename(card)
            else:
                del self.laying_out.cards[named.track]
        elif card and named.track not in self.flipping.turned_up:
            self._landed(card)

    def _look_at_laid_cards(self) -> None:
        desk, laid = self.desk, self.laying_out
        if all(desk.now - it.card.t > BESIDE_SECONDS for it in laid.cards.values()):
            self._play_lone_card()
        if desk.state.playing and laid.shows_round_is_over():
            self._end_round()
        if not desk.state.playing:
            laid.write()

    def _play_lone_card(self) -> None:
        """If it was a discard. It has been left alone, or the next card has come onto it."""
        laid = self.laying_out
        lone = next(iter(laid.cards.values())) if len(laid.cards) == 1 and not laid.hands else None
        if lone and self._was_discarded(lone.card, lone.player):
            laid.cards.clear()
            if was_over := not self.desk.state.playing:
                laid.recount(lone.card.t, turn=lone.player)
            self._drop(lone.card)
            if was_over:  # Draws have not been followed since.
                self.turns.lose_turn()

    def _was_discarded(self, card: Landed, player: str) -> bool:
        """A throw that missed the pile, or a turn that shows that the counts ended the round too soon."""
        table, piles = self.desk.state, self.piles
        if not piles.discards or card.track not in self.desk.lying:
            return False
        name = card.card or next((it for it in card.likely if is_playable(table.header.card(it))), None)
        if name is None:
            return False
        if table.playing:
            is_near = apart(piles.discards, card.place) <= BESIDE_PILE or not piles.tracks
            return is_near and not self.desk.foul(Discard(player, name))
        by_count = table.phase is Phase.LAYING_OUT and not table.laid and 0 in table.hands.values()
        return by_count and piles.holds(card) and table.header.card(name).value in table.may_follow

    def _end_round(self) -> None:
        self._close_visits(ending=True)
        story = self.turns.best
        discards = [it.event for it in story.told if isinstance(it.event, Discard) and not it.repaired]
        self.laying_out.end_round(discards[-1].player if discards else None, story.t)
