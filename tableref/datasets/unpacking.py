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


@contextmanager
def unpacked(source: Path) -> Iterator[Path]:
    """The set's folder. It may also be named by a file in it, such as `data.yaml`."""
    if not source.exists():
        raise BadInput(f"{source}: no such file or folder")
    if source.is_dir():
        yield source
    elif source.suffix.lower() in (".yaml", ".yml", ".json"):
        yield source.parent.parent if source.parent.name == "annotations" else source.parent
    else:
        with tempfile.TemporaryDirectory() as scratch:
            unzip(source, Path(scratch))
            try:
                yield Path(scratch)
            except BadInput as error:
                raise BadInput(str(error).replace(scratch, str(source))) from None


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
