"""The rules of Cockroach Poker, P1 to P4."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from referee import messages as every_game
from referee.calls import Call, Message, Ruling, Topic, say
from referee.cards import UNKNOWN, Deck
from referee.events import Adjust, End, Event
from referee.game import Header, leaders
from referee.games.cockroach_poker import messages
from referee.games.cockroach_poker.events import ANIMALS, Land, Resync, names_of

DECK = 64


@dataclass(frozen=True, slots=True)
class Table:
    header: Header
    offerer: str
    hands: Mapping[str, int]
    before: Mapping[str, tuple[str, ...]]  # The cards that lie face up before each player.
    adjustments: Mapping[str, int]
    winners: tuple[str, ...] = ()

    @property
    def turn(self) -> tuple[str, ...]:
        return () if self.winners else (self.offerer,)

    @property
    def scores(self) -> dict[str, int]:
        return {player: len(cards) + self.adjustments[player] for player, cards in self.before.items()}

    @property
    def too_many(self) -> int:
        return 5 if len(self.header.players) == 2 else 4

    def details(self) -> dict[str, Any]:
        return {}


def start(header: Header) -> Table:
    """P1."""
    players = header.players
    hands = {player: len(range(place, DECK, len(players))) for place, player in enumerate(players)}
    return Table(header, players[0], hands, dict.fromkeys(players, ()), dict.fromkeys(players, 0))


def check_deck(deck: Deck) -> Message | None:
    kinds = {card.kind for card in deck.values()}
    lacking = tuple(animal for animal in ANIMALS if not names_of(animal) & kinds)
    return say(every_game.DECK_LACKS, cards=lacking) if lacking else None


def find_foul(table: Table, event: Event) -> Call | None:
    """A card may land before anyone, so nothing that the referee sees is a foul."""
    return None


def play(table: Table, event: Event) -> Ruling[Table]:
    match event:
        case Land():  # P2, P3
            table = replace(
                table,
                offerer=event.player,
                hands={**table.hands, table.offerer: table.hands[table.offerer] - 1},
                before={**table.before, event.player: (*table.before[event.player], event.card)},
            )
            message = say(messages.LANDED, card=event.card, player=event.player)
            return _loss(table) or Ruling(table, (Call(Topic.TURN, message, event.player),))
        case Adjust():
            adjustments = {**table.adjustments, event.player: table.adjustments[event.player] + event.by}
            message = say(every_game.ADJUSTED, player=event.player, count=event.by)
            return Ruling(
                replace(table, adjustments=adjustments), (Call(Topic.SCORE, message, event.player),)
            )
        case Resync():
            table = replace(
                table, offerer=event.turn or table.offerer, before={**table.before, **(event.cards or {})}
            )
            return _loss(table) or Ruling(table, (Call(Topic.PLAY, say(every_game.RESYNCED)),))
        case End():
            return Ruling(replace(table, winners=leaders(table.scores, min)))
    return Ruling(table)


def _loss(table: Table) -> Ruling[Table] | None:
    """P4."""
    for player, cards in table.before.items():
        for kind, count in Counter(table.header.card(card).kind for card in cards).items():
            if count >= table.too_many and kind != UNKNOWN:
                return _lose(table, player, say(messages.TOO_MANY, player=player, count=count, card=kind))
    if table.hands[table.offerer] <= 0:
        return _lose(table, table.offerer, say(messages.NO_CARDS, player=table.offerer))
    return None


def _lose(table: Table, player: str, message: Message) -> Ruling[Table]:
    return Ruling(
        replace(table, winners=tuple(table.header.others(player))), (Call(Topic.SCORE, message, player),)
    )
