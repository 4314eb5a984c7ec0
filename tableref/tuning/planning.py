"""From what the user asked for to a plan, or to one line on why there can be none."""

from dataclasses import replace
from pathlib import Path

from referee.errors import BadInput
from tableref.datasets.dataset import dataset_names, open_dataset
from tableref.tuning.holding_out import to_learn, usable
from tableref.tuning.runs import Plan
from vision.decks import open_deck

# How many pictures are seen, and the learning rate, unless told otherwise.
FINE_TUNING = (16_000, 0.001)
PER_CARD = (100_000, 0.002)


def settled(asked: Plan) -> Plan:
    """With no set named and no deck to make scenes of, every set is used."""
    if asked.deck is not None and not asked.per_card:
        raise BadInput("--deck makes scenes for --per-card; the detector learns no deck's faces")
    if asked.weights is not None and not Path(asked.weights).is_file():
        raise BadInput(f"{asked.weights}: no such file")
    datasets = [open_dataset(name) for name in asked.sets or (dataset_names() if asked.deck is None else ())]
    if not datasets and asked.deck is None:
        raise BadInput(
            "there is no dataset to train on: run tableref dataset collect, or give --per-card --deck DECK,"
            " or --network detector to train from scratch"
        )
    sets = [dataset.name for dataset in datasets]
    shots = [shot for _, shot in usable(sets, asked.per_card).values()]
    learnt = to_learn(shots)
    if sets and not any(shot.labels for shot in learnt):
        named = ", or has an unnamed card" if asked.per_card else ""
        raise BadInput(
            f"{', '.join(sets)}: no frame to learn from:"
            f" each is empty, for validation or test, or held for review{named}"
        )
    decks = {dataset.deck for dataset in datasets}
    deck = open_deck(asked.deck).name if asked.deck is not None else decks.pop() if len(decks) == 1 else None
    return replace(
        asked,
        sets=sets,
        deck=deck if asked.per_card else None,
        scenes=asked.deck is not None or not asked.per_card,
        learnt=[shot.id for shot in learnt],
    )
