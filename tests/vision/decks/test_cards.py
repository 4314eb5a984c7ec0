import subprocess
import sys
from collections import Counter

import pytest

from referee.cards import usual_card
from referee.pack import PACK
from vision.decks import Card, deck_names, open_deck


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("mosquito-3", Card("mosquito", 3)),
        (" Mosquito-۳", Card("mosquito", 3)),
        ("stink-bug", Card("stink-bug")),
        ("1-green-empty-oval", Card("1-green-empty-oval")),
        ("7", Card("7")),
        ("QS", Card("queen", copies=1)),
        ("q♥", Card("queen", copies=1)),
        ("queen_of_clubs", Card("queen", copies=1)),
        ("10D", Card("ten", copies=1)),
        ("Th", Card("ten", copies=1)),
        ("2 of spades", Card("two", copies=1)),
        ("CLUB-2", Card("two", copies=1)),
        ("0H", Card("ten", copies=1)),
        ("hearts_ace", Card("ace", copies=1)),
        ("KINGSPADES", Card("king", copies=1)),
        ("Ace of Spades (2)", Card("ace", copies=1)),
        ("diamonds-12", Card("queen", copies=1)),
        ("card_clubs_07", Card("seven", copies=1)),
        ("club-20", Card("club", 20)),
        ("broken-heart", Card("broken-heart")),
    ],
)
def test_a_name_says_kind_and_value(name, card):
    assert usual_card(name) == card


def test_an_ordinary_pack_is_thirteen_kinds_of_four():
    assert list(Counter(usual_card(name).kind for name in PACK).values()) == [4] * 13


def kinds(name):
    deck = open_deck(name)
    return Counter(deck.cards[card].kind for card in deck.pack())


def test_the_built_in_decks_hold_what_their_boxes_do():
    assert deck_names() == ["critters", "mice", "moth", "slapjack"]
    assert list(kinds("mice").values()) == [6] * 13
    actions = dict.fromkeys(["spider", "mosquito", "cockroach", "ant"], 5)
    assert kinds("moth") == {"number": 43, **actions, "moth": 8, "guard": 1}
    animals = ["cockroach", "rat", "frog", "spider", "scorpion", "fly", "bat", "stink-bug"]
    assert kinds("critters") == dict.fromkeys(animals, 8)


@pytest.mark.parametrize("name", ["mice", "moth", " Critters"])
def test_every_built_in_card_and_back_has_a_portrait_face(name):
    deck = open_deck(name)
    assert {card: face.shape for card, face in deck.faces()} == dict.fromkeys(
        [*deck.cards, "back"], (528, 378, 3)
    )


def test_looking_up_kinds_loads_no_picture_library():
    code = "import sys, vision.decks as d; d.open_deck('moth'); print({'numpy', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
