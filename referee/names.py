"""Names as people type them: any letter case, Unicode form or stray space means the same name."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from referee.errors import BadInput

MAX_QUOTED_CHARACTERS = 60  # Keeps an error on one readable line.
MAX_LISTED_CHOICES = 12

# Arabic and Persian keyboards give different code points for the same two letters. Direction marks
# and zero-width spaces come along, unseen, with pasted text.
_SAME_LETTERS = str.maketrans({"ي": "ی", "ك": "ک", **dict.fromkeys("\u200b\u200e\u200f\ufeff")})


def tidy(name: str) -> str:
    """The name as it is shown and stored."""
    return unicodedata.normalize("NFC", name.strip())


def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_SAME_LETTERS).split())


def quote(value: object) -> str:
    text = repr(value)
    return text if len(text) <= MAX_QUOTED_CHARACTERS else text[:MAX_QUOTED_CHARACTERS] + "…"


class Choices:
    """The names allowed in some place, found by any spelling."""

    def __init__(self, what: str, names: Iterable[str]) -> None:
        self._what = what
        self._names = {fold(name): name for name in names}

    def find(self, typed: str) -> str | None:
        return self._names.get(typed) or self._names.get(fold(typed))

    def closest(self, typed: str, likeness: float = 0.6) -> str | None:
        matches = get_close_matches(fold(typed)[:MAX_QUOTED_CHARACTERS], self._names, 1, likeness)
        return self._names[matches[0]] if matches else None

    def pick(self, typed: str) -> str:
        """The proper spelling, or an error with a suggestion."""
        if name := self.find(typed):
            return name
        if closest := self.closest(typed):
            advice = f"did you mean {quote(closest)}?"
        elif not self._names:
            advice = "there are none to choose from"
        else:
            names = list(self._names.values())
            more = ", …" if len(names) > MAX_LISTED_CHOICES else ""
            advice = f"choose from {', '.join(names[:MAX_LISTED_CHOICES])}{more}"
        raise BadInput(f"unknown {self._what} {quote(typed)}: {advice}")
