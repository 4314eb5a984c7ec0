"""Trains the network that finds hands, and tells bodies from cards that are held and cards that lie."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import interpolate, pixel_unshuffle

from tableref.training.loop import Residual, as_batch, convolution, fit
from tableref.training.precision import processor_has_bfloat16, quick_precision
from tableref.training.recipe import Recipe
from tableref.training.scenes.dice import Dice
from tableref.training.scenes.people import SIZE, Lesson, make_lessons
from vision.perception import hands
from vision.perception.hands import CHEST, COVERED, ENTRY, HOLDING, IS_HAND, MOVED, SPREAD, TIP, VOTES, WRIST
from vision.types import Picture

BATCH, WHOLE_BATCH = 64, 24  # Of parts of pictures, and of whole ones.
PART_CELLS = 12  # Each way. Most of a picture is bare table, so most steps see only where the play is.
WHOLE_SHARE = 0.3  # Of the steps.
AT_REST = 0.25  # What a hand counts for that keeps still away from the middle.
USUAL_HAND_PIXELS = 36  # A longer hand fills more cells, and must not count for more.
MASK_WEIGHTS = (5.0, 16.0, 12.0)  # Cards fill far less of a picture than bodies do.
SHOWINGS = 30  # Of each lesson, turned and tinted: making one costs ten times as much as learning from it.
STATE_WEIGHTS = (3.0, 2.0, 1.0, 0.7)  # When a hand stops decides a slap.

_CELLS = (
    np.dstack(np.meshgrid(*(np.arange(0, it, hands.CELL_PIXELS) for it in SIZE)))
    + (hands.CELL_PIXELS - 1) / 2
)


class HandNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        patches = nn.Sequential(nn.Conv2d(9, 32, 4, 4, bias=False), nn.BatchNorm2d(32), nn.ReLU(inplace=True))
        self.fine = nn.Sequential(patches, convolution(32, 32))
        self.cells = nn.Sequential(convolution(32, 48, 2), Residual(48))
        self.coarse = nn.Sequential(convolution(48, 80, 2), Residual(80), Residual(80))
        self.whole = nn.Sequential(convolution(80, 96, 2), Residual(96), Residual(96), nn.Conv2d(96, 80, 1))
        self.coarse_up = nn.Sequential(Residual(80), Residual(80), nn.Conv2d(80, 48, 1))
        self.cells_up = nn.Sequential(Residual(48), convolution(48, 64))
        self.votes, self.detail = nn.Conv2d(64, VOTES, 1), nn.Conv2d(32, 96, 2, 2, bias=False)
        self.masking = nn.Conv2d(64, 96, 1, bias=False)
        self.masks = nn.Sequential(nn.BatchNorm2d(96), nn.ReLU(), nn.Conv2d(96, 16 * len(hands.MASKS), 1))

    def forward(self, planes: Tensor) -> Tensor:
        with quick_precision(self):
            fine = self.fine(planes)
            cells = self.cells(fine)
            coarse = self.coarse(cells)
            coarse = self.coarse_up(coarse + interpolate(self.whole(coarse), scale_factor=2))
            cells = self.cells_up(cells + interpolate(coarse, scale_factor=2))
            masks = self.masks(self.detail(fine) + self.masking(cells))
        return torch.cat([self.votes(cells.float()), masks.float()], dim=1)


def train(recipe: Recipe) -> Path:
    # Mesa and PyTorch each bring an LLVM, and the two crash in one process.
    with ProcessPoolExecutor(1, get_context("spawn")) as renderer:
        count = recipe.pictures // SHOWINGS + 1
        return learn(renderer.submit(make_lessons, recipe.material, recipe.seed, count).result(), recipe)


def learn(lessons: Sequence[Lesson], recipe: Recipe) -> Path:
    torch.manual_seed(recipe.seed)
    dice, model = Dice(recipe.seed), HandNetwork()
    is_quick = recipe.device == "cpu" and processor_has_bfloat16()

    def step() -> dict[str, Tensor]:
        is_turned, is_whole = dice.chance(0.2), dice.chance(WHOLE_SHARE)
        chosen = dice.choices(lessons, k=WHOLE_BATCH if is_whole else BATCH)
        shown = (_shown(it, dice, is_turned, is_whole) for it in chosen)
        planes, masks, truth = (as_batch(list(part), model) for part in zip(*shown, strict=True))
        answers = model(planes.permute(0, 3, 1, 2).to(torch.bfloat16 if is_quick else torch.float32))
        votes, share = answers[:, :VOTES].permute(0, 2, 3, 1), truth[..., IS_HAND]
        wrong = cross_entropy(answers[:, VOTES:], pixel_unshuffle(masks, 4) / 255, reduction="none")
        losses = {
            "masks": wrong.mean(dim=(0, 2, 3)).view(len(MASK_WEIGHTS), -1).mean(dim=1)
            @ wrong.new_tensor(MASK_WEIGHTS),
            "hands": 4 * cross_entropy(votes[..., IS_HAND], (2 * share).clip(max=1)),
        }
        votes, truth = votes[share > 0.15], truth[share > 0.15]
        misses, states = (votes - truth).abs(), truth[:, HOLDING : COVERED + 1]
        off, spread = misses[:, WRIST.start : TIP.stop].mean(dim=1), votes[:, SPREAD]
        doubts = cross_entropy(votes[:, HOLDING : COVERED + 1], states.clip(0), reduction="none") * (
            states >= 0
        )
        parts = {
            "place": 1.2 * (off * torch.exp(-spread) + spread + 2),
            "moved": 1.5 * misses[:, MOVED].mean(dim=1),
            "ways": 3 * misses[:, ENTRY].mean(dim=1) + 0.3 * misses[:, CHEST].mean(dim=1),
            "states": doubts @ doubts.new_tensor(STATE_WEIGHTS) / 2,
        }
        weights = truth[:, SPREAD] / (truth[:, SPREAD].sum() + 1)
        return losses | {name: it @ weights for name, it in parts.items()}

    return fit(model, step, BATCH, recipe, "hands", np.zeros((1, 9, *SIZE[::-1]), np.float32))


def _shown(lesson: Lesson, dice: Dice, is_turned: bool, is_whole: bool) -> tuple[Picture, Picture, Picture]:
    """Input, masks and votes: tinted, and mirrored any way. In `SPREAD` is each vote's weight."""
    votes = lesson.votes.copy()
    is_playing = (np.abs(votes[:, MOVED]).sum(axis=1) > 0.7) | (
        np.abs(votes[:, TIP] / SIZE - 0.5).max(axis=1) < 0.22
    )
    lengths = np.hypot(*(votes[:, TIP] - votes[:, WRIST]).T)
    votes[:, SPREAD] = (
        np.where(is_playing, 1, AT_REST) * (USUAL_HAND_PIXELS / lengths.clip(USUAL_HAND_PIXELS)) ** 1.5
    )
    votes = votes[lesson.arms]
    votes[..., WRIST] -= _CELLS
    votes[..., TIP] -= _CELLS
    votes[..., WRIST.start : MOVED.stop] /= hands.UNIT_PIXELS
    votes[..., IS_HAND] = lesson.shares
    top, left, (rows, columns) = 0, 0, lesson.arms.shape
    if not is_whole:
        cards = lesson.masks[1:, 2::4, 2::4].sum(axis=0) / 255
        interest = lesson.shares * votes[..., SPREAD] ** 2 + cards / 2 + 0.005
        middle = divmod(dice.choices(range(interest.size), interest.ravel().tolist())[0], columns)
        starts = (it - PART_CELLS // 2 + dice.randint(-2, 2) for it in middle)
        top, left = (
            min(max(it, 0), side - PART_CELLS) for it, side in zip(starts, (rows, columns), strict=True)
        )
        rows = columns = PART_CELLS

    def part(pixels: int) -> tuple[slice, slice]:
        return np.s_[top * pixels : (top + rows) * pixels, left * pixels : (left + columns) * pixels]

    mixing = np.eye(3)[dice.sample(range(3), 3)] if dice.chance(0.08) else np.eye(3)
    mixing = (mixing + dice.numbers().normal(0, 0.06, (3, 3))) * dice.scale(0.8, 1.3)
    pictures = (cv2.imdecode(it, cv2.IMREAD_COLOR) for it in lesson.pictures)
    planes = hands.features(
        *(cv2.transform(it[part(hands.CELL_PIXELS)], mixing) for it in pictures if it is not None)
    )
    masks, votes = lesson.masks[:, *part(4)], votes[part(1)]
    for axis, share in ((0, 0.25), (1, 0.5)):
        if dice.chance(share):
            planes, masks, votes = cv2.flip(planes, axis), np.flip(masks, axis + 1), np.flip(votes, axis)
            votes[..., WRIST.start + 1 - axis :: 2] *= -1
    if is_turned:
        planes, masks, votes = planes.swapaxes(0, 1), masks.swapaxes(1, 2), votes.swapaxes(0, 1)
        votes = votes[..., [it if it < WRIST.start else it ^ 1 for it in range(VOTES)]]
    return planes, masks, votes
