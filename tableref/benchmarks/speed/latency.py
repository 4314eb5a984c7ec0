"""How long a card lies at rest and in view before it is called."""

import sys
import time
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from referee.games import GAMES
from tableref.benchmarks.speed.row import Row
from tableref.benchmarks.speed.studio import HD, Studio
from tableref.live.demo import demo_loop
from tableref.live.snapshot import Snapshot
from tableref.simulator import SimulatedMatch, simulate
from tableref.simulator.film import RATE
from tableref.simulator.match import Line
from tableref.simulator.motion import apart
from tableref.simulator.witness import SAME_PILE

SEEDS = range(20001, 20011)
TARGET_SECONDS = 0.3
IN_VIEW = 0.1  # The share of a card that may still be under a hand.
SAME_EVENT_SECONDS = 2.0
PLAYED = ("event", "player", "card", "put")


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
    calls, waits = _calls(simulated, seconds), []
    for true in simulated.truth.events:
        if (
            true["t"] + SAME_EVENT_SECONDS > (seconds or np.inf)
            or (shown := shown_at(simulated, true)) is None
        ):
            continue
        called = (
            moment
            for moment, line in calls
            if all(line.get(field) == true.get(field) for field in PLAYED)
            and abs(line["t"] - true["t"]) < SAME_EVENT_SECONDS
        )
        waits.append((max(next(called, np.inf) - shown, 0.0), true))
    return waits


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


def _calls(simulated: SimulatedMatch, seconds: float | None) -> list[tuple[float, dict[str, Any]]]:
    """Each event as it was published, with the moment. A frame waits while those before it are seen."""
    loop, presses = demo_loop(simulated), list(simulated.presses)
    calls: list[tuple[float, dict[str, Any]]] = []
    news: list[Snapshot] = []
    loop.finish()
    match, timeline, done = loop.match, loop.match.snapshot.timeline, 0.0
    match.listener = news.append
    for frame in simulated.film(HD).frames(0, seconds):
        start = time.process_time()
        match.step(frame)
        while presses and presses[0]["t"] <= frame.t:
            match.press(presses.pop(0))
        done = max(done, frame.t) + time.process_time() - start
        for snapshot in news:
            if snapshot.timeline is not timeline:
                timeline = snapshot.timeline
                calls += [(done, judged.event.to_dict()) for judged in snapshot.news]
        news.clear()
    return calls
