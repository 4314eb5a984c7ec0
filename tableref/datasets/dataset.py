"""A dataset on disk: `dataset.json`, and in `frames/` a picture and a JSON file for each shot.

A shot exists once its JSON file does, which is written last and whole. So a crash loses no saved shot.
Shots that belong together, such as an import, are gathered in a `batch`, and come all at once or not at all.
"""

import errno
import hashlib
import secrets
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from threading import RLock

from referee.errors import BadInput
from referee.names import Choices, fold
from tableref.datasets.documents import json_bytes, read_json, read_text, reading, refuse_newer
from tableref.datasets.drafts import UNFINISHED, draft_folder
from tableref.datasets.shots import Shot
from tableref.datasets.stored import shot_fields, shot_from
from vision.decks.cards import checked_name
from vision.decks.shelf import file_stem
from vision.home import data_folder
from vision.pictures import read_picture
from vision.saving import write_whole
from vision.spelling import Spelling, name_key
from vision.types import Picture

FORMAT = 1
MANIFEST = "dataset.json"
EXPORTED = "exported.txt"
ARRIVING = "arriving"  # A whole batch, whose files are still to be moved among the others.
SPARE_BYTES = 500_000_000  # Left free on the disk, for the match's own record and for the system.

_numbering = RLock()  # The collector and the review may each meet a new name at once.


class Dataset:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._read()
        for arrived in folder.glob(f"{ARRIVING}-*"):
            self._take_in(arrived)

    def _take_in(self, arrived: Path) -> None:
        """Whoever opens the dataset next finishes this, so a kill halfway does no harm."""
        with suppress(FileNotFoundError):  # Another process has finished it.
            other = Dataset(arrived)
            self.describe(other.classes, other.credits, other.deck)
        self._frames.mkdir(exist_ok=True)
        for suffix in ("jpg", "json"):
            for path in list(arrived.glob(f"frames/*.{suffix}")):
                with suppress(FileNotFoundError):
                    path.replace(self._frames / path.name)
        shutil.rmtree(arrived, ignore_errors=True)

    def _read(self) -> None:
        path = self.folder / MANIFEST
        fields = read_json(path)
        with reading(path, "a dataset's manifest"):
            refuse_newer(fields, FORMAT)
            self.name = checked_name(fields["name"], "the name")
            self.deck = None if fields["deck"] is None else checked_name(fields["deck"], "the deck")
            # A class's number is its place here. Names are only ever added, so that numbers stay.
            self.classes = [checked_name(name, "a class") for name in fields["classes"]]
            self.credits = [str(credit) for credit in fields["credits"]]  # Of what was imported.

    def describe(
        self, names: Iterable[str] = (), credits: Iterable[str] = (), deck: str | None = None
    ) -> None:
        """Adds classes and credits that are new, and names the deck if there was none."""
        with _numbering:
            self._read()
            known, added = set(map(name_key, self.classes)), dict[str, str]()
            for name in names:
                if name_key(name) not in known:
                    added.setdefault(name_key(name), name)
            classes = [*self.classes, *added.values()]
            new = (self.deck or deck, classes, list(dict.fromkeys([*self.credits, *credits])))
            if new != (self.deck, self.classes, self.credits):
                write_manifest(self.folder, self.name, *new)
                self._read()

    def shots(self) -> list[Shot]:
        """By recording and time."""
        shots = [self.shot(path.stem) for path in self._frames.glob("[!.]*.json")]
        return sorted(shots, key=lambda shot: (shot.recording, shot.t, shot.id))

    def shot(self, id: str) -> Shot:
        path = self._frames / f"{id}.json"
        fields = read_json(path)
        with reading(path, "a frame's labels"):
            refuse_newer(fields, FORMAT)
            return shot_from(id, fields)

    def path_of(self, shot: Shot) -> Path:
        return self._frames / f"{shot.id}.jpg"

    def picture(self, shot: Shot) -> Picture:
        return read_picture(self.path_of(shot))

    def add(self, shot: Shot, content: bytes) -> Shot:
        """`content` is its JPEG file. A new shot is named after it, so that no picture is held twice."""
        if shutil.disk_usage(self.folder).free < SPARE_BYTES + len(content):
            cause = f"less than {SPARE_BYTES // 10**6} MB is free on the disk, so no more frames are kept"
            raise OSError(errno.ENOSPC, cause, str(self.folder))
        shot = replace(shot, id=shot.id or id_of(content))
        self._frames.mkdir(exist_ok=True)
        write_whole(self.path_of(shot), content)
        return self.save(shot)

    def holds(self, id: str) -> bool:
        return (self._frames / f"{id}.json").exists()

    def save(self, shot: Shot) -> Shot:
        """Gives the shot as it is stored, with each name spelt as its class is."""
        if new := [label.name for label in shot.labels if label.name and label.name not in self.classes]:
            self.describe(new)
            spelling = Spelling(self.classes)
            labels = (replace(each, name=each.name and spelling.find(each.name)) for each in shot.labels)
            shot = replace(shot, labels=tuple(labels))
        self._frames.mkdir(exist_ok=True)
        write_whole(self._frames / f"{shot.id}.json", json_bytes({"format": FORMAT, **shot_fields(shot)}))
        return shot

    def exported_for_training(self) -> set[str]:
        """The frames that a model from another program may have learnt from."""
        return set(read_text(path).split()) if (path := self.folder / EXPORTED).is_file() else set()

    def note_exported_for_training(self, ids: Iterable[str]) -> None:
        write_whole(self.folder / EXPORTED, "\n".join(sorted({*ids, *self.exported_for_training()})).encode())

    def remove(self, shot: Shot) -> None:
        (self._frames / f"{shot.id}.json").unlink(missing_ok=True)
        self.path_of(shot).unlink(missing_ok=True)

    @property
    def _frames(self) -> Path:
        return self.folder / "frames"


def id_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def new_recording() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"


def write_manifest(folder: Path, name: str, deck: str | None, classes: list[str], credits: list[str]) -> None:
    fields = {"format": FORMAT, "name": name, "deck": deck, "classes": classes, "credits": credits}
    write_whole(folder / MANIFEST, json_bytes(fields))


def folder_of(name: str) -> Path:
    return data_folder() / "datasets" / file_stem(checked_name(name, "the dataset's name"))


def dataset_names() -> list[str]:
    """A damaged set is listed too, by its folder: opening it says what is wrong."""
    return sorted(_folders(), key=fold)


def open_dataset(name: str) -> Dataset:
    return Dataset(_existing(name))


def open_or_begin(name: str) -> Dataset:
    if Choices("dataset", _folders()).find(name):
        return open_dataset(name)
    folder = folder_of(name)
    if not (folder / MANIFEST).exists():
        folder.mkdir(parents=True, exist_ok=True)
        write_manifest(folder, checked_name(name, "the dataset's name"), None, [], [])
    return Dataset(folder)


def existing(name: str) -> Dataset | None:
    known = Choices("dataset", _folders()).find(name) or (folder_of(name) / MANIFEST).exists()
    return open_dataset(name) if known else None


@contextmanager
def batch(name: str) -> Iterator[Dataset]:
    """A draft whose shots join the dataset, or begin it, if the block ends with no error."""
    before = existing(name)
    folder = before.folder if before else folder_of(name)
    busy = f"dataset {name}: something else is adding to it; try again when that has ended"
    with draft_folder(folder.with_name(f".{folder.name}{UNFINISHED}"), busy) as draft:
        classes = before.classes if before else []
        write_manifest(draft, checked_name(name, "the dataset's name"), None, classes, [])
        yield Dataset(draft)
        draft.rename(folder / f"{ARRIVING}-{secrets.token_hex(4)}" if folder.exists() else folder)
        open_or_begin(name)


def delete_dataset(name: str) -> None:
    folder = _existing(name)
    shutil.rmtree(folder.rename(folder.with_name(f".{secrets.token_hex(6)}.deleted")))


def _existing(name: str) -> Path:
    if (folder_of(name) / MANIFEST).exists():
        return folder_of(name)
    folders = _folders()
    return folders[Choices("dataset", folders).pick(name)]


def _folders() -> dict[str, Path]:
    folders = {}
    for manifest in (data_folder() / "datasets").glob(f"[!.]*/{MANIFEST}"):
        try:
            name = Dataset(manifest.parent).name
        except (BadInput, OSError):
            name = manifest.parent.name
        # A folder that was copied by hand goes by its own name.
        folders[name if folder_of(name) == manifest.parent else manifest.parent.name] = manifest.parent
    return folders
