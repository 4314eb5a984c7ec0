"""The window's part in the speed benchmark: referees a film as it would a camera, and prints the cost."""

import json
import os
import sys
import time
from dataclasses import asdict
from pathlib import Path

from tableref.benchmarks.speed.camera import FilmCamera
from tableref.benchmarks.speed.paced import Trial
from tableref.benchmarks.speed.resident import megabytes
from tableref.benchmarks.speed.studio import filmed_match
from tableref.live.table import read_table
from tableref.simulator.camera import RIGS
from ui.window.launch import start_application

SAMPLE_MILLISECONDS = 50


def trial(film: Path, table: Path) -> Trial:
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")  # It is still painted, into memory.
    application = start_application()
    from PySide6.QtCore import QTimer

    from ui.window.window import Window

    rig = table.stem if table.stem in RIGS else None
    window, presses, samples = Window(), list(filmed_match(rig).presses), [megabytes()]
    window.show()
    application.processEvents()
    camera = FilmCamera(film)
    window.begin(read_table(table), source := camera.source())
    assert window.link
    loop = window.link.loop

    def attend() -> None:
        samples.append(megabytes())
        if presses and presses[0]["t"] <= loop.match.now:
            line = presses.pop(0)
            loop.send(lambda match: match.press(line))
        if camera.ended:
            application.exit()

    timer = QTimer(window, interval=SAMPLE_MILLISECONDS)
    timer.timeout.connect(attend)
    timer.start()
    clock, processor = time.perf_counter(), time.process_time()
    application.exec()
    cores = (time.process_time() - processor) / (time.perf_counter() - clock)
    gave_up = loop.source is None  # Then it dropped nothing only because it saw nothing.
    window.close()
    if gave_up:
        sys.exit("the window stopped refereeing before the film's end")
    events = len(loop.match.snapshot.timeline)
    return Trial(camera.frames, camera.missed + source.dropped, events, cores, max(samples))


if __name__ == "__main__":
    print(json.dumps(asdict(trial(*map(Path, sys.argv[1:])))))
