"""Which finder and namer to see with: the user's model, an adopted one, or the shipped ones."""

from pathlib import Path

from referee.errors import BadInput
from vision.adopted import card_model_of, detector_in_use
from vision.decks import BACK, open_deck
from vision.detector import Detector
from vision.finding import Finder
from vision.naming import Namer
from vision.spelling import name_key
from vision.stand_ins import YoloFinder, YoloNamer
from vision.yolo import Layout, Yolo


def eyes(deck: str | None, model: Path | None = None) -> tuple[Finder, Namer]:
    """With no deck and no model that knows names, the namer has no `names` and is always unsure."""
    cards = open_deck(deck) if deck is not None else None
    if model is None and cards is not None:
        model = card_model_of(cards.name)
    if model is None:
        return finder_with(detector_in_use()), Namer(cards.faces() if cards else ())
    yolo = Yolo(path := runnable(model))
    if len(yolo.names) == 1:  # It only finds cards.
        like_ours = yolo.oriented and yolo.any_size and yolo.layout is Layout.CELLS
        return finder_with(path) if like_ours else YoloFinder(yolo), Namer(cards.faces() if cards else ())
    if cards and not set(map(name_key, cards.cards)) & set(map(name_key, yolo.names)):
        raise BadInput(f"{model}: none of its classes, such as {yolo.names[0]}, is a card of {cards.name}")
    finder = YoloFinder(yolo)
    return finder, YoloNamer(finder, [*cards.cards, BACK] if cards else [])


def finder_with(detector: Path) -> Finder:
    finder = Finder()
    finder.detector = Detector(detector)
    return finder


def runnable(model: Path) -> Path:
    if not model.is_file():
        raise BadInput(f"{model}: no such file")
    if model.suffix.lower() != ".pt":
        return model
    from tableref.tuning.converting import converted

    return converted(model)
