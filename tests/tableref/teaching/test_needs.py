from referee.cards import usual_card
from referee.pack import PACK
from tableref.teaching.needs import games_for, missing_cards
from vision.decks import Deck, open_deck


def cards(names):
    return {name: usual_card(name) for name in names}


def test_each_built_in_deck_is_whole_and_for_its_own_game():
    for deck, game in {
        "mice": "mooshtatil",
        "moth": "moth",
        "critters": "cockroach-poker",
        "slapjack": "slapjack",
    }.items():
        assert (games_for(open_deck(deck)), missing_cards(game, open_deck(deck).cards)) == ([game], [])


def test_a_partly_taught_deck_is_told_what_it_lacks():
    taught = [name.upper() for name in open_deck("moth").cards if name not in ("ant-2", "guard")]
    assert missing_cards("moth", cards(taught)) == ["ant-2", "guard"]


def test_an_ordinary_pack_plays_mooshtatil_and_slapjack_and_knows_its_missing_cards():
    assert games_for(Deck("pack", cards(PACK), ())) == ["mooshtatil", "slapjack"]
    assert missing_cards("mooshtatil", cards(set(PACK) - {"QS", "2H"})) == ["2H", "QS"]
    assert missing_cards("mooshtatil", cards(["1", "2"])) == []
    assert missing_cards("slapjack", cards(PACK[2:])) == ["AS", "AH"]
