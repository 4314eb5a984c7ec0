"""Installs Table Referee into .venv beside this file, then runs it or its tests.

    python3 bootstrap.py run [ARGUMENTS FOR tableref]
    python3 bootstrap.py test [ARGUMENTS FOR pytest]
    python3 bootstrap.py test --train [ARGUMENTS FOR pytest]

It needs only Python. On Debian and Ubuntu it first installs the system libraries that are missing.
With --train it also installs PyTorch, and runs only the tests that need it.
"""

from __future__ import annotations  # A Python that is too old must get as far as being told so.

import os
import platform
import shutil
import signal
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Else pip takes the newest OpenCV even where it has no wheel, and compiles it for an hour.
INSTALL_OPTIONS = ("--only-binary", ":all:")
THROUGH_UV = 'uv run --no-project --python ">=3.11,<3.14" bootstrap.py run'
SKIPPED_WITHOUT_TORCH = "the train extra is not installed"  # How such a test gives its reason.

# What OpenCV and Qt load, and a font with Persian and Vietnamese.
DEBIAN_PACKAGES = """
    fonts-noto-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libpulse0 libspeechd2
    libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
    libxkbcommon-x11-0 python3-venv
"""
MESA_PACKAGES = "libegl-mesa0 libgl1-mesa-dri"  # With which the simulator films in 3D, with no screen.


def supported_pythons(macos: str, processor: str) -> list[str]:
    """Those for which onnxruntime has wheels. `macos` is its release, and is empty on other systems."""
    is_old_mac = macos and (processor == "x86_64" or int(macos.partition(".")[0]) < 14)
    return ["3.11", "3.12", "3.13"] + ([] if is_old_mac else ["3.14"])


def succeeds(*command: object) -> bool:
    words = [str(word) for word in command]
    print("+", *words, file=sys.stderr, flush=True)
    return subprocess.call(words, stdout=sys.stderr) == 0


def must(*command: object) -> None:
    if not succeeds(*command):
        sys.exit(f"bootstrap: this failed: {' '.join(map(str, command))}")


def install_system_libraries(packages: str = DEBIAN_PACKAGES) -> None:
    """If it cannot, it goes on: much works without them, and what does not says what it lacks."""
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    listing = ["dpkg-query", "--show", "--showformat", "${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.check_output(listing, text=True).replace(",", " ").splitlines()
    present = {name for line in lines if line.startswith("installed ") for name in line.split()}
    missing = [package for package in packages.split() if package not in present]
    if not missing:
        return
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    if not (
        shutil.which(apt[0])
        and succeeds(*apt, "update", "-qq")
        and succeeds(*apt, "install", "-qq", "--yes", "--no-install-recommends", *missing)
    ):
        print("bootstrap: as root, please run: apt-get install", *missing, file=sys.stderr)


def venv_version() -> str:
    """Empty if there is none that works, with pip."""
    ask = "import sys, importlib.util as u; u.find_spec('pip') and print(*sys.version_info[:2], sep='.')"
    try:
        return subprocess.run([PYTHON, "-c", ask], capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""


def install(*extras: str) -> bool:
    """Only when the project's needs or its folder have changed, so that a game night needs no network."""
    macos, _, processor = platform.mac_ver()
    supported, this = supported_pythons(macos, processor), ".".join(platform.python_version_tuple()[:2])
    has_venv = venv_version() in supported
    if not has_venv and this not in supported:
        sys.exit(
            f"bootstrap: Table Referee needs Python {supported[0]} to {supported[-1]} here, not {this}. "
            f"Install uv (https://docs.astral.sh/uv/), and run: {THROUGH_UV}"
        )
    needs = os.fsencode(PROJECT) + (PROJECT / "pyproject.toml").read_bytes()
    stamps = [VENV / f"installed-{part}" for part in ("run", *extras)]
    if has_venv and all(stamp.exists() and stamp.read_bytes() == needs for stamp in stamps):
        return False
    install_system_libraries()
    if not has_venv:
        must(getattr(sys, "_base_executable", sys.executable), "-m", "venv", "--clear", VENV)
    wanted = f"{PROJECT}[{','.join(extras)}]" if extras else PROJECT
    # Compiling takes longer than unpacking, and most of what is installed is never imported.
    quickly = ("--no-compile", "--disable-pip-version-check")
    must(PYTHON, "-m", "pip", "install", *quickly, *INSTALL_OPTIONS, "--editable", wanted)
    for stamp in stamps:
        stamp.write_bytes(needs)
    return True


def hand_over(*command: object) -> int:
    """After Ctrl-C the program has all the time that it needs to save, and to print its record."""
    words = [str(word) for word in command]
    if os.name != "nt":
        os.execv(words[0], words)
    signal.signal(signal.SIGINT, lambda *_: None)  # The console tells the program itself.
    return subprocess.call(words)


def run(words: list[str]) -> int:
    is_new, launcher_stamp = install(), VENV / "made-launcher"
    if is_new or not launcher_stamp.exists():
        subprocess.call([PYTHON, "-m", "ui.launcher", PROJECT], cwd=PROJECT, stdout=sys.stderr)
        launcher_stamp.touch()
    return hand_over(PYTHON.with_name("tableref"), *words)


def test(words: list[str]) -> int:
    os.chdir(PROJECT)
    if "--train" in words:
        if platform.mac_ver()[2] == "x86_64":
            sys.exit("bootstrap: PyTorch is no longer made for Intel Macs; `test` alone needs none")
        install("test", "train")
        install_system_libraries(MESA_PACKAGES)
        files = [
            it for it in Path("tests").rglob("test_*.py") if SKIPPED_WITHOUT_TORCH in it.read_text("utf-8")
        ]
        words = [word for word in words if word != "--train"]
        words += ["-o", f"testpaths={' '.join(sorted(file.as_posix() for file in files))}"]
    else:
        install("test")
        install_system_libraries(MESA_PACKAGES)
        if not shutil.which("chromium"):  # The phones' pages are tested in a real browser.
            install_system_libraries("chromium")
    return hand_over(PYTHON, "-m", "pytest", "--dist", "worksteal", "-n", "2", *words)


if __name__ == "__main__":
    command = {"run": run, "test": test}.get("".join(sys.argv[1:2]))
    try:
        sys.exit(command(sys.argv[2:]) if command else __doc__)
    except KeyboardInterrupt:
        sys.exit(130)
