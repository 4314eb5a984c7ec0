from tableref.benchmarks import slaps


def test_a_few_simulated_slaps_are_called_and_none_wrongly(capsys):
    slaps.main(["--rates", "30", "--slaps", "4", "--first-seed", "0"])
    rate, gap, count, right, wrong, _ = capsys.readouterr().out.splitlines()[-1].strip("| ").split(" | ")
    assert (rate, gap, count, wrong) == ("30", "50–150 ms", "4", "0 (0.0%)")
    assert int(right.split()[0]) >= 3
