"""A run from its start to its verdict."""

import os
import sys
from contextlib import redirect_stdout
from dataclasses import asdict

from referee.errors import BadInput
from tableref.training.offline import keep_offline
from tableref.tuning.holding_out import usable
from tableref.tuning.judging import Verdict, held_out, judge
from tableref.tuning.news import Tell
from tableref.tuning.runs import PLAN, Run


def tune(run: Run, tell: Tell) -> Verdict:
    """Goes on from the run's checkpoint, if it has one."""
    shelved = usable(run.plan.sets, run.plan.per_card)
    shots = [shelved[id] for id in run.plan.learnt if id in shelved]
    if run.plan.sets and not any(shot.labels for _, shot in shots):
        raise BadInput(f"{run.folder}: the frames that this run learns from are gone")
    keep_offline(run.folder)
    os.environ["YOLO_VERBOSE"] = "false"
    with redirect_stdout(sys.stderr):  # Its log is bound to standard output as it loads.
        from tableref.tuning.learning import Learner
    try:
        learner = Learner(run, shots, tell)
    except BadInput:
        if not run.checkpoint.exists():  # A run that could not start is not one to resume.
            (run.folder / PLAN).unlink()
        raise
    device, seconds = learner.device_name(), round(learner.expected_seconds())
    tell(
        {
            "stage": "start",
            "device": device,
            "seconds": seconds,
            "learnt": len(shots),
            "held_out": len(held_out(run)),
        }
    )
    learner.learn()
    return conclude(run, tell)


def conclude(run: Run, tell: Tell) -> Verdict:
    tell({"stage": "scoring"})
    verdict = judge(run)
    tell({"stage": "done", "model": str(run.model), **asdict(verdict)})
    return verdict
