"""A deck as it lies on disk."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from referee.cards import BACK, Card
from referee.errors import BadInput
from referee.names import fold

if TYPE_CHECKING:
    from vision.types import Picture


@dataclass(frozen=True, slots=True)
class Face:
    """One flat, portrait picture of a card."""

    name: str
    path: Path
    example: bool = False  # Named by the table during play, not taught.

    def picture(self) -> "Picture":
        from vision.pictures import read_picture

        return read_picture(self.path)


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    cards: Mapping[str, Card]  # By name. The back is a face, but no card.
    stored: tuple[Face, ...]  # Taught faces come before examples.
    built_in: bool = False

    def faces(self) -> Iterator[tuple[str, "Picture"]]:
        """Every picture with its name, the back's and the examples' too."""
        return ((face.name, face.picture()) for face in self.stored)

    def faces_of(self, name: str) -> list[Face]:
        key = fold(name)
        return [face for face in self.stored if fold(face.name) == key]

    def picture(self, name: str) -> "Picture":
        """The first face of a card, or of the back."""
        faces = self.faces_of(name)
        if not faces:
            raise BadInput(f"deck {self.name}: no picture of {name}")
        return faces[0].picture()

    def pack(self) -> list[str]:
        """Each card's name, once for each copy."""
        return [name for name, card in self.cards.items() for _ in range(card.copies or 1)]

    @property
    def size(self) -> int | None:
        """How many cards the box holds, if every card's copies are known."""
        return len(self.pack()) if all(card.copies for card in self.cards.values()) else None

    @property
    def has_back(self) -> bool:
        return bool(self.faces_of(BACK))

    def digest(self) -> str:
        """Changes whenever a card or a picture does."""
        digest = hashlib.sha256(repr(sorted(self.cards.items())).encode())
        for face in self.stored:
            digest.update(face.name.encode() + face.path.read_bytes())
        return digest.hexdigest()
