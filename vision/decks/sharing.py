"""A deck as one file: a zip of its manifest and its pictures."""

import io
import tempfile
import warnings
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from PIL import Image

from referee.cards import BACK, usual_card
from referee.errors import BadInput
from referee.names import fold
from referee.values import within
from vision.archives import member_bytes, opened_zip
from vision.decks.cards import checked_name
from vision.decks.deck import Deck
from vision.decks.editing import encoded, file_name, portrait, refuse_built_in, store
from vision.decks.manifest import (
    FACES,
    MANIFEST,
    MAX_MANIFEST_BYTES,
    Entry,
    Manifest,
    manifest_bytes,
    parse_manifest,
)
from vision.decks.shelf import is_built_in, open_deck, user_folder, user_manifest
from vision.pictures import read_picture
from vision.saving import whole_file

SUFFIX = ".deck"
MAX_UNPACKED_BYTES = 400_000_000  # A deck of 1,000 photographed faces takes about 150 MB.
MAX_FACE_BYTES = 20_000_000
MAX_FACE_PIXELS = 4_000_000  # Ten times a face that we write; a small file can unpack to far more.


class NameTaken(BadInput):
    """The deck is sound, but there is another of its name."""

    def __init__(self, path: Path, name: str) -> None:
        advice = "" if is_built_in(name) else ", or --replace"
        super().__init__(f"{path}: there is already a deck named {name}: give --name NAME{advice}")
        self.name = name


def export_deck(deck: Deck, path: Path) -> None:
    entries = {name: Entry(card) for name, card in deck.cards.items()}
    files = {}
    for face in deck.stored:
        face.picture()  # Better to hear of a damaged picture now than from whoever gets the file.
        content = face.path.read_bytes()
        file = file_name(content, face.path.suffix.lower())
        files[f"{FACES}/{file}"] = content
        entry = entries.get(face.name) or Entry(usual_card(BACK))
        faces, examples = ((), (file,)) if face.example else ((file,), ())
        entries[face.name] = Entry(entry.card, entry.faces + faces, entry.examples + examples)
    with whole_file(path) as out, zipfile.ZipFile(out, "w") as archive:
        for member, content in {MANIFEST: manifest_bytes(Manifest(deck.name, entries)), **files}.items():
            # ZipInfo's fixed date makes the same deck the same file.
            info = zipfile.ZipInfo(member)
            info.external_attr = 0o644 << 16
            archive.writestr(info, content)


def import_deck(path: Path, name: str | None = None, replace: bool = False) -> Deck:
    """Nothing is written until the whole file has been read and found sound."""
    with within(str(path)), opened_zip(path, "a deck file", MAX_UNPACKED_BYTES) as archive:
        manifest, files = _unpacked(archive, path.stem)
    if name is not None:
        refuse_built_in(name)
        manifest = Manifest(checked_name(name, "the deck's name"), manifest.entries)
    taken = (user_folder(manifest.name) / MANIFEST).exists()
    if is_built_in(manifest.name) or (taken and not replace and user_manifest(manifest.name) != manifest):
        raise NameTaken(path, manifest.name)
    store(manifest, files)
    return open_deck(manifest.name)


def _unpacked(archive: zipfile.ZipFile, default_name: str) -> tuple[Manifest, dict[str, bytes]]:
    # Whoever zips a deck's folder by hand gets the folder too.
    listed = {_key(member.filename): member for member in archive.infolist()}
    manifests = [path for path in listed if path.name == MANIFEST]
    if not manifests:
        raise BadInput(f"not a deck file: it has no {MANIFEST}")
    top = min(manifests, key=lambda path: len(path.parts))
    manifest = parse_manifest(_read(archive, listed, top, MAX_MANIFEST_BYTES), MANIFEST, default_name)
    if not manifest.files:
        raise BadInput("the deck has no faces")
    files, renamed = {}, {}
    with tempfile.TemporaryDirectory() as scratch:
        for file in sorted(manifest.files):
            place = top.parent / FACES / file
            renamed[file], content = _face(place, _read(archive, listed, place, MAX_FACE_BYTES), scratch)
            files[renamed[file]] = content
    entries = {
        name: Entry(
            entry.card, *(tuple(renamed[file] for file in part) for part in (entry.faces, entry.examples))
        )
        for name, entry in manifest.entries.items()
    }
    return Manifest(manifest.name, entries), files


def _key(member: str) -> PurePosixPath:
    """A zip made by hand has its system's slashes, letter case and Unicode form."""
    return PurePosixPath(fold(member).replace("\\", "/"))


def _read(
    archive: zipfile.ZipFile,
    listed: Mapping[PurePosixPath, zipfile.ZipInfo],
    member: PurePosixPath,
    limit: int,
) -> bytes:
    if (info := listed.get(_key(str(member)))) is None:
        raise BadInput(f"{member} is missing")
    if info.file_size > limit:
        raise BadInput(f"{member} is larger than {limit // 10**6} MB")
    return member_bytes(archive, info)


def _face(member: PurePosixPath, content: bytes, scratch: str) -> tuple[str, bytes]:
    # The header says the size, so a huge picture is refused before it is unpacked.
    with suppress(OSError, Image.DecompressionBombError), warnings.catch_warnings(action="ignore"):
        width, height = Image.open(io.BytesIO(content)).size
        if width * height > MAX_FACE_PIXELS:
            raise BadInput(f"{member} has more than {MAX_FACE_PIXELS // 10**6} megapixels")
    trial = Path(scratch) / "face"
    trial.write_bytes(content)
    try:
        picture = read_picture(trial)
    except BadInput as error:
        raise BadInput(str(error).replace(str(trial), str(member))) from None
    if portrait(picture).shape != picture.shape:
        return encoded(picture)
    return file_name(content, member.suffix.lower()), content
