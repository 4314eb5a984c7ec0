"""Real films, as they are and altered: `python -m tableref.benchmarks.films FOLDER`.

FOLDER holds `dealing/` and `chess-webcam/`, each with its films and the labels in its `SOURCE.json`.
"""

import argparse
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import cv2

from referee.sightings import Landed, Reach, Sighting
from referee.zones import Point
from vision.capture import open_source
from vision.decks.teaching import folder_faces
from vision.naming import Namer
from vision.pipeline import Watcher
from vision.types import Frame, Picture

DEALER = "North"
SEATS = {DEALER: (0.5, 0.0), "East": (1.0, 0.5), "South": (0.5, 1.0), "West": (0.0, 0.5)}
CHESS_SIDES = {"left": "West", "right": "East"}
LANDING_SECONDS = 2.0  # From its label.
REACH_FRAMES = 12  # Beyond the frames of its label, which are right to about five.


@dataclass(frozen=True, slots=True)
class Alteration:
    picture: Callable[[Picture], Picture] = lambda picture: picture
    seat: Callable[[float, float], Point] = lambda x, y: (x, y)
    every: int = 1  # One frame in so many is kept.

    def frames(self, film: Path) -> Iterator[Frame]:
        with open_source(film) as source:
            for frame in islice(source, 0, None, self.every):
                yield Frame(frame.t, self.picture(frame.picture))

    def seats(self, seats: Mapping[str, Point]) -> dict[str, Point]:
        return {name: self.seat(*at) for name, at in seats.items()}

    def watch(self, film: Path, seats: Mapping[str, Point], namer: Namer | None) -> list[Sighting]:
        watcher = Watcher(self.seats(seats), namer)
        return [seen for frame in self.frames(film) for seen in watcher.step(frame)] + watcher.finish()


ALTERATIONS = {
    "as filmed": Alteration(),
    "upside down": Alteration(lambda it: cv2.rotate(it, cv2.ROTATE_180), lambda x, y: (1 - x, 1 - y)),
    "on its side": Alteration(lambda it: cv2.rotate(it, cv2.ROTATE_90_CLOCKWISE), lambda x, y: (1 - y, x)),
    "half the size": Alteration(
        lambda it: cv2.resize(it, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    ),
    "in portrait, between bars": Alteration(lambda it: _between_bars(it, 720, 1280)),
    "at 640 × 480": Alteration(lambda it: cv2.resize(it, (640, 480), interpolation=cv2.INTER_AREA)),
    "half the light": Alteration(lambda it: cv2.convertScaleAbs(it, alpha=0.5)),
    "half the frames": Alteration(every=2),
}


@dataclass(frozen=True, slots=True)
class Dealing:
    cards: int
    landed: int  # Once, rightly named and in time.
    from_dealer: int
    others: int  # Any further landing of a named card.


@dataclass(frozen=True, slots=True)
class Chess:
    reaches: int
    found: int  # From the right side.
    others: int  # On the empty board too.


def dealing(folder: Path, alteration: Alteration) -> Dealing:
    labels: dict[str, float] = _source(folder)["landed"]
    namer = Namer(folder_faces(folder / "references"))
    sightings = alteration.watch(folder / "dealing.mp4", SEATS, namer)
    named = [it for it in sightings if isinstance(it, Landed) and it.card and not it.again]
    right = {
        it.card: it for it in named if it.card in labels and abs(it.t - labels[it.card]) <= LANDING_SECONDS
    }
    from_dealer = sum(it.seat == DEALER for it in right.values())
    return Dealing(len(labels), len(right), from_dealer, len(named) - len(right))


def chess(folder: Path, alteration: Alteration) -> Chess:
    labels = re.findall(r"(left|right) (\d+)-(\d+)", _source(folder)["note"])
    game, empty = folder / "scholars_mate.mp4", folder / "empty_board.mp4"
    with open_source(game) as source:
        rate = source.rate
    reaches, idle = (
        [it for it in alteration.watch(film, SEATS, None) if isinstance(it, Reach)] for film in (game, empty)
    )
    found = sum(
        any(
            it.seat == CHESS_SIDES[side]
            and int(first) - REACH_FRAMES <= it.t * rate <= int(last) + REACH_FRAMES
            for it in reaches
        )
        for side, first, last in labels
    )
    return Chess(len(labels), found, len(reaches) - found + len(idle))


def _between_bars(picture: Picture, width: int, height: int) -> Picture:
    rows = len(picture) * width // picture.shape[1]
    fitted, bar = cv2.resize(picture, (width, rows), interpolation=cv2.INTER_AREA), (height - rows) // 2
    return cv2.copyMakeBorder(fitted, bar, bar, 0, 0, cv2.BORDER_CONSTANT)


def _source(folder: Path) -> Any:
    return json.loads((folder / "SOURCE.json").read_text(encoding="utf-8"))


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tableref.benchmarks.films", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=ALTERATIONS, default=list(ALTERATIONS), metavar="FILM")
    args = parser.parse_args(argv)
    for part in ("dealing", "chess-webcam"):
        if not (args.folder / part / "SOURCE.json").is_file():
            parser.error(f"{args.folder}: no {part}/SOURCE.json")
    print("| Film | Cards landed | From the dealer | Other cards named | Reaches | Other reaches |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name in args.only:
        dealt = dealing(args.folder / "dealing", ALTERATIONS[name])
        played = chess(args.folder / "chess-webcam", ALTERATIONS[name])
        print(
            f"| {name} | {dealt.landed} of {dealt.cards} | {dealt.from_dealer} of {dealt.cards}"
            f" | {dealt.others} | {played.found} of {played.reaches} | {played.others} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
