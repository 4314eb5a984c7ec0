"""What the referee says."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

Argument = int | str | tuple[str, ...]
S = TypeVar("S")


class Foul(StrEnum):
    OUT_OF_TURN = "out-of-turn"
    MULTI_SWAP = "multi-swap"
    NEST_COUNT = "nest-count"
    NOT_IN_NEST = "not-in-nest"
    EARLY_BURN = "early-burn"
    MOTH_DISCARD = "moth-discard"
    TOO_SLOW = "too-slow"
    WRONG_VALUE = "wrong-value"
    ILLEGAL_CHEAT = "illegal-cheat"
    NOT_GUARD = "not-guard"
    FALSE_SLAP = "false-slap"


@dataclass(frozen=True, slots=True)
class Message:
    """An English template and its arguments, kept apart so that the window can translate it.

    The arguments `card` and `cards` are card names, integers are numbers, and all others are players.
    Every template is a constant in a module named `messages`.
    """

    template: str
    arguments: Mapping[str, Argument] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template.format_map(
            {key: ", ".join(it) if isinstance(it, tuple) else it for key, it in self.arguments.items()}
        )


def say(template: str, **arguments: Argument) -> Message:
    return Message(template, arguments)


class Topic(StrEnum):
    FOUL = "foul"
    TURN = "turn"
    SLAP = "slap"  # The call's player is the slowest, or None when it is left to the table.
    PLAY = "play"
    SCORE = "score"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Call:
    topic: Topic
    message: Message  # Of a foul, its repair.
    player: str | None = None
    foul: Foul | None = None


def foul(kind: Foul, player: str | None, repair: Message) -> Call:
    return Call(Topic.FOUL, repair, player, kind)


@dataclass(frozen=True, slots=True)
class Ruling(Generic[S]):
    state: S
    calls: tuple[Call, ...] = ()

    @property
    def foul(self) -> Call | None:
        return next((call for call in self.calls if call.foul), None)
