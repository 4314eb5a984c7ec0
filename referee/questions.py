"""What the referee asks when the camera could not tell."""

from dataclasses import dataclass

from referee.calls import Message
from referee.journal import Edit


@dataclass(frozen=True, slots=True)
class Answer:
    label: Message
    edits: tuple[Edit, ...]  # To submit if it is chosen.
    card: str | None = None  # The name that it gives to the question's track.


@dataclass(frozen=True, slots=True)
class Question:
    """Play goes on meanwhile: where there is a likely answer it is the first, and already in the record."""

    id: str
    t: float
    message: Message
    answers: tuple[Answer, ...]
    track: int | None = None  # The card that could not be named.
