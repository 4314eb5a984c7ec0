"""Trains the network that checks a rough box and finds its card's corners."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from tableref.training.loop import Body, Residual, as_batch, convolution, fit
from tableref.training.recipe import Recipe
from tableref.training.scenes.boxes import Lesson, lesson, rough_boxes
from tableref.training.scenes.material import Material
from tableref.training.scenes.replay import Replay
from tableref.training.scenes.scene import Scenes
from vision.detector import Detector
from vision.networks import shipped
from vision.outliner import VIEW

BATCH = 64


class OutlinerNetwork(nn.Module):
    """Gives eight corner offsets, the logits of being a card and of the share shown, and a log error."""

    def __init__(self) -> None:
        super().__init__()
        self.body = Body(
            convolution(3, 16, 2),
            convolution(16, 32, 2),
            Residual(32),
            convolution(32, 64, 2),
            Residual(64),
            convolution(64, 96, 2),
            Residual(96),
            convolution(96, 96, 2),
            nn.Flatten(),
            nn.Linear(96 * 9, 192, bias=False),
            nn.BatchNorm1d(192),
            nn.ReLU(),
            nn.Linear(192, 11),
        )
        self.scale = nn.Buffer(torch.tensor([0.05] * 8 + [1, 1, 1]))
        self.shift = nn.Buffer(torch.tensor([0.0] * 10 + [-3]))

    def forward(self, pictures: Tensor) -> Tensor:
        pixels = pictures.permute(0, 3, 1, 2).float()
        pixels = pixels - pixels.mean((2, 3), keepdim=True)
        answers: Tensor = self.body(pixels / (pixels.abs().mean((1, 2, 3), keepdim=True) + 8))
        return answers * self.scale + self.shift


def losses(answers: Tensor, lessons: list[Lesson]) -> dict[str, Tensor]:
    judged = [i for i, one in enumerate(lessons) if one.card is not None]
    outlined = [i for i, one in enumerate(lessons) if one.corners is not None]
    cards = answers.new_tensor([lessons[i].card for i in judged])
    corners = answers.new_tensor(np.array([lessons[i].corners for i in outlined]).reshape(-1, 8))
    shown = answers.new_tensor([lessons[i].shown for i in outlined])
    off, log_error = (answers[outlined, :8] - corners).abs().mean(1), answers[outlined, 10]
    # A Laplace likelihood: the network says how far off it expects to be, and hopeless boxes weigh less.
    return {
        "card": 3 * cross_entropy(answers[judged, 8], cards),
        "corners": ((off + 0.002) / log_error.exp() + log_error).mean(),
        "shown": 2 * cross_entropy(answers[outlined, 9], shown),
    }


def train(recipe: Recipe) -> Path:
    torch.manual_seed(recipe.seed)
    scenes = Scenes(Material.load(recipe.material), recipe.seed, stock=min(200, recipe.pictures // 20 + 1))
    replay, detector, model = Replay(scenes), Detector(shipped("detector")), OutlinerNetwork()

    def step() -> dict[str, Tensor]:
        lessons: list[Lesson] = []
        while len(lessons) < BATCH:
            scene = replay.make()
            lessons += [lesson(scenes.dice, scene, box) for box in rough_boxes(scenes.dice, scene, detector)]
        del lessons[BATCH:]
        return losses(model(as_batch([one.view for one in lessons], model)), lessons)

    return fit(model, step, BATCH, recipe, "outliner", np.zeros((2, VIEW, VIEW, 3), np.uint8))
