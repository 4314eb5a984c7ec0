"""Changing a user's deck. Pictures are written first and the manifest last, so no change is half made."""

import hashlib
import shutil
import threading
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

import cv2

from referee.cards import BACK, Card, usual_card
from referee.errors import BadInput
from referee.names import fold
from vision.decks.cards import checked_name
from vision.decks.deck import Face
from vision.decks.manifest import FACES, MANIFEST, MAX_FACES, Entry, Manifest, manifest_bytes, suggestion
from vision.decks.shelf import is_built_in, open_deck, refuse_unknown_deck, user_folder, user_manifest
from vision.saving import write_whole
from vision.types import Picture

FACE_LENGTH = 704  # Pixels at most: 200 dots an inch in print, and far more than naming uses.
MAX_EXAMPLES = 6  # For each card. Every face costs naming time, and the newest suit tonight's light best.

# The match's thread adds examples while the window's may be forgetting them.
_editing = threading.RLock()


@dataclass(frozen=True, slots=True)
class AddedExample:
    """What `remove_example` needs to leave a deck as it was."""

    deck: str
    face: Face
    before: Entry | None  # The card as it was, unless the example brought it into the deck.
    pushed_out: Mapping[str, bytes]  # The older pictures that made room for it, by file.


def add_faces(
    deck: str, faces: Iterable[tuple[str, Picture]], cards: Mapping[str, Card] | None = None
) -> int:
    """Makes the deck if need be, and says how many faces were new. `cards` sets kinds, values and copies."""
    refuse_built_in(deck)
    with _editing:
        old = user_manifest(deck)
        entries, files, new = dict(old.entries), {}, 0
        spellings = {fold(name): name for name in [*entries, BACK]}
        for given, picture in faces:
            name = spellings.setdefault(fold(given), checked_name(given, "a card's name"))
            file, files[file] = encoded(picture)
            entry = entries.get(name) or Entry(usual_card(name))
            if file not in entry.faces:
                entries[name] = replace(entry, faces=(*entry.faces, file))
                new += 1
        for given, card in (cards or {}).items():
            name = spellings.setdefault(fold(given), checked_name(given, "a card's name"))
            entries[name] = replace(entries.get(name) or Entry(card), card=card)
        store(Manifest(old.name, entries), files)
    return new


def add_example(deck: str, card: str, picture: Picture) -> AddedExample:
    """Keeps a flat picture of a card that the table named during play. Built-in decks take examples too."""
    with _editing:
        opened, old = open_deck(deck), user_manifest(deck)
        known = {fold(name): name for name in [*opened.cards, BACK]}
        if opened.built_in:
            _refuse_unknown(opened.name, [card], known.values())
        name = known.get(fold(card)) or checked_name(card, "a card's name")
        entry = old.entries.get(name) or Entry(usual_card(name))
        file, content = encoded(picture)
        examples = (*(other for other in entry.examples if other != file), file)[-MAX_EXAMPLES:]
        folder = user_folder(deck) / FACES
        pushed_out = {it: (folder / it).read_bytes() for it in entry.examples if it not in examples}
        store(Manifest(old.name, {**old.entries, name: replace(entry, examples=examples)}), {file: content})
    return AddedExample(deck, Face(name, folder / file, example=True), old.entries.get(name), pushed_out)


def remove_example(added: AddedExample) -> None:
    """Takes back one `add_example`. Examples that came since stay, and those forgotten since stay away."""
    name, file = added.face.name, added.face.path.name
    earlier = added.before.examples if added.before else ()
    with _editing:
        old = user_manifest(added.deck)
        entry = old.entries.get(name)
        if entry is None or file not in entry.examples:
            return
        kept = [it for it in earlier if it in entry.examples or it in added.pushed_out]
        later = [it for it in entry.examples if it != file and it not in earlier]
        entries = {**old.entries, name: replace(entry, examples=(*kept, *later)[-MAX_EXAMPLES:])}
        if not entries[name].files and not (added.before and not added.before.files):
            del entries[name]
        if is_built_in(added.deck) and not entries:
            shutil.rmtree(user_folder(added.deck))
        else:
            store(Manifest(old.name, entries), added.pushed_out)


def forget_faces(deck: str, faces: Iterable[Face]) -> None:
    """A card goes with its last picture."""
    with _editing:
        old = user_manifest(deck)
        entries = dict(old.entries)
        for face in faces:
            if not face.example:
                refuse_built_in(deck)
            if entry := entries.get(face.name):
                entries[face.name] = entry = _without(entry, {face.path.name})
                if not entry.files:
                    del entries[face.name]
        store(Manifest(old.name, entries), {})


def forget_examples(deck: str, names: Collection[str] = ()) -> int:
    """Forgets the examples of these cards, or of all, and says how many there were."""
    with _editing:
        opened = open_deck(deck)
        _refuse_unknown(opened.name, names, [*opened.cards, BACK])
        faces = [face for name in names for face in opened.faces_of(name)] if names else opened.stored
        examples = {face for face in faces if face.example}
        if examples:
            forget_faces(deck, examples)
    return len(examples)


def forget_cards(deck: str, names: Collection[str]) -> None:
    refuse_built_in(deck)
    with _editing:
        refuse_unknown_deck(deck)
        old = user_manifest(deck)
        _refuse_unknown(old.name, names, old.entries)
        keys = set(map(fold, names))
        kept = {name: entry for name, entry in old.entries.items() if fold(name) not in keys}
        store(Manifest(old.name, kept), {})


def forget_deck(deck: str) -> None:
    """Works on a damaged deck too."""
    refuse_built_in(deck)
    folder = user_folder(deck)
    with _editing:
        refuse_unknown_deck(deck)
        (folder / MANIFEST).unlink()
        shutil.rmtree(folder, ignore_errors=True)


def refuse_built_in(deck: str) -> None:
    if is_built_in(deck):
        raise BadInput(f"{deck} is a built-in deck, and stays as it is: give yours another name")


def portrait(picture: Picture) -> Picture:
    """A face as it is kept: its long side upright, and no larger than is useful."""
    if picture.shape[1] > picture.shape[0]:
        picture = cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE)
    length, width = picture.shape[:2]
    if length <= FACE_LENGTH:
        return picture
    size = max(1, round(width * FACE_LENGTH / length)), FACE_LENGTH
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)


def encoded(picture: Picture) -> tuple[str, bytes]:
    """A face's file name and content. Colour is kept at full detail: thin red and black lines must differ."""
    options = [cv2.IMWRITE_JPEG_QUALITY, 95]
    options += [cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]
    content = cv2.imencode(".jpg", portrait(picture), options)[1].tobytes()
    return file_name(content, ".jpg"), content


def file_name(content: bytes, suffix: str) -> str:
    """Named by its content, a file never overwrites another face, and no user's text becomes a path."""
    return hashlib.sha256(content).hexdigest()[:16] + suffix


def store(manifest: Manifest, files: Mapping[str, bytes]) -> None:
    """Makes the user's deck of this name what the manifest says. `files` are the pictures it lacks."""
    if len(manifest.files) > MAX_FACES:
        raise BadInput(f"deck {manifest.name}: a deck holds at most {MAX_FACES:,} faces")
    folder = user_folder(manifest.name)
    faces = folder / FACES
    with _editing:
        faces.mkdir(parents=True, exist_ok=True)
        lost = {file for file in manifest.files - files.keys() if not (faces / file).is_file()}
        entries = {name: _without(entry, lost) for name, entry in manifest.entries.items()}
        try:
            had = user_manifest(manifest.name).files
        except BadInput:  # A damaged deck is being replaced.
            had = {path.name for path in faces.iterdir()}
        try:
            for file, content in files.items():
                write_whole(faces / file, content)
            write_whole(folder / MANIFEST, manifest_bytes(Manifest(manifest.name, entries)))
        finally:
            # Whichever manifest is there now, the old or the new, the other's pictures can go.
            _remove(manifest.name, had | files.keys())


def _refuse_unknown(deck: str, names: Iterable[str], known: Collection[str]) -> None:
    keys = set(map(fold, known))
    for name in names:
        if fold(name) not in keys:
            raise BadInput(f"deck {deck} has no card {name}{suggestion(name, known)}")


def _without(entry: Entry, files: set[str]) -> Entry:
    return Entry(
        entry.card,
        tuple(file for file in entry.faces if file not in files),
        tuple(file for file in entry.examples if file not in files),
    )


def _remove(deck: str, files: set[str]) -> None:
    """Removes those of the files that the manifest on the disk does not list. A leftover does no harm."""
    with suppress(OSError, BadInput):
        for file in files - user_manifest(deck).files:
            (user_folder(deck) / FACES / file).unlink(missing_ok=True)
