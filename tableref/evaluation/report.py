"""Scores whole sets, and says the result."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tableref.evaluation.baseline import find_by_contours
from tableref.evaluation.labels import photo_sets, read_photos
from tableref.evaluation.plots import Plots
from tableref.evaluation.scoring import Score, outcomes_of, tally
from tableref.eyes import eyes
from vision.decks.teaching import folder_faces
from vision.naming import Namer
from vision.pictures import read_picture

# Each figure, and what it is a share of.
SHARES = {
    "found": "cards",
    "extra": "cards",
    "right": "taught",
    "wrong": "taught",
    "named_when_left_out": "taught",
}
HEADINGS = (
    "Set",
    "Photos",
    "Cards",
    "Found",
    "Extra per 100",
    "Taught",
    "Right",
    "Wrong",
    "Named if left out",
)


def evaluate(
    folders: list[Path],
    deck: str | None,
    baseline: bool,
    model: Path | None = None,
    plots: Plots | None = None,
) -> list[tuple[str, Score]]:
    sets = [(inner, read_photos(inner)) for folder in folders for inner in photo_sets(folder)]
    finder, chosen = eyes(deck, model)
    find = find_by_contours if baseline else finder.find
    scores = []
    for folder, photos in sets:
        print(f"{folder}: {len(photos)} photos", file=sys.stderr)
        namer, score, name = chosen, Score(), folder.resolve().name
        if not namer.names and (folder / "references").is_dir():
            namer = Namer(folder_faces(folder / "references", finder, _left_out))
        for photo in photos:
            picture = read_picture(photo.path)
            outcomes = outcomes_of(picture, photo.labels, photo.complete, find, namer)
            score += tally(outcomes)
            if plots:
                plots.note(name, photo.path.name, picture, outcomes)
        scores.append((name, score))
    return scores


def _left_out(cause: str) -> None:
    print(f"warning: left out: {cause}", file=sys.stderr)


def figures(score: Score) -> dict[str, Any]:
    counts = asdict(score)
    return counts | {
        f"{figure}_per_100": round(100 * counts[figure] / counts[whole], 1) if counts[whole] else None
        for figure, whole in SHARES.items()
    }


def as_json(scores: list[tuple[str, Score]]) -> dict[str, Any]:
    return {
        "sets": [{"set": name, **figures(score)} for name, score in scores],
        "all": figures(sum((score for _, score in scores), Score())),
    }


def as_table(scores: list[tuple[str, Score]]) -> str:
    rows: list[tuple[str, ...]] = [HEADINGS]
    for name, score in [*scores, ("all", sum((score for _, score in scores), Score()))]:
        values = figures(score)
        found, extra, *naming = (
            "-" if (share := values[f"{figure}_per_100"]) is None else f"{share}{'%' * (figure != 'extra')}"
            for figure in SHARES
        )
        rows.append(
            (name, str(score.photos), str(score.cards), found, extra, str(score.taught or "-"), *naming)
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    )
