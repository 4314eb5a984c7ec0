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
    """Play goes on meanwhile: the record has what is known, and no foul that is in doubt."""

    id: str
    t: float
    message: Message
    answers: tuple[Answer, ...]
    track: int | None = None  # The card that could not be named...
    event: str | None = None  # ...and the id of the event that has it.


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a call was made: the next likeliest reading, if any came near, and the call's lead over it."""

    otherwise: Message | None
    lead: float  # The natural logarithm of how many times likelier the call is.
