"""The questions that the table has not answered yet."""

from collections.abc import Callable
from typing import Any

from referee.doubts import renamed
from referee.events import Event
from referee.interpreting import Reading
from referee.journal import Replace
from referee.questions import Answer, Question
from vision.types import Picture


class Asking:
    def __init__(self) -> None:
        self.open: dict[str, Question] = {}
        self.pictures: dict[str, Picture] = {}  # Of the cards asked about, by question.

    def follow(self, reading: Reading[Any], picture_of: Callable[[int], Picture | None]) -> None:
        for question in reading.questions:
            self.open[question.id] = question
            # Taken now: by the time of the answer the watcher may have forgotten the card.
            if question.track is not None and (picture := picture_of(question.track)) is not None:
                self.pictures[question.id] = picture
        for id in reading.lapsed:
            self.close(id)

    def close(self, id: str) -> None:
        self.open.pop(id, None)
        self.pictures.pop(id, None)


def answer_naming(question: Question, card: str, read_event: Callable[[object], Event]) -> Answer | None:
    """The answer for a card that the question did not offer. None if it asks about something else."""
    for offer in question.answers:
        if offer.card:
            edits = [
                Replace(edit.id, read_event(renamed(edit.event, offer.card, card).to_dict()))
                for edit in offer.edits
                if isinstance(edit, Replace)
            ]
            return Answer(offer.label, tuple(edits), card)
    return None
