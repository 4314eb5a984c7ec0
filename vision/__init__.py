"""Seeing: from timed frames to sightings. Knows no game."""

import os

# These are read when the libraries load. The runtime must not phone home, and a broken video's error is
# our one line, not the decoder's page.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")
# Media Foundation spends many seconds on loading hardware converters that a webcam does not need.
os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
