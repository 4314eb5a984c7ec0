import pytest

from tableref.benchmarks import films


@pytest.mark.parametrize("name", ["as filmed", "in portrait, between bars", "at 640 × 480"])
def test_each_card_of_the_real_deal_lands_once_and_is_the_dealers(real_material, name):
    dealt = films.dealing(real_material / "videos" / "dealing", films.ALTERATIONS[name])
    assert dealt == films.Dealing(cards=6, landed=6, from_dealer=6, others=0)


@pytest.mark.parametrize("name", ["as filmed", "upside down"])
def test_the_real_chess_game_has_its_seven_reaches_and_no_others(real_material, name):
    played = films.chess(real_material / "videos" / "chess-webcam", films.ALTERATIONS[name])
    assert played == films.Chess(reaches=7, found=7, others=0)


def test_a_folder_without_the_films_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        films.main([str(tmp_path)])
    assert "no dealing/SOURCE.json" in capsys.readouterr().err
