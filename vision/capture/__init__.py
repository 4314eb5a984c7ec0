"""Timed frames from a webcam, a stream or a video file, through one path."""

from vision.capture.devices import cameras
from vision.capture.machine import CameraInfo
from vision.capture.opening import open_source
from vision.capture.source import Source, Trouble

__all__ = ["CameraInfo", "Source", "Trouble", "cameras", "open_source"]
