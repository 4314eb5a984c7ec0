"""Cheating Moth: shed your cards, by playing them or by cheating them away."""

from referee.game import Box, Game
from referee.games.moth import cards, events, fouls, messages, races, rules, state
from referee.options import Option, Preset, Setting
from referee.races import Races

STEPS = {"higher": messages.STEP_HIGHER, "next": messages.STEP_NEXT, "adjacent": messages.STEP_ADJACENT}
PUBLISHED: dict[str, Setting] = {
    "step": "adjacent",
    "player_slaps": False,
    "guard_plays_moths": True,
    "cockroach_numbers_only": True,
}

MOTH = Game(
    name="moth",
    title=messages.TITLE,
    deck="moth",
    box=Box(messages.DECK, messages.KINDS, cards.NAMES),
    player_counts=(3, 4, 5),
    events=events.ALL,
    fouls=tuple(fouls.MothFoul),
    start=state.start,
    find_foul=fouls.find_foul,
    play=rules.play,
    check_deck=cards.check_deck,
    zones=("discard", "draw"),
    options=(
        Option("step", messages.STEP, "higher", choices=STEPS),
        Option("player_slaps", messages.PLAYER_SLAPS, True),
        Option("guard_plays_moths", messages.GUARD_PLAYS_MOTHS, False),
        Option("cockroach_numbers_only", messages.COCKROACH_NUMBERS_ONLY, False),
        Option("rounds", messages.ROUNDS, None),
    ),
    presets=(
        Preset("climbing", messages.CLIMBING_TITLE, messages.CLIMBING, {}),
        Preset("published", messages.PUBLISHED_TITLE, messages.PUBLISHED, PUBLISHED),
    ),
    races=Races("slowest", races.find_race),
)
