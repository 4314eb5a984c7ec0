import pytest

from referee.decoding import likelihood, prior
from tableref.benchmarks import fitting
from tableref.benchmarks.flaws import Flaws
from tableref.benchmarks.matches import recorded
from tableref.simulator import simulate


@pytest.fixture(autouse=True)
def costs_are_put_back(monkeypatch):
    for _, _, cost in fitting.costs():
        monkeypatch.setattr(cost, "value", cost.value)


def test_a_price_of_fouls_that_explains_true_ones_away_is_lowered():
    example = fitting.Example(recorded(simulate("moth", 1, busy=True), flaws=Flaws()))
    prior.FOUL.value, seat = 12.0, likelihood.RIVAL_SEAT.value
    fitting.fit([example], passes=2)
    assert (prior.FOUL.value < 12.0, likelihood.RIVAL_SEAT.value) == (True, seat)


def test_new_values_are_written_into_the_source(monkeypatch, tmp_path):
    source = tmp_path / "prior.py"
    source.write_text("FOUL = Cost(3.0)  # Why.\nNO_FOUL = Cost(1.0)\n")
    prior.FOUL.value = 2.54
    monkeypatch.setattr(fitting, "costs", lambda: [(source, "FOUL", prior.FOUL)])
    fitting.write_back()
    assert source.read_text() == "FOUL = Cost(2.5)  # Why.\nNO_FOUL = Cost(1.0)\n"
