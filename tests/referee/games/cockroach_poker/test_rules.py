from itertools import cycle

import pytest

from referee.games.cockroach_poker.events import ANIMALS


def land(match, player, *cards):
    for card in cards:
        match.then("land", player=player, card=card)
    return match


@pytest.mark.parametrize(("players", "hands"), [(2, [32, 32]), (3, [22, 21, 21]), (6, [11] * 4 + [10] * 2)])
def test_p1_all_cards_are_dealt_and_the_first_player_offers(poker, players, hands):
    match = poker(players)
    assert (list(match.match.state.hands.values()), match.turn) == (hands, ["North"])


def test_p2_the_card_leaves_the_offerer_and_lands_before_the_loser(poker):
    match = land(poker(), "South", "stink-bug")
    assert match.scores == {"North": 0, "East": 0, "South": 1}
    assert list(match.match.state.hands.values()) == [21, 21, 21]


def test_p3_the_loser_offers_next_and_may_be_the_offerer(poker):
    assert (land(poker(), "South", "rat").turn, land(poker(), "North", "rat").turn) == (["South"], ["North"])


def test_p4_four_of_one_animal_lose_and_all_others_win(poker):
    match = land(poker(), "East", "rat", "rat", "bat", "rat")
    assert not match.over
    assert (land(match, "East", "rat").winners, match.turn, match.fouls) == (["North", "South"], [], [])


def test_p4_with_two_players_it_takes_five(poker):
    match = land(poker(2), "East", *["fly"] * 4)
    assert (match.over, land(match, "East", "fly").winners) == (False, ["North"])


def test_p4_an_empty_hand_loses_only_when_it_must_offer(poker):
    match, animals = poker(6), cycle(ANIMALS)
    land(match, "North", *(next(animals) for _ in range(10)))
    assert not land(match, "East", "rat").over  # That was North's last card.
    assert land(match, "North", "bat").winners == ["East", "South", "West", "North-east", "South-west"]


def test_the_table_is_taken_as_it_is_now(poker):
    match = land(poker(), "East", "rat").then("resync", cards={"East": [], "South": ["rat"]}, turn="South")
    assert (match.scores, match.turn) == ({"North": 0, "East": 0, "South": 1}, ["South"])
