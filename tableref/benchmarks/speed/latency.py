"""How long a card lies at rest and in view before it is called."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from referee.games import GAMES
from tableref.benchmarks.agreement import Heard
from tableref.benchmarks.recording import replay, watched
from tableref.benchmarks.speed.row import Row
from tableref.benchmarks.speed.studio import HD, Studio
from tableref.live.demo import demo_table
from tableref.simulator import SimulatedMatch, simulate
from tableref.simulator.film import RATE
from tableref.simulator.match import Line
from tableref.simulator.motion import apart
from tableref.simulator.witness import SAME_PILE

SEEDS = range(20001, 20011)
TARGET_SECONDS = 0.3
IN_VIEW = 0.1  # The share of a card that may still be under a hand.
SAME_EVENT_SECONDS = 2.0


def rows(studio: Studio) -> Iterator[Row]:
    every = []
    for game, seed in product(GAMES, SEEDS):
        for wait, event in delays(simulate(game, seed), studio.seconds):
            every.append(wait)
            if wait > TARGET_SECONDS:
                print(f"{game}, seed {seed}: called after {wait:.2f} s: {event}", file=sys.stderr)
    median, worst = np.percentile(every or [np.nan], (50, 95), method="higher")
    yield Row(
        "From a card at rest and in view to its call",
        f"95th percentile {worst * 1000:.0f} ms; median {median * 1000:.0f} ms;"
        f" {len(every)} cards, {every.count(np.inf)} never called",
        f"≤ {TARGET_SECONDS * 1000:.0f} ms",
        bool(worst <= TARGET_SECONDS),
    )


def delays(simulated: SimulatedMatch, seconds: float | None = None) -> list[tuple[float, Line]]:
    """For each card that is played and comes into view. Infinite if it was never called."""
    recording, heard = watched(demo_table(simulated), simulated.film(HD).frames(0, seconds)), Heard()
    replay(replace(recording, presses=simulated.presses), heard)
    played = (it for it in in_view(simulated) if it[1]["t"] + SAME_EVENT_SECONDS <= (seconds or np.inf))
    return [(heard.wait_for(true, shown), true) for shown, true in played]


def in_view(simulated: SimulatedMatch) -> list[tuple[float, Line]]:
    return [(shown, it) for it in simulated.truth.events if (shown := shown_at(simulated, it)) is not None]


def shown_at(simulated: SimulatedMatch, event: Line) -> float | None:
    """When the event was complete and its card was first clear of hands, if it ever was."""
    stage, film, t = simulated.truth.stage, simulated.film((320, 180)), event["t"]
    names = event.get("put") or [event.get("card")]
    laid = [lying for lying in stage.lying if lying.card.name in names and 0 < lying.let_go < t + 0.001]
    if not laid:
        return None
    lying = max(laid, key=lambda lying: lying.let_go)
    covered = (it.start for it in stage.lying if it.start > t and apart(it.spot, lying.spot) < SAME_PILE)
    quad = film.quad(lying, t)
    moments = np.arange(t, min(lying.end, simulated.seconds, *covered), 1 / RATE).tolist()
    return next((moment for moment in moments if film.hidden(moment, quad) <= IN_VIEW), None)
