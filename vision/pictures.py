"""Reading and writing picture files, as people really have them."""

import warnings
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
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

register_heif_opener()


def read_picture(path: Path | str) -> Picture:
    """The upright picture in 8-bit colour. What is transparent is white."""
    too_large = BadInput(f"{path}: the picture has more than {MOST_PIXELS // 10**6} megapixels")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns of odd EXIF and of large pictures.
            Image.init()
            with Image.open(path, formats=[name for name in FORMATS if name in Image.OPEN]) as opened:
                if opened.width * opened.height > MOST_PIXELS:
                    raise too_large
                return in_colour(ImageOps.exif_transpose(opened))
    except Image.DecompressionBombError:
        raise too_large from None
    except BadInput:
        raise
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
