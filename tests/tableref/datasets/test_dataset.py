import json
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.errors import BadInput
from tableref.datasets.dataset import dataset_names, open_dataset, open_or_begin
from tableref.datasets.shots import Origin, Reason


def test_a_dataset_of_format_1_opens(home):
    shutil.copytree(Path(__file__).with_name("format-1"), home / "datasets" / "sample")
    dataset = open_dataset("sample")
    (shot,) = dataset.shots()
    assert (dataset.deck, dataset.classes, shot.reason, shot.held) == (
        "mice",
        ["chef", "نگار"],
        Reason.HARD,
        True,
    )
    assert [(label.name, label.origin, label.track) for label in shot.labels] == [
        ("نگار", Origin.TRACK, 7),
        (None, Origin.MODEL, None),
    ]
    assert dataset.picture(shot).shape == (shot.height, shot.width, 3)


def test_a_newer_dataset_is_refused_and_left_as_it_is(tableref, mice, cloth):
    manifest = mice.folder / "dataset.json"
    manifest.write_text('{"format": 2}')
    with pytest.raises(BadInput, match="update"):
        cloth.keep("mice", [], 0)
    open_or_begin("other")
    lines = tableref("dataset", "list")[1].splitlines()
    assert manifest.read_text() == '{"format": 2}' and "cannot be used" in lines[0] and "0 frames" in lines[1]


@pytest.mark.parametrize("name", ["../up", "نگار", "CON", "<b>=1+1</b>"])
def test_any_name_stays_as_typed_and_inside_the_data_folder(home, name):
    assert open_or_begin(name).folder.parent == home / "datasets"
    assert dataset_names() == [name] and open_dataset(f" {name.lower()} ").name == name


def test_a_misspelt_name_gets_a_suggestion(tableref, mice):
    assert "did you mean 'mice'" in tableref("dataset", "list", "mic")[2]


def test_list_counts_names_and_shows_what_is_missing(tableref, mice):
    assert (
        json.loads(tableref("dataset", "list", "--json")[1]).items() >= {"frames": 10, "labels": 29}.items()
    )
    counts = dict(line.split(maxsplit=1) for line in tableref("dataset", "list", "mice")[1].splitlines())
    assert (counts["chef"], counts["skier"]) == ("5 (0 confirmed)", "missing")


def test_delete(tableref, mice, home):
    assert tableref("dataset", "delete", "MICE")[0] == 0
    assert not list((home / "datasets").iterdir())


def test_merging_keeps_class_numbers_and_holds_no_frame_twice(tableref, mice, cloth):
    cloth.keep("more", [("skier", 100, 100, 0), ("chef", 300, 100, 0)], 0, "morning")
    same = cloth.keep("more", cloth.layout(0), 0)
    open_dataset("more").save(replace(same, confirmed=True))
    assert tableref("dataset", "merge", "mice", "more", "--into", "both")[0] == 0
    both = open_dataset("both")
    assert both.classes == [*mice.classes, "skier"]
    assert len(both.shots()) == 11 and both.shot(same.id).confirmed and len(mice.shots()) == 10


def test_a_class_has_one_spelling(mice):
    shot = mice.shots()[0]
    saved = mice.save(replace(shot, labels=(replace(shot.labels[0], name="CHEF"),)))
    assert saved.labels[0].name == "chef" and len(mice.classes) == 6


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.data(), st.none() | st.floats() | st.text(max_size=3) | st.lists(st.lists(st.integers(), max_size=2))
)
def test_a_damaged_frame_is_read_or_refused(mice, data, junk):
    fields = json.loads(mice.path_of(mice.shots()[0]).with_suffix(".json").read_text())
    part = data.draw(st.sampled_from([fields, fields["labels"][0]]))
    part[data.draw(st.sampled_from(sorted(part)))] = junk
    (mice.folder / "frames" / ".damaged.json").write_text(json.dumps(fields))
    with suppress(BadInput):
        assert all(label.quad.shape == (4, 2) for label in mice.shot(".damaged").labels)
