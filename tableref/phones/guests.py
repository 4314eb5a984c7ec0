"""Who may come in: the secret in the code, and the phones that have shown it."""

import secrets
import time
from dataclasses import dataclass, field
from threading import Lock

SECRET_BYTES = 12
MOST_GUESTS = 24
PRESENT_SECONDS = 5.0  # A page that is open asks for something more often than this, or is waiting.
REQUESTS_PER_S = 60  # For each phone. A camera sends at most one request for each frame.
MOST_REQUESTS_IN_A_BURST = 120
MOST_REQUESTS_AT_ONCE = 8  # A browser opens six connections.


def new_secret() -> str:
    return secrets.token_urlsafe(SECRET_BYTES)


def is_same(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)


@dataclass(eq=False)
class Guest:
    """One phone's browser."""

    address: str
    secret: str  # Of the code that it came by.
    token: str = field(default_factory=new_secret)  # Its cookie.
    language: str = ""  # Empty until its page has run.
    open_requests: int = 0
    heard_at: float = field(default_factory=time.monotonic)
    _allowance: float = MOST_REQUESTS_IN_A_BURST
    _counted_at: float = field(default_factory=time.monotonic)

    @property
    def is_present(self) -> bool:
        return self.open_requests > 0 or time.monotonic() - self.heard_at < PRESENT_SECONDS

    def may_ask(self) -> bool:
        """Counts a request against its limits: a token bucket."""
        now = time.monotonic()
        earned, self._counted_at = (now - self._counted_at) * REQUESTS_PER_S, now
        self._allowance = min(self._allowance + earned, MOST_REQUESTS_IN_A_BURST)
        if self._allowance < 1 or self.open_requests >= MOST_REQUESTS_AT_ONCE:
            return False
        self._allowance -= 1
        return True


class GuestList:
    """Any thread may use it."""

    def __init__(self) -> None:
        self.secret = new_secret()
        self.everyone: tuple[Guest, ...] = ()
        self._lock = Lock()

    @property
    def joined(self) -> list[Guest]:
        """Also a phone that sleeps, but not an app that only fetched the page for a preview of the link."""
        return [guest for guest in self.everyone if guest.language]

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.joined if guest.is_present]

    def find(self, secret: str, token: str) -> Guest | None:
        guest = next((it for it in self.everyone if is_same(token, it.token)), None)
        return guest if guest and (is_same(secret, guest.secret) or is_same(secret, self.secret)) else None

    def admit(self, address: str) -> Guest | None:
        """On a full list, in the place of whoever has been away longest. None if all are present."""
        with self._lock:
            staying = list(self.everyone)
            if len(staying) >= MOST_GUESTS:
                if not (away := [guest for guest in staying if not guest.is_present]):
                    return None
                staying.remove(min(away, key=lambda guest: guest.heard_at))
            self.everyone = (*staying, Guest(address, self.secret))
            return self.everyone[-1]

    def remove(self, guest: Guest) -> None:
        """It knows the code, so the code changes. The others go on with the one that they came by."""
        with self._lock:
            self.secret = new_secret()
            self.everyone = tuple(it for it in self.everyone if it is not guest)
