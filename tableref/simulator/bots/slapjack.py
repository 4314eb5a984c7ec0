"""Bots that play Slapjack. One of them is sharper than the rest, so that a match comes to an end."""

from collections import deque

from referee.errors import BadInput
from referee.games.slapjack.cards import JACK
from referee.pack import PACK
from tableref.simulator.bots.pile import DiscardPile
from tableref.simulator.bots.play import Play
from tableref.simulator.hand import Hand
from tableref.simulator.stage import Lying, Stage
from vision.decks import Deck

LONGEST_SECONDS = 100.0  # After this the table ends the match at the next jack, as real tables do.
SHARP_SHARE = 0.6  # Of the jacks, which the sharp player is sure to be first on.
COURT = ("queen", "king")  # These are taken for jacks.


class SlapjackPlay(Play):
    game = "slapjack"
    usual_players = (3, 4)
    busy_players = (2, 3, 4, 4, 5, 6)

    def __init__(self, stage: Stage, deck: Deck) -> None:
        super().__init__(stage, deck, {})
        pack = deck.pack()
        if not any(self._kind(name) == JACK for name in pack):
            raise BadInput(f"deck {deck.name}: it has no jack to play Slapjack with")
        stock = self.random.sample(pack * -(-len(PACK) // len(pack)), len(PACK))
        count = len(self.players)
        self.hands = {seat: deque(stock[place::count]) for place, seat in enumerate(self.players)}
        self.pile = DiscardPile(stage)
        self.sharp = self.random.choice(self.players)
        self.takers: set[str] = set()

    def play(self) -> None:
        if self.busy:
            self.t = self.bustle.deal(self.players[-1], self.t)
        while not self.state.winners:
            if self.t > LONGEST_SECONDS and not self.pile.cards:
                self.press("end")
                return
            self._between_turns()
            self._turn(self.state.to_play)

    def is_worth_watching(self) -> bool:
        """A plain match is the demo, which should be played out."""
        return len(self.takers) > 1 and bool(self.fouls) and (self.busy or not self.count("end"))

    def _turn(self, seat: str) -> None:
        hand, lying = self.pile.play(seat, self.hands[seat].popleft(), self.t, turned=True)
        self.record(lying.let_go, "discard", player=seat, card=lying.card.name)
        kind = self._kind(lying.card.name)
        if self.state.jack_on_top and not (self.state.to_play and self.chance(0, busy=0.08)):
            self._race(hand, lying)
            return
        home = hand.leave()
        if kind == JACK:
            self.stage.note(lying.let_go, "jack missed")
        elif not self.state.winners and self.chance(0.15 if kind in COURT else 0.005):
            self._wrong_slap(seat, lying)
            return
        # The next hand sets out while this one is on its way home.
        self.t = lying.let_go + (home - lying.let_go) * self.random.uniform(0.0 if self.busy else 0.4, 0.8)

    def _between_turns(self) -> None:
        if self.chance(0.4):
            self.t = self.bustle.meddle(self.t, self.pile.spot)
        if len(self.pile.cards) > 4 and self.chance(0, busy=0.03):
            self.t = self.bustle.square_up(self.pile.cards, self.pile.spot, self.t)
        elif not self.state.jack_on_top and self.chance(0.025, busy=0.04):
            self._play_out_of_turn()

    def _play_out_of_turn(self) -> None:
        others = self.header.others(self.state.to_play)
        able = [
            seat for seat in others if len(self.hands[seat]) > 1 and self._kind(self.hands[seat][0]) != JACK
        ]
        if not able:
            return
        seat, stands = self.random.choice(able), self.ignores_the_call()
        hand, lying = self.pile.play(seat, self.hands[seat][0], self.t, turned=True)
        self.record(lying.let_go, "discard", stands, player=seat, card=lying.card.name)
        self.t = hand.leave()
        self.pause(1.0, 1.6)
        if stands:
            self.hands[seat].popleft()
        else:
            self.t = self.pile.take_back(seat, self.t) + 0.4

    def _race(self, hand: Hand, jack: Lying) -> None:
        """S3. Those who see that they are beaten keep their hands at home."""
        rivals = self.random.sample(self.state.still_in, len(self.state.still_in))
        if self.sharp in rivals and self.chance(SHARP_SHARE):
            rivals.sort(key=lambda seat: seat != self.sharp)
        order = rivals[: self.random.choice((1, 2, 2, 3, 3, 4) if self.busy else (2, 3, 4))]
        if hand.seat not in order:
            hand.leave()
        self._slap(order, hand if hand.seat in order else None, jack.let_go)
        self.takers.add(taker := order[0])
        taking = Hand(self.stage, taker, self.t + self.random.uniform(0.1, 0.6))
        taking.sweep(self.pile.cards[::-1])
        won = [lying.card.name for lying in self.pile.cards]
        self.hands[taker].extend(self.random.sample(won, len(won)))
        self.pile.cards.clear()
        self.t = taking.leave()
        self.pause(0.4, 1.0)

    def _wrong_slap(self, player: str, lying: Lying) -> None:
        """S4."""
        fooled = self.random.sample(self.state.still_in, 2 if self.chance(0, busy=0.3) else 1)
        self._slap(fooled, None, lying.let_go)
        self.stage.note(self.events[-1]["t"], "wrong slap")
        if fooled[0] != player and self.hands[fooled[0]]:
            self.hands[player].append(self.hands[fooled[0]].pop())
            if self.chance(0, busy=0.5):
                self.t = self.bustle.hand_over(fooled[0], player, self.t)
        self.pause(0.4, 0.9)

    def _slap(self, order: list[str], player: Hand | None, landed: float) -> None:
        times, self.t = self.pile.slap(order, player, landed, first_wins=True)
        self.record(max(times.values()), "slap", times=times)

    def _kind(self, name: str) -> str:
        return self.header.card(name).kind


PLAY = SlapjackPlay
