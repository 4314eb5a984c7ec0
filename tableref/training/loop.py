"""The layers, training loop and export that the outliner and the matcher share."""

import sys
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from tableref.training.muon import Muon
from tableref.training.precision import quick_precision
from tableref.training.recipe import Recipe
from vision.types import Picture

WARM_UP = 100  # Steps.
REPORT = 200  # Steps between a line of progress and a save.

Step = Callable[[], dict[str, Tensor]]  # Makes a batch, and gives the parts of its loss.


def convolution(inputs: int, outputs: int, stride: int = 1) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.change = convolution(channels, channels)

    def forward(self, features: Tensor) -> Tensor:
        changed: Tensor = features + self.change(features)
        return changed


class Body(nn.Sequential):
    """Layers in a row. The last always has full precision, since a corner needs more than eight bits."""

    def forward(self, features: Tensor) -> Tensor:
        *hidden, last = self
        with quick_precision(self):
            for layer in hidden:
                features = layer(features)
        answers: Tensor = last(features.float())
        return answers


def as_batch(pictures: list[Picture], model: nn.Module) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).to(next(model.parameters()).device)


def fit(model: nn.Module, step: Step, batch: int, recipe: Recipe, name: str, example: Picture) -> Path:
    """Trains, and writes NAME.onnx, to run, and NAME.pt, to train on from."""
    if recipe.threads:
        torch.set_num_threads(recipe.threads)
    if recipe.weights:
        model.load_state_dict(torch.load(recipe.weights, map_location="cpu", weights_only=True))
    device = f"cuda:{recipe.device}" if recipe.device.isdigit() else recipe.device
    model.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = Muon(model, recipe.learning_rate, weight_decay=0.03)
    steps, began = max(1, recipe.pictures // batch), time.perf_counter()
    totals: dict[str, float] = {}
    for done in range(1, steps + 1):
        for group in optimiser.param_groups:
            group["lr"] = recipe.learning_rate * min(done / WARM_UP, 1.01 - done / steps)
        losses = step()
        optimiser.zero_grad()
        torch.stack(list(losses.values())).sum().backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(model.parameters(), 5)
        optimiser.step()
        totals = {part: totals.get(part, 0) + loss.item() / REPORT for part, loss in losses.items()}
        if done % REPORT == 0:
            left = (time.perf_counter() - began) / done * (steps - done) / 60
            parts = ", ".join(f"{part} {total:.3f}" for part, total in totals.items())
            print(f"{done}/{steps}, {left:.0f} min left: {parts}", file=sys.stderr, flush=True)
            totals = {}
            torch.save(model.state_dict(), recipe.output / f"{name}.pt")
    torch.save(model.cpu().state_dict(), recipe.output / f"{name}.pt")
    return export(model, recipe.output / f"{name}.onnx", example)


def export(model: nn.Module, path: Path, example: Picture) -> Path:
    """`example` is a batch of input: either views, of one size, or float planes, of any."""
    axes = {0: "batch"} | ({2: "rows", 3: "columns"} if example.dtype == np.float32 else {})
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # The newer exporter needs one more package.
        torch.onnx.export(
            model.eval(),
            (torch.from_numpy(example),),
            path,
            input_names=["pictures"],
            output_names=["answers"],
            dynamic_axes={"pictures": axes, "answers": axes},
            opset_version=17,
            dynamo=False,
        )
    return path
