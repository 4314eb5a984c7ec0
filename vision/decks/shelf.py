"""Where decks are kept: a folder each in the package, the user's in the data folder."""

import hashlib
import re
from importlib.resources import files
from pathlib import Path

from referee.cards import BACK
from referee.errors import BadInput
from referee.names import fold
from vision.decks.cards import checked_name
from vision.decks.deck import Deck, Face
from vision.decks.manifest import FACES, MANIFEST, Manifest, read_manifest, suggestion
from vision.home import data_folder

BUILT_IN = tuple(sorted(it.name for it in files("tableref_decks").iterdir() if (it / MANIFEST).is_file()))

_PLAIN_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def deck_names() -> list[str]:
    """The built-in decks, then the user's. A damaged deck is listed too: opening it says what is wrong."""
    taught = (_name_in(path.parent) for path in (data_folder() / "decks").glob(f"*/{MANIFEST}"))
    return [*BUILT_IN, *sorted((name for name in taught if not is_built_in(name)), key=fold)]


def open_deck(name: str) -> Deck:
    """Reads the manifest only; pictures are read when they are asked for."""
    own = user_folder(name)
    if is_built_in(name):
        folder = built_in_folder(name)
        deck = deck_in(folder)
        # The package is read-only, so a built-in deck's examples lie in the data folder.
        examples = deck_in(own).stored if (own / MANIFEST).exists() else ()
        return Deck(deck.name, deck.cards, deck.stored + examples, built_in=True)
    refuse_unknown_deck(name)
    deck = deck_in(own)
    return Deck(_name_in(own), deck.cards, deck.stored)


def refuse_unknown_deck(name: str) -> None:
    if not is_built_in(name) and not (user_folder(name) / MANIFEST).exists():
        names = deck_names()
        raise BadInput(f"no deck named {name}{suggestion(name, names) or '; there are ' + ', '.join(names)}")


def deck_in(folder: Path) -> Deck:
    manifest = read_manifest(folder)
    entries = manifest.entries.items()
    faces = [Face(name, folder / FACES / file) for name, entry in entries for file in entry.faces]
    faces += [Face(name, folder / FACES / file, True) for name, entry in entries for file in entry.examples]
    for face in faces:
        if not face.path.is_file():
            raise BadInput(f"{face.path}: this picture of {face.name} is missing; teach or forget the card")
    return Deck(manifest.name, {name: entry.card for name, entry in entries if name != BACK}, tuple(faces))


def is_built_in(name: str) -> bool:
    return fold(name) in BUILT_IN


def built_in_folder(name: str) -> Path:
    return Path(str(files("tableref_decks") / fold(name)))


def user_folder(name: str) -> Path:
    """The folder of a user's deck, which need not exist."""
    shelf = data_folder() / "decks"
    usual = shelf / file_stem(name)
    if (usual / MANIFEST).exists():
        return usual
    copied_by_hand = (
        path.parent for path in shelf.glob(f"*/{MANIFEST}") if fold(path.parent.name) == fold(name)
    )
    return next(copied_by_hand, usual)


def file_stem(name: str) -> str:
    """A file name for a deck that is plain on any system, whatever the deck is called."""
    key = fold(checked_name(name, "the deck's name"))
    if not _PLAIN_NAME.fullmatch(key) or _WINDOWS_DEVICE.fullmatch(key):
        readable = "-".join(re.findall(r"[a-z0-9]+", key))[:24] or "deck"
        key = f"{readable}-{hashlib.sha256(key.encode()).hexdigest()[:10]}"
    return key


def user_manifest(name: str) -> Manifest:
    """What the data folder holds under a name: nothing, for a new deck."""
    folder = user_folder(name)
    if (folder / MANIFEST).exists():
        return Manifest(_name_in(folder), read_manifest(folder).entries)
    return Manifest(checked_name(name, "the deck's name"))


def _name_in(folder: Path) -> str:
    """A folder that was copied or renamed by hand goes by its own name, not by its manifest's."""
    try:
        name = read_manifest(folder).name
    except (BadInput, OSError):
        return folder.name
    return name if file_stem(name) == folder.name else folder.name
