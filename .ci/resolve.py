"""Resolves the install for Windows and macOS, with the options and the Pythons of bootstrap.py."""

import os
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
BOOTSTRAP = runpy.run_path(str(PROJECT / "bootstrap.py"))
SYSTEMS = [
    ("x86_64", "pc-windows-msvc", ""),
    *((chip, "apple-darwin", macos) for chip in ("x86_64", "aarch64") for macos in ("13.0", "14.0", "15.0")),
]


def resolves(processor: str, system: str, macos: str, python: str) -> bool:
    """PyTorch must not come with the tests."""
    target = ["--python-platform", f"{processor}-{system}", "--python-version", python]
    wanted = [*BOOTSTRAP["INSTALL_OPTIONS"], "--extra", "test", PROJECT / "pyproject.toml"]
    pins = subprocess.run(
        ["uv", "pip", "compile", "--quiet", *target, *wanted],
        env=os.environ | ({"MACOSX_DEPLOYMENT_TARGET": macos} if macos else {}),
        stdout=subprocess.PIPE,
        text=True,
    ).stdout.split()
    telling = [pin for pin in pins if pin.startswith(("opencv-python==", "torch=="))]
    print(f"{processor}-{system}{macos}, Python {python}: {', '.join(telling) or 'it does not resolve'}")
    return len(telling) == 1


with ThreadPoolExecutor(4) as pool:
    jobs = [
        pool.submit(resolves, processor, system, macos, python)
        for processor, system, macos in SYSTEMS
        for python in BOOTSTRAP["supported_pythons"](macos, processor)
    ]
sys.exit(not all(job.result() for job in jobs))
