"""What the referee says."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, Self, TypeAlias, TypeVar

Argument: TypeAlias = "int | str | tuple[str, ...] | Message"
S = TypeVar("S")


class Foul(StrEnum):
    """Each game lists its own in a subclass: the name in the record, and the heading in the window."""

    heading: str
    is_misplay: bool  # Losing a race is called, but is ordinary play.

    def __new__(cls, name: str, heading: str = "", is_misplay: bool = True) -> Self:
        member = str.__new__(cls, name)
        member._value_, member.heading, member.is_misplay = name, heading, is_misplay
        return member


@dataclass(frozen=True, slots=True)
class Message:
    """An English template and its arguments, kept apart so that the window can translate it.

    The arguments `card` and `cards` are card names, integers are numbers, and other text is players.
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
    SLAP = "slap"  # The call's player is whom the slap singles out, or None when the table must decide.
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
