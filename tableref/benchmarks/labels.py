"""Labels collected from simulated matches, against the truth: `python -m tableref.benchmarks.labels`."""

import argparse
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from time import thread_time

import numpy as np

from referee.games import GAMES
from tableref.datasets.collecting import collect_frames
from tableref.datasets.collector import Collector
from tableref.datasets.recording import Recording
from tableref.datasets.shots import Origin, Shot
from tableref.eyes import eyes
from tableref.simulator import SimulatedMatch, simulate
from vision.geometry import frame_of, overlap, shared_area, uncovered
from vision.pipeline import Watcher
from vision.types import Quad

HELD_OUT_SEEDS = (9001, 9002)  # Never tune on these.
EXACT = 0.85  # Overlap with the true outline.
SHOWING = 0.5  # A card that other cards hide less than this must have a label.
COLUMNS = {
    "frames": "Frames",
    "held": "Held for review",
    "labels": "Labels",
    "carried": "Carried",
    "unnamed": "Unnamed",
    "wrong": "Wrong name",
    "inexact": "IoU under 0.85",
    "right": "Right in both",
    "missed": "Cards with no label",
    "fanned": "In a fan, not judged",
}


def judged(shot: Shot, truth: Sequence[tuple[str, Quad]], fans: Sequence[Quad] = ()) -> Counter[str]:
    """`truth` has the lowest card first. Frames that are held count too, but for the cards they miss."""
    labels = [
        label
        for label in shot.labels
        if not any(shared_area(label.quad, fan) for fan in fans)
        or any(overlap(label.quad, quad) > 0.5 for _, quad in truth)
    ]
    counts = Counter(frames=1, held=shot.held, labels=len(labels), fanned=len(shot.labels) - len(labels))
    for label in labels:
        there = [name for name, quad in truth if overlap(quad, label.quad) >= EXACT]
        verdict = (
            "inexact"
            if not there
            else "unnamed"
            if not label.name
            else "right"
            if label.name in there
            else "wrong"
        )
        counts.update([verdict, *["carried"] * (label.origin is Origin.TRACK)])
    frame = frame_of(shot.width, shot.height)
    for place, (_, quad) in enumerate(() if shot.held else truth):
        clear = uncovered(quad, [upper for _, upper in truth[place + 1 :]]) & ~uncovered(quad, [frame])
        labelled = any(overlap(quad, label.quad) > 0.5 for label in shot.labels)
        counts["missed"] += bool(clear.mean() > SHOWING and not labelled)
    return counts


def fans_in(simulated: SimulatedMatch, shot: Shot) -> list[Quad]:
    """Where players hold their cards. A fan is one sprite, so the simulator has no corners for its cards."""
    stage = simulated.truth.stage
    camera, square = stage.camera_at(shot.t), ((-5, -5), (5, -5), (5, 5), (-5, 5))  # Centimetres.
    return [
        np.array([camera.project(*player.fan.moved(*corner)[:2]) for corner in square], np.float32)
        * np.array((shot.width, shot.height), np.float32)
        for player in stage.players.values()
        if player.fan
    ]


def collect(simulated: SimulatedMatch, name: str, seconds: float | None = None) -> Counter[str]:
    film, recording = simulated.film(), Recording(name, simulated.table.deck)
    collect_frames(recording, film.frames(end=seconds))
    shots = [shot for shot in recording.dataset.shots() if shot.recording == recording.id]
    return sum((judged(shot, film.quads(shot.t), fans_in(simulated, shot)) for shot in shots), Counter())


def cost_in_play(simulated: SimulatedMatch, seconds: float = 10) -> float:
    """The processor time that the referee's thread spends on the collector, as a share of the watcher's."""
    finder, namer = eyes(simulated.table.deck)
    watcher, collector = (
        Watcher(simulated.table.seats, namer, finder),
        Collector("play", simulated.table.deck),
    )
    watching = offering = 0.0
    for frame in simulated.film().frames(end=seconds):
        began = thread_time()
        sightings = watcher.step(frame)
        watched = thread_time()
        collector.offer(frame, watcher.cards, sightings)
        watching, offering = watching + watched - began, offering + thread_time() - watched
    collector.close()
    return offering / watching


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.labels", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--seeds", nargs="+", type=int, default=HELD_OUT_SEEDS, metavar="N")
    parser.add_argument("--seconds", type=float, default=60, help="of each match; default: 60")
    parser.add_argument("--busy", action="store_true", help="crowded tables, and bots who ignore calls")
    args = parser.parse_args(argv)
    totals = {game: Counter[str]() for game in args.games}
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLEREF_HOME"] = home  # The shipped models, and nothing left among the user's sets.
        for game in args.games:
            for seed in args.seeds:
                totals[game] += collect(simulate(game, seed, busy=args.busy), game, args.seconds)
                print(f"{game}, seed {seed}: done", file=sys.stderr)
        cost = cost_in_play(simulate(args.games[0], args.seeds[0]))
    print(f"| Game | {' | '.join(COLUMNS.values())} |\n|{' --- |' * (len(COLUMNS) + 1)}")
    for game, counts in {**totals, "all": sum(totals.values(), Counter())}.items():
        share = f" ({counts['right'] / max(1, counts['labels']):.1%})"
        print(f"| {game} | {' | '.join(str(counts[key]) + share * (key == 'right') for key in COLUMNS)} |")
    print(f"\nCollecting in play adds {cost:.1%} to the time of the referee's thread.")


if __name__ == "__main__":
    main()
