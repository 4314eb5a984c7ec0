"""The buttons and pictures of one phone's screen. A tap can find only these."""

from collections.abc import Callable, Sequence
from typing import Any

from tableref.live.masking import shrunk
from vision.decks import Deck
from vision.types import Picture

CARD_PIXELS = 200
Json = dict[str, Any]


class Buttons:
    def __init__(self, deck: Deck | None = None) -> None:
        self.taps: dict[str, Callable[[Sequence[int]], object]] = {}  # Each is given the page's numbers.
        self.pictures: dict[str, Callable[[], Picture]] = {}
        self._deck = deck

    def add(
        self,
        key: str,
        title: str,
        act: Callable[[], object],
        ticket: str | None = "",
        role: str = "",
        card: str | None = None,
    ) -> Json:
        """One that changes nothing in the match needs no ticket. With None for one, it is greyed."""
        made = {"key": key, "title": title, "role": role, "tap": None if ticket is None else ticket + key}
        if ticket is not None:
            self.taps[ticket + key] = lambda _: act()
        if card and (deck := self._deck) and deck.faces_of(card):
            made |= {
                "role": "card",
                "picture": self.picture(f"{deck.name} {card}", lambda: deck.picture(card)),
            }
        return made

    def picture(self, name: str, card: Callable[[], Picture]) -> str:
        self.pictures[name] = lambda: shrunk(card(), CARD_PIXELS)
        return name


def group(buttons: list[Json], title: str = "", **looks: object) -> Json:
    return {"title": title, "buttons": buttons, **looks}
