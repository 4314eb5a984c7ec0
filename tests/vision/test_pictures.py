import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from referee.errors import BadInput
from vision import pictures
from vision.pictures import picture_files, read_picture, write_picture

RED = (0, 0, 255)


def flag():
    """Red on the left, blue on the right."""
    image = Image.new("RGB", (64, 32), "blue")
    image.paste("red", (0, 0, 32, 32))
    return image


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "heic", "bmp", "tiff", "gif"])
def test_every_usual_format_reads_alike(tmp_path, suffix):
    path = tmp_path / f"موش chuột.{suffix}"
    flag().save(path)
    picture = read_picture(path)
    assert picture.shape == (32, 64, 3)
    assert picture[16, 8].tolist() == pytest.approx(RED, abs=12)


def test_a_phone_photo_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    flag().save(tmp_path / "a.jpg", exif=exif)
    picture = read_picture(tmp_path / "a.jpg")
    assert picture.shape == (64, 32, 3)
    assert picture[8, 16].tolist() == pytest.approx(RED, abs=12)


@pytest.mark.parametrize(
    ("image", "grey"),
    [
        (Image.new("L", (4, 4), 100), 100),
        (Image.fromarray(np.full((4, 4), 100 * 256, np.uint16)), 100),
        (Image.new("RGBA", (4, 4), (9, 9, 9, 0)), 255),
        (Image.new("LA", (4, 4), (100, 255)), 100),
    ],
)
def test_grey_alpha_and_sixteen_bits_become_plain_colour(tmp_path, image, grey):
    image.save(tmp_path / "a.png")
    assert read_picture(tmp_path / "a.png")[0, 0].tolist() == [grey] * 3


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "is empty"), (b"hello", "not a picture"), (None, "No such file")]
)
def test_what_is_no_picture_is_refused_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "a.jpg").write_bytes(content)
    with pytest.raises(BadInput, match=f"a.jpg: .*{cause}"):
        read_picture(tmp_path / "a.jpg")


def test_a_picture_cut_short_is_refused(tmp_path):
    path = tmp_path / "a.jpg"
    write_picture(path, np.random.default_rng(0).integers(0, 255, (200, 200, 3), np.uint8))
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(BadInput, match="cut short"):
        read_picture(path)


def test_a_picture_beyond_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PIXELS", 1000)
    flag().save(tmp_path / "a.png")
    with pytest.raises(BadInput, match="megapixels"):
        read_picture(tmp_path / "a.png")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["jpg", "png", "webp", "bmp"]), st.integers(0, 200), st.binary(min_size=1, max_size=4))
def test_a_damaged_picture_is_read_or_refused(tmp_path, suffix, at, noise):
    path = tmp_path / f"a.{suffix}"
    flag().save(path)
    whole = path.read_bytes()
    path.write_bytes(whole[:at] + noise + whole[at + len(noise) :])
    try:
        picture = read_picture(path)
    except BadInput as error:
        assert str(error).startswith(str(path))
    else:
        assert (picture.dtype, picture.shape[2]) == (np.uint8, 3)


def test_a_folder_lists_only_its_pictures(tmp_path):
    for name in ("b.JPG", "a.png", "._a.png", ".DS_Store", "Thumbs.db"):
        (tmp_path / name).touch()
    assert [path.name for path in picture_files(tmp_path)] == ["a.png", "b.JPG"]


@pytest.mark.parametrize("mode", ["RGBA", "P", "I;16"])
def test_a_picture_is_the_same_when_it_is_converted_in_strips(tmp_path, monkeypatch, mode):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 255, (50, 40, 4), np.uint8))
    image = (
        Image.fromarray(np.asarray(noise)[..., 0] * np.uint16(257)) if mode == "I;16" else noise.convert(mode)
    )
    image.save(tmp_path / "a.png")
    monkeypatch.setattr(pictures, "STRIP_PIXELS", 300)
    assert np.array_equal(
        read_picture(tmp_path / "a.png"), pictures.in_colour(Image.open(tmp_path / "a.png"))
    )


def test_a_picture_that_does_not_fit_in_memory_gets_one_line(tmp_path, monkeypatch):
    def full(_):
        raise MemoryError

    flag().save(tmp_path / "a.png")
    monkeypatch.setattr(pictures, "in_colour", full)
    with pytest.raises(BadInput, match=r"a\.png: there is too little free memory"):
        read_picture(tmp_path / "a.png")
