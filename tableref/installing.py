"""The exact command that installs something into the environment that is running."""

import json
import os
import shlex
import subprocess
import sys
from importlib import metadata
from importlib.util import find_spec
from urllib.parse import urlsplit
from urllib.request import url2pathname

DISTRIBUTION = "table-referee"


def pip_command(verb: str, *words: str) -> str:
    """An environment that uv made has no pip."""
    if find_spec("pip"):
        command = [sys.executable, "-m", "pip", verb, *words]
    else:
        command = ["uv", "pip", verb, "--python", sys.executable, *words]
    return subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)


def install_command(extra: str = "", again: bool = False) -> str:
    """From where this copy came. Its name alone would fetch a stranger's package, or nothing."""
    extras, options = f"[{extra}]" if extra else "", ["--force-reinstall"] if again else []
    try:
        origin = json.loads(metadata.distribution(DISTRIBUTION).read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        origin = {}
    url = origin.get("url", "file:.")
    if repository := origin.get("vcs_info"):
        wanted = f"{DISTRIBUTION}{extras} @ {repository['vcs']}+{url}@{repository['commit_id']}"
    elif url.startswith("file:"):
        wanted = url2pathname(urlsplit(url).path) + extras
        options += ["--editable"] if origin.get("dir_info", {}).get("editable") else []
    else:
        wanted = f"{DISTRIBUTION}{extras} @ {url}"
    return pip_command("install", "--only-binary", ":all:", *options, wanted)
