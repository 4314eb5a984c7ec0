"""What the user chose last time: look, language, sound, camera."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from vision.home import data_folder
from vision.saving import write_whole

FORMAT = 1


@dataclass(slots=True)
class Preferences:
    theme: str = "dark"
    language: str = ""  # Empty: the system's.
    sounds: bool = True
    speech: bool = True
    picture: bool = True  # Without it, the board has the whole screen.
    model: str = ""  # A file of the user's own, in place of the usual models.
    camera: str = ""  # By name, since numbers change when a camera is plugged in again.

    def save(self) -> None:
        """A read-only folder costs only the memory of these choices, so it is not worth a message."""
        if stored().get("format", FORMAT) == FORMAT:
            with suppress(OSError):
                file().parent.mkdir(parents=True, exist_ok=True)
                write_whole(file(), json.dumps({"format": FORMAT, **asdict(self)}, indent=1).encode())


def file() -> Path:
    return data_folder() / "settings.json"


def stored() -> dict[str, object]:
    try:
        found = json.loads(file().read_text("utf-8-sig"))
    except (OSError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}


def load_preferences() -> Preferences:
    preferences, found = Preferences(), stored()
    for field in fields(preferences):
        if type(found.get(field.name)) is type(field.default):
            setattr(preferences, field.name, found[field.name])
    return preferences
