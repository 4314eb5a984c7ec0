"""The optimiser for all three networks.

Muon steps along the nearest orthogonal matrix to each layer's momentum, and gets further than AdamW on the
few pictures that a processor has time for. Torch's own takes no convolutions, and works in bfloat16, which
most processors only emulate.
"""

from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.9
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)  # The published quintic that drives singular values towards 1.
LIKE_ADAM = 0.2  # Scales a step to AdamW's usual size, so that both share one learning rate.


class Muon(torch.optim.AdamW):
    """Muon for the hidden layers' weights, and AdamW for the rest."""

    def __init__(self, model: nn.Module, lr: float, weight_decay: float) -> None:
        hidden = [
            layer.weight
            for layer in model.modules()
            if isinstance(layer, nn.Conv2d | nn.Linear) and layer.bias is None and layer.weight.requires_grad
        ]
        rest = [weight for weight in model.parameters() if all(weight is not other for other in hidden)]
        groups = [{"params": rest, "weight_decay": 0.0}, {"params": hidden, "weight_decay": weight_decay}]
        super().__init__(groups, lr=lr, betas=(0.9, 0.99))

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        hidden = self.param_groups.pop()
        super().step()
        self.param_groups.append(hidden)
        for weight in hidden["params"]:
            if weight.grad is None:
                continue
            velocity = self.state[weight].setdefault("velocity", torch.zeros_like(weight))
            velocity.mul_(MOMENTUM).add_(weight.grad)
            direction = orthogonal(weight.grad.add(velocity, alpha=MOMENTUM).reshape(len(weight), -1))
            weight.mul_(1 - hidden["lr"] * hidden["weight_decay"])
            stride = hidden["lr"] * LIKE_ADAM * max(direction.shape) ** 0.5
            weight.add_(direction.reshape(weight.shape), alpha=-stride)


def orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonal(matrix.T).T
    a, b, c = NEWTON_SCHULZ
    matrix = matrix / (torch.linalg.norm(matrix) + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, b * gram + c * gram @ gram, matrix, beta=a)
    return matrix
