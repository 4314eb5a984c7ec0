"""`deck.json`: a deck's name, its cards, and the files of their faces."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from referee.cards import BACK, Card, card_named, usual_card
from referee.errors import BadInput
from referee.names import Choices, fold, tidy
from vision.decks.cards import checked_name

FORMAT = 1
MANIFEST = "deck.json"
FACES = "faces"
MAX_MANIFEST_BYTES = 4_000_000  # A deck of 1,000 faces needs about 150 kB.
MAX_FACES = 5_000
MAX_COPIES = 1_000
MAX_VALUE = 999_999_999

# No separator, drive, stream or leading dot: on any system, this is a file of the faces folder.
_FACE_FILE = re.compile(r"[\w-][\w .-]{0,119}\.(?:jpe?g|png|webp)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Entry:
    card: Card
    faces: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()

    @property
    def files(self) -> tuple[str, ...]:
        return self.faces + self.examples


@dataclass(frozen=True, slots=True)
class Manifest:
    name: str
    entries: Mapping[str, Entry] = field(default_factory=dict)

    @property
    def files(self) -> set[str]:
        return {file for entry in self.entries.values() for file in entry.files}


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    with path.open("rb") as file:
        return parse_manifest(file.read(MAX_MANIFEST_BYTES + 1), str(path), folder.resolve().name or "deck")


def parse_manifest(content: bytes, place: str, default_name: str) -> Manifest:
    try:
        return _manifest(_document(content), default_name)
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None


def manifest_bytes(manifest: Manifest) -> bytes:
    """One card a line, so that the file is easy to edit."""
    lines = []
    for name, entry in manifest.entries.items():
        card = entry.card
        fields = {"kind": card.kind, "value": card.value, "copies": card.copies}
        files = {"faces": entry.faces, "examples": entry.examples}
        said = {key: item for key, item in (fields | files).items() if item not in (None, ())}
        lines.append(f"    {_json(name)}: {_json(said)}")
    head = f'{{\n  "format": {FORMAT},\n  "name": {_json(manifest.name)},\n  "cards": {{\n'
    return (head + ",\n".join(lines) + "\n  }\n}\n").encode()


def suggestion(word: str, choices: Collection[str]) -> str:
    """The end of a message about a misspelt word."""
    meant = Choices("name", choices).closest(word)
    return f"; did you mean {meant}?" if meant else ""


def _json(item: object) -> str:
    return json.dumps(item, ensure_ascii=False)


def _document(content: bytes) -> Any:
    if len(content) > MAX_MANIFEST_BYTES:
        raise BadInput(f"larger than {MAX_MANIFEST_BYTES // 1_000_000} MB")
    try:
        # Given bytes, json knows UTF-8 with a BOM, and the UTF-16 that PowerShell writes.
        return json.loads(content, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadInput(f"line {error.lineno}: not JSON: {error.msg}") from None
    except UnicodeDecodeError:
        raise BadInput("not UTF-8 text") from None
    except BadInput:
        raise
    except (RecursionError, ValueError):
        raise BadInput("nested too deeply, or holds too long a number") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    seen = set()
    for key, _ in pairs:
        if fold(key) in seen:
            raise BadInput(f"{key!r} is given twice")
        seen.add(fold(key))
    return dict(pairs)


def _manifest(document: Any, default_name: str) -> Manifest:
    top = _fields(document, "the manifest")
    # The version comes first: a newer format may have keys that this one does not know.
    version = _number(top.get("format", FORMAT), "format", 1, MAX_VALUE)
    if version > FORMAT:
        raise BadInput(f"deck format {version} is newer than this Table Referee reads ({FORMAT}): update it")
    _refuse_unknown(top, ("format", "name", "cards"), "the manifest")
    if not isinstance(top.get("cards"), dict):
        raise BadInput('"cards" must be an object, with a card\'s name for each key')
    if len(top["cards"]) > MAX_FACES:
        raise BadInput(f"more than {MAX_FACES:,} cards")
    entries = {}
    for written, fields in top["cards"].items():
        name = checked_name(written, "a card's name")
        entries[BACK if fold(name) == BACK else name] = _entry(name, fields)
    return Manifest(_text(top.get("name", default_name), "the deck's name"), entries)


def _entry(name: str, written: Any) -> Entry:
    place = f"card {name}"
    fields = _fields(written, place)
    _refuse_unknown(fields, ("kind", "value", "copies", "faces", "examples"), place)
    usual = usual_card(name)
    if "kind" in fields and fold(_text(fields["kind"], f"{place}: kind")) != usual.kind:
        usual = card_named(name)  # It is no card of the ordinary pack, whatever its name looks like.
    card = Card(
        fold(_text(fields["kind"], f"{place}: kind")) if "kind" in fields else usual.kind,
        _number(fields["value"], f"{place}: value", 0, MAX_VALUE) if "value" in fields else usual.value,
        _number(fields["copies"], f"{place}: copies", 1, MAX_COPIES) if "copies" in fields else usual.copies,
    )
    return Entry(card, _files(fields.get("faces", []), place), _files(fields.get("examples", []), place))


def _fields(written: Any, place: str) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise BadInput(f"{place} must be a JSON object")
    return {fold(key): item for key, item in written.items() if item is not None}


def _refuse_unknown(fields: Mapping[str, Any], known: tuple[str, ...], place: str) -> None:
    for key in fields:
        if key not in known:
            raise BadInput(f"{place} has an unknown key {key!r}{suggestion(key, known)}")


def _text(written: Any, what: str) -> str:
    if not isinstance(written, str):
        raise BadInput(f"{what} must be text")
    return checked_name(written, what)


def _number(written: Any, what: str, lowest: int, highest: int) -> int:
    if type(written) is not int or not lowest <= written <= highest:
        raise BadInput(f"{what} must be a whole number from {lowest} to {highest:,}")
    return written


def _files(written: Any, place: str) -> tuple[str, ...]:
    if not isinstance(written, list):
        raise BadInput(f"{place}: faces and examples must be lists of file names")
    for file in written:
        if not isinstance(file, str) or not _FACE_FILE.fullmatch(tidy(file)):
            raise BadInput(f"{place}: {file!r} is not the plain name of a JPEG, PNG or WebP file")
    return tuple(dict.fromkeys(map(tidy, written)))
