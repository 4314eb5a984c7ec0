"""Trains the network that describes a face place by place, so that two views of it come out alike."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, interpolate, max_pool2d, softplus

from tableref.training.loop import Body, Residual, as_batch, convolution, fit
from tableref.training.recipe import Recipe
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.faces import hard_deck
from tableref.training.scenes.material import Material
from tableref.training.scenes.views import hidden, turned, view_of
from vision.naming import EVEN_ODDS, VIEW

DECKS, FACES, HIDDEN = 6, 6, 1  # In a batch. Each face is seen twice.
BATCH = 2 * DECKS * FACES + HIDDEN


class MatcherNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = Body(
            convolution(6, 24, 2),
            convolution(24, 40, 2),
            Residual(40),
            convolution(40, 64, 2),
            Residual(64),
            convolution(64, 96, 2),
            Residual(96),
            nn.Conv2d(96, 24, 1),
        )

    def forward(self, pictures: Tensor) -> Tensor:
        pixels = pictures.permute(0, 3, 1, 2).float()
        patches = avg_pool2d(pixels, 4)
        # As it is, but for exposure; and as ink on paper, with the brightest patch nearby as white, which
        # undoes a cast and a shadow.
        coloured = pixels / (patches.amax((1, 2, 3), keepdim=True) + 4) - 0.7
        paper = avg_pool2d(max_pool2d(patches, 7, 1, 3), 5, 1, 2, count_include_pad=False)
        ink = 1 - pixels / (interpolate(paper, scale_factor=4, mode="bilinear") + 4)
        ink = ink / (ink.square().mean((1, 2, 3), keepdim=True).sqrt() + 0.1)
        both = torch.cat([coloured, ink], 1).contiguous(memory_format=torch.channels_last)
        places: Tensor = self.body(both)
        return places.flatten(2).transpose(1, 2)


def log_odds(seen: Tensor, taught: Tensor) -> Tensor:
    """That each seen face is each taught one: `vision.naming.distances`, where it can be learnt through."""
    apart = torch.cdist(seen.transpose(0, 1), taught.transpose(0, 1))
    odds: Tensor = EVEN_ODDS - (apart.square().mean(0) + 1e-6).sqrt() - apart.amax(0)
    return odds


def losses(places: Tensor) -> dict[str, Tensor]:
    count = DECKS * FACES
    first, second, covered = places[:count], places[count : 2 * count], places[2 * count :]
    odds = log_odds(first, second)
    own = odds.diagonal()
    others = odds - 1e4 * torch.eye(count, device=odds.device)
    rivals = torch.stack([others.logsumexp(0), others.logsumexp(1)])
    return {
        "choice": softplus(rivals - own).mean(),
        "own": softplus(-own).mean(),
        "left out": 0.7 * softplus(rivals).mean(),
        "covered": 0.05 * softplus(log_odds(covered, first).logsumexp(1)).mean(),
    }


def train(recipe: Recipe) -> Path:
    torch.manual_seed(recipe.seed)
    dice, material, model = Dice(recipe.seed), Material.load(recipe.material), MatcherNetwork()
    stock = [hard_deck(dice, material, FACES) for _ in range(min(200, recipe.pictures // BATCH + DECKS))]

    def step() -> dict[str, Tensor]:
        stock[dice.randrange(len(stock))] = hard_deck(dice, material, FACES)
        decks = dice.sample(stock, DECKS)
        quarters = dice.choices(range(4), (9, 1, 9, 1), k=DECKS)
        views = [
            view
            for _ in range(2)
            for deck, turn in zip(decks, quarters, strict=True)
            for view in turned([view_of(dice, face) for face in deck], turn)
        ]
        for deck, turn in zip(decks[:HIDDEN], quarters, strict=False):
            views += turned([view_of(dice, hidden(dice, *dice.sample(deck, 2)))], turn)
        return losses(model(as_batch(views, model)))

    return fit(model, step, BATCH, recipe, "matcher", np.zeros((2, VIEW, VIEW, 3), np.uint8))
