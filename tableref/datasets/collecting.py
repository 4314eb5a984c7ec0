"""Collects from a camera, a video or a folder of photos, with no match."""

from collections.abc import Callable, Iterable
from pathlib import Path

from referee.errors import BadInput
from tableref.datasets.moments import Sampler
from tableref.datasets.recording import Recording
from tableref.datasets.sifting import Sifter
from tableref.datasets.unpacking import files_under
from vision.pictures import SUFFIXES, read_picture
from vision.pipeline import Watcher
from vision.types import Frame, Picture

EDGES = {"top": (0.5, 0.0), "right": (1.0, 0.5), "bottom": (0.5, 1.0), "left": (0.0, 0.5)}  # For seats.


def photos_under(folder: Path) -> list[Path]:
    if not (photos := [path for path in files_under(folder) if path.suffix.lower() in SUFFIXES]):
        raise BadInput(f"{folder}: no pictures in this folder")
    return photos


def collect_photos(
    recording: Recording,
    photos: Iterable[Path],
    warn: Callable[[str], None],
    show: Callable[[Picture], None] = lambda _: None,
) -> int:
    """A broken photo costs only itself. Gives how many could be read."""
    read = 0
    for place, path in enumerate(photos):
        if recording.full:
            break
        try:
            picture = read_picture(path)
        except BadInput as error:
            warn(str(error))
        else:
            read += 1
            show(picture)
            recording.add_photo(picture, place)
    return read


def collect_frames(recording: Recording, frames: Iterable[Frame]) -> None:
    """Nothing is dropped here, so a file always gives the same shots. Ctrl-C keeps what had been seen."""
    labeller = recording.labeller
    watcher = Watcher(EDGES, labeller.namer if labeller.namer.names else None, labeller.finder)
    sampler, sifter = Sampler(), Sifter(recording)
    try:
        for frame in frames:
            sightings = watcher.step(frame)
            if moment := sampler.moment(*watcher.righted(frame), sightings):
                sampler.taken(moment)
                sifter.step(moment)
            if recording.full:
                return
    except KeyboardInterrupt:
        sifter.finish()
        raise
    sifter.finish()
