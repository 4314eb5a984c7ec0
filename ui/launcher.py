"""Makes something to double-click, with an icon, that runs `bootstrap.py run` in the project's folder."""

import io
import os
import plistlib
import shlex
import subprocess
import sys
from pathlib import Path

from PIL import Image
from platformdirs import user_data_path

from referee.errors import BadInput
from ui.window.qt_libraries import prepare_qt

NAME = "Table Referee"
ICON_PIXELS = 256
# The paths come through the environment, where no quoting can go wrong. Style 7 keeps the console small.
MAKE_SHORTCUT = """
$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK)
$link.TargetPath = $env:PYTHON; $link.Arguments = 'bootstrap.py run'; $link.WorkingDirectory = $env:PROJECT
$link.IconLocation = $env:ICON; $link.WindowStyle = 7; $link.Save()
"""


def make_launcher(project: Path, python: Path, icon: Image.Image, system: str = sys.platform) -> Path:
    make = {"win32": shortcut, "darwin": application_bundle}.get(system, desktop_entry)
    return make(project, python, icon)


def shortcut(project: Path, python: Path, icon: Image.Image) -> Path:
    link, icon_file = project / f"{NAME}.lnk", python.with_name("tableref.ico")
    icon.save(icon_file)
    paths = {"LINK": link, "PYTHON": python, "PROJECT": project, "ICON": icon_file}
    environment = os.environ | {name: str(path) for name, path in paths.items()}
    script = MAKE_SHORTCUT.strip().replace("\n", "; ")
    subprocess.run(["powershell", "-NoProfile", "-Command", script], env=environment, check=True)
    return link


def application_bundle(project: Path, python: Path, icon: Image.Image) -> Path:
    """It starts in Terminal, since macOS gives the camera to that and not to an unsigned script."""
    contents = project / f"{NAME}.app" / "Contents"
    command = contents / "Resources" / f"{NAME}.command"
    write_program(
        command, f"#!/bin/sh\nexec {shlex.join([str(python), str(project / 'bootstrap.py'), 'run'])}\n"
    )
    write_program(
        contents / "MacOS" / "launch", f"#!/bin/sh\nexec open -a Terminal {shlex.quote(str(command))}\n"
    )
    icon.save(contents / "Resources" / "icon.icns")
    about = {
        "CFBundleName": NAME,
        "CFBundleExecutable": "launch",
        "CFBundleIconFile": "icon",
        "CFBundlePackageType": "APPL",
        "LSArchitecturePriority": ["arm64", "x86_64"],  # Else a script is taken to need Rosetta.
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
    return contents.parent


def desktop_entry(project: Path, python: Path, icon: Image.Image) -> Path:
    """It also goes into the menu of applications: some file managers start none from a folder."""
    icon.save(icon_file := python.with_name("tableref.png"))
    command = " ".join(desktop_word(str(path)) for path in (python, project / "bootstrap.py"))
    entry = (
        "[Desktop Entry]\nType=Application\nCategories=Game;\n"
        f"Name={NAME}\nExec={command} run\nIcon={icon_file}\n"
    )
    write_program(file := project / f"{NAME}.desktop", entry)
    write_program(user_data_path("applications") / "table-referee.desktop", entry)
    return file


def desktop_word(word: str) -> str:
    escapes = {"\\": "\\\\\\\\", "%": "%%", **{mark: f"\\\\{mark}" for mark in '"`$'}}
    return f'"{word.translate(str.maketrans(escapes))}"'


def write_program(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    path.chmod(0o755)


def drawn_icon() -> Image.Image:
    """The window's own. Qt must be running."""
    from PySide6.QtCore import QBuffer

    from ui.window import art

    png = QBuffer()
    art.icon_of(art.two_cards).pixmap(ICON_PIXELS).save(png, "PNG")
    return Image.open(io.BytesIO(png.data().data()))


def main(project: Path) -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        prepare_qt()
        from PySide6.QtGui import QGuiApplication

        _running = QGuiApplication([])
        print(
            f"From now on you can double-click {make_launcher(project, Path(sys.executable), drawn_icon())}"
        )
    except (BadInput, OSError, subprocess.CalledProcessError) as error:
        print(f"No launcher was made: {error}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
