"""Ray-traces rounded bones and flat sheets with OpenGL, which Mesa provides where there is no screen.

Each thing is drawn as one rectangle of the picture, so a hand costs forty triangles. Each pixel picks its own
moment within the shutter's time, so one pass also gives the blur of motion.
"""

import sys
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from importlib.resources import files
from typing import Any

import cv2
import numpy as np

from referee.errors import BadInput
from tableref.simulator.camera import Matrix
from vision.types import Picture

HEADLESS: dict[str, Any] = {"backend": "egl", "libgl": "libGL.so.1", "libegl": "libEGL.so.1"}
SHADOW_PIXELS = 160
LAMP_CM, LIT_CM = 260.0, 150.0  # From the table to the lamp, and across what throws shadows.


class Part(IntEnum):
    """What a pixel shows."""

    TABLE = 0
    BODY = 1
    HAND = 2  # With the near half of its forearm.
    HELD = 3  # A card in a hand, or in flight.
    LYING = 4


@dataclass(frozen=True, slots=True)
class Things:
    """A row has three vectors of four numbers; the same as the shutter closes; and four for its looks.

    A bone has its two ends, each with its radius; and the way that its flat side faces, with how flat it is.
    Its looks are its texture, its `Part`, its arm, and how far along the texture it begins.
    A sheet has its middle, and half its length and width. Its looks end with its other side's texture.
    """

    bones: Matrix
    sheets: Matrix


@dataclass(frozen=True, slots=True)
class Room:
    textures: Picture  # Count × side × side × 4.
    top: Picture  # The table's, which repeats in mirror.
    top_cm: float
    floor: Picture  # Of the same size.
    radius: float
    lamp: tuple[float, float]  # How far its light leans, for each centimetre that it falls.
    ambient: float  # The share of the light that no shadow takes.
    softness: float  # Of a shadow's edge, in its pixels.
    relief: float = 1.0  # 0 leaves a body unshaded.


@cache
def _context() -> Any:
    try:
        import moderngl

        return moderngl.create_standalone_context(**(HEADLESS if sys.platform == "linux" else {}))
    except Exception as error:  # It raises plain ones.
        raise BadInput(f"filming in 3D needs the test or the train extra, and OpenGL 3.3: {error}") from error


@cache
def _program(kind: str) -> Any:
    source = (files(__package__) / "things.glsl").read_text(encoding="utf-8")
    stages = (f"#version 330\n#define {stage}\n#define {kind}\n{source}" for stage in ("VERTEX", "FRAGMENT"))
    return _context().program(*stages)


class Renderer:
    def __init__(self, size: tuple[int, int]) -> None:
        gl = self._gl = _context()
        gl.gc_mode = "auto"
        gl.enable(gl.DEPTH_TEST)
        self._size = size
        self._frame = gl.framebuffer([gl.texture(size, 4), gl.texture(size, 4)], gl.depth_renderbuffer(size))
        self._depths = gl.depth_texture((SHADOW_PIXELS,) * 2)
        self._depths.compare_func, self._depths.repeat_x, self._depths.repeat_y = "<=", False, False
        self._shadow = gl.framebuffer(depth_attachment=self._depths)
        self._buffer = gl.buffer(reserve=1 << 18, dynamic=True)
        rows = [(self._buffer, "4f 4f 4f 4f 4f 4f 4f/i", "a0", "b0", "c0", "a1", "b1", "c1", "looks")]
        self._arrays = {
            kind: gl.vertex_array(_program(kind), [] if kind == "TABLE" else rows, skip_errors=True)
            for kind in ("BONE", "SHEET", "TABLE", "SHADOW")
        }

    def furnish(self, room: Room) -> None:
        gl, (count, side, *_) = self._gl, room.textures.shape
        self._room = room
        top = cv2.cvtColor(np.vstack([room.top, room.floor]), cv2.COLOR_BGR2BGRA)
        self._textures = [
            gl.texture_array((side, side, count), 4, room.textures.tobytes()),
            gl.texture(top.shape[1::-1], 4, top.tobytes()),
        ]
        self._textures[1].repeat_x = self._textures[1].repeat_y = False
        self._textures[0].filter = (gl.NEAREST, gl.NEAREST)
        x, y = room.lamp
        zoom = LAMP_CM / LIT_CM
        depth = np.array([0, 0, -1, LAMP_CM])
        self._lamp = np.array(
            [(zoom, 0, -x * zoom, 0) + depth / 2, (0, zoom, -y * zoom, 0) + depth / 2, depth]
        )

    def draw(self, things: Things, lens: Matrix) -> Picture:
        """`lens` maps centimetres to fractions of the picture."""
        for unit, texture in enumerate([*self._textures, self._depths]):
            texture.use(unit)
        self._shadow.use()
        self._shadow.clear()
        self._draw("SHADOW", things.bones, self._lamp, (SHADOW_PIXELS,) * 2)
        self._frame.use()
        self._frame.clear()
        for kind, rows in (("SHEET", things.sheets), ("BONE", things.bones), ("TABLE", np.zeros((1, 28)))):
            self._draw(kind, rows, lens, self._size)
        return cv2.cvtColor(self._read(0), cv2.COLOR_BGRA2BGR)

    def parts(self) -> tuple[Picture, Picture]:
        """For each pixel of the latest picture: its `Part`, and the number of its arm."""
        labels = self._read(1)
        return labels[..., 0], labels[..., 1]

    def _read(self, attachment: int) -> Picture:
        pixels = self._frame.read(components=4, attachment=attachment)
        return np.frombuffer(pixels, np.uint8).reshape(*self._size[::-1], 4)

    def _draw(self, kind: str, rows: Matrix, lens: Matrix, size: tuple[int, int]) -> None:
        if not len(rows):
            return
        room, rays = self._room, np.linalg.inv(lens[:, :3])
        uniforms = {
            "lens": lens.T,
            "lamp": self._lamp.T,
            "rays": (rays / (*size, 1)).T,
            "eye": -rays @ lens[:, 3],
            "light": np.array([*room.lamp, 1]) / np.hypot(np.hypot(*room.lamp), 1),
            "room": (room.ambient, room.softness / SHADOW_PIXELS, room.relief, min(room.radius, 1e4)),
            "pixels": size,
            "top_cm": room.top_cm,
        }
        program = _program(kind)
        for name, value in uniforms.items():
            if uniform := program.get(name, None):
                uniform.write(np.asarray(value, np.float32).tobytes())
        for unit, name in enumerate(("textures", "top", "depths")):
            if uniform := program.get(name, None):
                uniform.value = unit
        self._buffer.write(rows.astype(np.float32).tobytes())
        self._arrays[kind].render(self._gl.TRIANGLE_STRIP, vertices=4, instances=len(rows))
