"""Random values for a whole batch at once, shaped so that they broadcast over its pictures."""

import torch
from torch import Tensor

BATCH = 128


def between(low: float, high: float) -> Tensor:
    return torch.rand(BATCH, 1, 1, 1) * (high - low) + low


def around(spread: float) -> Tensor:
    return torch.randn(BATCH, 1, 1, 1) * spread


def chance(share: float) -> Tensor:
    return between(0, 1) < share


def one_of(*options: tuple[float, Tensor]) -> Tensor:
    """Each option comes with its weight."""
    result, total = options[0][1], options[0][0]
    for weight, value in options[1:]:
        total += weight
        result = torch.where(chance(weight / total), value, result)
    return result
