"""Writes the YOLO set that a model with a class for each card learns from."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from tableref.datasets.counts import names_in
from tableref.datasets.dataset import Dataset, open_dataset
from tableref.datasets.exporting import drafted
from tableref.datasets.formats import yolo
from tableref.datasets.formats.outgoing import Item, Outgoing
from tableref.datasets.shots import Shot
from tableref.training.scenes.material import Material
from tableref.training.scenes.scene import SIZE
from tableref.tuning.deck_scenes import DeckScenes
from tableref.tuning.news import Progress, Tell
from tableref.tuning.runs import Plan
from vision.decks import open_deck
from vision.pictures import write_picture
from vision.spelling import name_key

MOST_SHEETS = 2000
SHOWINGS = 8  # Of each sheet, in a short run.
CHECKED = 4  # Pictures. Ultralytics insists on a validation set, but ours is the score that counts.


def sheet_count(plan: Plan) -> int:
    return min(MOST_SHEETS, plan.pictures // SHOWINGS + 1) if plan.scenes else 0


def classes_of(plan: Plan) -> list[str]:
    """Numbered as in the first set's exports."""
    names = [name for each in plan.sets for name in open_dataset(each).classes]
    names += names_in(open_deck(plan.deck)) if plan.deck and plan.scenes else []
    spellings: dict[str, str] = {}
    return list(dict.fromkeys(spellings.setdefault(name_key(name), name) for name in names))


def write_lessons(
    plan: Plan, shots: Sequence[tuple[Dataset, Shot]], folder: Path, oriented: bool, tell: Tell
) -> Path:
    """Gives its description. A set that an earlier start finished is used again."""
    if (folder / yolo.DESCRIPTION).is_file():
        return folder / yolo.DESCRIPTION
    items = [Item(shot, dataset.path_of(shot), "train") for dataset, shot in shots]
    with tempfile.TemporaryDirectory() as scratch:
        if plan.deck and (sheets := sheet_count(plan)):
            material = Material.load(Path(plan.material) if plan.material else None)
            scenes = DeckScenes(open_deck(plan.deck), material, plan.seed, min(200, sheets))
            progress = Progress("preparing", tell)
            for number in range(sheets):
                picture, shot = scenes.sheet(f"scene-{number}", max(1, plan.size // SIZE))
                write_picture(path := Path(scratch, f"{shot.id}.jpg"), picture)
                items.append(Item(shot, path, "train"))
                progress(number + 1, sheets)
        real_first = sorted(items, key=lambda item: item.shot.synthetic)
        items += [Item(item.shot, item.source, "val") for item in real_first if item.shot.labels][:CHECKED]
        with drafted(folder, sum(item.source.stat().st_size for item in items)) as draft:
            yolo.write(Outgoing(items, classes_of(plan)), draft, oriented)
    return folder / yolo.DESCRIPTION
