"""Lessons for the hand network: moments of simulated matches, each rendered in 3D with new looks."""

from dataclasses import dataclass
from math import exp, pi, radians
from pathlib import Path

import cv2
import numpy as np

from referee.cards import BACK
from tableref.simulator import simulate
from tableref.simulator.camera import ASPECT, RIGS, Camera, Matrix
from tableref.simulator.motion import Arm, apart
from tableref.simulator.solid.bodies import Person
from tableref.simulator.solid.film import card_texture
from tableref.simulator.solid.renderer import Part, Renderer, Room, Things
from tableref.simulator.solid.scene import Scene
from tableref.simulator.stage import CARD_WIDTH, MUG, Stage
from tableref.training.scenes import paint
from tableref.training.scenes.camera import NOISE, lit
from tableref.training.scenes.clutter import invent_thing
from tableref.training.scenes.dice import Colour, Dice, hue_colour
from tableref.training.scenes.faces import invent_deck
from tableref.training.scenes.material import Material
from tableref.training.scenes.tables import invent_table
from vision.perception import hands
from vision.types import Picture

SIZE = (192, 128)
DRAWN = (288, 192)
TEXTURE = 32  # Pixels each way.
FACES, THINGS = 6, 4  # In one lesson. The first face is the back.
MOMENTS = 50  # Of one match.
GAMES = ("moth", "moth", "mooshtatil", "mooshtatil", "slapjack", "slapjack", "slapjack")
STOPPED_CM_PER_S = 14.0
FLAT_SHARE = 0.1  # Of the lessons, those with no shading: in a dim room a hand is only an outline.
UNKNOWN = -1.0  # A chance that the picture cannot show.


@dataclass(frozen=True, slots=True)
class Lesson:
    pictures: tuple[Picture, ...]  # As JPEG: the frame, the one before, and the background.
    masks: Picture  # The network's masks, from 0 to 255.
    arms: Picture  # For each cell, the row of `votes` that shows most there...
    shares: Picture  # ...and the share of the cell that hands fill.
    votes: Picture  # For each arm, the network's channels, with places in pixels of the whole picture.


class Lessons:
    def __init__(self, material: Material, seed: int, stock: int) -> None:
        dice = self._dice = Dice(seed)
        self._material, self._renderer = material, Renderer(DRAWN)
        self._tables = [invent_table(dice, material) for _ in range(stock)]
        self._decks = [
            [card_texture(it, TEXTURE) for it in invent_deck(dice, material, 2)]
            for _ in range(stock // 2 + 1)
        ]
        self._things = [invent_thing(dice, material) for _ in range(stock // 4 + 1)]
        self._made = 0

    def make(self) -> Lesson:
        dice = self._dice
        if self._made % MOMENTS == 0:
            rig, traits = (
                dice.choice([*RIGS, *RIGS, None, None, None, None]),
                dice.choice(("tuning", "held-out")),
            )
            seed = -dice.getrandbits(30)  # No benchmark's seed is below 0.
            self._stage = simulate(dice.choice(GAMES), seed, busy=True, traits=traits, rig=rig).truth.stage
        self._made += 1
        scene, lens, t = self._dressed(self._stage), self._lens(self._stage), self._moment(self._stage)
        step = 1 / dice.choice((15, 20, 30, 30, 30, 30, 60))
        shutter, clutter = step * dice.choice((0.0, 0.25, 0.5, dice.random())), self._clutter()

        def drawn(moment: float, things: Things, peopled: bool = True) -> Picture:
            own = scene.things(moment, shutter, peopled)
            both = Things(np.concatenate([own.bones, things.bones]), np.array([*own.sheets, *things.sheets]))
            return cv2.resize(self._renderer.draw(both, lens), SIZE, interpolation=cv2.INTER_AREA)

        before, now = drawn(t - step, clutter), drawn(t, clutter)
        parts, numbers = (it.copy() for it in self._renderer.parts())
        background = before
        if dice.chance(0.9):
            earlier = Things(clutter.bones[dice.chance(0.3) :], clutter.sheets[dice.chance(0.3) :])
            background = drawn(t - dice.scale(0.3, 15), earlier, dice.chance(0.4))
            open_table = cv2.resize(np.isin(parts, (Part.TABLE, Part.LYING)).astype(np.float32), SIZE)
            learnt = cv2.erode(open_table, np.ones((3, 3))) * dice.choice((0, 0, dice.random(), 0.9))
            background = cv2.blendLinear(now, background, learnt, 1 - learnt)
        pictures = self._filmed([now, before, background], parts)
        votes = [np.zeros(hands.VOTES)]
        for arm, number in scene.numbers.items():
            held = np.count_nonzero((numbers == number) & (parts == Part.HELD))
            votes.append(_votes(scene, arm, np.diag([*SIZE, 1]) @ lens, t, step, bool(held > 12)))
        return Lesson(pictures, *_labels(parts, numbers), np.array(votes, np.float32))

    def _moment(self, stage: Stage) -> float:
        dice, visit = self._dice, self._dice.choice(stage.visits)
        slaps = [it.slapped for it in stage.visits if it.slapped]
        held = dice.choice([it for it in stage.held if not it.arm.idle])
        if dice.chance(0.3):
            return dice.uniform(max(held.start, held.end - 1.0), held.end + 0.2)
        if slaps and dice.chance(0.6):
            return dice.choice(slaps) + (dice.gauss(0, 0.05) if dice.chance(0.7) else dice.uniform(-0.2, 1.0))
        return dice.uniform(visit.start - 0.1, visit.end + 0.2)

    def _lens(self, stage: Stage) -> Matrix:
        dice = self._dice
        view = (
            SIZE[0] * CARD_WIDTH / (dice.scale(8, 19) if stage.rig else dice.scale(12, dice.choice((24, 44))))
        )
        tilt = abs(stage.camera.tilt + dice.gauss(0, 0.1))
        roll = dice.uniform(-pi, pi) if tilt < radians(15) else dice.gauss(0, 0.15)
        shift = (dice.gauss(0, 0.1), dice.gauss(0, 0.12))
        camera = Camera(view, max(view * dice.uniform(0.7, 1.4), dice.uniform(55, 90)), tilt, roll, shift)
        squash = SIZE[0] / SIZE[1] / ASPECT * dice.scale(0.9, 1.1)
        return np.asarray(np.array([[1, 0, 0], [0, squash, (1 - squash) / 2], [0, 0, 1]]) @ camera.matrix)

    def _dressed(self, stage: Stage) -> Scene:
        dice = self._dice
        textures = [face for deck in dice.choices(self._decks, k=FACES // 2) for face in deck]
        self._shown = dice.choices(self._things, k=THINGS)
        textures += [cv2.resize(it, (TEXTURE,) * 2, interpolation=cv2.INTER_AREA) for it, _ in self._shown]
        top, floor = dice.choices(self._tables, k=2)
        if dice.chance(0.4):  # Most real tables are plainer than those that try the detector.
            share = dice.uniform(0, 0.5)
            top = cv2.addWeighted(top, share, paint.plain(len(top), len(top), _mean(top)), 1 - share, 0)
        people, palms, is_flat = {}, {}, dice.chance(FLAT_SHARE)
        for seat in stage.players:
            people[seat] = Person(dice, len(textures))
            skin, cloth = self._colours(_mean(top))
            textures += [
                self._woven(it, grain) for it, grain in ((skin, 0.1), (cloth, 0.3), (dice.ink(), 0.3))
            ]
            if dice.chance(0.4):
                textures[-2] = self._patterned(cloth)
            if dice.chance(0.85 if is_flat else 0.12):
                palms[seat] = len(textures)
                textures.append(self._palm(skin, is_flat))
        lamp = (dice.gauss(0, 0.45), dice.gauss(0, 0.45))
        light = (dice.uniform(0.35, 0.95), dice.scale(0.2, 1.5), 0 if is_flat else min(dice.uniform(0, 4), 1))
        radius = stage.radius if stage.rig or dice.chance(0.7) else dice.uniform(25, 50)
        top = cv2.GaussianBlur(top, (3, 3), 0)
        self._renderer.furnish(
            Room(np.stack(textures), top, dice.scale(50, 170), floor, radius, lamp, *light)
        )
        return Scene(
            stage,
            people,
            lambda it: 0 if it.name == BACK else 1 + (sum(it.name.encode()) + it.face) % 5,
            palms,
        )

    def _colours(self, table: Colour) -> tuple[Colour, Colour]:
        """Of skin and sleeve. Either may be the table's own, and a lamp or a camera may give skin any hue."""
        dice = self._dice
        hue = dice.uniform(0.0, 0.11) if dice.chance(0.88) else dice.random()
        skin = hue_colour(hue, dice.uniform(0.15, 0.65), dice.uniform(0.22, 1))
        cloth = dice.choice([dice.colour(), dice.colour(), dice.ink(), dice.paper()])
        blue, green, red = (
            min(it * dice.gauss(1, 0.05) * gain, 255) for gain in [dice.scale(0.7, 1.5)] for it in table
        )
        like_table = blue, green, red
        return like_table if dice.chance(0.08) else skin, like_table if dice.chance(0.1) else cloth

    def _woven(self, colour: Colour, grain: float) -> Picture:
        dice = self._dice
        shade = 1 + dice.uniform(0, grain) * dice.cloud(
            TEXTURE, TEXTURE, (dice.randint(4, 16), dice.randint(4, 16))
        )
        return cv2.cvtColor(cv2.convertScaleAbs(shade[..., None] * colour), cv2.COLOR_BGR2BGRA)

    def _patterned(self, cloth: Colour) -> Picture:
        dice = self._dice
        other = dice.choice([dice.paper(), dice.paper(), dice.ink(), dice.colour()])
        pattern = paint.pattern(
            dice, TEXTURE, TEXTURE, dice.choice((4, 8, 16)), [cloth, other, dice.colour()]
        )
        if dice.chance(0.6):
            pattern[:] = cloth
            pattern[np.arange(TEXTURE) // dice.choice((1, 1, 2, 2, 4)) % 2 == 0] = other
        return cv2.cvtColor(pattern, cv2.COLOR_BGR2BGRA)

    def _palm(self, skin: Colour, is_flat: bool) -> Picture:
        """A photographed one, or else a mitten."""
        dice, palm = self._dice, self._woven(skin, 0.1)
        if self._material.hands and dice.chance(0.3 if is_flat else 0.9):
            photo = cv2.resize(
                dice.choice(self._material.hands), (TEXTURE,) * 2, interpolation=cv2.INTER_AREA
            )
            gains = np.array(skin) / photo[photo[..., 3] > 128][:, :3].mean(axis=0)
            return cv2.transform(photo, np.diag([*gains, 1]))
        palm[..., 3] = 0
        axes = (dice.randint(6, 10), dice.randint(11, 14))
        return cv2.ellipse(palm, (TEXTURE // 2, TEXTURE - axes[1]), axes, 0, 0, 360, (*skin, 255), -1)

    def _clutter(self) -> Things:
        """Flat things, and standing ones such as a game's pieces."""
        dice, sheets, bones = self._dice, [], []
        for number, (sprite, length) in enumerate(self._shown[: dice.choice((0, 0, 1, 2, THINGS))], FACES):
            half = np.exp(1j * dice.uniform(0, 2 * pi)) * length * 4.4
            aside = half * 1j * sprite.shape[1] / len(sprite)
            place = [(dice.gauss(0, 22), dice.gauss(0, 18), 0.002, 0), (half.real, half.imag, 0, 0)]
            sheets.append([*place, (aside.real, aside.imag, 0, 0)] * 2 + [(number, Part.TABLE, 0, number)])
        texture = FACES + THINGS + dice.randrange(6)
        for _ in range(dice.choice((0, 0, 0, 0, 2, 16))):
            x, y, radius = dice.gauss(0, 20), dice.gauss(0, 16), dice.uniform(0.9, 2.2)
            piece = [(x, y, 0.5, radius), (x, y, dice.uniform(1, 7), 0.7 * radius), (1, 0, 0, 0)]
            bones.append([*piece, *piece, (texture, Part.TABLE, 0, 0)])
        return Things(np.array(bones).reshape(-1, 7, 4), np.array(sheets))

    def _filmed(self, pictures: list[Picture], parts: Picture) -> tuple[Picture, ...]:
        """One camera takes them all, but its exposure, its aim and its noise are never quite the same."""
        dice, seed, filmed = self._dice, self._dice.random(), []
        noise, quality, is_soft = dice.scale(0.01, 0.12), dice.randint(70, 98), dice.chance(0.15)
        bars = (
            dice.randint(4, 40) if dice.chance(0.04) else 0,
            dice.randint(4, 50) if dice.chance(0.03) else 0,
        )
        for picture, change in zip(pictures, (0.0, 0.25, 1.0), strict=True):
            if change and dice.chance(0.12):
                slip = np.eye(2, 3)
                slip[:, 2] = dice.numbers().normal(0, 0.5, 2)
                picture = cv2.warpAffine(picture, slip, SIZE, borderMode=cv2.BORDER_REPLICATE)
            light = np.full(SIZE[::-1], exp(dice.gauss(0, dice.choice((0.02, 0.15)) * change)), np.float32)
            if change == 1 and dice.chance(0.35):  # Somebody has leant between the lamp and the table.
                light *= dice.scale(0.5, 2.2) ** (dice.cloud(*SIZE, (4, 3)) * dice.scale(1, 12)).clip(0, 1)
            picture = lit(Dice(seed), cv2.convertScaleAbs(picture * light[..., None]))
            y, x = dice.randrange(len(NOISE) - SIZE[1]), dice.randrange(len(NOISE) - SIZE[0])
            grain = NOISE[y : y + SIZE[1], x : x + SIZE[0]]
            picture = cv2.GaussianBlur(picture, (3, 3), 0) if is_soft else picture
            picture = cv2.addWeighted(picture, 1, grain, noise, -128 * noise)
            _blank(picture, bars)
            filmed.append(cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, quality))[1])
        _blank(parts, (bars[0] * DRAWN[0] // SIZE[0], bars[1] * DRAWN[0] // SIZE[0]))
        return tuple(filmed)


def make_lessons(material: Path | None, seed: int, count: int) -> list[Lesson]:
    lessons = Lessons(Material.load(material), seed, stock=min(500, count // 6 + 1))
    return [lessons.make() for _ in range(count)]


def _blank(picture: Picture, bars: tuple[int, int]) -> None:
    """The black bars of a film that has been fitted into another shape."""
    for view, bar in zip((picture, picture.swapaxes(0, 1)), bars, strict=True):
        view[:bar] = view[len(view) - bar :] = 0


def _mean(picture: Picture) -> Colour:
    blue, green, red, _ = cv2.mean(picture)
    return blue, green, red


def _labels(parts: Picture, numbers: Picture) -> tuple[Picture, Picture, Picture]:
    half, side = (SIZE[0] // 2, SIZE[1] // 2), hands.CELL_PIXELS * DRAWN[0] // SIZE[0]
    kinds = ((parts == Part.BODY) | (parts == Part.HAND), parts == Part.HELD, parts == Part.LYING)
    masks = [cv2.resize(it * np.uint8(255), half, interpolation=cv2.INTER_AREA) for it in kinds]
    cells = (numbers * (parts == Part.HAND)).reshape(DRAWN[1] // side, side, -1, side)
    counts = np.array([(cells == it).sum(axis=(1, 3)) * bool(it) for it in range(int(cells.max()) + 1)])
    return (
        np.stack(masks),
        counts.argmax(axis=0).astype(np.uint8),
        (counts.sum(axis=0) / side**2).astype(np.float32),
    )


def _votes(scene: Scene, arm: Arm, lens: Matrix, t: float, step: float, shows_card: bool) -> Matrix:
    def seen(points: Matrix) -> Matrix:
        projected = points @ lens[:, :3].T + lens[:, 3]
        return np.asarray(projected[..., :2] / np.maximum(projected[..., 2:], 5) - 0.5)

    stage, limb, pose, votes = scene.stage, scene.limb(arm, t), arm.pose(t), np.zeros(hands.VOTES)
    wrist = votes[hands.WRIST] = seen(limb.wrist)
    votes[hands.TIP], votes[hands.MOVED] = seen(limb.tip), wrist - seen(scene.limb(arm, t - step).wrist)
    way = seen(
        np.concatenate(
            [np.linspace(limb.wrist, limb.elbow, 12)[4:], np.linspace(limb.elbow, limb.shoulder, 12)]
        )
    )
    outside = ((way < 0) | (way > SIZE)).any(axis=1)
    chest = np.array([*stage.players[arm.seat].edge.moved(-13 if stage.rig else -42)[:2], limb.shoulder[2]])
    for channel, end in (
        (hands.ENTRY, way[outside.argmax() if outside.any() else -1]),
        (hands.CHEST, seen(chest)),
    ):
        votes[channel] = (end - wrist) / (np.linalg.norm(end - wrist) + 1e-3)
    holds = any(it.arm is arm and it.start <= t < it.end and MUG not in it.shows for it in stage.held)
    votes[hands.HOLDING] = shows_card or UNKNOWN * holds
    speed = np.linalg.norm(np.subtract(arm.pose(t + 0.005)[:3], arm.pose(t - 0.005)[:3])) / 0.01
    stopped = 1 / (1 + (speed / STOPPED_CM_PER_S) ** 4)
    slaps = (it.slapped for it in stage.visits if it.arm is arm and it.slapped and it.start < t < it.end)
    is_down = pose.z < 0.3
    if (
        (slap := next(slaps, None))
        and slap - 0.1 < t
        and (t < slap + 0.1 or pose.z == arm.pose(slap + 0.1).z)
    ):
        stopped, is_down = 1 / (1 + exp((slap - t) / 0.008)), True  # A hand that skids on is down.
    votes[hands.STOPPED], votes[hands.PRESSED] = stopped, stopped * is_down * (pose.curl < 0.15)
    palm, others = arm.hand(pose).moved(-5), ((it, it.pose(t)) for it in stage.arms if it is not arm)
    votes[hands.COVERED] = any(at.z > pose.z and apart(it.hand(at).moved(-5), palm) < 7 for it, at in others)
    return votes
