"""Readies the process for Qt, which would otherwise abort with a misleading page of text."""

import ctypes
import importlib.util
import os
import sys
from pathlib import Path

from referee.errors import BadInput

# OpenCV's Linux wheel points these at its own Qt 5, which PySide6 cannot load.
OPENCV_QT_SETTINGS = ("QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR")
DEBIAN_PACKAGES = "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0 libegl1"


def prepare_qt() -> None:
    """Raises BadInput, with the loader's own words, if no window can be opened here."""
    try:
        import cv2  # noqa: F401  (It sets the variables as it loads, so it must load first.)
    except ImportError as error:
        raise BadInput(
            f"OpenCV cannot load: {error} (on Debian or Ubuntu: sudo apt install libgl1 libglib2.0-0)"
        ) from None
    for name in OPENCV_QT_SETTINGS:
        if "cv2" in os.environ.get(name, ""):
            del os.environ[name]
    try:
        import PySide6.QtWidgets  # noqa: F401

        if sys.platform.startswith("linux") and uses_x11():
            load_x11_plugin()
    except (ImportError, OSError) as error:
        raise BadInput(
            f"Qt cannot load: {error} (on Debian or Ubuntu: sudo apt install {DEBIAN_PACKAGES})"
        ) from None


def uses_x11() -> bool:
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    if chosen:
        return chosen.startswith("xcb")
    return not os.environ.get("WAYLAND_DISPLAY")


def load_x11_plugin() -> None:
    if not os.environ.get("DISPLAY"):
        raise BadInput("there is no display for the window (DISPLAY is not set); `tableref watch` needs none")
    package = importlib.util.find_spec("PySide6")
    if package and package.origin:
        plugin = Path(package.origin).parent / "Qt" / "plugins" / "platforms" / "libqxcb.so"
        if plugin.exists():
            ctypes.CDLL(str(plugin))
