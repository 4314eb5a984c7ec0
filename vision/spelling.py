"""One card, however another tool spells its name."""

from collections.abc import Iterable
from functools import lru_cache

from referee.names import fold
from referee.pack import pack_name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What `AS`, `as` and `ace_of_spades` have in common."""
    return pack_name(name) or fold(name)


class Spelling:
    """Some cards' names, found by any spelling."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[str, str] = {}
        for name in names:
            self._names.setdefault(name_key(name), name)
            self._names[fold(name)] = name  # Where two are spellings of one card, each still finds itself.

    def find(self, name: str) -> str | None:
        return self._names.get(fold(name)) or self._names.get(name_key(name))
