"""From sightings to the events of Mooshtatil: what each card that comes or goes is for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from referee.cards import BACK
from referee.desk import ARM_SECONDS, apart
from referee.games.mooshtatil import nest
from referee.games.mooshtatil.dealing import Dealing, guesses_for
from referee.games.mooshtatil.events import Resync
from referee.games.mooshtatil.moves import Move
from referee.games.mooshtatil.pairing import A_FAIR_GUESS, SOON_SECONDS, TOGETHER_SECONDS
from referee.games.mooshtatil.showing import Showing
from referee.games.mooshtatil.state import HAND, Table
from referee.games.mooshtatil.surprises import NOT_THE_COVERER
from referee.games.mooshtatil.swaps import Swaps
from referee.glimpses import with_its_face
from referee.interpreting import CARD_RADIUS, Interpreter, Zone
from referee.sightings import Glimpsed, Landed, Left, Moved, Named, Reach, Sighting, Touch, Withdrew

OWN_EDGE = 1.3  # Card widths from a seat, where the hand that lays a card down hardly shows.


class NestInterpreter(Interpreter[Table]):
    PINS = ("nest",)

    def _forget(self) -> None:
        self.swaps = Swaps(self.desk, self.doubts)
        self.showing = Showing(self.desk)
        self.dealing = Dealing(self.desk, self.swaps, self.doubts)
        self.covered: set[int] = set()  # Nest cards that count as taken because another lies in their place.
        self.bared: list[Landed] = []
        self.touches: dict[int, Touch] = {}  # By track: the last hand that went off from it with a card.
        self.doubles: dict[int, int] = {}  # The first track of each card that was given a second.

    def _zones(self) -> tuple[Zone, ...]:
        lying = [self.desk.lying[track].place for track in self.swaps.nest if track in self.desk.lying]
        shown = [self.desk.lying[track].place for track in self.showing.tracks if track in self.desk.lying]
        return (
            *(Zone("nest", place, CARD_RADIUS) for place in dict.fromkeys((*self.dealing.slots, *lying))),
            *(Zone("hand", place, CARD_RADIUS) for place in shown),
        )

    def _see(self, sighting: Sighting) -> None:
        match sighting:
            case Landed():
                self._landed(sighting)
            case Reach() if sighting.seat:
                self.swaps.moves.note_reach(sighting.seat, sighting.t)
            case Withdrew():
                self.swaps.moves.note_withdrawal(sighting)
            case Glimpsed():
                self.swaps.moves.note_glimpse(sighting)
            case Touch() if sighting.took and sighting.seat:
                self.touches[sighting.track] = sighting
            case Left():
                self._left(sighting)
            case Moved() if sighting.track in self.swaps.nest:
                self.dealing.remember_slots()
            case Moved() if card := self._just_put(sighting):
                self._landed(replace(card, t=sighting.t, covers=None))
            case Named() if sighting.track in self.swaps.nest:
                self._named(sighting)
            case Named() if sighting.track in self.dealing.ignored or sighting.card == BACK:
                pass
            case Named() if card := self.desk.lying.get(sighting.track):
                self._landed(card)

    def _tick(self) -> None:
        self._restore_bared()
        self.showing.tick()
        if self.dealing.is_due:
            self.dealing.look_for_deal()
            return
        self.dealing.look_for_burn()
        self.dealing.look_for_extra_cards()
        self.swaps.tick()
        if not self.dealing.is_due:
            self.swaps.quiet.tick(self.swaps.swapping)
            self.dealing.remember_slots()

    def _hurry(self) -> None:
        self._restore_bared()
        if self.dealing.is_due:
            self.dealing.look_for_deal()
        else:
            self.swaps.hurry()

    def _finish(self) -> None:
        self._restore_bared()
        if self.dealing.is_due:
            self.dealing.look_for_deal()
        else:
            self.swaps.tick(ending=True)

    def _resync(self, zones: Sequence[Zone], write: bool) -> None:
        self.dealing.slots = tuple(zone.place for zone in zones if zone.name == "nest")
        cards = self.dealing.dealt_so_far()
        if len(cards) >= HAND or (cards and self.desk.state.nest):
            self.dealing.adopt(cards)
        names = tuple(self.swaps.nest.values())
        if Counter(names) != Counter(self.desk.state.nest):
            self.desk.write(Resync(names, t=self.desk.in_order(self.desk.now)))

    def _landed(self, card: Landed) -> None:
        desk, swaps = self.desk, self.swaps
        in_nest = nest.is_near(self.dealing.slots, card.place)
        if desk.is_face_down(card) or (card.card is None and not in_nest):
            self._face_down(card)
        elif self.dealing.slots and (shown := self._shows_a_hand(card, in_nest)):
            self.dealing.set_aside({it.track for it in shown})
        elif not self.dealing.is_due and in_nest and not (self._is_on_a_pile(card) or self._is_a_blur(card)):
            if len(swaps.moves.pending) >= HAND - 1:
                self.dealing.look_for_burn(dealing_again=True)
            if self.dealing.is_due:
                return
            if covered := self._nest_card_under(card):
                if self._is_seen_again(card, covered):
                    return
                self.covered.add(covered.track)
                self._take_unseen(covered, card)
            guesses = guesses_for(with_its_face(card, swaps.moves.glimpses))
            swaps.nest[card.track] = name = card.card or guesses[0]
            swaps.moves.pending.append(self._move(card, name, guesses))
            if card.again and card.seat not in desk.state.turn and not swaps.quiet.is_over(card.t):
                swaps.quiet.interrupt()  # It may have been its twin, out of turn.

    def _nest_card_under(self, card: Landed) -> Landed | None:
        """What it is said to cover may be a blur between the two, or that card as it was being lifted."""
        lying = (self.desk.lying[it] for it in self.swaps.nest if it in self.desk.lying and it != card.track)
        under = (it for it in lying if self._lies_on(card, it))
        return min(under, key=lambda it: it.track != card.covers, default=None)

    def _lies_on(self, card: Landed, lower: Landed) -> bool:
        views = (lower, self.desk.lying.get(self.doubles.get(lower.track, lower.track), lower))
        if any(apart(it.place, card.place) < nest.STACKED for it in views):
            return card.covers is not None or not card.card
        if card.covers != lower.track:
            return False
        was_on_its_way = not lower.card and lower.seat == card.seat and card.t - lower.t < TOGETHER_SECONDS
        return was_on_its_way or (
            card.card == lower.card and card.brought is False and card.came < nest.LENGTH
        )

    def _just_put(self, moved: Moved) -> Landed | None:
        """A card that paused beside the nest, and has been slid on."""
        card = self.desk.lying.get(moved.track)
        is_loose = card and card.card not in (None, BACK) and card.track not in self.dealing.ignored
        return card if card and is_loose and moved.t - card.t < SOON_SECONDS else None

    def _is_seen_again(self, card: Landed, covered: Landed) -> bool:
        """Else the card that it seems to cover was taken and replaced in one go."""
        name = self.swaps.nest[covered.track] if covered.track in self.doubles else covered.card
        is_alike = name in (card.card, None) or (not card.card and name in card.likely[:1])
        if not is_alike and (card.card or card.seat):
            return False
        if card.card:
            self._named(Named(card.t, covered.track, card.card))
        self._retrack(covered.track, card.track)
        self.dealing.ignored.add(covered.track)
        self.doubles[card.track] = covered.track
        return True

    def _retrack(self, old: int, new: int) -> None:
        self.swaps.nest[new] = self.swaps.nest.pop(old)
        self.swaps.moves.retrack(old, new)
        self.dealing.ignored.discard(new)

    def _shows_a_hand(self, card: Landed, in_nest: bool) -> list[Landed]:
        if self.dealing.is_due and in_nest:
            return []
        unwritten = {move.track for move in self.swaps.moves.pending if move.is_put}
        return self.showing.four_alike(card, set(self.swaps.nest) - unwritten)

    def _is_a_blur(self, card: Landed) -> bool:
        """Of a nest card that is being taken, or of a shadow on it: like no other, from an empty hand."""
        if card.card or card.brought is not False or card.covers not in self.swaps.nest:
            return False
        is_itself = self.swaps.nest[card.covers] in card.likely[:1]
        return card.confidence <= A_FAIR_GUESS or is_itself or not card.came

    def _is_on_a_pile(self, card: Landed) -> bool:
        """With no taught back, a card on the draw pile or the burnt pile is merely nameless."""
        piled = [it for it in self.desk.lying.values() if it.track not in self.swaps.nest]
        in_a_slot = any(apart(card.place, slot) < 2 * nest.STACKED for slot in self.dealing.slots)
        return card.card is None and not in_a_slot and (card.already or nest.is_stacked(card, piled))

    def _face_down(self, card: Landed) -> None:
        is_found_on_a_pile = card.covers is not None and not (card.came or card.brought)
        if self.dealing.is_due or card.already or is_found_on_a_pile or not self.desk.may_be_face_down(card):
            return
        distance, nearest = next(iter(self.desk.seats_by_distance(card.place)), (0.0, card.seat))
        closer_to_seat = all(distance < apart(card.place, slot) for slot in self.dealing.slots)
        if nearest and (card.seat in (nearest, None) or distance < OWN_EDGE) and closer_to_seat:
            self.swaps.quiet.note_hand_down(nearest, card.t)

    def _left(self, card: Left) -> None:
        self.dealing.ignored.discard(card.track)
        if card.track in self.swaps.nest and self.doubles.pop(card.track, -1) == card.uncovers:
            self._retrack(card.track, card.uncovers)  # It is still there, as it was first seen.
        elif card.track in self.swaps.nest:
            self.swaps.close_unseen(card.t)
            self._take(card)
            under = self.desk.lying.get(card.uncovers) if card.uncovers in self.covered else None
            if under and any(it.track == under.track for it in self.swaps.moves.pending):
                self.bared.append(replace(under, t=card.t, seat=card.seat, covers=None))
            self.dealing.look_for_burn()

    def _restore_bared(self) -> None:
        """A covered card was not taken after all, unless it went with the one that lay on it."""
        bared, self.bared = self.bared, []
        for card in bared:
            if card.track in self.desk.lying:
                self.dealing.ignored.discard(card.track)
                self._landed(card)

    def _take(self, card: Left) -> None:
        doubt = self.doubts.drop(card.track)
        name, guesses = self.swaps.nest.pop(card.track), doubt.guesses if doubt else ()
        self.dealing.ignored.add(card.track)
        self.swaps.moves.pending.append(self._move(card, name, guesses))

    def _take_unseen(self, covered: Landed, cover: Landed) -> None:
        """Any hand that has lately been in may have taken the card in whose place another lies."""
        t, seat = cover.t - TOGETHER_SECONDS, cover.seat
        touch = self.touches.get(covered.track)
        if touch and 0 < t - touch.t < ARM_SECONDS / 2:
            t, seat = touch.t, touch.seat
        lately = (it for since, it in self.swaps.moves.reaches if t - since < ARM_SECONDS / 2)
        rivals = tuple((it, NOT_THE_COVERER) for it in (*self.desk.arms_in(), *lately))
        self._take(Left(t, covered.card, seat, covered.track, covered.place, rivals=rivals))

    def _move(self, card: Landed | Left, name: str, guesses: tuple[str, ...]) -> Move:
        # Of a card that is found late, the arms that are in now say nothing.
        arms = tuple(self.desk.arms_in()) if self.desk.now - card.t < TOGETHER_SECONDS else ()
        seat = card.seat or (arms[0] if len(arms) == 1 else None)
        since = self.desk.arms.get(seat or "", card.t)
        move = Move(
            card.t, seat, card.track, name, isinstance(card, Landed), card.place, guesses, arms, since
        )
        if isinstance(card, Landed):
            is_brought = (card.came > nest.REACH or bool(card.brought)) and not card.again
            move = replace(move, is_brought=is_brought, came=card.came)
        return replace(move, rivals=card.rivals, learnt=self.desk.now)

    def _named(self, named: Named) -> None:
        if named.card == BACK:
            self.dealing.set_aside({named.track})
            return
        self.swaps.nest[named.track] = named.card
        self.swaps.moves.rename(named.track, named.card)
        self.doubts.rename(named.track, named.card)
