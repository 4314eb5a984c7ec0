"""Whole simulated matches, from pixels to the record: `python -m tableref.benchmarks.matches`."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from referee.games import GAMES
from tableref.benchmarks.agreement import Agreement, Heard, compare
from tableref.benchmarks.rehearsal import Flaws, flawed, rehearse
from tableref.live.demo import demo_loop
from tableref.live.snapshot import Snapshot
from tableref.simulator import SimulatedMatch, simulate
from tableref.simulator.film import RATE
from tableref.simulator.invented import unseen_deck
from vision.capture.reel import Reel

HELD_OUT_SEEDS = range(50001, 50021)  # Never tune on these.
COLUMNS = (
    "Game | Events right | Extra | Fouls called | False fouls | Slowest right, wrong | Questions"
    " | Reached a winner | Scores right"
)


@dataclass(frozen=True, slots=True)
class Conditions:
    busy: bool = False
    rate: float = RATE
    deck: str | None = None  # A taught one, in place of the game's own.
    unseen_art: bool = False  # Or one that is invented and taught for each match.
    flaws: float | None = None  # No film: the true sightings, with this share spoilt in each way.


def referee(simulated: SimulatedMatch, rate: float = RATE) -> tuple[Agreement, list[str]]:
    """Runs the film through the demo's own loop. Its buttons are pressed; no question is answered."""
    loop, heard = demo_loop(simulated), Heard()
    loop.source = Reel("film", simulated.film(rate=rate).frames(), rate, simulated.seconds)

    def listen(snapshot: Snapshot) -> None:
        heard.note(snapshot.news, snapshot.questions)

    loop.match.listener = listen
    for _ in loop.run():
        pass
    return compare(simulated, loop.match.book.match, heard)


def play(game: str, seed: int, conditions: Conditions) -> tuple[Agreement, list[str]]:
    with unseen_deck(game, seed) if conditions.unseen_art else nullcontext(conditions.deck) as deck:
        simulated = simulate(game, seed, deck=deck, busy=conditions.busy)
        if (share := conditions.flaws) is None:
            return referee(simulated, conditions.rate)
        rehearsal = rehearse(simulated, flawed(simulated.truth.sightings, Flaws(*[share] * 4), seed))
        return compare(simulated, rehearsal.match, rehearsal.heard)


def measure(
    games: Sequence[str], seeds: Sequence[int], conditions: Conditions, differences: bool = False
) -> dict[str, Agreement]:
    """Tells of its progress on standard error."""
    totals = dict.fromkeys(games, Agreement())
    for game in games:
        for seed in seeds:
            agreement, lines = play(game, seed, conditions)
            totals[game] += agreement
            print(f"{game}, seed {seed}: {agreement.found} of {agreement.events} events", file=sys.stderr)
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
            f"{it.called} of {it.fouls}" if it.fouls else "",
            it.false_fouls,
            f"{it.right_slaps}, {it.wrong_slaps} of {it.slaps}" if it.slaps else "",
            it.questions,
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
    parser.add_argument("--differences", action="store_true", help="list what was missed or added")
    args = parser.parse_args(argv)
    conditions = Conditions(args.busy, args.rate, args.deck, args.unseen_art, args.flaws)
    print(table(measure(args.games, args.seeds, conditions, args.differences)))


if __name__ == "__main__":
    main()
