"""What every game provides, and the header that sets one up for a match."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from referee import messages
from referee.calls import Call, Foul, Message, Ruling, Topic, say
from referee.cards import Card, Deck, usual_card
from referee.events import Event, EventReader, Vocabulary
from referee.options import Option, Preset, Setting
from referee.races import Races

FORMAT = 1  # Of the match record.


class State(Protocol):
    """Where a match stands. Immutable."""

    @property
    def scores(self) -> Mapping[str, int]: ...

    @property
    def turn(self) -> tuple[str, ...]: ...

    @property
    def winners(self) -> tuple[str, ...]:
        """Empty until the game is over."""

    def details(self) -> dict[str, Any]:
        """What `judge --json` adds for this game."""


S = TypeVar("S", bound=State)


@dataclass(frozen=True, slots=True)
class Box:
    """The cards that a game usually comes with, so that they can be titled and taught."""

    title: str  # Of the built-in deck.
    kinds: Mapping[str, str]  # The title of each kind of card.
    names: tuple[str, ...] = ()  # What a taught card may be. Empty where any kinds serve.
    copies: int = 1  # Of each kind, where one card is taught for them all.


def leaders(scores: Mapping[str, int], best: Callable[[Iterable[int]], int] = max) -> tuple[str, ...]:
    return tuple(player for player, score in scores.items() if score == best(scores.values()))


@dataclass(frozen=True, eq=False, repr=False)
class Game(Generic[S]):
    """A game's one registration. Code outside its folder, board and bots knows the game only by this."""

    name: str
    title: str
    deck: str  # The built-in deck.
    box: Box
    player_counts: tuple[int, ...]
    events: tuple[type[Event], ...]
    start: Callable[[Header], S]
    find_foul: Callable[[S, Event], Call | None]
    play: Callable[[S, Event], Ruling[S]]  # Also of a foul that stands.
    check_deck: Callable[[Deck], Message | None]  # A warning; raises BadInput if the deck cannot serve.
    zones: tuple[str, ...] = ()  # Those that a table file may pin.
    fouls: tuple[Foul, ...] = ()
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()  # The first is the default.
    races: Races | None = None

    @property
    def module(self) -> str:
        """The name of its folder, and of the modules that hold its board and its bots."""
        return self.name.replace("-", "_")

    def judge(self, state: S, event: Event) -> Ruling[S]:
        """The rules: a foul changes nothing unless it stands, and nothing counts once the game is over."""
        if state.winners:
            return Ruling(state)
        foul = self.find_foul(state, event)
        if foul and not event.stands:
            return Ruling(state, (foul,))
        played = self.play(state, event)
        calls = (foul, *played.calls) if foul else played.calls
        if played.state.winners:
            calls += (Call(Topic.OVER, say(messages.WINNERS, players=played.state.winners)),)
        return Ruling(played.state, calls)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"


@dataclass(frozen=True, slots=True)
class Header:
    """Made by `referee.record.read_header`, which checks it."""

    game: Game[Any]
    players: tuple[str, ...]  # Clockwise.
    options: Mapping[str, Setting]  # Every option, with the preset applied.
    preset: str | None = None
    deck: str | None = None
    cards: Deck = field(default_factory=dict, repr=False, compare=False)  # Empty if the deck is unknown.

    def card(self, name: str) -> Card:
        return self.cards.get(name) or usual_card(name)

    def after(self, player: str) -> str:
        return self.players[(self.players.index(player) + 1) % len(self.players)]

    def others(self, player: str) -> Sequence[str]:
        return [other for other in self.players if other != player]

    def event_reader(self) -> EventReader:
        """A callable that checks a plain dict, and makes it an event of this match."""
        return EventReader(self.game.events, Vocabulary(self.players, self.cards))

    def to_dict(self) -> dict[str, Any]:
        line = {"format": FORMAT, "game": self.game.name, "players": list(self.players)}
        optional = {"preset": self.preset, "options": dict(self.options), "deck": self.deck}
        return line | {key: value for key, value in optional.items() if value}
