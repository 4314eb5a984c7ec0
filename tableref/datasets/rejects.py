"""What the user has said is no card, such as a cloth's letters. It stays out of later frames too."""

from pathlib import Path

from tableref.datasets.dataset import Dataset, id_of
from tableref.datasets.labelling import Labelling
from tableref.datasets.shots import Corners, quad_of
from vision.geometry import flatten
from vision.naming import SAME_FACE, VIEW, Namer
from vision.pictures import as_jpeg, read_picture
from vision.saving import write_whole
from vision.types import Picture

FOLDER = "rejected"
COPY = 0.9 * SAME_FACE  # The namer's distance. A missed copy costs a click; a false one is overlooked.


def remember_reject(dataset: Dataset, face: Picture) -> Path:
    path = dataset.folder / FOLDER / f"{id_of(content := as_jpeg(face))}.jpg"
    path.parent.mkdir(exist_ok=True)
    write_whole(path, content)
    return path


class Rejects:
    def __init__(self, dataset: Dataset) -> None:
        self._faces = Namer(
            (it.stem, read_picture(it)) for it in sorted((dataset.folder / FOLDER).glob("[!.]*.jpg"))
        )

    def taken_from(self, labelling: Labelling, picture: Picture) -> Labelling:
        def is_rejected(corners: Corners) -> bool:
            nearest = self._faces.ranking(flatten(picture, quad_of(corners), VIEW, VIEW))
            return bool(nearest) and nearest[0][1] < COPY

        return Labelling(
            tuple(label for label in labelling.labels if label.name or not is_rejected(label.corners)),
            tuple(patch for patch in labelling.patches if not is_rejected(patch)),
        )
