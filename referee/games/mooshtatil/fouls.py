"""The fouls of Mooshtatil."""

from referee import messages as every_game
from referee.calls import Foul
from referee.games.mooshtatil import messages


class MooshtatilFoul(Foul):
    OUT_OF_TURN = "out-of-turn", every_game.OUT_OF_TURN
    MULTI_SWAP = "multi-swap", messages.FOUL_MULTI_SWAP
    NEST_COUNT = "nest-count", messages.FOUL_NEST_COUNT
    NOT_IN_NEST = "not-in-nest", messages.FOUL_NOT_IN_NEST
    EARLY_BURN = "early-burn", messages.FOUL_EARLY_BURN
