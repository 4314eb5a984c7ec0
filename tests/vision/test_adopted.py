import pytest

from referee.errors import BadInput
from vision.adopted import adopt, adoptions, card_model_of, detector_in_use, go_back
from vision.networks import shipped

FORMAT_1 = (
    '{"format": 1, "adopted": [{"file": "0a.onnx", "deck": null}, {"file": "1b.onnx", "deck": "نگار"}]}'
)


def test_each_adoption_can_be_undone_and_outlives_its_run(tmp_path):
    for name, deck in (("first", None), ("cards", "Mice"), ("second", None)):
        (tmp_path / name).write_text(name)
        adopt(tmp_path / name, deck)
        (tmp_path / name).unlink()
    assert (detector_in_use().read_text(), card_model_of("mice").read_text()) == ("second", "cards")
    assert card_model_of("moth") is None and not go_back().path.exists()
    assert (detector_in_use().read_text(), go_back().deck, card_model_of("mice")) == ("first", "Mice", None)
    go_back()
    assert detector_in_use() == shipped("detector")
    with pytest.raises(BadInput, match="nothing to go back to"):
        go_back()


def test_a_list_of_format_1_opens(home):
    (home / "models").mkdir(parents=True)
    (home / "models" / "adopted.json").write_text(FORMAT_1, encoding="utf-8")
    assert (detector_in_use().name, card_model_of("نگار").name) == ("0a.onnx", "1b.onnx")


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"format": 2}', "newer"), ("{", "damaged"), (FORMAT_1.replace("0a", "../0a"), "damaged")],
)
def test_a_newer_or_damaged_list_is_refused_and_not_overwritten(home, text, cause):
    (home / "models").mkdir(parents=True)
    (listed := home / "models" / "adopted.json").write_text(text, encoding="utf-8")
    for use in (adoptions, go_back, lambda: adopt(shipped("detector"))):
        with pytest.raises(BadInput, match=cause):
            use()
    assert listed.read_text(encoding="utf-8") == text
