from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tableref.datasets.shots import SPLITS, Label, Shot
from tableref.datasets.splits import split_up

SKETCH = bytes(range(256)).hex()


def shot(recording, t, *names, layout=None):
    corners = [((x, 0), (x + 9, 0), (x + 9, 14), (x, 14)) for x in range(0, 90, 10)]
    labels = tuple(map(Label, corners, map(str, names)))
    return Shot(f"{recording}-{t}", recording, t, 100, 100, labels, layout=layout, sketch=SKETCH)


def test_one_recording_is_cut_into_three_stretches():
    shots = [shot("a", t, t) for t in range(100)]
    splits = split_up(shots)
    assert [splits[each.id] for each in shots] == ["train"] * 70 + ["val"] * 15 + ["test"] * 15


def test_a_cut_falls_where_the_table_was_cleared():
    splits = split_up([shot("a", t, f"stays-{t < 66}", t) for t in range(100)])
    assert (splits["a-65"], splits["a-66"]) == ("train", "val")


def test_recordings_stay_whole():
    sizes = {"a": 40, "b": 30, "c": 15, "d": 14}
    splits = split_up([shot(name, t, name, t) for name, size in sizes.items() for t in range(size)])
    assert {(id[0], split) for id, split in splits.items()} == {
        ("a", "train"),
        ("b", "train"),
        ("c", "val"),
        ("d", "test"),
    }


def test_of_two_recordings_the_longer_is_trained_on():
    splits = split_up([shot(name, t, name, t) for name, size in (("a", 4), ("b", 9)) for t in range(size)])
    assert Counter((id[0], split) for id, split in splits.items()) == {
        ("b", "train"): 9,
        ("a", "val"): 2,
        ("a", "test"): 2,
    }


@given(
    st.lists(
        st.tuples(st.sampled_from("abcd"), st.integers(0, 12), st.none() | st.integers(0, 5)), max_size=40
    )
)
def test_twins_never_straddle_a_split(told):
    shots = [shot(recording, t, name, layout=layout) for t, (recording, name, layout) in enumerate(told)]
    splits = split_up(shots)
    assert splits == split_up(shots[::-1]) and set(splits.values()) <= set(SPLITS)
    for one in shots:
        for other in shots:
            same_layout = one.layout is not None and (one.recording, one.layout) == (
                other.recording,
                other.layout,
            )
            if same_layout or one.labels == other.labels:
                assert splits[one.id] == splits[other.id]


@given(st.integers(1, 12))
def test_few_frames_fill_the_earlier_splits_first(count):
    assert set(split_up([shot("a", t, t) for t in range(count)]).values()) == set(SPLITS[:count])
