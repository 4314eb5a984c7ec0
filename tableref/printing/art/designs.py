"""What each built-in deck holds: every card's drawing, and how many copies of it."""

from dataclasses import dataclass
from functools import partial

from tableref.printing.art import bugs, critters, emblems, layouts, mice, pack
from tableref.printing.art.layouts import Drawing
from vision.decks import BACK


@dataclass(frozen=True, slots=True)
class Design:
    draw: Drawing
    copies: int | None  # None for the back.
    colours: int = (
        128  # In its picture. Flat art loses nothing visible, and its files are a third of the size.
    )


def _mice() -> dict[str, Design]:
    cast = [
        (mice.chef, "#e8524a", layouts.checks, emblems.toque),
        (mice.pirate, "#19a6b8", layouts.waves, emblems.anchor),
        (mice.wizard, "#a678e2", layouts.stars, emblems.spell),
        (mice.king, "#ffd95a", layouts.rays, emblems.crown),
        (mice.astronaut, "#252344", layouts.stars, emblems.rocket),
        (mice.dancer, "#fbb7d3", layouts.rays, emblems.heart),
        (mice.detective, "#6b7785", layouts.checks, emblems.lens),
        (mice.painter, "#f3e6cb", layouts.dots, emblems.paints),
        (mice.drummer, "#fb9435", layouts.stripes, emblems.notes),
        (mice.sleeper, "#3459c4", layouts.stars, emblems.moon),
        (mice.hero, "#c3dd4a", layouts.rays, emblems.bolt),
        (mice.gardener, "#45ad63", layouts.clouds, emblems.leaf),
        (mice.skier, "#a5dcf7", layouts.dots, emblems.snowflake),
    ]
    designs = {}
    for figure, colour, scenery, emblem in cast:
        grounded = figure not in (mice.astronaut, mice.hero)
        draw = partial(
            layouts.portrait, figure=figure, colour=colour, scenery=scenery, emblem=emblem, grounded=grounded
        )
        designs[figure.__name__] = Design(draw, 6)
    return designs | {BACK: Design(partial(layouts.back, colour="#9c2748", motif=emblems.wedge), None)}


def _moth() -> dict[str, Design]:
    designs = {
        f"number-{value}": Design(partial(layouts.number, value=value), copies)
        for value, copies in enumerate((9, 9, 9, 8, 8), start=1)
    }
    insects = [
        (bugs.spider, "#b592e6", layouts.web, (1, 1, 1, 1, 1)),
        (bugs.mosquito, "#56bdea", layouts.clouds, (1, 1, 1, 1, 1)),
        (bugs.cockroach, "#f9b43a", layouts.checks, (1, 1, 1, 1, 1)),
        (bugs.ant, "#86cc5a", layouts.stripes, (1, 1, 1, 1, 1)),
        (bugs.moth, "#34377a", layouts.rays, (2, 2, 2, 1, 1)),
    ]
    for figure, colour, scenery, spread in insects:
        for value, copies in enumerate(spread, start=1):
            draw = partial(layouts.action, figure=figure, colour=colour, scenery=scenery, value=value)
            designs[f"{figure.__name__}-{value}"] = Design(draw, copies)
    designs["guard"] = Design(layouts.guard, 1)
    return designs | {BACK: Design(partial(layouts.back, colour="#17707a", motif=emblems.bulb), None)}


def _critters() -> dict[str, Design]:
    cast = {
        "cockroach": (bugs.cockroach, "#f9b43a", layouts.checks),
        "rat": (critters.rat, "#e8524a", layouts.stripes),
        "frog": (critters.frog, "#56bdea", layouts.waves),
        "spider": (bugs.spider, "#b592e6", layouts.web),
        "scorpion": (critters.scorpion, "#f7e7b4", layouts.rays),
        "fly": (critters.fly, "#a9d84e", layouts.dots),
        "bat": (critters.bat, "#2c4a9e", layouts.stars),
        "stink-bug": (critters.stink_bug, "#ee86b4", layouts.clouds),
    }
    designs = {
        name: Design(partial(layouts.critter, figure=figure, colour=colour, scenery=scenery), 8)
        for name, (figure, colour, scenery) in cast.items()
    }
    return designs | {BACK: Design(partial(layouts.back, colour="#4a3468", motif=emblems.peeping_eyes), None)}


def _pack() -> dict[str, Design]:
    designs = {
        rank + suit: Design(partial(pack.face, rank=rank, suit=suit), 1, 48 if rank in pack.COURT else 16)
        for rank in pack.RANKS
        for suit in pack.SUITS
    }
    return designs | {BACK: Design(partial(layouts.back, colour="#1f5c45", motif=pack.four_suits), None)}


PLAIN_BACK = Design(partial(layouts.back, colour="#2c4a9e", motif=emblems.sparkle), None)  # For taught decks.
DESIGNS = {"mice": _mice(), "moth": _moth(), "critters": _critters(), "slapjack": _pack()}
