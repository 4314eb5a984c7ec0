"""Which taps count. A button carries a ticket, which is good once, and only for the match as it was shown."""

import secrets
import time
from dataclasses import dataclass, field
from math import inf

AT_ONCE_SECONDS = 0.8  # A second tap this soon was meant as the same one, though its screen may be new.
HELD_SECONDS = 5.0  # A press that would be a foul waits for the camera, for less than this.


@dataclass(slots=True)
class Ticket:
    basis: object
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    is_spent: bool = False


class Tickets:
    def __init__(self) -> None:
        self._tickets: dict[str, Ticket] = {}
        self._issued: set[str] = set()
        self._spent_at: dict[str, float] = {}
        self._spent_by: dict[str, object] = {}

    def issue(self, key: str, basis: object, place: str = "", to: object = None) -> str | None:
        """None while the move is being made, and for a moment after it or another in its `place`.

        The phone that made that move need not wait out the moment, if it is named as `to`.
        """
        self._issued.add(key)
        ticket, age = self._tickets.get(key), time.monotonic() - self._spent_at.get(place or key, -inf)
        if ticket is None or ticket.basis != basis or (ticket.is_spent and age >= HELD_SECONDS):
            ticket = self._tickets[key] = Ticket(basis)
        rests = age < AT_ONCE_SECONDS and to is not self._spent_by[place or key]
        return None if ticket.is_spent or rests else ticket.id

    def spend(self, key: str, place: str, by: object) -> None:
        self._tickets[key].is_spent = True
        self._spent_at[place or key], self._spent_by[place or key] = time.monotonic(), by

    def sweep(self) -> None:
        """Voids those that were not issued since the last sweep."""
        self._tickets = {key: self._tickets[key] for key in self._issued}
        self._issued = set()

    def waits(self) -> list[tuple[bool, bool]]:
        """It changes whenever time alone may have freed a button."""
        ages = (time.monotonic() - spent_at for spent_at in self._spent_at.values())
        return [(age < AT_ONCE_SECONDS, age < HELD_SECONDS) for age in ages]
