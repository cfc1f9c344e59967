"""Trains the network that reads a point of a board, and writes it for pictures/scan/point_network.cpp."""

import argparse
import random
import struct
import time
from collections import deque
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from chance import BATCH
from faces import Faces
from points import EMPTY, FOREIGN, SIZE, Batch, draw_batch

KINDS = FOREIGN + 1
# Outputs, kernel, stride and padding. The picture shrinks from 32 pixels to one.
LAYERS = [(24, 4, 2, 1), (48, 3, 2, 1), (48, 3, 1, 1), (80, 3, 2, 1), (80, 3, 1, 1), (96, 3, 2, 1), (128, 2, 1, 0)]
OUTPUTS = 16  # the kinds, "it is Black's", "it is upright", and spare ones up to a multiple of eight
UPRIGHT, CLEARLY_TURNED = 0.25, 0.45  # radians
USES, KEPT_BATCHES = 3, 600


def inputs_of(pictures: Tensor) -> Tensor:
    """The colours, and the brightness with its contrast evened out."""
    grey = pictures.mean(1, keepdim=True)
    grey = grey - grey.mean((2, 3), keepdim=True)
    evened = grey / (grey.square().mean((2, 3), keepdim=True).sqrt() + 0.03)
    return torch.cat([2 * pictures - 1, evened], 1).contiguous(memory_format=torch.channels_last)


def new_network() -> nn.Sequential:
    layers: list[nn.Module] = []
    width = 4
    for outputs, kernel, stride, padding in LAYERS:
        layers += [nn.Conv2d(width, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs),
                   nn.ReLU(inplace=True)]
        width = outputs
    return nn.Sequential(*layers, nn.Conv2d(width, OUTPUTS, 1)).to(memory_format=torch.channels_last)


def loss_of(outputs: Tensor, batch: Batch) -> Tensor:
    # The reader turns a piece until it is upright, so little is asked about the kind of one that is not.
    is_piece, is_upright = batch.kinds < EMPTY, batch.turns.abs() < UPRIGHT
    is_turned = batch.turns.abs() > CLEARLY_TURNED
    kind = F.cross_entropy(outputs[:, :KINDS], batch.kinds, reduction="none", label_smoothing=0.002)
    side = F.binary_cross_entropy_with_logits(outputs[:, KINDS], batch.is_black.float(), reduction="none")
    turn = F.binary_cross_entropy_with_logits(outputs[:, KINDS + 1], is_upright.float(), reduction="none")
    return (kind * torch.where(is_piece & is_turned, 0.2, 1.0) + 0.5 * side * is_piece +
            0.4 * turn * (is_piece & (is_upright | is_turned))).mean()


def shifted(batch: Batch) -> Batch:
    """The same points, a pixel or so away."""
    left, top = random.randrange(3), random.randrange(3)
    padded = F.pad(batch.pictures, (1, 1, 1, 1), mode="replicate")
    return replace(batch, pictures=padded[:, :, top:top + SIZE, left:left + SIZE])


def train(network: nn.Sequential, faces: Faces, steps: int) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps, pct_start=0.08,
                                                   anneal_strategy="linear", cycle_momentum=False)
    hits: list[Tensor] = []
    drawn: deque[Batch] = deque(maxlen=KEPT_BATCHES)
    for step in range(1, steps + 1):
        # Drawing a point costs nearly as much as learning from it, so each is used more than once.
        is_new = step % USES == 1
        if is_new:
            drawn.append(draw_batch(faces))
        batch = drawn[-1] if is_new else shifted(random.choice(drawn))
        outputs = network(inputs_of(batch.pictures)).flatten(1)
        optimiser.zero_grad(set_to_none=True)
        loss_of(outputs, batch).backward()
        optimiser.step()
        schedule.step()
        if is_new:
            hits.append((outputs[:, :KINDS].argmax(1) == batch.kinds)[batch.turns.abs() < UPRIGHT])
        if step % max(steps // 20, USES) == 0:
            share = torch.cat(hits).float().mean()
            seconds = time.process_time()
            print(f"{step * BATCH:,} points, {share:.2%} of the new ones right, {seconds:.0f} s", flush=True)
            hits = []


def file_of(network: nn.Sequential) -> bytes:
    """Each normalisation is folded into its convolution, whose weights become bytes with a scale for each output."""
    network.eval()
    layers = [nn.utils.fuse_conv_bn_eval(network[3 * at], network[3 * at + 1]) for at in range(len(LAYERS))]
    content = b"CHUHESCN" + struct.pack("<II", 1, len(layers) + 1)
    for layer in [*layers, network[-1]]:
        weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max((0, 1, 2)) / 127
        content += bytes([layer.in_channels, layer.out_channels, layer.kernel_size[0], layer.stride[0],
                          layer.padding[0]])
        content += scales.astype("<f4").tobytes() + layer.bias.detach().numpy().astype("<f4").tobytes()
        content += np.round(weights / scales).astype(np.int8).tobytes()
    checksum = 2166136261
    for byte in content:
        checksum = (checksum ^ byte) * 16777619 % 2**32
    return content + struct.pack("<I", checksum)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--points", type=int, default=1_400_000)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(1)
    random.seed(1)
    network = new_network()
    train(network, Faces(arguments.fonts, np.random.default_rng(1)), arguments.points // BATCH)
    arguments.output.write_bytes(file_of(network))


if __name__ == "__main__":
    main()
