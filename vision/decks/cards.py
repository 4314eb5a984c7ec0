"""What a taught card's name says of it, and which names can be kept."""

import re
import unicodedata

from referee.cards import Card, card_named
from referee.errors import BadInput
from referee.names import fold, tidy

MAX_NAME_LENGTH = 100  # Characters: above any title on a real card, and still one line of a message.

RANKS = {
    "a": "ace",
    **dict(zip("23456789", ["two", "three", "four", "five", "six", "seven", "eight", "nine"], strict=True)),
    **{"10": "ten", "j": "jack", "q": "queen", "k": "king"},
}
SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
PACK = tuple((rank + suit).upper() for rank in RANKS for suit in SUITS)

_SHORT_PACK_NAME = re.compile(r"(10|[2-9tjqka])[-_ ]?[cdhs♣♦♥♠]")
_LONG_PACK_NAME = re.compile(r"([a-z]+|\d+)[-_ ](?:of[-_ ])?(?:club|diamond|heart|spade)s?")


def taught_card(name: str) -> Card:
    """Reads `kind`, `kind-value`, or a card of the ordinary pack such as `QS` or `queen-of-spades`."""
    rank = pack_rank(name)
    return Card(rank, copies=1) if rank else card_named(name)


def pack_rank(name: str) -> str | None:
    """`queen` for `QS`; None for a card that is not of the ordinary pack."""
    key = fold(name)
    if short := _SHORT_PACK_NAME.fullmatch(key):
        return RANKS["10" if short[1] == "t" else short[1]]
    if long := _LONG_PACK_NAME.fullmatch(key):
        return long[1] if long[1] in RANKS.values() else RANKS.get(long[1])
    return None


def checked_name(name: str, what: str) -> str:
    """The tidy name of a card or a deck, unless it could not be shown on one line."""
    name = tidy(name)
    if not fold(name):
        raise BadInput(f"{what} is empty")
    if len(name) > MAX_NAME_LENGTH:
        raise BadInput(f"{what} is longer than {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise BadInput(f"{what} has a character that cannot be shown: {name!a}")
    return name
