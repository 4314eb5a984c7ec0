"""Trains the few layers that tell, from the frozen backbone's features, a card from what passes for one."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from tableref.training.loop import Body, as_batch, convolution, fit
from tableref.training.recipe import Recipe
from tableref.training.scenes.boxes import OFF_ANY_CARD, shaken, square_to
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.material import Material
from tableref.training.scenes.replay import cropped
from tableref.training.scenes.scene import Scene, Scenes
from vision.detector import Detector
from vision.geometry import card_size, overlap, project, shared_area
from vision.networks import shipped
from vision.outliner import BOX, Outliner
from vision.types import Picture, Quad
from vision.verifier import features

BATCH = 128
SHOWINGS = 5  # Of each outline. Its features cost far more than learning from them.
WHOLE, PART = 0.85, 0.72  # The share of a card that shows, and an outline's overlap with it.
DOUBT = 0.01  # Some generated cards cannot be seen, and some clutter is just like one.

Example = tuple[Picture, bool]


class VerifierNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = Body(
            nn.Conv2d(224, 96, 1, bias=False),
            nn.BatchNorm2d(96),
            nn.ReLU(),
            convolution(96, 64, 2),
            nn.Flatten(),
            nn.Dropout(0.3),
            nn.Linear(64 * 16, 1),
        )

    def forward(self, planes: Tensor) -> Tensor:
        odds: Tensor = self.body(planes.float().contiguous(memory_format=torch.channels_last))
        return odds


def is_amiss(box: Quad, card: Quad, shown: float) -> bool:
    """Off the card; or, if it shows whole, on a part of it, or around it and more."""
    nested = shared_area(box, card) > 0.9 * min(cv2.contourArea(box), cv2.contourArea(card))
    return overlap(box, card) < (PART if nested and shown > WHOLE else OFF_ANY_CARD)


def stretched(dice: Dice, quad: Quad) -> Quad:
    """With one side moved far in, or now and then far out."""
    box = BOX.copy()
    box[2:, 1] = dice.uniform(-0.08, 0.2) if dice.chance(0.75) else dice.uniform(0.95, 1.3)
    return project(
        cv2.getPerspectiveTransform(BOX, np.roll(quad, dice.choice((0, 0, 1, 2, 2, 3)), axis=0)), box
    )


def false_outlines(dice: Dice, scene: Scene, detector: Detector, outliner: Outliner) -> list[Quad]:
    """What the finder takes for cards, one piece of clutter, and a wrong outline of the top card."""

    def is_off(box: Quad) -> bool:
        cards = (square_to(box, quad) if scene.discs else quad for quad in scene.quads)
        return all(is_amiss(box, card, shown) for card, shown in zip(cards, scene.shown, strict=True))

    boxes = [box for box, _ in detector.boxes(scene.picture, 0.05) if is_off(box)][:12]
    outlines = outliner.outlines(scene.picture, dice.sample(boxes, min(7, len(boxes))))
    quads = [outline.quad for outline in outlines if outline.card > 0.04 or dice.chance(0.15)]
    quads += [shaken(dice, quad, 0.01, 0.01) for quad in dice.sample(scene.decoys, min(1, len(scene.decoys)))]
    for quad, shown in zip(scene.quads[-1:], scene.shown[-1:], strict=True):
        if shown > WHOLE and not scene.discs:
            quads.append(shaken(dice, stretched(dice, quad), 0.01, 0.015))
    return [quad for quad in quads if cv2.isContourConvex(quad) and card_size(quad)[0] > 8 and is_off(quad)]


def examples(scenes: Scenes, count: int) -> list[Example]:
    dice, detector, outliner = scenes.dice, Detector(shipped("detector")), Outliner()
    made: list[Example] = []
    while len(made) < count:
        scene = cropped(dice, scenes.make()) if dice.chance(0.1) else scenes.make()
        places = range(len(scene.quads))
        chosen = set(dice.choices(places, [share**2 for share in scene.shown], k=3)) if places else set()
        cards = [
            shaken(dice, scene.quads[i], dice.scale(0.004, 0.04), dice.scale(0.004, 0.03)) for i in chosen
        ]
        if quads := [*cards, *false_outlines(dice, scene, detector, outliner)]:
            seen = features(scene.picture, [np.roll(quad, dice.randrange(4), axis=0) for quad in quads])
            made += [(planes, place < len(cards)) for place, planes in enumerate(seen.astype(np.float16))]
    return made


def learn(made: list[Example], recipe: Recipe) -> Path:
    torch.manual_seed(recipe.seed)
    dice, model = Dice(recipe.seed), VerifierNetwork()

    def step() -> dict[str, Tensor]:
        planes, cards = zip(*dice.choices(made, k=BATCH), strict=True)
        odds = model(as_batch(list(planes), model))[:, 0]
        return {"card": cross_entropy(odds, odds.new_tensor(cards).clip(DOUBT, 1 - DOUBT))}

    return fit(model, step, BATCH, recipe, "verifier", np.zeros((2, *made[0][0].shape), np.float32))


def train(recipe: Recipe) -> Path:
    scenes = Scenes(Material.load(recipe.material), recipe.seed, stock=min(200, recipe.pictures // 100 + 1))
    return learn(examples(scenes, recipe.pictures // SHOWINGS + 1), recipe)
