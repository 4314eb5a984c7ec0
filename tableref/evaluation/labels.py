"""A folder of labelled photos: `labels.json`, the photos, and perhaps `references/` to teach a deck from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from referee.errors import BadInput
from referee.names import Choices, quote, tidy
from tableref.datasets.documents import number, read_json, reading, refuse_newer
from tableref.datasets.stored import corners_from
from vision.geometry import Box
from vision.types import Quad

FORMAT = 1
LABELS = "labels.json"
_SET_KEYS = Choices("key", ("format", "images"))
_IMAGE_KEYS = Choices("key", ("file", "complete", "cards"))
_CARD_KEYS = Choices("key", ("box", "quad", "name"))


@dataclass(frozen=True)
class Label:
    box: Box
    name: str | None
    quad: Quad | None = None


@dataclass(frozen=True)
class Photo:
    path: Path
    complete: bool  # Every card in it is labelled.
    labels: list[Label]


def photo_sets(folder: Path) -> list[Path]:
    """The folder, if it is a set, or else the sets in it."""
    if not folder.is_dir():
        raise BadInput(f"{folder}: {'not a folder' if folder.exists() else 'no such folder'}")
    sets = [folder] if (folder / LABELS).is_file() else [f.parent for f in folder.glob(f"[!.]*/{LABELS}")]
    if not sets:
        raise BadInput(f"{folder}: no {LABELS} in it, or in the folders in it")
    return sorted(sets)


def read_photos(folder: Path) -> list[Photo]:
    path = folder / LABELS
    document = read_json(path)
    with reading(path, 'an object with a list of "images"'):
        fields = known(document, _SET_KEYS)
        refuse_newer(fields, FORMAT)
        images = list(fields["images"])
    photos = []
    for place, image in enumerate(images, 1):
        with reading(
            f"{path}, image {place}", 'a "file" with "cards" that each have a "box" of four numbers'
        ):
            fields = known(image, _IMAGE_KEYS)
            file = folder / fields["file"].strip().replace("\\", "/")
            cards = [read_label(known(card, _CARD_KEYS)) for card in fields["cards"]]
            photos.append(Photo(file, fields.get("complete", True) is True, cards))
    return photos


def known(fields: Any, keys: Choices) -> dict[str, Any]:
    """Sets say more of themselves than is needed here, such as their source. A misspelling is refused."""
    found = {proper: value for key, value in fields.items() if (proper := keys.find(key))}
    for key in fields:
        if (meant := keys.closest(key)) and meant not in found and len(key) <= len(meant) + 1:
            raise BadInput(f"unknown key {quote(key)}: did you mean {quote(meant)}?")
    return found


def read_label(card: dict[str, Any]) -> Label:
    left, top, right, bottom = map(number, card["box"])
    name, quad = card.get("name"), card.get("quad")
    return Label(
        (left, top, right, bottom),
        None if name is None else tidy(str(name)),
        None if quad is None else np.array(corners_from(quad), np.float32),
    )
