"""Resolves the install for Windows and macOS, with the options and the Pythons of bootstrap.py."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
INTEL_MAC = "x86_64-apple-darwin"
SYSTEMS = [
    ("x86_64-pc-windows-msvc", ""),
    *((mac, release) for mac in (INTEL_MAC, "aarch64-apple-darwin") for release in ("13.0", "14.0", "15.0")),
]

bootstrap = runpy.run_path(str(PROJECT / "bootstrap.py"))
for system, release in SYSTEMS:
    for python in bootstrap["supported_pythons"](system == INTEL_MAC):
        target = ["--python-platform", system, "--python-version", python]
        command = [
            "uv",
            "pip",
            "compile",
            "--quiet",
            *bootstrap["INSTALL_OPTIONS"],
            *target,
            "--extra",
            "test",
        ]
        resolved = subprocess.run(
            [*command, PROJECT / "pyproject.toml"],
            env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": release or "13.0"},
            stdout=subprocess.PIPE,
            text=True,
        )
        if resolved.returncode or "\ntorch==" in resolved.stdout:
            sys.exit(f"{system} {release}, Python {python}: it does not resolve, or torch comes too")
        opencv = next(line for line in resolved.stdout.splitlines() if line.startswith("opencv-python=="))
        print(f"{system} {release}, Python {python}: wheels resolve, with {opencv}")
