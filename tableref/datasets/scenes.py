"""Synthetic pictures of a taught deck on the user's own table, with exact labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import tau
from pathlib import Path

import cv2
import numpy as np

from tableref.datasets.counts import names_in
from tableref.datasets.dataset import Dataset, batch, existing, new_recording, open_dataset
from tableref.datasets.ledger import LEAST_SHOWN
from tableref.datasets.progress import GoOn, Stopped, counting
from tableref.datasets.shots import Label, Origin, Reason, Shot, corners_of
from tableref.datasets.twins import sketch_of
from tableref.eyes import eyes
from tableref.training.scenes import camera, paint
from tableref.training.scenes.clutter import invent_arm
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.layouts import lay_out
from tableref.training.scenes.material import Material
from vision.decks import Deck, open_deck
from vision.finding import Finder, resized
from vision.geometry import card_size, frame_of, project
from vision.naming import Namer
from vision.pictures import as_jpeg, read_picture
from vision.types import Picture, Quad

LONGER_SIDE_PIXELS = (640, 1280)
FACE_PIXELS = 320  # Along a card.
CORNER_RADIUS_CARD_LENGTHS = 0.035
USUAL_LENGTHS = (0.14, 0.34)  # Of the picture's shorter side, where the photo shows no card.
SURELY_A_CARD = 0.8
MOST_CARDS = 250  # The owner of each pixel is kept in a byte.


@dataclass(frozen=True)
class Table:
    picture: Picture
    card: Picture | None  # From card lengths on the table to pixels, which has the camera's slant in it.


def make_scenes(
    deck: str,
    photos: Sequence[Path],
    count: int,
    name: str,
    seed: int | None = None,
    go_on: GoOn | None = None,
) -> Dataset | None:
    """Adds so many frames to the dataset. None if it was stopped. With no seed, they are new ones."""
    cards, (finder, namer), before = open_deck(deck), eyes(deck), existing(name)
    tables = [table_in(read_picture(photo), finder, namer) for photo in photos]
    dice = Dice(seed if seed is not None else len(before.shots()) if before else 0)
    faces, recording = dealt(cards, dice), new_recording()
    try:
        with batch(name) as draft:
            draft.describe(names_in(cards), deck=cards.name)
            for place in counting(range(count), go_on):
                picture, labels = scene(dice, dice.choice(tables), faces)
                height, width = picture.shape[:2]
                shot = Shot("", recording, place, width, height, labels, (), Reason.SYNTHETIC, True)
                draft.add(replace(shot, sketch=sketch_of(picture)), as_jpeg(picture))
    except Stopped:
        return None
    return open_dataset(name)


def table_in(photo: Picture, finder: Finder, namer: Namer) -> Table:
    """Cards in the photo would have no label, so they are painted out. One of the deck's gives the size."""
    scale = float(np.clip(max(photo.shape[:2]), *LONGER_SIDE_PIXELS)) / max(photo.shape[:2])
    picture = resized(photo, (max(1, round(photo.shape[1] * scale)), max(1, round(photo.shape[0] * scale))))
    mask, edges = np.zeros(picture.shape[:2], np.uint8), None
    for card in finder.find(picture):
        is_ours = namer.name(picture, card.quad).name is not None
        if is_ours or card.confidence >= SURELY_A_CARD:
            (width, length), (a, b, c, d) = card_size(card.quad), card.quad
            corners = card.quad.round().astype(np.int32)
            cv2.polylines(
                cv2.fillConvexPoly(mask, corners, (1,)), [corners], True, (1,), 2 + round(0.15 * length)
            )
            if is_ours and edges is None:
                edges = np.column_stack([(b - a + c - d) / 2 * length / width, (d - a + c - b) / 2])
    return Table(cv2.inpaint(picture, mask, 3, cv2.INPAINT_TELEA), edges)


def dealt(deck: Deck, dice: Dice) -> Iterator[tuple[str, Picture]]:
    """The whole deck, shuffled again and again, so that every card is as common. Faces have alpha."""
    faces: dict[str, list[Picture]] = {}
    for face in deck.stored:
        if not face.example or face.name not in faces:  # An example from play is a poor picture.
            flat = face.picture()
            width = max(2, round(FACE_PIXELS * flat.shape[1] / flat.shape[0]))
            mask = paint.rounded(width, FACE_PIXELS, CORNER_RADIUS_CARD_LENGTHS * FACE_PIXELS)
            faces.setdefault(face.name, []).append(np.dstack([resized(flat, (width, FACE_PIXELS)), mask]))
    while True:
        for name in dice.sample(list(faces), len(faces)):
            yield name, dice.choice(faces[name])


def scene(
    dice: Dice, table: Table, faces: Iterator[tuple[str, Picture]]
) -> tuple[Picture, tuple[Label, ...]]:
    height, width = table.picture.shape[:2]
    middle, zoom = np.array((width / 2, height / 2)), dice.uniform(1, 1.25)
    warp = cv2.getRotationMatrix2D((width * dice.random(), height * dice.random()), dice.gauss(0, 3), zoom)
    picture = cv2.warpAffine(table.picture, warp, (width, height), borderMode=cv2.BORDER_REFLECT)
    if table.card is None:
        edges = np.diag((1, dice.uniform(0.75, 1))) * dice.scale(*USUAL_LENGTHS) * min(width, height)
    else:
        edges = table.card * dice.scale(0.8, 1.2) * zoom
    length, owners = float(np.linalg.norm(edges, 2)), np.zeros((height, width), np.uint8)
    reach = max(1.0, 0.4 * (width * height) ** 0.5 / length)
    # The near side of a table looks larger than the far side.
    lens = np.array([[1, 0, 0], [0, 1, 0], [0, -dice.uniform(0, 0.25) / max(height, 4 * reach * length), 1]])
    view = affine(np.eye(2), middle) @ lens @ affine(edges, (0, 0))
    sun = np.array((dice.uniform(-1, 1), dice.uniform(-1, 1))) * length

    def put(thing: Picture, pose: Sequence[float], long: float, lift: float, owner: int) -> Quad:
        x, y, turn = pose
        turning = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]])
        rectangle = (frame_of(1, 1) * (thing.shape[1] / thing.shape[0], 1) * long).astype(np.float32)
        quad = project(view @ affine(turning, (x, y)), rectangle)
        lay(picture, owners, thing, quad, sun * lift, owner)
        return quad

    poses = lay_out(dice, reach, 0.7)[:MOST_CARDS]
    laid = [
        (name, put(face, pose, 1, 0.02, number))
        for number, (pose, (name, face)) in enumerate(zip(poses, faces, strict=False), 1)
    ]
    if dice.chance(0.25):
        (arm, long), turn = invent_arm(dice, Material()), dice.uniform(0, tau)
        away = 0.4 * long + dice.uniform(0, reach)
        put(arm, (-away * np.sin(turn), away * np.cos(turn), turn), long, 0.1, 0)
    areas = np.bincount(owners.ravel(), minlength=len(laid) + 1)[1:]
    shown = [
        min(1.0, 1.01 * area / cv2.contourArea(quad)) for area, (_, quad) in zip(areas, laid, strict=True)
    ]
    labels = (
        Label(corners_of(quad), name, 1.0, round(float(1 - share), 2), Origin.SYNTHETIC)
        for (name, quad), share in zip(laid, shown, strict=True)
        if share >= LEAST_SHOWN
    )
    soft = cv2.GaussianBlur(camera.lit(dice, picture), (0, 0), dice.uniform(0.3, 0.3 + length / 150))
    noise = dice.numbers().integers(0, dice.randint(2, 12), soft.shape, np.uint8)
    return cv2.add(soft, noise), tuple(labels)


def affine(matrix: Picture, shift: Sequence[float] | Picture) -> Picture:
    return np.vstack([np.column_stack([matrix, shift]), (0, 0, 1)])


def lay(picture: Picture, owners: Picture, thing: Picture, quad: Quad, shadow: Picture, owner: int) -> None:
    """Draws a picture with alpha over its shadow, which falls this many pixels away."""
    margin = 4 + int(np.abs(shadow).max())
    x0, y0 = np.maximum(quad.min(axis=0).astype(int) - margin, 0)
    x1, y1 = np.minimum(quad.max(axis=0).astype(int) + margin, picture.shape[1::-1])
    if x1 <= x0 or y1 <= y0:
        return
    scale = min(1.0, 1.2 * card_size(quad)[1] / thing.shape[0])  # A warp that shrinks much would alias.
    thing = paint.resized(thing, thing.shape[1] * scale, thing.shape[0] * scale)
    warp = cv2.getPerspectiveTransform(frame_of(*thing.shape[1::-1]), (quad - (x0, y0)).astype(np.float32))
    size = int(x1 - x0), int(y1 - y0)
    colours = cv2.warpPerspective(
        cv2.cvtColor(thing, cv2.COLOR_BGRA2BGR), warp, size, borderMode=cv2.BORDER_REPLICATE
    )
    alpha = cv2.warpPerspective(cv2.extractChannel(thing, 3), warp, size)
    paint.blend(
        picture,
        (0, 0, 0),
        cv2.blur(alpha, (margin, margin)) // 3,
        round(x0 + shadow[0]),
        round(y0 + shadow[1]),
    )
    paint.blend(picture, colours, alpha, int(x0), int(y0))
    owners[y0:y1, x0:x1][alpha > 127] = owner
