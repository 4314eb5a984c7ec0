"""Which names of cards and decks can be kept."""

import unicodedata

from referee.errors import BadInput
from referee.names import fold, tidy

MAX_NAME_LENGTH = 100  # Characters: above any title on a real card, and still one line of a message.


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
