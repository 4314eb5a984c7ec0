"""What a taught card's name says of it, and which names can be kept."""

import unicodedata

from referee.cards import Card, card_named
from referee.errors import BadInput
from referee.names import fold, tidy
from referee.pack import pack_rank

MAX_NAME_LENGTH = 100  # Characters: above any title on a real card, and still one line of a message.


def taught_card(name: str) -> Card:
    """Reads `kind`, `kind-value`, or a card of the ordinary pack such as `QS` or `queen-of-spades`."""
    rank = pack_rank(name)
    return Card(rank, copies=1) if rank else card_named(name)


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
