"""One match as all the phones share it: their tickets, the open challenge, and the way to the match."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.errors import BadInput
from tableref.live.match import LiveMatch
from tableref.live.snapshot import Snapshot
from ui.window.boards import BOARDS
from ui.window.boards.board import Board
from ui.window.boards.remote import Challenge
from ui.window.faces import Faces
from ui.window.link import Link
from ui.window.play.remotes.tickets import Tickets
from vision.decks import Deck, open_deck

SHOWN_BEFORE_SECONDS = 15.0  # Cards that were shown this long before a challenge was entered still answer it.

Basis = Callable[[Snapshot], object]
Command = Callable[[LiveMatch], object]


@dataclass(frozen=True, slots=True)
class Waiting:
    challenge: Challenge
    basis: Basis
    held: object  # The basis when it was made.
    t: float


class Session:
    def __init__(self, link: Link) -> None:
        self.link, self.tickets = link, Tickets()
        self.waiting: Waiting | None = None
        self.seated: set[str | None] = set()  # Those who have a phone.
        self._faces = Faces(link.snapshot.table.deck)

    @property
    def board(self) -> Board[Any]:
        snapshot = self.link.snapshot
        header = snapshot.table.header
        return BOARDS[header.game.name](header, snapshot.state, self._faces, self.link.by_hand)

    @cached_property
    def deck(self) -> Deck | None:
        """A match outlives its deck."""
        try:
            return open_deck(self.link.snapshot.table.deck)
        except (BadInput, OSError):
            return None

    def commit(self, basis: Basis, command: Command, too_late: Callable[[], object]) -> None:
        """The match may be ahead of the window, so the basis is checked once more on its own thread."""
        held = basis(self.link.snapshot)
        self.link.send(lambda match: command(match) if basis(match.snapshot) == held else too_late())

    def challenge(self, challenge: Challenge, basis: Basis) -> None:
        self.waiting = Waiting(challenge, basis, basis(self.link.snapshot), self.link.loop.match.now)

    def withdraw(self) -> None:
        self.waiting = None

    def follow_challenge(self) -> None:
        """It lapses when the record has its outcome, which the camera may be about to give."""
        if (waiting := self.waiting) is None:
            return
        if waiting.basis(self.link.snapshot) != waiting.held:
            self.waiting = None
            return
        for question in self.link.snapshot.questions:
            choice = waiting.challenge.answer_to(question)
            if choice is not None and question.t > waiting.t - SHOWN_BEFORE_SECONDS:
                self.commit(waiting.basis, answering(question.id, choice), lambda: None)


def answering(question_id: str, choice: int) -> Command:
    return lambda match: match.answer(question_id, choice)
