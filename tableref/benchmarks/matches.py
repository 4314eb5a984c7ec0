"""Whole matches, from pixels to the record: `python -m tableref.benchmarks.matches`."""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path

import numpy as np

from referee.games import GAMES
from tableref.benchmarks.agreement import SAME_DOUBT_SECONDS, Agreement, Heard, Line, compare
from tableref.benchmarks.flaws import Flaws, flawed
from tableref.benchmarks.recording import Recording, load, replay, watched
from tableref.benchmarks.speed.latency import in_view
from tableref.live.demo import demo_table
from tableref.live.finish import errors_of
from tableref.live.table import read_table
from tableref.simulator import TRAIT_SETS, SimulatedMatch, simulate
from tableref.simulator.film import RATE
from tableref.simulator.invented import unseen_deck
from vision.capture import open_source

HELD_OUT_SEEDS = range(50011, 50031)  # Never tune on these.
COLUMNS = (
    "Of | Events right | Extra | Fouls called, asked about | False fouls | Wrong, unasked"
    " | Slaps right, wrong | Contacts in their interval | Questions"
    " | Call, 95th percentile | Reached a winner | Scores right"
)

Titled = tuple[str, Recording]


@dataclass(frozen=True, slots=True)
class Conditions:
    busy: bool = False
    rate: float = RATE
    deck: str | None = None  # A taught one, in place of the game's own.
    unseen_art: bool = False  # Or one that is invented and taught for each match.
    flaws: float | None = None  # No film: the true sightings, with this share spoilt in each way.
    traits: str | None = None  # The ranges from which hands and players are drawn.


def recorded(simulated: SimulatedMatch, rate: float = RATE, flaws: Flaws | None = None) -> Recording:
    """With `flaws`, nothing is filmed."""
    table, truth = demo_table(simulated), simulated.truth
    if flaws:
        return Recording(
            table, flawed(truth.sightings, flaws, simulated.seed), truth.events, simulated.presses
        )
    recording = watched(table, simulated.film(rate=rate).frames(), truth.events)
    return replace(recording, presses=simulated.presses, in_view=in_view(simulated))


def simulated_matches(games: Sequence[str], seeds: Sequence[int], given: Conditions) -> Iterator[Titled]:
    flaws = None if given.flaws is None else Flaws(*[given.flaws] * 4)
    for game in games:
        for seed in seeds:
            with unseen_deck(game, seed) if given.unseen_art else nullcontext(given.deck) as deck:
                simulated = simulate(game, seed, deck=deck, busy=given.busy, traits=given.traits)
                recording = recorded(simulated, given.rate, flaws)
            yield f"{game}-{seed}", recording


def filmed_matches(videos: Iterable[Path]) -> Iterator[Titled]:
    """Each has its table file (`.toml`) and a list of its true events (`.json`) beside it."""
    for video in videos:
        table = read_table(video.with_suffix(".toml"))
        truth = json.loads(video.with_suffix(".json").read_bytes())
        with open_source(str(video)) as source:
            yield video.stem, watched(table, source, truth)


def score(recording: Recording) -> tuple[Agreement, list[str]]:
    heard = Heard()
    match = replay(recording, heard)
    agreement, lines = compare(recording.truth, recording.presses, match.book.match, heard)
    held = list(_intervals(recording, [it.to_dict() for it in match.book.match.events]))
    waits = tuple(heard.wait_for(it, t) for t, it in recording.in_view)
    return replace(agreement, waits=waits, contacts=len(held), held_contacts=sum(held)), lines


def _intervals(recording: Recording, record: Sequence[Line]) -> Iterator[bool]:
    """For each contact of a true slap that the photo finish would show, whether it holds the true moment."""
    sightings = [it for _, seen in recording.steps for it in seen]
    for true in (it["times"] for it in recording.truth if it["event"] == "slap"):
        for times in (it["times"] for it in record if it["event"] == "slap"):
            for player, error in errors_of(times, sightings).items():
                if abs(times[player] - true.get(player, inf)) < SAME_DOUBT_SECONDS:
                    yield abs(times[player] - true[player]) <= error


def measure(
    recordings: Iterable[Titled], differences: bool = False, keep: Path | None = None
) -> dict[str, Agreement]:
    """By game. Tells of its progress on standard error."""
    totals: dict[str, Agreement] = defaultdict(Agreement)
    for title, recording in recordings:
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
            recording.save(keep / f"{title}.json")
        agreement, lines = score(recording)
        totals[recording.table.header.game.name] += agreement
        print(f"{title}: {agreement.found} of {agreement.events} events", file=sys.stderr)
        for line in lines if differences else ():
            print(f"  {line}", file=sys.stderr)
    return totals


def table(totals: Mapping[str, Agreement]) -> str:
    """In Markdown, as the manual has it."""
    lines = [COLUMNS, " | ".join("---" for _ in COLUMNS.split("|"))]
    for game, it in {**totals, "all": sum(totals.values(), Agreement())}.items():
        cells = (
            game,
            f"{it.found} of {it.events} ({it.found / max(it.events, 1):.1%})",
            it.extra,
            f"{it.called}, {it.fouls_asked} of {it.fouls}" if it.fouls else "",
            it.false_fouls,
            it.silent,
            f"{it.right_slaps}, {it.wrong_slaps} of {it.slaps}" if it.slaps else "",
            f"{it.held_contacts} of {it.contacts}" if it.contacts else "",
            it.questions,
            f"{np.percentile(it.waits, 95, method='higher') * 1000:.0f} ms" if it.waits else "",
            f"{it.finished} of {it.matches}",
            f"{it.right_scores} of {it.matches}",
        )
        lines.append(" | ".join(map(str, cells)))
    return "\n".join(f"| {line} |" for line in lines)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.matches", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--seeds", nargs="+", type=int, default=HELD_OUT_SEEDS, metavar="N")
    parser.add_argument("--busy", action="store_true", help="crowded tables, and bots who ignore calls")
    parser.add_argument("--rate", type=float, default=RATE, help="frames a second")
    decks = parser.add_mutually_exclusive_group()
    decks.add_argument("--deck", help="play with this taught deck")
    decks.add_argument("--unseen-art", action="store_true", help="invent and teach a deck for each match")
    parser.add_argument(
        "--flaws",
        type=float,
        metavar="SHARE",
        help="film nothing: drop, delay, unname and unattribute this share of the true sightings",
    )
    parser.add_argument("--traits", choices=TRAIT_SETS, help="draw each match's hands and players from these")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--films", nargs="+", type=Path, metavar="VIDEO", help="in place of simulated ones")
    instead.add_argument("--replay", nargs="+", type=Path, metavar="FILE", help="what --keep has recorded")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="record each match's sightings here")
    parser.add_argument("--differences", action="store_true", help="list what was missed or added")
    args = parser.parse_args(argv)
    if args.replay:
        recordings: Iterable[Titled] = ((path.stem, load(path)) for path in args.replay)
    elif args.films:
        recordings = filmed_matches(args.films)
    else:
        conditions = Conditions(args.busy, args.rate, args.deck, args.unseen_art, args.flaws, args.traits)
        recordings = simulated_matches(args.games, args.seeds, conditions)
    print(table(measure(recordings, args.differences, args.keep)))


if __name__ == "__main__":
    main()
