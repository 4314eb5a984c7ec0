"""The camera outside a match, for set-up and for teaching."""

from PySide6.QtCore import QObject, QTimer, Signal

from tableref.live.masking import shrunk
from tableref.live.preview import Preview
from ui.window.picture import PictureView
from ui.window.widgets import image_of
from vision.capture import Source, cameras
from vision.capture.devices import likeliest
from vision.types import Picture

LOOK_MILLISECONDS = 66


class Viewfinder(QObject):
    looked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.preview: Preview | None = None
        self.camera = ""  # What opens it again.
        self._timer = QTimer(self, interval=LOOK_MILLISECONDS)
        self._timer.timeout.connect(self.looked)

    def use(self, camera: str, source: Source) -> None:
        self.close()
        self.camera, self.preview = camera, Preview(source)
        self.preview.start()
        self._timer.start()
        self.looked.emit()

    def picture(self) -> Picture | None:
        return self.preview.picture if self.preview else None

    def show_in(self, view: PictureView) -> None:
        picture = self.picture()
        view.show_picture(None if picture is None else lambda longest: image_of(shrunk(picture, longest)))

    def release(self) -> Source | None:
        """Hands over the source, still open."""
        preview, self.preview, self.camera = self.preview, None, ""
        self._timer.stop()
        return preview.release() if preview else None

    def close(self) -> None:
        if source := self.release():
            source.close()


def listed_cameras() -> list[tuple[str, str]]:
    """Each one's name, and what opens it: of two with one name, the number."""
    found = cameras()
    names = [camera.name for camera in found]
    return [(it.name, it.name if names.count(it.name) == 1 else str(it.index)) for it in found]


def usual_camera(favourite: str) -> str:
    """The last one used if it is there, or else the likeliest. Empty if there is none."""
    if favourite in (address for _, address in listed_cameras()):
        return favourite
    return likeliest(found).name if (found := cameras()) else ""
