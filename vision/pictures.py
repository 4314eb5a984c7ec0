"""Reading and writing picture files, as people really have them."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, JpegImagePlugin, UnidentifiedImageError
from pillow_heif import register_heif_opener

from referee.errors import BadInput
from vision.types import Picture

SUFFIXES = {
    ".avif",
    ".bmp",
    ".gif",
    ".heic",
    ".heif",
    ".jfif",
    ".jpeg",
    ".jpg",
    ".png",
    ".tif",
    ".tiff",
    ".webp",
}
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "BMP", "GIF", "TIFF")
MOST_PIXELS = 170_000_000  # Well above a phone's usual photo, and 0.5 GB once unpacked.
STRIP_PIXELS = 2_000_000  # Converting takes several copies, so a large picture is converted in strips.
JPEG_QUALITY = 94
START_OF_SCAN, END_OF_JPEG = b"\xff\xda", b"\xff\xd9"

register_heif_opener()


def read_picture(path: Path | str) -> Picture:
    """The upright picture in 8-bit colour. What is transparent is white."""
    with _opened(path) as image:
        ImageOps.exif_transpose(image, in_place=True)
        picture = np.empty((image.height, image.width, 3), np.uint8)
        rows = max(1, STRIP_PIXELS // image.width)
        for top in range(0, image.height, rows):
            strip = image.crop((0, top, image.width, min(top + rows, image.height)))
            picture[top : top + rows] = in_colour(strip)
        return picture


def is_turned(path: Path) -> bool:
    """Whether its EXIF data lays the stored picture on its side."""
    with _opened(path) as image:
        return image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)


def bare_jpeg(path: Path) -> bytes:
    """The upright picture and no more: no position, author or thumbnail. A plain JPEG loses no quality."""
    with _opened(path) as image:
        upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        if isinstance(image, JpegImagePlugin.JpegImageFile) and image.mode == "RGB" and upright:
            content = path.read_bytes()
            for kind, said in image.applist:
                if kind not in ("APP0", "APP14") or not said.startswith((b"JFIF", b"Adobe")):  # Of colours.
                    marker = 0xFE if kind == "COM" else 0xE0 + int(kind.removeprefix("APP"))
                    content = content.replace(
                        bytes((0xFF, marker)) + (len(said) + 2).to_bytes(2) + said, b"", 1
                    )
            # Phones append a second picture, or a video, with data of its own.
            if (end := content.find(END_OF_JPEG, content.find(START_OF_SCAN))) > 0:
                return content[: end + len(END_OF_JPEG)]
    return as_jpeg(read_picture(path))


def as_jpeg(picture: Picture) -> bytes:
    done, content = cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY))
    if not done:
        raise BadInput(f"a picture of {picture.shape[1]}×{picture.shape[0]} is too long for a JPEG file")
    return content.tobytes()


@contextmanager
def _opened(path: Path | str) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns of odd EXIF and of large pictures.
            Image.init()
            with Image.open(path, formats=[name for name in FORMATS if name in Image.OPEN]) as image:
                if image.width * image.height > MOST_PIXELS:
                    raise Image.DecompressionBombError
                yield image
                return
    except Image.DecompressionBombError:
        cause = f"the picture has more than {MOST_PIXELS // 10**6} megapixels"
    except MemoryError:
        cause = "there is too little free memory for a picture of this size: shrink it"
    except UnidentifiedImageError:
        cause = "not a picture, or a damaged one" if Path(path).stat().st_size else "the file is empty"
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or "the picture is damaged or cut short"
    raise BadInput(f"{path}: {cause}")


def in_colour(image: Image.Image) -> Picture:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip rather than scale.
        image = Image.fromarray((np.asarray(image).clip(0, 65535) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR)


def write_picture(path: Path | str, picture: Picture) -> None:
    """In the format that the suffix names. OpenCV's own writer fails on non-ASCII paths on Windows."""
    Image.fromarray(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)).save(path, quality=92)


def picture_files(folder: Path) -> list[Path]:
    """The pictures directly in a folder, by name, without what file managers hide there."""
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()
    )
