"""A match as a camera on a rig would film it."""

from random import Random

import cv2
import numpy as np

from referee.cards import BACK
from tableref.simulator import surfaces
from tableref.simulator.film import RATE, SIZE, Footage, shaken
from tableref.simulator.lighting import Lighting
from tableref.simulator.limbs import Look
from tableref.simulator.props import INK, PAPER, plain_back
from tableref.simulator.solid.bodies import Person
from tableref.simulator.solid.renderer import Renderer, Room
from tableref.simulator.solid.scene import Scene
from tableref.simulator.stage import CARD_LENGTH, FAN, Card, Stage
from vision.decks import Deck
from vision.types import Frame, Picture

FINER, WIDEST_PIXELS = 1.25, 1280  # A picture is drawn so much larger and averaged down, but no wider.


class SolidFilm(Footage):
    def __init__(
        self,
        stage: Stage,
        deck: Deck,
        seed: int,
        seconds: float,
        size: tuple[int, int] = SIZE,
        rate: float = RATE,
    ) -> None:
        super().__init__(seconds, size, rate)
        random, noise = Random(seed), np.random.default_rng(seed)
        finer = min(FINER, WIDEST_PIXELS / size[0])
        side = round(finer * size[0] * CARD_LENGTH / stage.camera.view)
        faces = list(dict([(BACK, plain_back()), *deck.faces()]).items())
        numbers = {name: number for number, (name, _) in enumerate(faces)}
        textures = [
            card_texture(cv2.convertScaleAbs(it, None, (PAPER - INK) / 255, INK), side) for _, it in faces
        ]
        people = {}
        for seat, player in stage.players.items():
            people[seat] = Person(random, len(textures))
            textures += _worn(player.look, noise, side)

        def texture(card: Card) -> int:
            return 1 + card.face * 7 % (len(faces) - 1) if card.name == FAN.name else numbers[card.name]

        self._stage, self._scene = stage, Scene(stage, people, texture)
        self._light = Lighting(stage, seed, size, rate)
        top, floor = (surfaces.table_top(it)[:, : surfaces.SHAPE[0]].copy() for it in (seed, seed + 1))
        lamp = (random.uniform(-0.6, 0.6), random.uniform(-0.6, 0.6))
        self._renderer = Renderer((round(finer * size[0]), round(finer * size[1])))
        top_cm, ambient = len(top) / surfaces.SCALE, 1 - self._light.shadow
        self._renderer.furnish(Room(np.stack(textures), top, top_cm, floor, stage.radius, lamp, ambient, 0.4))

    def frame(self, t: float) -> Frame:
        drawn = self._renderer.draw(
            self._scene.things(t, self._light.shutter), self._stage.camera_at(t).matrix
        )
        picture = cv2.resize(cv2.blur(drawn, (2, 2)), self.size)
        return Frame(t, self._light.expose(shaken(picture, t, self._stage.shakes), t))


def card_texture(face: Picture, side: int) -> Picture:
    """With round corners, and the thin shadow by which one card shows on another."""
    flat = cv2.resize(
        np.rot90(face) if face.shape[1] > face.shape[0] else face, (side, side), interpolation=cv2.INTER_AREA
    )
    texture = cv2.cvtColor(flat, cv2.COLOR_BGR2BGRA)
    for rim in (texture[0], texture[-1], texture[:, 0], texture[:, -1]):
        rim[:, :3] = rim[:, :3] * 0.75
    corner = max(side // 40, 1)
    for rows in (texture[:corner], texture[-corner:]):
        rows[:, :corner, 3] = rows[:, -corner:, 3] = 0
    return texture


def _worn(look: Look, noise: surfaces.Noise, side: int) -> list[Picture]:
    """Skin, cloth and hair."""
    cloth = np.full((side, side, 3), look.cloth, np.float32)
    if look.stripes:
        cloth[np.arange(side) * 20 // side % 2 == 0] = look.stripes
    colours = ((np.array(look.skin), 0.03), (cloth + 10, 0.07), (np.array((30, 38, 50)), 0.2))
    pictures = (
        colour * (1 + grain * surfaces.mottle(noise, (side, side), (side / 14, side / 8)))[..., None]
        for colour, grain in colours
    )
    return [cv2.cvtColor(cv2.convertScaleAbs(it), cv2.COLOR_BGR2BGRA) for it in pictures]
