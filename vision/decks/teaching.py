"""Teaching a deck from a folder of `CARD.jpg` or `CARD/*.jpg`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from referee.cards import BACK, Card, card_named, usual_card
from referee.errors import BadInput
from referee.names import fold
from referee.pack import pack_name
from vision.decks.cards import checked_name
from vision.decks.cutting import ManyCards, one_face
from vision.decks.deck import Deck
from vision.decks.editing import add_faces, refuse_built_in
from vision.decks.manifest import FACES, MANIFEST, MAX_FACES, read_manifest, suggestion
from vision.decks.shelf import deck_in, open_deck, user_folder, user_manifest
from vision.decks.twins import twins
from vision.finding import Finder
from vision.naming import Namer
from vision.pictures import picture_files, read_picture
from vision.types import Picture

Progress = Callable[[int, int], None]  # Pictures done, and pictures in all.

_NOT_CARDS = ("__MACOSX", "@eaDir")  # Folders that zip tools and network drives leave among pictures.
_DRAWINGS = {".pdf": "PDF", ".svg": "SVG", ".ai": "Illustrator", ".eps": "EPS", ".psd": "Photoshop"}


@dataclass(frozen=True, slots=True)
class Lesson:
    deck: Deck
    new_faces: int
    lookalikes: list[tuple[str, str]]


class TwoNames(BadInput):
    """One face was given two names."""

    def __init__(self, first: str, second: str, message: str) -> None:
        super().__init__(message)
        self.names = first, second


class Drawing(BadInput):
    """A file that holds drawings, and no picture."""

    def __init__(self, path: Path, kind: str) -> None:
        super().__init__(f"{path}: {kind} files cannot be taught: export each card or page as PNG or JPEG")
        self.kind = kind


class Refusals(BadInput):
    """Every picture that would not do, in one line, so that they can all be mended at once."""

    def __init__(self, causes: Sequence[str]) -> None:
        count = f"{len(causes)} pictures cannot be taught: " if len(causes) > 1 else ""
        super().__init__(count + " | ".join(causes))


def named_pictures(folder: Path) -> list[tuple[str, Path]]:
    """Each picture, with the name that its file or its folder gives it."""
    if not folder.is_dir():
        raise BadInput(f"{folder}: {'not a folder' if folder.exists() else 'no such folder'}")
    if (folder / MANIFEST).is_file() and (folder / FACES).is_dir():  # A deck's own folder.
        return [(face.name, face.path) for face in deck_in(folder).stored]
    named = [(path.stem, path) for path in picture_files(folder)]
    for inner in sorted(folder.iterdir()):
        if inner.is_dir() and not inner.name.startswith(".") and inner.name not in _NOT_CARDS:
            named += [(inner.name, path) for path in picture_files(inner)]
    if not named:
        for path in sorted([*folder.glob("*"), *folder.glob("*/*")]):
            refuse_drawing(path)
        raise BadInput(f"{folder}: no pictures in this folder; it should hold CARD.jpg or CARD/*.jpg")
    if len(named) > MAX_FACES:
        raise BadInput(f"{folder}: more than {MAX_FACES:,} pictures")
    # A file manager numbers a second picture of one card of the pack in brackets.
    firsts = {name: name for name, _ in named if pack_name(name)}
    named = [(firsts.get(re.sub(r" ?\(\d+\)$", "", name), name), path) for name, path in named]
    return [(checked_name(name, f"{path}: the card's name"), path) for name, path in named]


def refuse_drawing(path: Path) -> None:
    if kind := _DRAWINGS.get(path.suffix.lower()):
        raise Drawing(path, kind)


def folder_faces(
    folder: Path, finder: Finder | None = None, warn: Callable[[str], object] | None = None
) -> list[tuple[str, Picture]]:
    """The flat faces that teaching this folder would store. With `warn`, it goes on without refused ones."""
    cut, refused = _cut_out(folder, finder or Finder(), None)
    for cause in refused:
        if warn is None:
            raise Refusals(refused)
        warn(cause)
    return [(name, face) for name, face, _ in cut]


def teach_folder(
    deck: str, folder: Path, copies: int | None = None, progress: Progress | None = None
) -> Lesson:
    """A manifest among the pictures may set kinds, values and copies; `copies` is for the rest."""
    refuse_built_in(deck)
    known = {fold(name): entry.card for name, entry in user_manifest(deck).entries.items()}
    names = dict.fromkeys(name for name, _ in named_pictures(folder))
    cards = {}
    if 2 * sum(map(bool, map(pack_name, [*known, *names]))) <= len(known) + len(names):
        # Among stars and moons, `heart-2` is a kind and a value, and no two of hearts.
        valued = (name for name in names if pack_name(name) and card_named(name).value is not None)
        cards = {name: card_named(name) for name in valued if fold(name) not in known}
        known |= {fold(name): card for name, card in cards.items()}
    if copies:
        cards = {name: replace(known.get(fold(name)) or usual_card(name), copies=copies) for name in names}
    if (folder / MANIFEST).is_file():
        keys = known.keys() | map(fold, names)
        for name, entry in read_manifest(folder).entries.items():
            if fold(name) not in keys:
                raise BadInput(f"{folder / MANIFEST}: there is no picture of {name}{suggestion(name, names)}")
            cards[name] = replace(entry.card, copies=entry.card.copies or copies)
    cut, refused = _cut_out(folder, Finder(), progress)
    if refused:
        raise Refusals(refused)
    return teach(deck, [(name, face) for name, face, _ in cut], cards, [str(path) for *_, path in cut])


def teach(
    deck: str, faces: Sequence[tuple[str, Picture]], cards: Mapping[str, Card], sources: Sequence[str] = ()
) -> Lesson:
    """Adds flat faces to a deck, all or none. `sources` says where each came from, for messages."""
    refuse_built_in(deck)
    taught = _taught(deck)
    every = [*taught, *faces]
    places = [f"{name} of deck {deck}" for name, _ in taught] + list(sources or (name for name, _ in faces))
    if pairs := list(dict.fromkeys(twins([(fold(name), face) for name, face in every], len(taught)))):
        causes = [
            f"{places[second]}: the same face as {places[first]}; "
            f"it cannot be both {every[first][0]} and {every[second][0]}"
            for first, second in pairs
        ]
        raise TwoNames(every[pairs[0][0]][0], every[pairs[0][1]][0], str(Refusals(causes)))
    spellings: dict[str, str] = {}
    namer = Namer((spellings.setdefault(fold(name), name), face) for name, face in every)
    lookalikes = namer.lookalikes()
    new_faces = add_faces(deck, faces, cards)
    return Lesson(open_deck(deck), new_faces, lookalikes)


def _taught(deck: str) -> list[tuple[str, Picture]]:
    """Unlike `open_deck`, this bears with a lost picture, since teaching is how that is mended."""
    folder = user_folder(deck) / FACES
    files = (
        (name, folder / file) for name, entry in user_manifest(deck).entries.items() for file in entry.faces
    )
    return [(name, read_picture(path)) for name, path in files if path.is_file()]


def _cut_out(
    folder: Path, finder: Finder, progress: Progress | None
) -> tuple[list[tuple[str, Picture, Path]], list[str]]:
    """The faces, and why each of the other pictures gives none."""
    named = named_pictures(folder)
    spellings: dict[str, str] = {}
    cut, refused = [], []
    for done, (name, path) in enumerate(named, start=1):
        try:
            cut.append((spellings.setdefault(fold(name), name), _face_in(path, name, finder), path))
        except BadInput as error:
            refused.append(str(error))
        if progress:
            progress(done, len(named))
    return cut, refused


def _face_in(path: Path, name: str, finder: Finder) -> Picture:
    picture = read_picture(path)
    try:
        return one_face(picture, finder, fold(name) == BACK)
    except ManyCards as error:
        advice = "to teach from a page, give its file in place of the folder, with --names"
        raise BadInput(f"{path}: {error}: {advice}") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
