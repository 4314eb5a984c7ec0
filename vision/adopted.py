"""The models that training has put in the shipped ones' place, and the way back."""

import hashlib
import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from referee.errors import BadInput
from referee.names import fold
from vision.home import data_folder
from vision.networks import shipped
from vision.saving import write_whole

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Adoption:
    file: str
    deck: str | None  # The deck whose cards it names; None for a detector.

    @property
    def path(self) -> Path:
        return _list_file().with_name(self.file)


def adoptions() -> list[Adoption]:
    """Oldest first."""
    path = _list_file()
    if not path.is_file():
        return []
    damaged = BadInput(f"{path}: damaged; delete it to use the shipped models")
    try:
        listed = json.loads(path.read_bytes())
        newer = listed["format"] != FORMAT
        found = [] if newer else [Adoption(each["file"], each["deck"]) for each in listed["adopted"]]
        plain = all(
            re.fullmatch(r"\w+\.onnx", each.file) and isinstance(each.deck or "", str) for each in found
        )
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged from None
    if newer:
        raise BadInput(f"{path}: written by a newer Table Referee: update this one")
    if not plain:
        raise damaged
    return found


def detector_in_use() -> Path:
    return next((each.path for each in reversed(adoptions()) if each.deck is None), shipped("detector"))


def card_model_of(deck: str) -> Path | None:
    """The YOLO with a class for each card that was adopted for this deck."""
    return next((each.path for each in reversed(adoptions()) if fold(each.deck or "") == fold(deck)), None)


def adopt(model: Path, deck: str | None = None) -> Adoption:
    before, content = adoptions(), model.read_bytes()
    adoption = Adoption(f"{hashlib.sha256(content).hexdigest()[:16]}.onnx", deck)
    adoption.path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(adoption.path, content)
    _write([*before, adoption])
    return adoption


def go_back() -> Adoption:
    """Undoes the latest adoption, and gives it."""
    if not (before := adoptions()):
        raise BadInput("there is nothing to go back to: the shipped models are in use")
    _write(before[:-1])
    if all(each.file != before[-1].file for each in before[:-1]):
        for path in list(before[-1].path.parent.glob(f"{before[-1].path.stem}.*")):  # With its plan.
            path.unlink()
    return before[-1]


def _write(listed: list[Adoption]) -> None:
    document = {"format": FORMAT, "adopted": [asdict(each) for each in listed]}
    write_whole(_list_file(), json.dumps(document, ensure_ascii=False, indent=2).encode())


def _list_file() -> Path:
    return data_folder() / "models" / "adopted.json"
