"""Imports a labelled set. It comes whole or not at all, and says what it found."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from tableref.datasets.contact_sheet import write_contact_sheet
from tableref.datasets.corner_boxes import of_indices, with_whole_cards
from tableref.datasets.dataset import Dataset, batch, existing, id_of, open_dataset
from tableref.datasets.formats.incoming import Remark
from tableref.datasets.labelled import LabelledSet, labelled_set
from tableref.datasets.progress import GoOn, Stopped, counting
from tableref.datasets.shots import SPLITS, Shot
from vision.finding import Finder
from vision.pictures import bare_jpeg

CONTACT_SHEET = "imported.jpg"


@dataclass(frozen=True)
class Imported:
    dataset: Dataset
    added: int
    found: list[Shot]
    remarks: list[tuple[Remark, int, str]]  # With how often each holds, and a file of which it does.
    contact_sheet: Path | None

    @property
    def splits(self) -> dict[str, int]:
        sizes = Counter(shot.split for shot in self.found)
        return {split: sizes[split] for split in SPLITS if sizes[split]}


def import_set(source: Path, name: str, go_on: GoOn | None = None) -> Imported | None:
    """Into a new dataset, or one that exists. None if it was stopped."""
    before = existing(name)
    try:
        with labelled_set(source, go_on) as found, batch(name) as draft:
            shots, added = take_in(found, draft, before, go_on)
    except Stopped:
        return None
    dataset, incoming = open_dataset(name), found.incoming
    remarks = [
        (remark, count, str(path.relative_to(found.root) if path.is_relative_to(found.root) else path))
        for remark, count in incoming.remarks.items()
        for path in [incoming.examples[remark]]
    ]
    sheet = write_contact_sheet(dataset, [shot.id for shot in shots], dataset.folder / CONTACT_SHEET)
    return Imported(dataset, added, shots, remarks, sheet)


def take_in(
    found: LabelledSet, draft: Dataset, before: Dataset | None, go_on: GoOn | None
) -> tuple[list[Shot], int]:
    """Gives every shot that was found, and how many of them are new."""
    incoming, provenance = found.incoming, found.provenance
    draft.describe(found.classes, incoming.credits + provenance.credits, provenance.deck)
    indices, shots, added = set(of_indices(found.frames)), dict[str, Shot](), 0
    for path, shot in counting(found.frames.items(), go_on):
        content = bare_jpeg(path)
        # A frame may be held under the id of its file before that was stripped.
        ids = (shot.id or id_of(content), id_of(path.read_bytes()))
        held = next((before.shot(id) for id in ids if before.holds(id)), None) if before else None
        shot = replace(shot, id=held.id if held else ids[0])
        if shot.id in shots:
            incoming.remark(Remark.COPY, path)
            continue
        if held and not corrects(shot, held, provenance.is_untouched(path, shot)):
            incoming.remark(Remark.HELD, path)
            shots[shot.id] = held
            continue
        if path in indices:
            incoming.remark(Remark.INDICES, path)
            shot = with_whole_cards(path, shot, Finder())
        if held:
            incoming.remark(Remark.CORRECTED, path)
            shots[shot.id] = draft.save(replace(shot, recording=held.recording, t=held.t, layout=held.layout))
        else:
            shots[shot.id], added = draft.add(shot, content), added + 1
    return list(shots.values()), added


def corrects(shot: Shot, held: Shot, untouched: bool) -> bool:
    """What was mended here stays, unless the set has changed since. `untouched` is since its export."""
    if shot.source == held.source or (shot.labels, shot.split) == (held.labels, held.split):
        return shot.confirmed > held.confirmed and untouched
    if untouched and not held.source:  # It left from here.
        return shot.confirmed > held.confirmed
    return shot.confirmed >= held.confirmed
