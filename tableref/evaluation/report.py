"""Scores whole sets, and says the result."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from referee.errors import BadInput
from tableref.datasets.dataset import Dataset
from tableref.datasets.documents import json_bytes
from tableref.datasets.progress import GoOn, counting
from tableref.evaluation.baseline import find_by_contours
from tableref.evaluation.learnt import learnt_by
from tableref.evaluation.plots import Plots
from tableref.evaluation.precision import Answered, as_coco, figures_of
from tableref.evaluation.scoring import Score, detections_in, outcomes_of, tally
from tableref.evaluation.sets import PhotoSet, Unscored, of_dataset, sets_in
from tableref.eyes import eyes
from vision.adopted import card_model_of, detector_in_use
from vision.decks import deck_names
from vision.decks.teaching import folder_faces
from vision.home import data_folder
from vision.naming import Namer
from vision.pictures import read_picture
from vision.saving import write_whole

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
COCO_HEADINGS = ("Set", "Classes", "Precision", "Recall", "mAP50", "mAP50-95")


@dataclass(frozen=True)
class Result:
    name: str
    score: Score
    answers: list[Answered] = field(default_factory=list)
    unscored: Counter[Unscored] = field(default_factory=Counter)


class NothingToScore(BadInput):
    def __init__(self, sets: Sequence[PhotoSet]) -> None:
        self.unscored = sum((each.unscored for each in sets), Counter[Unscored]())
        super().__init__(
            f"{', '.join(each.name for each in sets)}: no frame to score{left_out(self.unscored)}:"
            " confirm frames in the window's review, or give --all"
        )


def evaluate(
    sources: Sequence[Path | str | Dataset],
    deck: str | None,
    baseline: bool,
    model: Path | None = None,
    plots: Plots | None = None,
    every_frame: bool = False,
    go_on: GoOn | None = None,
) -> list[Result]:
    """Unless told, only confirmed frames that the model did not learn from are scored."""

    def deck_for(own: str | None) -> str | None:
        return deck or (own if own in deck_names() else None)

    @cache
    def learnt_for(own: str | None) -> set[str] | None:
        adopted = card_model_of(deck_for(own) or "") if deck_for(own) else None
        return set() if baseline else learnt_by(model or adopted or detector_in_use())

    seeing, learnt = cache(partial(eyes, model=model)), None if every_frame else learnt_for
    seeing(deck)  # A bad model or deck is better heard of now.
    with ExitStack() as kept:
        sets: list[PhotoSet] = []
        for it in sources:
            sets += [of_dataset(it, learnt)] if isinstance(it, Dataset) else sets_in(it, learnt, kept, go_on)
        if any(each.unscored for each in sets) and not any(each.photos for each in sets):
            raise NothingToScore(sets)
        results = []
        for each in sets:
            print(f"{each.name}: {len(each.photos)} photos{left_out(each.unscored)}", file=sys.stderr)
            (finder, namer), score, answers = seeing(deck_for(each.deck)), Score(), []
            if not namer.names and each.folder and (each.folder / "references").is_dir():
                namer = Namer(folder_faces(each.folder / "references", finder, _left_out))
            for photo in counting(each.photos, go_on):
                picture = read_picture(photo.path)
                found = detections_in(
                    picture, find_by_contours if baseline else partial(finder.find, namer=namer), namer
                )
                outcomes = outcomes_of(picture, photo.labels, photo.complete, found, namer)
                score += tally(outcomes)
                answers.append(Answered(photo, found, bool(namer.names)))
                if plots:
                    plots.note(each.name, photo.path.name, picture, outcomes)
            results.append(Result(each.name, score, answers, each.unscored))
    return results


def left_out(unscored: Counter[Unscored]) -> str:
    return "".join(f"; left out {count} {why}" for why, count in unscored.items())


def total_of(results: Sequence[Result]) -> Result:
    answers = [answer for result in results for answer in result.answers]
    unscored = sum((result.unscored for result in results), Counter[Unscored]())
    return Result("all", sum((result.score for result in results), Score()), answers, unscored)


def usual_folder() -> Path:
    return data_folder() / "evaluation"


def write_coco(results: Sequence[Result], folder: Path) -> None:
    """So that anyone can check the figures with pycocotools."""
    for by_name, suffix in ((False, ""), (True, "-by-name")):
        for name, document in zip(
            ("truth", "detections"), as_coco(total_of(results).answers, by_name), strict=True
        ):
            write_whole(folder / f"{name}{suffix}.json", json_bytes(document, escaped=True))


def _left_out(cause: str) -> None:
    print(f"warning: left out: {cause}", file=sys.stderr)


def figures(score: Score) -> dict[str, Any]:
    counts = asdict(score)
    return counts | {
        f"{figure}_per_100": round(100 * counts[figure] / counts[whole], 1) if counts[whole] else None
        for figure, whole in SHARES.items()
    }


def all_figures(result: Result) -> dict[str, Any]:
    unscored = {why.name.lower(): count for why, count in result.unscored.items()}
    more = {"by_name": figures_of(result.answers, by_name=True), "left_out": unscored}
    return figures(result.score) | figures_of(result.answers, by_name=False) | more


def as_json(results: Sequence[Result]) -> dict[str, Any]:
    sets = [all_figures(result) for result in results]
    return {
        "sets": [{"set": result.name, **each} for result, each in zip(results, sets, strict=True)],
        "all": sets[0] if len(sets) == 1 else all_figures(total_of(results)),
    }


def as_text(results: Sequence[Result]) -> str:
    rows: list[tuple[str, ...]] = [COCO_HEADINGS]
    for result in [*results, *[total_of(results)] * (len(results) > 1)]:
        for by_name in (False, True):
            values = figures_of(result.answers, by_name)
            if values["recall"] is not None:
                shown = ("-" if value is None else f"{value:.3f}" for value in values.values())
                rows.append((result.name, "by name" if by_name else "one", *shown))
    return f"{aligned(rows)}\n\n{as_table([(result.name, result.score) for result in results])}"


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
    return aligned(rows)


def aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    )
