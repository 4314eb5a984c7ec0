"""The ordinary pack of 52, under the names that people give its cards."""

import re
from collections.abc import Iterable

from referee.names import fold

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


def missing_from_pack(names: Iterable[str]) -> list[str]:
    known = set(map(pack_name, names))
    return [name for name in PACK if name not in known]
