"""Trains the network that tells arms from shadows, and from cards."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import interpolate

from tableref.training.loop import Residual, as_batch, convolution, fit
from tableref.training.precision import quick_precision
from tableref.training.recipe import Recipe
from tableref.training.scenes.material import Material
from tableref.training.scenes.visits import VIEW, Visits
from vision.types import Picture
from vision.watching.masker import features, tones

BATCH = 32
FRESH = 10  # Of a batch. The rest are shown again, since making one costs more than learning from it.
KEPT = 3000


class MaskerNetwork(nn.Module):
    """Answers, at half size, with the logits of a thing having come or gone, and of an arm."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = convolution(7, 16, 2)
        self.middle = nn.Sequential(convolution(16, 16, 2), Residual(16))
        self.coarse = nn.Sequential(convolution(16, 32, 2), Residual(32), Residual(32), nn.Conv2d(32, 16, 1))
        self.joined = convolution(16, 16)
        self.answer = nn.Sequential(nn.Conv2d(16, 16, 1), nn.ReLU(), nn.Conv2d(16, 2, 1))

    def forward(self, planes: Tensor) -> Tensor:
        with quick_precision(self):
            fine = self.fine(planes)
            middle = self.middle(fine)
            joined = self.joined(middle + interpolate(self.coarse(middle), scale_factor=2))
            logits: Tensor = self.answer(fine + interpolate(joined, scale_factor=2))
        return logits.float()


def train(recipe: Recipe) -> Path:
    torch.manual_seed(recipe.seed)
    visits = Visits(Material.load(recipe.material), recipe.seed, stock=min(500, recipe.pictures // 20 + 1))
    model = MaskerNetwork()
    pool: list[tuple[Picture, Picture]] = []

    def step() -> dict[str, Tensor]:
        for visit in (visits.make() for _ in range(FRESH if pool else BATCH)):
            pool.append(
                (features(tones(visit.now), tones(visit.rest)).transpose(1, 2, 0).copy(), visit.masks)
            )
        del pool[:-KEPT]
        planes, masks = (
            as_batch(list(part), model) for part in zip(*visits.dice.sample(pool, BATCH), strict=True)
        )
        if visits.dice.chance(0.5):
            planes, masks = planes.flip(1), masks.flip(2)
        logits, truth = model(planes.permute(0, 3, 1, 2)), masks / 255
        return {
            "things": cross_entropy(logits[:, 0], truth[:, 0]),
            "arms": cross_entropy(logits[:, 1], truth[:, 1]),
        }

    return fit(model, step, BATCH, recipe, "masker", np.zeros((1, 7, VIEW, VIEW), np.float32))
