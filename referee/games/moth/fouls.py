"""What Cheating Moth forbids. An event gets the first foul that fits."""

from referee import messages as every_game
from referee.calls import Call, Foul, Message, foul, say
from referee.cards import UNKNOWN
from referee.events import Event
from referee.games.moth import messages
from referee.games.moth.cards import MOSQUITO, MOTH, NUMBER, SPIDER, Step
from referee.games.moth.events import Accuse, Cheat, Discard, Draw, Flip, Give, Hand, Out, Slap
from referee.games.moth.state import Phase, Table


class MothFoul(Foul):
    OUT_OF_TURN = "out-of-turn", every_game.OUT_OF_TURN
    MOTH_DISCARD = "moth-discard", messages.FOUL_MOTH_DISCARD
    TOO_SLOW = "too-slow", messages.FOUL_TOO_SLOW, False
    WRONG_VALUE = "wrong-value", messages.FOUL_WRONG_VALUE
    ILLEGAL_CHEAT = "illegal-cheat", messages.FOUL_ILLEGAL_CHEAT
    NOT_GUARD = "not-guard", messages.FOUL_NOT_GUARD
    FALSE_SLAP = "false-slap", messages.FOUL_FALSE_SLAP


def find_foul(table: Table, event: Event) -> Call | None:
    match event:
        case Flip() if table.phase is not Phase.DEALING:
            return foul(MothFoul.OUT_OF_TURN, None, say(messages.ROUND_NOT_SCORED, card=event.card))
        case Discard() | Draw() | Give() | Accuse() | Cheat() if not table.playing:
            return _out_of_turn(event.player, messages.NO_ROUND)
        case Discard() if table.throws(event.player, event.card):
            return _throw_foul(table, event)
        case Discard():
            return _discard_foul(table, event)
        case Draw() if event.player != table.to_play:  # C1
            return _out_of_turn(event.player, messages.NOT_YOUR_DRAW, target=table.to_play)
        case Slap() if not table.awaits(MOSQUITO):  # C10
            first = min(event.times, key=event.times.__getitem__, default=None)
            return foul(MothFoul.FALSE_SLAP, first, say(messages.FALSE_SLAP))
        case Give() if not _may_give(table, event):  # C9
            return _out_of_turn(event.player, messages.NO_GIFT)
        case Accuse() if event.player == event.target:
            return _out_of_turn(event.player, messages.ACCUSE_ANOTHER)
        case Accuse() if event.player != table.guard:  # C5
            return foul(
                MothFoul.NOT_GUARD,
                event.player,
                say(messages.NOT_GUARD, player=event.player, target=table.guard),
            )
        case Cheat():  # C4
            return foul(
                MothFoul.ILLEGAL_CHEAT, event.player, say(messages.ILLEGAL_CHEAT, player=event.player)
            )
        case Out():
            return _out_foul(table, event)
        case Hand():
            return _hand_foul(table, event)
    return None


def _out_of_turn(player: str, repair: str, **arguments: str) -> Call:
    return foul(MothFoul.OUT_OF_TURN, player, say(repair, player=player, **arguments))


def _discard_foul(table: Table, discard: Discard) -> Call | None:
    player, card = discard.player, table.header.card(discard.card)
    if player != table.to_play:  # C1
        return _out_of_turn(player, messages.NOT_YOUR_DISCARD, card=discard.card, target=table.to_play)
    if card.kind == MOTH and not (table.header.options["guard_plays_moths"] and player == table.guard):  # C8
        return foul(MothFoul.MOTH_DISCARD, player, _take_back(discard, messages.NO_MOTHS))
    if card.value and table.top_value and card.value not in table.may_follow:  # C2
        return foul(MothFoul.WRONG_VALUE, player, _what_fits(table, discard))
    return None


def _throw_foul(table: Table, throw: Discard) -> Call | None:
    """C11: a throw is neither a turn nor out of turn."""
    kind = table.header.card(throw.card).kind
    if table.action and UNKNOWN in (kind, table.action.kind) and kind != MOTH:
        return None
    if kind == MOTH:
        return foul(MothFoul.MOTH_DISCARD, throw.player, _take_back(throw, messages.NO_MOTHS))
    if table.action and table.action.used:
        return foul(MothFoul.TOO_SLOW, throw.player, _take_back(throw, messages.TOO_SLOW))
    if kind != NUMBER and table.header.options["cockroach_numbers_only"]:
        return foul(MothFoul.WRONG_VALUE, throw.player, _take_back(throw, messages.NUMBERS_ONLY))
    return None


def _take_back(discard: Discard, template: str, **values: int) -> Message:
    return say(template, player=discard.player, card=discard.card, **values)


def _what_fits(table: Table, discard: Discard) -> Message:
    lowest, *others = table.may_follow
    if table.step is Step.HIGHER and lowest > 1:
        return _take_back(discard, messages.MUST_BE_HIGHER, value=lowest - 1)
    if not others:
        return _take_back(discard, messages.MUST_BE, value=lowest)
    return _take_back(discard, messages.MUST_BE_EITHER, value=lowest, other_value=others[0])


def _may_give(table: Table, gift: Give) -> bool:
    spider = table.awaits(SPIDER)
    return spider is not None and spider.player == gift.player != gift.target


def _out_foul(table: Table, out: Out) -> Call | None:
    """C13: saying again what is already known is harmless."""
    if table.playing or out.player in table.out:
        return None
    if table.phase is Phase.LAYING_OUT and out.player not in table.laid:
        return None
    return foul(MothFoul.OUT_OF_TURN, out.player, say(messages.NOTHING_TO_END))


def _hand_foul(table: Table, hand: Hand) -> Call | None:
    if table.playing:
        return _out_of_turn(hand.player, messages.ROUND_GOES_ON)
    if table.phase is Phase.LAYING_OUT and hand.player in table.yet_to_lay_out:
        return None
    if hand.player in table.out and not hand.cards:
        return None
    return _out_of_turn(hand.player, messages.NOTHING_TO_LAY)
