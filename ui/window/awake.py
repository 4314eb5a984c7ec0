"""Keeps the display on during a match, when nobody touches the laptop for minutes."""

import ctypes
import os
import shutil
import subprocess
import sys
from contextlib import suppress

ES_CONTINUOUS = 0x80000000
ES_SYSTEM_AND_DISPLAY = 0x00000003


class StayAwake:
    """Does nothing on a system that offers no way."""

    def __init__(self, platform: str = sys.platform) -> None:
        self.platform = platform
        self.inhibitor: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        if self.platform == "win32":
            set_execution_state(ES_CONTINUOUS | ES_SYSTEM_AND_DISPLAY)
        elif self.inhibitor is None and (command := inhibiting_command(self.platform)):
            with suppress(OSError):
                self.inhibitor = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
                )

    def stop(self) -> None:
        if self.platform == "win32":
            set_execution_state(ES_CONTINUOUS)
        elif self.inhibitor is not None:
            inhibitor, self.inhibitor = self.inhibitor, None
            inhibitor.terminate()
            inhibitor.communicate()


def set_execution_state(flags: int) -> None:
    getattr(ctypes, "windll").kernel32.SetThreadExecutionState(ctypes.c_uint32(flags))  # noqa: B009


def inhibiting_command(platform: str) -> list[str]:
    """Each ends by itself if we crash: one waits for our process, and `cat` for our end of its pipe."""
    if platform == "darwin":
        choices = [["caffeinate", "-d", "-w", str(os.getpid())]]
    else:
        choices = [
            ["gnome-session-inhibit", "--inhibit", "idle", "--reason", "Table Referee", "cat"],
            ["systemd-inhibit", "--what=idle", "--who=Table Referee", "--why=A match is on", "cat"],
        ]
    return next((command for command in choices if shutil.which(command[0])), [])
