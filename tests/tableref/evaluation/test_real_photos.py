from tableref.evaluation.report import as_json, evaluate


def test_the_real_photos_are_found_and_named(real_material):
    figures = as_json(evaluate([real_material / "photos"], deck=None, baseline=False))
    every = figures["all"]
    assert min(each["found_per_100"] for each in figures["sets"]) >= 93
    assert every["found_per_100"] >= 97
    assert every["extra_per_100"] <= 2
    assert every["right_per_100"] >= 97
    assert every["wrong_per_100"] <= 0.5
    assert every["named_when_left_out_per_100"] <= 5


def test_the_hard_photos_are_found_and_named(real_material):
    figures = as_json(evaluate([real_material / "hard-photos"], deck=None, baseline=False))
    every = figures["all"]
    assert all(each["found_per_100"] >= 85 for each in figures["sets"] if each["cards"])
    assert every["found_per_100"] >= 95
    assert every["extra_per_100"] <= 6
    assert every["right_per_100"] >= 88
    assert every["wrong"] == 0
    assert every["named_when_left_out_per_100"] <= 3
