"""Bots that play Cockroach Poker. Each loses bluffs over few animals, so that four of one come quickly."""

from tableref.simulator.bots.play import Misdeal, Play
from tableref.simulator.camera import Spot
from tableref.simulator.hand import Hand
from tableref.simulator.motion import apart
from tableref.simulator.stage import BACK, Card, Stage
from vision.decks import Deck

ANIMALS_EACH = 3
CASCADE = 1.5  # Centimetres of each card that show beside the next of its animal.
PLAINLY_NEARER = 8.0  # Centimetres by which a card is nearer to its own player than to any other.
WORTH_WATCHING_SECONDS = (55.0, 110.0)


class PokerPlay(Play):
    game = "cockroach-poker"
    usual_players = (3, 4)
    busy_players = (2, 3, 4, 5, 6)
    needs_whole_view = True

    def __init__(self, stage: Stage, deck: Deck) -> None:
        super().__init__(stage, deck, {})
        names = list(deck.cards)
        self.animals = {
            seat: self.random.sample(names, min(ANIMALS_EACH, len(names))) for seat in self.players
        }
        self.rows: dict[tuple[str, str], Spot] = {}

    def play(self) -> None:
        while not self.state.winners:
            self.t = self.bustle.meddle(self.t, Spot(0, 0))
            self._bluff(self.state.offerer)

    def is_worth_watching(self) -> bool:
        return WORTH_WATCHING_SECONDS[0] < self.t < WORTH_WATCHING_SECONDS[1]

    def _bluff(self, offerer: str) -> None:
        """P2: slid to the middle face down, and turned up by whoever challenges it."""
        challenger = self.random.choice(self.header.others(offerer))
        loser = self.random.choice((offerer, challenger))
        name = self.random.choice(self.animals[loser])
        offering = Hand(self.stage, offerer, self.t, BACK)
        offered = offering.put(self.stage.near(Spot(0, 0, offering.bearing(Spot(0, 0))), 1.2, 0.2))
        self.t = offering.leave()
        self.pause(0.4, 1.4)
        turning = Hand(self.stage, challenger, self.t)
        turning.take(offered)
        spot, card = self._spot(loser, name), Card(name, self.random.getrandbits(8))
        if self.chance(0, busy=0.4):
            shown = turning.put(self.stage.near(offered.spot, 1.0, 0.1), card)
            self.stage.note(turning.t, "card turned up, then pushed")
            turning = Hand(self.stage, loser, turning.leave() + self.random.uniform(0.0, 1.0))
            turning.push([shown], [spot])
        else:
            turning.put(spot, card)
        self.record(turning.t, "land", player=loser, card=name)
        self.t = turning.leave()
        self.pause(0.5, 1.0)

    def _spot(self, seat: str, name: str) -> Spot:
        if (seat, name) in self.rows:
            last = self.rows[seat, name]
            self.rows[seat, name] = last.moved(CASCADE if last.y > 0 else -CASCADE)
            return self.stage.near(self.rows[seat, name], 0.1, 0.03)
        edges = {player: each.edge for player, each in self.stage.players.items()}
        own = edges.pop(seat)
        spots = [
            spot
            for spot in self.stage.room(self.t)
            if all(apart(spot, own) + PLAINLY_NEARER < apart(spot, edge) for edge in edges.values())
            and all(
                abs(spot.x - row.x) > 1 or spot.y * row.y < 0 < abs(spot.y) - 10 for row in self.rows.values()
            )
        ]
        if not spots:
            raise Misdeal
        self.rows[seat, name] = min(spots, key=lambda spot: apart(spot, own) + 20 * (abs(spot.y) < 10))
        return self.stage.near(self.rows[seat, name], 0.1, 0.03)


PLAY = PokerPlay
