import pytest

from tableref.benchmarks import slaps


def test_a_few_simulated_slaps_are_called_and_none_wrongly(capsys):
    slaps.main(["--rates", "30", "--slaps", "4", "--first-seed", "0"])
    rate, gap, count, right, wrong, _ = capsys.readouterr().out.splitlines()[-1].strip("| ").split(" | ")
    assert (rate, gap, count, wrong) == ("30", "50–150 ms", "4", "0 (0.0%)")
    assert int(right.split()[0]) >= 3


@pytest.mark.parametrize(
    ("seed", "rate"),
    [(20032, 30), (107, 60)],
    ids=["the mosquito is shifted", "the last but one skids"],
)
def test_a_hard_slap_is_called_rightly(seed, rate):
    assert slaps.measure([seed], rate).right == 1


def test_a_hand_that_is_jolted_as_the_heap_breaks_up_is_not_called_the_slowest():
    assert slaps.measure([20177], 60).wrong == 0
