"""How people play Mooshtatil."""

from referee.costs import Cost

BURN = Cost(1.7)
TWO_IN_HAND = Cost(1.5)  # The first step of a swap of two, whose foul costs more.
SLOW_SWAP = Cost(0.5)  # For each second between a swap's halves.
HALF_SWAP = Cost(1.0)  # More than other fouls.
UNFINISHED = Cost(1.5)  # A swap, a burn or a deal is still under way.
WAITING_SIDE = Cost(1.2)  # A hand of the waiting side is in the nest. A foul costs more.
TWIN_SWAP = Cost(1.7)  # A card is swapped for one of its own kind.
BESIDE_GAP = Cost(1.3)  # A card does not go where its player has just made room for it.
OTHERS_GAP = Cost(2.6)  # A card goes where somebody else has just made room for their own.
SNATCHED = Cost(2.2)  # A card is taken before it was ever seen to lie.
UNDER_A_FAN = Cost(-2.6)  # Players hold their cards over the nest, and hide what they put.
HAND_DOWN = Cost(-1.4)  # A card that a player puts face down before them is their hand.
