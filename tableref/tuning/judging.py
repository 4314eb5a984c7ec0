"""Scores the old model and the new on confirmed frames, and adopts the new one if it is better."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tableref.datasets.counts import names_in
from tableref.datasets.dataset import Dataset
from tableref.datasets.formats.outgoing import box_inside, shown_labels
from tableref.datasets.shots import Shot
from tableref.evaluation.labels import Label
from tableref.evaluation.scoring import Score, score_picture
from tableref.eyes import eyes, finder_with
from tableref.tuning.holding_out import to_judge_on, usable
from tableref.tuning.runs import PLAN, Run
from vision.adopted import adopt, detector_in_use
from vision.decks import deck_names, open_deck
from vision.finding import Finder
from vision.naming import Namer
from vision.saving import write_whole
from vision.spelling import Spelling

LEAST_CARDS = 20  # On fewer, one lucky card would decide.


@dataclass(frozen=True)
class Verdict:
    old: Score | None
    new: Score | None
    adopted: bool
    why: str


def held_out(run: Run) -> list[tuple[Dataset, Shot]]:
    shelved = usable(run.plan.sets, named=False)
    return [shelved[shot.id] for shot in to_judge_on([shot for _, shot in shelved.values()], run.plan.learnt)]


def judge(run: Run) -> Verdict:
    plan, shots = run.plan, held_out(run)
    if not shots:
        return Verdict(None, None, False, too_few(run, 0))
    deck = plan.deck if plan.deck in deck_names() else None
    if plan.per_card:
        old, new = scored(shots, *eyes(deck)), scored(shots, *eyes(deck, run.model))
    else:
        old, new = (scored(shots, finder_with(path), None) for path in (detector_in_use(), run.model))
    if new.cards < LEAST_CARDS:
        return Verdict(old, new, False, too_few(run, new.cards))
    if not is_better(new, old):
        return Verdict(old, new, False, "it is no better than the one in use")
    if plan.per_card and (objection := cannot_referee(run, deck)):
        return Verdict(old, new, False, objection)
    write_whole(adopt(run.model, deck).path.with_suffix(f".{PLAN}"), (run.folder / PLAN).read_bytes())
    return Verdict(old, new, True, "it is better than the one that was in use")


def scored(shots: Sequence[tuple[Dataset, Shot]], finder: Finder, namer: Namer | None) -> Score:
    total = Score()
    for dataset, shot in shots:
        labels = [Label(box_inside(label, shot), label.name) for label in shown_labels(shot)]
        total += score_picture(dataset.picture(shot), labels, True, partial(finder.find, namer=namer), namer)
    return total


def is_better(new: Score, old: Score) -> bool:
    """No gain makes up for more wrong names: they are wrong calls."""
    return new.wrong <= old.wrong and merit(new) > merit(old)


def merit(score: Score) -> int:
    return score.found - score.extra + score.right - score.wrong


def too_few(run: Run, cards: int) -> str:
    if not run.plan.sets:
        return "there is no collected frame to score it on"
    return (
        f"{cards} confirmed cards were held out, and a score needs {LEAST_CARDS}:"
        " confirm more frames in the review, then run tableref train --score"
    )


def cannot_referee(run: Run, deck: str | None) -> str | None:
    if deck is None:
        return "its sets are not of one deck that is taught here"
    shelved = usable(run.plan.sets, named=True)
    met = {label.name for id in run.plan.learnt if id in shelved for label in shelved[id][1].labels}
    spelling = Spelling(filter(None, met))
    unmet = [] if run.plan.scenes else [name for name in names_in(open_deck(deck)) if not spelling.find(name)]
    return f"it has never seen {len(unmet)} of the deck's cards, such as {unmet[0]}" if unmet else None
