"""C14 by camera: the hands that are laid face up after a round."""

from dataclasses import dataclass, replace

from referee.calls import say
from referee.desk import Desk, Memory
from referee.doubts import Doubts
from referee.games.moth import messages
from referee.games.moth.cards import NUMBER, POINTS
from referee.games.moth.events import Hand, Out, Resync
from referee.games.moth.owning import owners
from referee.games.moth.state import DEALT, Phase, Table
from referee.journal import Replace, Void
from referee.questions import Answer
from referee.sightings import Landed, Touch

SPREADING_SECONDS = 2.0  # A player who has laid nothing for this long has laid everything.
LAYING_SECONDS = 0.4
RESTED_SECONDS = 0.7  # A card that is lifted sooner is still being arranged.


@dataclass(frozen=True, slots=True)
class Laid:
    player: str
    card: Landed
    written: bool = False


class LayingOut(Memory):
    def __init__(self, desk: Desk[Table], doubts: Doubts) -> None:
        self.desk = desk
        self.doubts = doubts
        self.cards: dict[int, Laid] = {}  # By track.
        self.hands: dict[str, str] = {}  # The id of each player's event.
        self.gathering = False
        self.assumed_out: tuple[str, Out] | None = None
        self.before: Table | None = None  # If nobody said that the round was over: how it stood.

    def of(self, player: str) -> list[Landed]:
        cards = [
            self.desk.lying.get(track, it.card) for track, it in self.cards.items() if it.player == player
        ]
        named = any(it.card for it in cards)
        return [it for it in cards if not self.desk.is_face_down(it) and (named or self.desk.knows_backs)]

    @property
    def players(self) -> list[str]:
        return [it for it in self.desk.header.players if self.of(it)]

    def add(self, card: Landed) -> None:
        if self.gathering and (card.covers in self.cards or card.seat in self.hands or not card.seat):
            return
        under = self.cards.get(card.covers) if card.covers is not None else None
        if under and not (under.card.card or under.written) and card.t - under.card.t < RESTED_SECONDS:
            del self.cards[under.card.track]  # It was this card, blurred on its way.
        self.cards[card.track] = Laid(card.seat or "", card)
        self._share_out()

    def note_touch(self, touch: Touch) -> None:
        """The hand that was on a card as it landed has laid it."""
        laid = self.cards[touch.track]
        if (
            touch.seat
            and not (laid.written or laid.card.rivals)
            and abs(touch.t - laid.card.t) < LAYING_SECONDS
        ):
            self.cards[touch.track] = replace(laid, card=replace(laid.card, seat=touch.seat, brought=True))
            self._share_out()

    def _share_out(self) -> None:
        """A hand that has been written may lose a card to its neighbour, but never all of them."""
        cards = [it.card for it in self.cards.values()]
        players = owners(self.desk, cards, {})
        if self.gathering or not set(self.hands) <= set(players.values()):
            players = owners(
                self.desk, cards, {track: it.player for track, it in self.cards.items() if it.written}
            )
        losers = {it.player for track, it in self.cards.items() if players[track] != it.player}
        self.cards = {
            track: Laid(players[track], it.card, it.written and it.player not in losers)
            for track, it in self.cards.items()
        }

    def rename(self, card: Landed) -> None:
        self.cards[card.track] = replace(self.cards[card.track], card=card, written=False)

    def remove(self, track: int, t: float) -> None:
        laid = self.cards[track]
        if self.desk.state.playing or (not laid.written and t - laid.card.t < RESTED_SECONDS):
            del self.cards[track]
        else:
            self.write(everything=True)
            self.gathering, self.before = True, None

    def shows_round_is_over(self) -> bool:
        """Nobody has pressed a button, but hands are being laid out."""
        hands = [self.of(it) for it in self.players if any(card.card for card in self.of(it))]
        rested = [it for it in hands if self.desk.now - it[-1].t > SPREADING_SECONDS]
        return len(rested) > 1 or any(len(it) > 1 for it in rested)

    def end_round(self, last_to_shed: str | None, t: float) -> None:
        out = Out(None if last_to_shed in self.players else last_to_shed, t=self.desk.in_order(t))
        self.before = self.desk.state
        self.assumed_out = self.desk.write(out), out

    def recount(self, t: float, turn: str | None = None) -> None:
        """A count ran out too soon. One that is too high does no harm: its player will say they are out."""
        hands = {player: DEALT // 2 for player, count in self.desk.state.hands.items() if not count}
        self.desk.write(Resync(turn=turn, hands=hands, t=self.desk.in_order(t)))

    def take_back(self) -> None:
        """The round goes on after all."""
        if self.before and self.assumed_out:
            self.desk.edits += [Void(id) for id in (self.assumed_out[0], *self.hands.values())]
            self.desk.state = self.before
        self.doubts.drop_all()
        self.cards, self.hands, self.gathering, self.assumed_out, self.before = {}, {}, False, None, None

    def write(self, everything: bool = False) -> None:
        """Writes each hand that is complete, and amends one that has grown."""
        for player in sorted(self.players, key=lambda it: self.of(it)[-1].t):
            cards = self.of(player)
            is_new = not all(self.cards[it.track].written for it in cards)
            if is_new and (everything or self.desk.now - cards[-1].t > SPREADING_SECONDS):
                self._write_hand(player, cards)

    def close_round(self, t: float) -> None:
        """The cards have been gathered up, so whoever has not laid out never will."""
        desk = self.desk
        self.write(everything=True)
        if desk.state.playing:
            desk.write(Out(None, t=desk.in_order(t)))
        unseen = desk.state.yet_to_lay_out if desk.state.phase is Phase.LAYING_OUT else ()
        may_be_out = len(unseen) == 1 and not desk.state.out
        for player in unseen:
            desk.write(
                Out(player, t=desk.in_order(t)) if may_be_out else Hand(player, (), t=desk.in_order(t))
            )
        if unseen and not may_be_out:
            desk.ask(say(messages.NOT_LAID_OUT, players=unseen), [Answer(say(messages.SCORE_ZERO), ())])

    def _write_hand(self, player: str, cards: list[Landed]) -> None:
        desk = self.desk
        self._was_not_out(player, cards[0].t)
        guesses = {card.track: self._guesses(card) for card in cards}
        hand = Hand(player, tuple(it[0] for it in guesses.values()), t=desk.in_order(cards[-1].t))
        if player in self.hands:
            desk.edits.append(Replace(self.hands[player], hand))
        elif not desk.foul(hand):
            self.hands[player] = desk.write(hand)
        for card in cards:
            self.cards[card.track] = replace(self.cards[card.track], written=True)
            self.doubts.drop(card.track)
            points = {POINTS[desk.header.card(it).kind] for it in guesses[card.track]}
            if player in self.hands and len(points) > 1:
                self.doubts.add(card.track, self.hands[player], hand, guesses[card.track])

    def _was_not_out(self, player: str, t: float) -> None:
        desk, table = self.desk, self.desk.state
        if table.phase is Phase.LAYING_OUT and not table.hands[player] and player in table.out:
            desk.edits += [Void(id) for id in self.hands.values()]
            self.recount(t)
            outs: list[str | None] = [it for it in desk.header.others(player) if it in table.out]
            for out in outs or [None]:
                desk.write(Out(out, t=desk.in_order(t)))
            for other, cards in table.laid.items():
                self.hands[other] = desk.write(Hand(other, cards, t=desk.in_order(t)))
        if self.assumed_out and self.assumed_out[1].player == player:
            self.assumed_out = self.assumed_out[0], replace(self.assumed_out[1], player=None)
            desk.edits.append(Replace(*self.assumed_out))
            desk.state = replace(desk.state, out=desk.state.out - {player})

    def _guesses(self, card: Landed) -> list[str]:
        likely = [it for it in card.likely if self.desk.header.card(it).kind in POINTS]
        return [card.card] if card.card else likely or [NUMBER, *(it for it in POINTS if it != NUMBER)]
