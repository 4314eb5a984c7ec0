"""Makes `backbone.onnx` from the published MobileNetV4. Nothing else needs the package timm.

python -m tableref.training.backbone model.safetensors backbone.onnx
"""

import sys
from importlib import import_module
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from tableref.training.loop import export
from vision.verifier import VIEW


class Backbone(nn.Module):
    """The features at strides 16 and 32, on one grid."""

    def __init__(self, weights: Path) -> None:
        super().__init__()
        whole = import_module("timm").create_model("mobilenetv4_conv_small", checkpoint_path=weights)
        self.near, self.far = nn.Sequential(whole.conv_stem, whole.bn1, *whole.blocks[:3]), whole.blocks[3]
        self.mean, self.spread = (
            nn.Buffer(255 * torch.tensor(whole.pretrained_cfg[it])[:, None, None]) for it in ("mean", "std")
        )

    def forward(self, pictures: Tensor) -> Tensor:
        near = self.near((pictures.permute(0, 3, 1, 2).float()[:, [2, 1, 0]] - self.mean) / self.spread)
        return torch.cat([near, interpolate(self.far(near), size=(VIEW // 16, VIEW // 16))], 1)


if __name__ == "__main__":
    export(Backbone(Path(sys.argv[1])), Path(sys.argv[2]), np.zeros((2, VIEW, VIEW, 3), np.uint8))
