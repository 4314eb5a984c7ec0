"""Cutting out every card of a camera's picture, some photos, or a folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from referee.cards import BACK
from referee.errors import BadInput
from referee.names import fold
from tableref.teaching.lying import Cutout
from vision.decks.cutting import cards_in, clear_cards, face_at
from vision.finding import Finder
from vision.pictures import read_picture
from vision.types import Picture


@dataclass(slots=True)
class Gathered:
    cuts: list[list[Cutout]] = field(default_factory=list)  # The cards of each picture.
    is_table: bool = False  # It is the camera's, so cards may have lain there at the last cut too.
    covered: int = 0  # Cards left out because part of them is hidden.
    cardless: list[Path] = field(default_factory=list)
    unreadable: list[Path] = field(default_factory=list)


def from_camera(picture: Picture, finder: Finder) -> Gathered:
    found = finder.find(picture)
    quads = clear_cards(picture, found)
    return Gathered([[Cutout(face_at(picture, quad), quad) for quad in quads]], True, len(found) - len(quads))


def from_files(
    named: Sequence[tuple[str, Path]], finder: Finder, go_on: Callable[[int, int], bool]
) -> Gathered:
    """`go_on` hears how many pictures of how many are done, and may stop the rest."""
    gathered = Gathered()
    for done, (name, path) in enumerate(named):
        if not go_on(done, len(named)):
            break
        try:
            quads, covered = cards_in(picture := read_picture(path), finder, fold(name) == BACK)
        except (BadInput, OSError):
            gathered.unreadable.append(path)
            continue
        if not quads and not covered:
            gathered.cardless.append(path)
        gathered.covered += covered
        if len(quads) == 1:
            gathered.cuts.append([Cutout(face_at(picture, quads[0]), file_name=name)])
        else:
            gathered.cuts.append([Cutout(face_at(picture, quad), quad) for quad in quads])
    return gathered
