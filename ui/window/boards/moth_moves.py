"""What the table is asked for each event of Cheating Moth."""

from collections.abc import Sequence

from referee.cards import UNKNOWN
from referee.games.moth.cards import ANT, MOTH, NUMBER
from referee.games.moth.events import Flip
from referee.games.moth.rules import play
from referee.games.moth.state import Phase, Table
from ui.window.language import named, tr
from ui.window.scripts import Line, Numbers, Pick, Script, pick_card, pick_player, player_choices

COUNTED = (NUMBER, ANT, MOTH)  # Every action card scores as an ant does.


def flip(cards: Sequence[str]) -> Script:
    return [{"event": "flip", "card": (yield pick_card(tr("Which card starts the pile?"), cards))}]


def begun(table: Table) -> Table:
    """Between rounds, the table as it will be once the next has begun."""
    return play(table, Flip(UNKNOWN)).state if table.phase is Phase.DEALING else table


def unflipped(script: Script) -> Script:
    """By hand, nobody need say which card began the round."""
    return [{"event": "flip", "card": UNKNOWN}, *(yield from script)]


def all_counts(table: Table) -> Script:
    return [{"event": "out", "player": None}, *(yield from counts(table.header.players))]


def discard(table: Table, cards: Sequence[str]) -> Script:
    player = yield pick_player(tr("Who?"), table.header.players)
    return [{"event": "discard", "player": player, "card": (yield pick_card(tr("Which card?"), cards))}]


def discard_in_turn(table: Table, cards: Sequence[str]) -> Script:
    card = yield pick_card(tr("Which card?"), cards)
    player = table.to_play
    if table.is_throw(card):
        player = yield pick_player(tr("Who threw it?"), table.header.players)
    return [{"event": "discard", "player": player, "card": card}]


def about_player(table: Table, event: str) -> Script:
    return [{"event": event, "player": (yield pick_player(tr("Who?"), table.header.players))}]


def slap(table: Table) -> Script:
    slowest = yield pick_player(tr("Who slapped last?"), table.header.players)
    return [{"event": "slap", "times": {}, "slowest": slowest}]


def give(table: Table, giver: str | None = None) -> Script:
    player = giver or (yield pick_player(tr("Who?"), table.header.players))
    target = yield pick_player(tr("Who gets the card?"), table.header.others(player))
    return [{"event": "give", "player": player, "target": target}]


def guard_accuses(table: Table, accuser: str | None = None) -> Script:
    player = accuser or table.guard
    others = table.header.others(player)
    target, caught, gift = yield Pick(
        tr("Whom does {player} accuse?", player=named(player)),
        [player_choices(others, *outcome) for outcome in ((True, True), (True, False), (False, True))],
        [tr("Caught, and given a card"), tr("Caught, and given none"), tr("Wrongly")],
    )
    return [{"event": "accuse", "player": player, "target": target, "caught": caught, "gift": gift}]


def anyone_accuses(table: Table) -> Script:
    return (yield from guard_accuses(table, (yield pick_player(tr("Who accuses?"), table.header.players))))


def out(players: Sequence[str]) -> Script:
    return [{"event": "out", "player": (yield pick_player(tr("Who went out?"), players))}]


def counts(players: Sequence[str]) -> Script:
    kinds = [tr("Numbers"), tr("Actions"), tr("Moths")]
    held = yield Numbers(tr("How many cards are left?"), players, kinds, [[0, 0, 0]] * len(players), most=72)
    return [laid_out(player, three) for player, three in zip(players, held, strict=True)]


def one_hand(table: Table) -> Script:
    return (yield from counts([(yield pick_player(tr("Who?"), table.header.players))]))


def laid_out(player: str, three: Sequence[int]) -> Line:
    cards = [kind for kind, count in zip(COUNTED, three, strict=True) for _ in range(count)]
    return (
        {"event": "hand", "player": player, "cards": cards} if cards else {"event": "out", "player": player}
    )
