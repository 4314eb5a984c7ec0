"""Bots that play Cheating Moth."""

from referee.errors import BadInput
from referee.games.moth.cards import ANT, COCKROACH, GUARD, MOSQUITO, MOTH, NUMBER, SPIDER, is_playable
from referee.games.moth.slaps import SLAP_SECONDS
from referee.games.moth.state import DEALT
from tableref.simulator.bots.pile import DiscardPile
from tableref.simulator.bots.play import Misdeal, Play
from tableref.simulator.hand import Hand
from tableref.simulator.motion import apart
from tableref.simulator.stage import BACK, MUG, Card, Lying, Stage
from vision.decks import Deck

BOX = 71  # Cards to play with. A deck that has fewer, or does not say, is used more than once.
LONGEST_SECONDS = 400.0  # Of a round that is going nowhere.
SECONDS_A_PLAYER = (16.0, 29.0)  # Of a round worth watching.
SCORING_SECONDS = (2.5, 4.0)


class MothPlay(Play):
    game = "moth"
    usual_players = (3, 4, 4)
    busy_players = (3, 3, 4, 4, 5)

    def __init__(self, stage: Stage, deck: Deck, preset: str | None = None, rounds: int = 1) -> None:
        preset = preset or stage.random.choice(("climbing", "climbing", "published"))
        super().__init__(stage, deck, {"rounds": rounds}, preset)
        self.rounds = rounds
        self._shuffle()
        self.pile = DiscardPile(stage)
        self.draw_pile = stage.stack(self.pile.beside, len(self.stock))
        self.guard_card: Lying | None = None

    def play(self) -> None:
        for number in range(self.rounds):
            if number:
                self._gather_up()
            if self.busy:
                self.t = self.bustle.deal(self.players[-1], self.t)
                self._move_guard_card(self.players[number])
            self._round()

    def is_worth_watching(self) -> bool:
        least, most = (seconds * len(self.players) * self.rounds for seconds in SECONDS_A_PLAYER)
        return (
            least < self.t < most * (1.3 if self.busy else 1) and self.count("slap") > 0 and bool(self.fouls)
        )

    def _shuffle(self) -> None:
        pack = [name for name in self.deck.pack() if is_playable(self.header.card(name))]
        if not any(self._kind(name) == NUMBER for name in pack):
            raise BadInput(f"deck {self.deck.name}: it has no number cards to play Cheating Moth with")
        self.stock: list[str] = self.random.sample(pack * -(-BOX // len(pack)), BOX)
        self.hands = {seat: [self.stock.pop() for _ in range(DEALT)] for seat in self.players}

    def _gather_up(self) -> None:
        """Once the score has been read out, all is swept up and shuffled, and the draw pile is put back."""
        self.pause(*SCORING_SECONDS)
        seat = self.players[-1]
        hand = Hand(self.stage, seat, self.t)
        lying = [each for each in self.stage.lying_at(self.t) if each.card != MUG]
        hand.sweep(sorted(lying, key=lambda each: -apart(each.spot, self.pile.spot)))
        self._shuffle()
        self.pile, self.guard_card = DiscardPile(self.stage), None
        hand = Hand(self.stage, seat, hand.leave() + 1.5, BACK)
        bottom = hand.put(self.pile.beside)
        self.draw_pile = self.stage.thicken(bottom, len(self.stock), bottom.spot)
        self.t = hand.leave()

    def _round(self) -> None:
        self._flip()
        began = self.t
        while self.state.playing:
            if self.t - began > LONGEST_SECONDS:
                raise Misdeal
            self._between_turns()
            self._turn(self.state.to_play)
        if all(self.hands.values()):  # The referee's count ran out first, by gifts that were never given.
            raise Misdeal
        self.pause(1.2, 1.6)
        for seat in self.state.yet_to_lay_out:
            self._lay_out(seat)

    def _discard(self, seat: str, name: str) -> None:
        """A regular one, and all that it sets off."""
        hand, lying = self.pile.play(seat, name, self.t)
        self.record(lying.let_go, "discard", player=seat, card=name)
        self.hands[seat].remove(name)
        kind = self._kind(name) if self.hands[seat] and self.state.playing else None
        if kind == MOSQUITO:
            self._slap(hand, lying.let_go)
            return
        self.t = hand.leave()
        if kind == COCKROACH:
            self._race()
        elif kind == ANT:
            self._draw_for(list(self.header.others(seat)))
        elif kind == SPIDER and self.chance(0.8):
            target = self.random.choice(self.header.others(seat))
            if self._give(seat, target):
                self.press("give", player=seat, target=target)
        elif self.chance(0, busy=0.25):  # The next card comes before this hand has gone.
            self.t = lying.let_go - 0.25
            self.stage.note(lying.let_go, "no clear view")
            return
        self.pause(0.0, 0.5)

    def _flip(self) -> None:
        name = next(name for name in self.stock if self._kind(name) == NUMBER or self.chance(0.1))
        self.stock.remove(name)
        hand = Hand(self.stage, self.players[-1], self.t)
        hand.draw(self.draw_pile)
        self.pile.cards.append(hand.put(self.stage.near(self.pile.spot, 0.4, 0.1), Card(name)))
        self.record(hand.t, "flip", card=name)
        self.t = hand.leave() + 0.7

    def _turn(self, seat: str) -> None:
        fitting = [name for name in self.hands[seat] if not self.foul_in("discard", player=seat, card=name)]
        fitting = [name for name in fitting if not self.state.is_throw(name)]
        if fitting:
            # Action cards cost most at the end, and low cards leave most room.
            self._discard(
                seat, min(fitting, key=lambda name: (self._kind(name) == NUMBER) + 2 * self.random.random())
            )
        else:
            self.record(self._draw(seat), "draw", player=seat)
            self.pause(0.0, 0.4)
        for player, cards in self.hands.items():
            if not cards and self.state.playing:
                self.press("out", player=player)

    def _between_turns(self) -> None:
        if self.t < self.events[-1]["t"]:
            return
        self.t = self.bustle.meddle(self.t, self.pile.spot)
        if len(self.pile.cards) > 4 and self.chance(0, busy=0.05):
            self.t = self.bustle.square_up(self.pile.cards, self.pile.spot, self.t)
        elif self.pile.pushed_under and self.chance(0.25):
            self.t = self.pile.shove(self.random.choice(self.players), self.t)
        if self.chance(0.5):
            self._cheat()
        if self.chance(0.03):
            guard = self.state.guard
            self.press(
                "accuse", player=guard, target=self.random.choice(self.header.others(guard)), caught=False
            )
            self._draw(guard)
        if self.chance(0.08, busy=0.12):
            self._foul()
        elif self.chance(0.012) and self._kind(self.state.top) != MOSQUITO:
            times, home = self.pile.slap([self.random.choice(self.players)], None, self.t - 0.3)
            self.record(max(times.values()), "slap", times=times)
            self.t = home + 0.6
        elif self.chance(0, busy=0.015):
            self._draw_out_of_turn()

    def _draw_out_of_turn(self) -> None:
        seat, stands = self.random.choice(self.header.others(self.state.to_play)), self.ignores_the_call()
        self.record(self._draw(seat), "draw", stands, player=seat)
        self.pause(1.0, 1.6)
        if not stands:
            self.stock.append(self.hands[seat].pop())
            hand = Hand(self.stage, seat, self.t, BACK)
            hand.put_back(self.draw_pile)
            self.t = hand.leave() + 0.4

    def _cheat(self) -> None:
        """Out of the camera's sight. Only being caught makes an event."""
        guard = self.state.guard
        seat = self.random.choice(self.header.others(guard))
        cards = self.hands[seat]
        if len(cards) < 2:
            return
        if self.chance(0.87):
            cards.remove(max(cards, key=lambda name: (self._kind(name) == MOTH, self.random.random())))
            return
        gift = self._give(guard, seat)
        self.press("accuse", player=guard, target=seat, caught=True, gift=gift)
        self._move_guard_card(seat)

    def _foul(self) -> None:
        seat = self.state.to_play if self.chance(0.65) else self.random.choice(self.players)
        wrong = [
            name
            for name in self.hands[seat]
            if self._kind(name) in (NUMBER, MOTH) and self.foul_in("discard", player=seat, card=name)
        ]
        if not wrong or len(self.hands[seat]) < 2:
            return
        twins = [name for name in wrong if name == self.state.top]
        if not self.busy:
            wrong = [name for name in wrong if name not in twins]
        if wrong:
            name = self.random.choice(twins if self.busy and twins else wrong)
            hand, lying = self.pile.play(seat, name, self.t)
            self.t = hand.leave()
            self._answer_call(seat, lying)

    def _answer_call(self, seat: str, lying: Lying) -> None:
        stands = len(self.hands[seat]) > 1 and self.ignores_the_call()
        self.record(lying.let_go, "discard", stands, player=seat, card=lying.card.name)
        self.pause(1.0, 1.6)
        if stands:
            self.hands[seat].remove(lying.card.name)
        elif len(self.hands[seat]) > 1 and self.chance(0, busy=0.2):
            self.hands[seat].remove(lying.card.name)
            self.t = self.pile.push_under(seat, self.t) + 0.4
        else:
            self.t = self.pile.take_back(seat, self.t) + 0.4

    def _slap(self, hand: Hand, t: float) -> None:
        own = self.header.options["player_slaps"]
        order = [seat for seat in self.players if own or seat != hand.seat]
        self.random.shuffle(order)
        if not own:
            hand.leave()
        dreaming = order[-1] != hand.seat and self.chance(0, busy=0.1)  # The last never slaps at all.
        times, self.t = self.pile.slap(order[:-1] if dreaming else order, hand if own else None, t)
        self.record(t + SLAP_SECONDS if dreaming else max(times.values()), "slap", times=times)
        self.t = max(self.t, self.events[-1]["t"])
        self.pause(0.3, 0.5)
        for seat in self.header.others(order[-1]):
            self._give(seat, order[-1])
        self.pause(0.8, 1.2)

    def _race(self) -> None:
        """C11: up to two get a card down, and the second takes theirs back."""
        throws = {
            seat: name
            for seat in self.random.sample(self.players, len(self.players))
            for name in self.hands[seat]
            if self.state.is_throw(name) and not self.foul_in("discard", player=seat, card=name)
        }
        landed: list[tuple[str, Lying]] = []
        for seat, name in list(throws.items())[:2]:
            if landed and not self.busy and name == landed[0][1].card.name:
                break
            start = landed[0][1].start - 0.3 if landed else self.t
            hand, lying = self.pile.play(
                seat, name, start + self.random.uniform(0.0, 0.3) + 0.2 * (not self.busy)
            )
            landed.append((seat, lying))
            self.t = max(self.t, hand.leave())
        if landed:
            seat, lying = landed[0]
            self.record(lying.let_go, "discard", player=seat, card=lying.card.name)
            self.hands[seat].remove(lying.card.name)
        if landed[1:]:
            if landed[1][1].let_go <= landed[0][1].let_go or not self.hands[landed[0][0]]:
                raise Misdeal
            self.stage.note(landed[0][1].let_go, "cockroach race")
            self._answer_call(*landed[1])

    def _draw(self, seat: str) -> float:
        hand = Hand(self.stage, seat, self.t)
        touched = hand.draw(self.stocked(self.draw_pile))
        self.hands[seat].append(self.stock.pop())
        self.t = hand.leave()
        return touched

    def _draw_for(self, seats: list[str]) -> None:
        """C12."""
        self.pause(0.2, 0.5)
        if not self.chance(0, busy=0.4):
            for seat in seats:
                self._draw(seat)
                self.t -= 0.35
            self.t += 0.6
            return
        hand = Hand(self.stage, seats[0], self.t)  # One draws for all, and hands the cards round.
        self.stage.note(hand.t, "one draws for all")
        for seat in seats:
            hand.draw(self.stocked(self.draw_pile))
            hand.palm()
            self.hands[seat].append(self.stock.pop())
        self.t = hand.leave()
        for seat in seats[1:]:
            self.t = self.bustle.hand_over(seats[0], seat, self.t)

    def _give(self, giver: str, taker: str) -> bool:
        able = [name for name in self.hands[giver] if self._kind(name) != MOTH]
        if not able or len(self.hands[giver]) < 2:
            return False
        name = self.random.choice(able)
        self.hands[giver].remove(name)
        self.hands[taker].append(name)
        if self.chance(0, busy=0.4):
            self.t = self.bustle.hand_over(giver, taker, self.t)
        return True

    def _move_guard_card(self, guard: str) -> None:
        spot = self.bustle.free_spot(guard, self.t) if self.busy and not self.stage.middle_only else None
        if spot and GUARD in self.deck.cards:
            hand = Hand(self.stage, guard, self.t, None if self.guard_card else Card(GUARD))
            if self.guard_card:
                hand.take(self.guard_card)
            self.guard_card = hand.put(spot)
            self.stage.note(hand.t, "guard card")
            self.t = hand.leave()

    def _lay_out(self, seat: str) -> None:
        """C14: side by side, as near to the player as there is room."""
        cards, edge = self.hands[seat], self.stage.players[seat].edge
        spots = sorted(self.stage.room(self.t), key=lambda spot: apart(spot, edge))[: len(cards)]
        if len(spots) < len(cards):
            raise Misdeal
        hand = Hand(self.stage, seat, self.t)
        # The furthest first, so that the arm does not lie over those that are down.
        for name, spot in zip(cards, reversed(spots), strict=True):
            hand.produce(Card(name))
            hand.put(self.stage.near(spot, 0.12, 0.025))
        self.record(hand.t, "hand", player=seat, cards=list(cards))
        self.t = hand.leave() + 0.3

    def _kind(self, name: str) -> str:
        return self.header.card(name).kind


PLAY = MothPlay
