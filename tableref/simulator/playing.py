"""From a seed to a match."""

from dataclasses import replace
from importlib import import_module
from random import Random

from referee.errors import BadInput
from referee.games import game_named
from referee.games.moth.cards import MOSQUITO, NUMBER
from tableref.simulator.bots.moth import MothPlay
from tableref.simulator.bots.play import Misdeal, Play
from tableref.simulator.match import SimulatedMatch
from tableref.simulator.stage import Card, Stage
from tableref.simulator.traits import USUAL, Traits, draw_traits
from vision.decks import Deck, open_deck

SLAP_LIFTS_CM = (2.0, 14.0)  # A rig sees height, so it varies there.
DEALS = 60  # Tried for one that is worth watching. One in four or so is.


def simulate(
    game: str,
    seed: int,
    players: int | None = None,
    deck: str | Deck | None = None,
    busy: bool = False,
    traits: str | Traits | None = None,
    rig: str | None = None,
) -> SimulatedMatch:
    """A whole match, the same for the same arguments. Nothing is rendered until its film is asked for."""
    rules = game_named(game)
    bots = import_module(f"tableref.simulator.bots.{rules.module}").PLAY
    cards = _opened(deck or rules.deck)
    random = Random(f"{rules.name} {seed} {busy}")
    if players is None:
        players = random.choice(bots.busy_players if busy else bots.usual_players)
    if players not in rules.player_counts:
        raise BadInput(
            f"{rules.name} is for {', '.join(map(str, rules.player_counts))} players, not {players}"
        )
    middle_only = busy and seed % 2 == 1 and not bots.needs_whole_view
    two_rounds = busy and bots is MothPlay and seed % 5 == 4
    looks = random.getrandbits(32)
    finished: list[Play] = []
    for _ in range(DEALS):
        stage = Stage(
            Random(random.getrandbits(64)), players, busy, middle_only, _drawn(traits, seed, rig), rig
        )
        play = MothPlay(stage, cards, rounds=2) if two_rounds else bots(stage, cards)
        try:
            play.play()
        except Misdeal:
            continue
        if play.is_worth_watching():
            return play.match(looks)
        finished.append(play)
    if not finished:
        raise BadInput(f"deck {cards.name}: the bots cannot finish a match of {rules.name} with it")
    return min(finished, key=lambda play: play.t).match(looks)


def slap_clip(
    seed: int,
    players: int = 4,
    gap: float = 0.05,
    deck: str | Deck | None = None,
    busy: bool = False,
    traits: str | Traits | None = None,
    rig: str | None = None,
) -> SimulatedMatch:
    """Some seconds of Cheating Moth: a mosquito, and a slap whose last hand is `gap` seconds behind."""
    random, cards = Random(f"slap {seed} {busy}"), _opened(deck or "moth")
    play = MothPlay(
        Stage(random, players, busy, busy and seed % 2 == 1, _drawn(traits, seed, rig), rig),
        cards,
        "climbing",
    )
    names = {
        kind: [name for name in cards.cards if play.header.card(name).kind == kind]
        for kind in (NUMBER, MOSQUITO)
    }
    pairs = [
        (number, mosquito)
        for number in names[NUMBER]
        for mosquito in names[MOSQUITO]
        if play.header.card(mosquito).value in play.state.step.after(play.header.card(number).value)
    ]
    if not pairs:
        raise BadInput(f"deck {cards.name}: it has no mosquito that may follow one of its numbers")
    number, mosquito = random.choice(pairs)
    play.pile.cards.append(play.stage.lay(Card(number), play.pile.spot))
    play.record(0.0, "flip", card=number)
    hand, lying = play.pile.play(play.players[0], mosquito, 0.7)
    play.record(lying.let_go, "discard", player=hand.seat, card=mosquito)
    times, play.t = play.pile.slap(random.sample(play.players, players), hand, lying.let_go, gap)
    play.record(max(times.values()), "slap", times=times)
    return play.match(random.getrandbits(32), closing=0.8)


def _drawn(traits: str | Traits | None, seed: int, rig: str | None) -> Traits:
    drawn = draw_traits(traits, seed) if isinstance(traits, str) else traits or USUAL
    return replace(drawn, slap_lift_cm=Random(seed).uniform(*SLAP_LIFTS_CM)) if rig else drawn


def _opened(deck: str | Deck) -> Deck:
    return open_deck(deck) if isinstance(deck, str) else deck
