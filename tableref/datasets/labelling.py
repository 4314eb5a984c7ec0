"""Labels one picture: by the models, and by what is known of the cards that lie there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tableref.datasets.ledger import Known
from tableref.datasets.patches import is_card_sized, is_explained, unexplained
from tableref.datasets.shots import Corners, Label, Origin, corners_of
from vision.finding import Finder
from vision.fitting import read_exactly
from vision.geometry import overlap
from vision.naming import Namer
from vision.types import FoundCard, Picture

SAME_CARD = 0.7  # Overlap of a found card with a known one.
IN_THE_CLEAR = 0.1  # A card that is less covered than this is read afresh in each frame.
# A card that no track vouches for is a label only if the finder is this sure, and sees this much of it.
SURE, MOST_COVERED = 0.6, 0.6


@dataclass(frozen=True, slots=True)
class Labelling:
    labels: tuple[Label, ...]
    patches: tuple[Corners, ...]


class Labeller:
    def __init__(self, finder: Finder, namer: Namer) -> None:
        self.finder, self.namer = finder, namer

    def label(self, picture: Picture, known: Sequence[Known] = (), length: float | None = None) -> Labelling:
        """`length` is that of a card, if it is known."""
        found = self.finder.find(picture, length)
        labels, doubts = [], []
        for card in known:  # Top first.
            fits = [overlap(card.entry.quad, each.quad) for each in found]
            best = max(range(len(fits)), key=fits.__getitem__, default=None)
            if card.seen:
                match = found.pop(best) if best is not None and fits[best] > SAME_CARD else None
                labels.append(self._carried(picture, card, match))
            elif card.on_top:
                doubts.append(card.entry.quad)
        tracked = [label.quad for label in labels]
        sized = [label.quad for label in labels if label.name or not self.namer.names]
        for each in found:
            # What shows of a covered card can pass for a small card.
            fits_in = (not sized or is_card_sized(each.quad, sized)) and not is_explained(each.quad, tracked)
            if fits_in and each.confidence >= SURE and each.covered <= MOST_COVERED:
                labels.append(self._read(picture, each))
            else:
                doubts.append(each.quad)
        quads = [label.quad for label in labels]
        doubts = [quad for quad in doubts if not is_explained(quad, quads)]
        patches = [
            quad for quad in unexplained(picture, quads, self.finder) if not is_explained(quad, doubts)
        ]
        return Labelling(tuple(labels), tuple(map(corners_of, doubts + patches)))

    def _read(self, picture: Picture, card: FoundCard) -> Label:
        quad, naming = read_exactly(picture, card.quad, self.namer)
        confidence = min(card.confidence, naming.confidence) if naming.name else card.confidence
        return Label(
            corners_of(quad), naming.name, round(confidence, 3), round(card.covered, 2), Origin.MODEL
        )

    def _carried(self, picture: Picture, card: Known, found: FoundCard | None) -> Label:
        entry = card.entry
        # Glare and blur also make a card unlike itself, so the finder's share counts where it has one.
        covered = max(1 - card.clear, found.covered if found else max(entry.covered, 1 - card.likeness.shown))
        confidence = entry.confidence * (1 - covered / 3)
        label = Label(
            corners_of(entry.quad),
            entry.name,
            round(confidence, 3),
            round(covered, 2),
            Origin.TRACK,
            card.track,
        )
        if entry.named_by_table:
            return replace(label, origin=Origin.USER, confidence=1.0)
        if found is None or covered >= IN_THE_CLEAR:
            return label
        read = replace(self._read(picture, found), track=card.track)
        if read.name is None and entry.name:
            return label
        # One of two readings that differ is wrong, and only a person can say which.
        return read if entry.name in (None, read.name) else replace(read, name=None)
