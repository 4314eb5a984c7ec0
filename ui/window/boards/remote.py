"""The buttons that a game puts on a phone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from referee.match import Judged
from referee.questions import Question
from ui.window.scripts import Asking, Line

Basis = Callable[[Sequence[Judged]], object]


@dataclass(frozen=True, slots=True)
class RemoteMove:
    """A tap counts only while its `basis`, a part of the record, is what it was when the button was shown."""

    key: str  # The same on every phone: of taps at once, the first counts.
    title: str
    script: Callable[[], Asking["list[Line] | Challenge"]]
    basis: Basis = tuple  # The whole record.
    is_main: bool = False
    is_rapid: bool = False  # Such moves come so fast that whoever made one may make the next at once.


@dataclass(frozen=True, slots=True)
class Challenge:
    """A move that waits for another player, who replies on their phone or before the camera."""

    player: str
    words: Callable[[], str]  # Called for each language.
    replies: Callable[[], list[tuple[str, Line]]]  # Each with its button's title.
    answer_to: Callable[[Question], int | None]  # If that question is the camera's sight of the reply.


def since(*events: str, by: str | None = None) -> Basis:
    """For a move that may be made amid other play. With `by`, other players' events do not count."""
    return lambda timeline: [
        it.id
        for it in timeline
        if it.event.name in events and (by is None or getattr(it.event, "player", by) == by)
    ]
