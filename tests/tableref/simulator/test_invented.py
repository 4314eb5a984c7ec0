import cv2
import pytest

from referee.games import GAMES
from tableref.simulator import simulate, unseen_deck
from vision.decks import deck_names, open_deck


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_with_new_art_that_the_referee_knows_only_from_other_pictures(game):
    usual = open_deck(GAMES[game].deck)
    with unseen_deck(game, 1) as deck:
        match = simulate(game, 1, deck=deck)
        taught = open_deck(match.table.deck)
        assert taught.cards == usual.cards
        assert len({face.path.read_bytes() for face in deck.stored}) == len(usual.stored)
        for name in [*list(usual.cards)[:3], "back"]:
            photo, art = (cv2.blur(it.picture(name), (25, 25)) for it in (taught, deck))
            assert 3 < cv2.absdiff(photo, art).mean() < 45
        assert match.truth.winners
        assert match.film((320, 180)).frame(match.seconds).picture.any()


def test_the_users_data_folder_is_left_alone(home):
    with unseen_deck("mooshtatil", 0) as deck:
        assert deck.name in deck_names()
    assert deck.name not in deck_names()
    assert not list(home.rglob("*.jpg"))
