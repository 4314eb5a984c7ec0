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

_SUIT_WORDS = {"spade": "s", "heart": "h", "diamond": "d", "club": "c"} | {
    sign: it for it, sign in SUITS.items()
}
_RANK_WORDS = {word: rank for rank, word in RANKS.items()} | {rank: rank for rank in RANKS}
_RANK_WORDS |= {"t": "10", "0": "10", "1": "a", "11": "j", "12": "q", "13": "k", "14": "a"}
_RANK_WORDS |= {f"0{rank}": _RANK_WORDS[rank] for rank in "123456789"}

_RANK = f"(?P<rank>{'|'.join(_RANK_WORDS)})"
_SUIT = f"(?P<suit>{'|'.join(_SUIT_WORDS)})s?"
_GAP = "[-_ .]*"
_PACK_NAMES = [
    re.compile(rf"(?:card{_GAP})?{name}(?: ?\(\d+\))?")  # File managers number a copy in brackets.
    for name in (
        "(?P<rank>10|[02-9tjqka])[-_ ]?(?P<suit>[cdhs])",
        f"{_RANK}{_GAP}(?:of{_GAP})?{_SUIT}",
        f"{_SUIT}{_GAP}{_RANK}",
    )
]


def taught_card(name: str) -> Card:
    """Reads `kind`, `kind-value`, or a card of the ordinary pack such as `QS` or `queen-of-spades`."""
    rank = pack_rank(name)
    return Card(rank, copies=1) if rank else card_named(name)


def pack_name(name: str) -> str | None:
    """`QS` for `queen-of-spades` or `Spade_12`; None for a card that is not of the ordinary pack."""
    key = fold(name)
    if read := next(filter(None, (pattern.fullmatch(key) for pattern in _PACK_NAMES)), None):
        return (_RANK_WORDS[read["rank"]] + _SUIT_WORDS.get(read["suit"], read["suit"])).upper()
    return None


def pack_rank(name: str) -> str | None:
    """`queen` for `QS`."""
    short = pack_name(name)
    return RANKS[short[:-1].lower()] if short else None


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
