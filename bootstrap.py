"""Installs Table Referee into .venv beside this file, then runs it or its tests.

    python3 bootstrap.py run [ARGUMENTS FOR tableref]
    python3 bootstrap.py test [ARGUMENTS FOR pytest]

It needs only Python. On Debian and Ubuntu it first installs the system libraries that are missing.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# What OpenCV and Qt load, and a font with Persian and Vietnamese.
DEBIAN_PACKAGES = """
    fonts-noto-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libpulse0 libxcb-cursor0
    libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
    libxkbcommon-x11-0 python3-venv
"""


def must(*command: object) -> None:
    words = [str(word) for word in command]
    print("+", *words, file=sys.stderr, flush=True)
    if subprocess.call(words, stdout=sys.stderr) != 0:
        sys.exit(f"bootstrap: this failed: {' '.join(words)}")


def install_system_libraries(packages: str = DEBIAN_PACKAGES) -> None:
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    listing = ["dpkg-query", "--show", "--showformat", "${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.check_output(listing, text=True).replace(",", " ").splitlines()
    present = {name for line in lines if line.startswith("installed ") for name in line.split()}
    if missing := [package for package in packages.split() if package not in present]:
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        must(*as_root, "apt-get", "update", "-qq")
        must(*as_root, "apt-get", "install", "-qq", "--yes", "--no-install-recommends", *missing)


def install(extras: str) -> None:
    """Only when the project's needs have changed, so that a game night needs no network."""
    needs, stamp = (PROJECT / "pyproject.toml").read_bytes(), VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == needs:
        return
    install_system_libraries()
    must(sys.executable, "-m", "venv", VENV)
    must(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--editable", f"{PROJECT}{extras}")
    stamp.write_bytes(needs)


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("bootstrap: Table Referee needs Python 3.11 or later")
    if words[:1] == ["run"]:
        install("")
        return subprocess.call([PYTHON.with_name("tableref"), *words[1:]])
    if words[:1] == ["test"]:
        install("[test,train]")
        if not shutil.which("chromium"):  # The phones' pages are tested in a real browser.
            install_system_libraries("chromium")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "2", *words[1:]], cwd=PROJECT)
    sys.exit(__doc__)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
