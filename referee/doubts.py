"""Cards that went into the record under a guessed name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from referee import messages
from referee.calls import say
from referee.desk import Desk, Memory
from referee.events import Event
from referee.journal import Replace, Void
from referee.questions import Answer

NAMING_SECONDS = 1.5  # A card that was blurred or half covered is usually read by then, with nobody asked.
MAX_GUESSES = 4  # As many buttons as can be read at a glance.


@dataclass(frozen=True, slots=True)
class Doubt:
    id: str
    event: Event
    guesses: tuple[str, ...]  # The first is in the record.
    ask_at: float
    question: str | None = None


def renamed(event: Event, old: str, new: str) -> Event:
    """The event with one of the cards that it brings to the table renamed."""
    change: dict[str, Any] = {"card": new}
    for field in ("put", "cards"):
        if old in (cards := list(getattr(event, field, ()))):
            cards[cards.index(old)] = new
            change = {field: tuple(cards)}
    return replace(event, **change)


class Doubts(Memory):
    def __init__(self, desk: Desk[Any]) -> None:
        self.desk = desk
        self.open: dict[int, Doubt] = {}  # By track.
        self.asked: set[int] = set()

    def add(self, track: int, id: str, event: Event, guesses: Sequence[str], asks: bool = True) -> None:
        """Without `asks`, the guess is good enough, and only a name from the camera changes it."""
        ask_at = self.desk.now + NAMING_SECONDS if asks else inf
        self.open[track] = Doubt(id, event, tuple(dict.fromkeys(guesses)), ask_at)

    def tick(self) -> None:
        for track, doubt in self.open.items():
            if doubt.question is None and self.desk.now >= doubt.ask_at:
                question = self.desk.ask(say(messages.WHICH_CARD), self._answers(doubt), track)
                self.open[track] = replace(doubt, question=question)
                self.asked.add(track)

    def rename(self, track: int, card: str) -> Event | None:
        """Corrects the record, and gives the event as it is now."""
        doubt = self.drop(track)
        if doubt is None:
            return None
        event = renamed(doubt.event, doubt.guesses[0], card)
        if event != doubt.event:
            self.desk.edits.append(Replace(doubt.id, event))
        for other_track, other in self.open.items():
            if other.id == doubt.id:
                self.open[other_track] = replace(other, event=event)
        return event

    def drop(self, track: int) -> Doubt | None:
        doubt = self.open.pop(track, None)
        if doubt and doubt.question:
            self.desk.lapsed.append(doubt.question)
        return doubt

    def drop_all(self) -> None:
        for track in list(self.open):
            self.drop(track)
        self.asked.clear()

    @staticmethod
    def _answers(doubt: Doubt) -> list[Answer]:
        guess = doubt.guesses[0]
        answers = [
            Answer(
                say(messages.A_CARD, card=card), (Replace(doubt.id, renamed(doubt.event, guess, card)),), card
            )
            for card in doubt.guesses[:MAX_GUESSES]
        ]
        if hasattr(doubt.event, "card"):
            answers.append(Answer(say(messages.NOT_PLAYED), (Void(doubt.id),)))
        return answers
