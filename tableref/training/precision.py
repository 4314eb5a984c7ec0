"""Learns in bfloat16 on processors that have it, where it is about twice as quick."""

from functools import cache

import torch


@cache
def processor_has_bfloat16() -> bool:
    # Torch has no public way to ask, and emulated bfloat16 is several times slower than float32.
    asks = (getattr(torch.cpu, f"_is_{feature}_supported", None) for feature in ("avx512_bf16", "amx_tile"))
    return any(ask() for ask in asks if ask)


def quick_precision(model: torch.nn.Module) -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=model.training and processor_has_bfloat16())
