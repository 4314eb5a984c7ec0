"""The files of a set that came as a folder or a zip."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from referee.errors import BadInput
from referee.values import within
from tableref.datasets.dataset import SPARE_BYTES
from vision.archives import MOST_FILES, opened_zip

MOST_UNPACKED_BYTES = 50_000_000_000
DESCRIBING = (".yaml", ".yml", ".json", ".xml", ".txt", ".names", ".labels")
LABEL_FOLDERS = ("annotations", "annotation", "labels")  # These lie beside the pictures' folder.


@contextmanager
def unpacked(source: Path) -> Iterator[tuple[Path, Path | None]]:
    """The set's folder, and the file in it that was named, such as `data.yaml`."""
    if not source.exists():
        raise BadInput(f"{source}: no such file or folder")
    if source.is_dir():
        yield source, None
    elif source.suffix.lower() in DESCRIBING:
        yield top_of(source), source
    else:
        with tempfile.TemporaryDirectory() as scratch:
            unzip(source, Path(scratch))
            try:
                yield Path(scratch), None
            except BadInput as error:
                raise BadInput(str(error).replace(scratch, str(source))) from None


def top_of(named: Path) -> Path:
    folder = named.absolute().parent
    return folder.parent if folder.name.lower() in LABEL_FOLDERS else folder


def usual_name(source: Path) -> str:
    """For the dataset that is made of it."""
    source = source.resolve()
    if source.suffix.lower() == ".zip":
        return source.stem
    return (top_of(source) if source.is_file() else source).name


def unzip(source: Path, folder: Path) -> None:
    with within(str(source)), opened_zip(source, "a zip file", MOST_UNPACKED_BYTES) as archive:
        members = archive.infolist()
        if shutil.disk_usage(folder).free < (size := sum(each.file_size for each in members)) + SPARE_BYTES:
            raise BadInput(f"the disk has no room to unpack {size / 1e6:.0f} MB")
        for member in members:
            member.filename = member.filename.replace("\\", "/")
        archive.extractall(folder, members)


def files_under(folder: Path) -> list[Path]:
    """By name, without what file managers and zip tools hide among them."""
    files: list[Path] = []
    for place, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX", "@eaDir"))]
        files += [Path(place, name) for name in names if not name.startswith(".")]
        if len(files) > MOST_FILES:
            raise BadInput(f"{folder}: more than {MOST_FILES:,} files")
    return sorted(path for path in files if path.is_file())
