"""The rules of Mooshtatil, M1 to M16."""

from dataclasses import replace

from referee import messages as every_game
from referee.calls import Call, Ruling, Topic, foul, say
from referee.events import Adjust, End, Event
from referee.game import leaders
from referee.games.mooshtatil import messages
from referee.games.mooshtatil.events import Accuse, Burn, Done, Nest, Pass, Resync, Swap
from referee.games.mooshtatil.fouls import MooshtatilFoul
from referee.games.mooshtatil.state import HAND, Table


def find_foul(table: Table, event: Event) -> Call | None:
    match event:
        case Swap() | Done() | Accuse() if table.sits_out(event.player):  # M16
            return foul(MooshtatilFoul.OUT_OF_TURN, event.player, say(messages.SITS_OUT, player=event.player))
        case Accuse() if table.sits_out(event.target):  # M16
            return foul(MooshtatilFoul.OUT_OF_TURN, event.player, say(messages.SITS_OUT, player=event.target))
        case Accuse() if event.player == event.target:  # M8
            return foul(
                MooshtatilFoul.OUT_OF_TURN, event.player, say(messages.ACCUSE_ANOTHER, player=event.player)
            )
        case Swap():
            return _swap_foul(table, event)
        case Nest() if len(event.cards) != HAND:  # M1
            return foul(MooshtatilFoul.NEST_COUNT, None, say(messages.NEST_OF_FOUR, count=len(event.cards)))
        case Burn() if table.still_swapping:  # M6
            return foul(
                MooshtatilFoul.EARLY_BURN, None, say(messages.EARLY_BURN, players=table.still_swapping)
            )
    return None


def _swap_foul(table: Table, swap: Swap) -> Call | None:
    if swap.player not in table.turn and not table.all_done:  # M2
        kind, repair = MooshtatilFoul.OUT_OF_TURN, messages.WAIT
    elif len(swap.took) > 1 or len(swap.put) > 1:  # M3
        kind, repair = MooshtatilFoul.MULTI_SWAP, messages.ONE_AT_A_TIME
    elif not swap.took:  # M1
        kind, repair = MooshtatilFoul.NEST_COUNT, messages.TAKE_ONE if swap.put else messages.TAKE_AND_PUT
    elif not swap.put:  # M1
        kind, repair = MooshtatilFoul.NEST_COUNT, messages.PUT_ONE
    elif swap.took[0] not in table.nest and not swap.overlaps:  # M3
        kind, repair = MooshtatilFoul.NOT_IN_NEST, messages.NOT_IN_NEST
    else:
        return None
    return foul(kind, swap.player, say(repair, player=swap.player))


def play(table: Table, event: Event) -> Ruling[Table]:
    match event:
        case Nest():
            return Ruling(replace(table, nest=event.cards, taken_early=()))
        case Swap():
            return _swap(table, event)
        case Done() if event.player in table.turn:  # M4
            return Ruling(replace(table, done=table.done | {event.player}))
        case Pass():
            return _pass_turn(table)
        case Burn():
            return _burn(table)
        case Accuse() if event.player != event.target:
            return _accuse(table, event)
        case Adjust():
            adjusted = _add_cheese(table, table.team_of(event.player), event.by)
            message = say(every_game.ADJUSTED, player=event.player, count=event.by)
            return Ruling(adjusted, (Call(Topic.SCORE, message, event.player),))
        case Resync():
            return _resync(table, event)
        case End():
            playing = {it: cheese for it, cheese in table.scores.items() if not table.sits_out(it)}  # M16
            return Ruling(replace(table, winners=leaders(playing)))
    return Ruling(table)


def _swap(table: Table, swap: Swap) -> Ruling[Table]:
    takes_over = table.side_of(swap.player) != table.side and table.all_done
    before = _pass_turn(table) if takes_over else Ruling(table)
    table = before.state
    nest, taken_early = list(table.nest), list(table.taken_early)
    for card in swap.took:
        if card in nest:
            nest.remove(card)
        elif swap.overlaps:
            taken_early.append(card)
    for card in swap.put:
        if card in taken_early:
            taken_early.remove(card)
        else:
            nest.append(card)
    table = replace(
        table,
        nest=tuple(nest),
        taken_early=tuple(taken_early),
        done=table.done - {swap.player},  # M4
        swapped=table.swapped | {swap.player},
    )
    return Ruling(table, before.calls)


def _pass_turn(table: Table) -> Ruling[Table]:
    """M5."""
    table = replace(table, side=1 - table.side, done=frozenset(), swapped=frozenset())
    return Ruling(table, (Call(Topic.TURN, say(messages.PANIRAK, players=table.turn)),))


def _burn(table: Table) -> Ruling[Table]:
    """M6: the same side goes on."""
    dealt = _burn_four_and_draw(
        replace(table, nest=(), taken_early=(), done=frozenset(), swapped=frozenset())
    )
    return Ruling(dealt.state, (Call(Topic.PLAY, say(messages.BURNT)), *dealt.calls))


def _burn_four_and_draw(table: Table) -> Ruling[Table]:
    """M7."""
    burnt = table.burnt + HAND
    if table.draw_pile >= HAND:
        return Ruling(replace(table, draw_pile=table.draw_pile - HAND, burnt=burnt))
    shuffled = replace(table, draw_pile=table.draw_pile + burnt - HAND, burnt=0)
    return Ruling(shuffled, (Call(Topic.PLAY, say(messages.SHUFFLE)),))


def is_right(table: Table, accusation: Accuse) -> bool:
    if accusation.shown is None:
        return bool(accusation.right)
    kinds = {table.header.card(name).kind for name in accusation.shown}
    return len(accusation.shown) == HAND and len(kinds) == 1


def _accuse(table: Table, accusation: Accuse) -> Ruling[Table]:
    player, target, right = accusation.player, accusation.target, is_right(table, accusation)
    own, other = table.team_of(player), table.team_of(target)
    if own == other and not right:
        return _put_back(table, player)
    if own == other:  # M9
        gainer, payer, message = own, None, say(messages.PARTNER_RIGHT, player=player)
    elif right:  # M11
        gainer, payer, message = own, target, say(messages.RIVAL_RIGHT, player=player, target=target)
    else:  # M12
        gainer, payer, message = other, player, say(messages.RIVAL_WRONG, player=player, target=target)
    paid = _gain_cheese(table, gainer, payer)
    table, calls = paid.state, (Call(Topic.SCORE, message, player), *paid.calls)
    if right and not table.winners:  # M13
        drawn = _burn_four_and_draw(table)
        return Ruling(
            drawn.state, (*calls, Call(Topic.PLAY, say(messages.NEW_HAND, player=target)), *drawn.calls)
        )
    return Ruling(table, calls)


def _put_back(table: Table, player: str) -> Ruling[Table]:
    """M10."""
    team = table.team_of(player)
    if not table.cheese[team]:
        return Ruling(table, (Call(Topic.SCORE, say(messages.NOTHING_TO_PAY, player=player), player),))
    table = replace(_add_cheese(table, team, -1), block=table.block + 1)
    return Ruling(table, (Call(Topic.SCORE, say(messages.PARTNER_WRONG, player=player), player),))


def _gain_cheese(table: Table, team: int, payer: str | None) -> Ruling[Table]:
    calls: tuple[Call, ...] = ()
    table = _add_cheese(table, team, 1)
    if payer and table.cheese[table.team_of(payer)]:
        table = _add_cheese(table, table.team_of(payer), -1)
    else:  # M14
        table = replace(table, block=max(0, table.block - 1))
        calls = (Call(Topic.SCORE, say(messages.BLOCK_PAYS, player=payer)),) if payer else ()
    if team in table.tied:  # M16
        return Ruling(replace(table, winners=table.teams[team]), calls)
    ending = _end_if_block_is_empty(table)
    return Ruling(ending.state, calls + ending.calls)


def _end_if_block_is_empty(table: Table) -> Ruling[Table]:
    """M15."""
    if table.block or table.tied:
        return Ruling(table)
    leaders = [team for team, cheese in enumerate(table.cheese) if cheese == max(table.cheese)]
    if len(leaders) == 1:
        return Ruling(replace(table, winners=table.teams[leaders[0]]))
    players = tuple(player for team in leaders for player in table.teams[team])
    return Ruling(
        replace(table, tied=frozenset(leaders)), (Call(Topic.SCORE, say(messages.TIE, players=players)),)
    )


def _add_cheese(table: Table, team: int, count: int) -> Table:
    cheese = list(table.cheese)
    cheese[team] = max(0, cheese[team] + count)
    return replace(table, cheese=tuple(cheese))


def _resync(table: Table, now: Resync) -> Ruling[Table]:
    if now.cards is not None:
        table = replace(table, nest=now.cards, taken_early=())
    if now.turn is not None:
        table = replace(table, side=table.side_of(now.turn), done=frozenset(), swapped=frozenset())
    if now.block is not None:
        table = replace(table, block=now.block)
    ending = _end_if_block_is_empty(table)
    return Ruling(ending.state, (Call(Topic.PLAY, say(every_game.RESYNCED)), *ending.calls))
