"""Draws batches of single points of a board, each in a style of its own. Lengths are in steps of the grid."""

import io
import math
import random
from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor

import colours
from chance import BATCH, around, between, chance, one_of
from faces import INK_SIZE, MASK_SIZE, OTHERS, Faces

SIZE = 32
EMPTY, FOREIGN = 7, 8  # the kinds that follow the seven of PieceType
KIND_SHARES = torch.tensor([12.0, 8, 12, 12, 12, 10, 12, 19, 3])
ACROSS = ((torch.arange(SIZE) + 0.5) / SIZE - 0.5).view(1, 1, 1, SIZE)
DOWN = ACROSS.view(1, 1, SIZE, 1)


@dataclass
class Batch:
    pictures: Tensor
    kinds: Tensor
    is_black: Tensor
    turns: Tensor  # of the character, in radians


def within(distance: Tensor, reach: Tensor | float, sharpness: Tensor | float = SIZE) -> Tensor:
    return ((reach - distance) * sharpness + 0.5).clamp_(0, 1)


def stroke(distance: Tensor, width: Tensor) -> Tensor:
    """One that is thinner than a pixel is fainter instead."""
    return within(distance.abs(), width.clamp(min=1 / SIZE) / 2) * (width * SIZE).clamp(max=1)


def turned(x: Tensor, y: Tensor, angle: Tensor) -> tuple[Tensor, Tensor]:
    return x * angle.cos() + y * angle.sin(), y * angle.cos() - x * angle.sin()


def clouds(rows: int, columns: int) -> Tensor:
    return F.interpolate(torch.randn(BATCH, 1, rows, columns), SIZE, mode="bilinear", align_corners=True)


def writing(masks: Tensor, x: Tensor, y: Tensor) -> Tensor:
    """The ink spans x and y from -0.5 to 0.5."""
    grid = torch.stack(torch.broadcast_tensors(x[:, 0], y[:, 0]), -1) * (2 * INK_SIZE / MASK_SIZE)
    return F.grid_sample(masks, grid, align_corners=False)


def grid_lines(x: Tensor, y: Tensor) -> Tensor:
    width = between(0.1, 0.27) ** 2
    has_left, has_up = chance(0.8), chance(0.65)
    lines = torch.maximum(stroke(y, width) * (has_left | (x > 0)), stroke(x, width) * (has_up | (y > 0)))
    gap = between(0.05, 0.16)
    frame = torch.maximum(stroke(x + gap, 2 * width) * ~has_left, stroke(y + gap, 2 * width) * (~has_up & chance(0.5)))
    diagonals = stroke((x.abs() - y.abs()) * 0.7, width) * chance(0.2) * (chance(0.4) | ((x > 0) & (y > 0)))
    near, far = torch.minimum(x.abs(), y.abs()), torch.maximum(x.abs(), y.abs())
    corners = stroke(near - between(0.05, 0.12), width) * within(far, between(0.17, 0.32)) * chance(0.3)
    return (lines + frame * chance(0.7) + diagonals + corners).clamp_(max=1)


def draw_board(board: Tensor, x: Tensor, y: Tensor, faces: Faces, is_print: Tensor) -> Tensor:
    grain = one_of((1, clouds(3, 20)), (1, clouds(20, 3)), (1, clouds(7, 7))) * between(0, 0.3) ** 2
    picture = board * (1 + grain * ~is_print)
    beyond = one_of((1, within(x, -between(0, 0.45))), (1, within(y, -between(0, 0.45))))
    picture = picture.lerp_(colours.board_colour(), beyond * chance(0.15))
    is_dark = board.mean(1, keepdim=True) < 0.3
    ink = one_of((3, board * between(0, 0.7)), (1, colours.any_colour()), (1, colours.white()))
    ink = torch.where(is_print, colours.black(), torch.where(is_dark, ink + between(0.2, 0.6), ink))
    # The river's characters, or a file's number.
    masks = faces.masks[[faces.any_of(OTHERS) for _ in range(BATCH)]]
    size = between(0.25, 0.85)
    words = writing(masks, (x - between(-0.5, 0.5) * chance(0.6)) / size, (y + between(0.4, 0.6)) / size)
    lines = grid_lines(x * torch.sign(around(1)), y) * between(0.5, 1.5).clamp(max=1)
    picture = picture.lerp_(ink, torch.maximum(lines, words * chance(0.25)))
    return torch.where(chance(0.5), picture.flip(2), picture)


def highlight(x: Tensor, y: Tensor) -> Tensor:
    radius, far = torch.hypot(x, y), torch.maximum(x.abs(), y.abs())
    reach, width = between(0.3, 0.52), between(0.02, 0.09)
    brackets = stroke(far - reach, width) * (torch.minimum(x.abs(), y.abs()) > between(-0.1, 0.3))
    ring = within((radius - reach).abs(), width / 2, between(8, SIZE))
    return one_of((2, brackets), (2, ring), (1, within(far, reach + 0.05) * between(0.2, 0.7)),
                  (1, within(radius, reach + 0.1, between(5, SIZE)) * between(0.2, 0.7)))


def arrow(x: Tensor, y: Tensor) -> Tensor:
    """Its shaft, its tail or its head."""
    along, aside = turned(x, y, one_of((2, between(0, 4).floor() * math.pi / 2), (1, between(0, 2 * math.pi))))
    aside = (aside + around(0.25) * chance(0.2)).abs()
    width, tip = between(0.03, 0.1), one_of((1, between(-0.1, 0.3)), (1, between(-1.2, -1)))
    head = within(aside, (along - tip) * 0.55) * (along < tip + 0.38)
    shaft = within(aside, width) * (along > torch.where(chance(0.5), tip + 0.3, between(0, 0.3)))
    return torch.maximum(head, shaft)


def draw_piece(picture: Tensor, x: Tensor, y: Tensor, size: Tensor, disc: Tensor, ink: Tensor, masks: Tensor,
               turns: Tensor, is_print: Tensor) -> Tensor:
    """`size` is the disc's radius."""
    is_solid = ~is_print & chance(0.6)
    fall_x, fall_y = between(-0.04, 0.1), between(0, 0.14)
    shadow = within(torch.hypot(x - fall_x, y - fall_y), size, between(6, SIZE)) * between(0.1, 0.8)
    picture = picture * (1 - shadow * is_solid)
    radius = torch.where(chance(0.02), torch.maximum(x.abs(), y.abs()) * 1.1, torch.hypot(x, y))
    light = 1 + is_solid * ((x * around(0.2) + y * (around(0.25) - 0.15)) + clouds(9, 4) * between(0, 0.05) -
                            (radius / size).clamp(max=1) ** 4 * between(-0.1, 0.4))
    rim = one_of((3, ink), (2, colours.black()), (2, disc * between(0.4, 0.9)), (1, colours.white()))
    rim, has_rim = torch.where(is_print, colours.black(), rim), chance(0.6) | is_print & chance(0.9)
    picture = picture.lerp_(disc * light, within(radius, size))
    picture = picture.lerp_(rim, stroke(radius - size, between(0.11, 0.3) ** 2) * has_rim)
    ring = stroke(radius - size * between(0.74, 0.92), between(0.01, 0.045)) * chance(0.6)
    picture = picture.lerp_(one_of((3, ink), (1, rim)), ring)

    span, flatness = size * between(0.95, 1.58), one_of((3, around(0.05)), (1, between(0, 0.17))).exp()
    x, y = turned(x + around(0.015), y + around(0.02), turns)
    wobble = between(0, 0.045)
    x = (x + y * around(0.05)) / (span * flatness) + clouds(4, 4) * wobble
    y = y * flatness / span + clouds(4, 4) * wobble
    face = writing(masks, x, y) ** around(0.25).exp()
    # A carved or raised character has a light or dark edge, and some are outlined all round.
    edge = one_of((1, face.roll((1, 1), (2, 3))), (1, face.roll(-1, 2)),
                  (1, (F.avg_pool2d(face, 3, 1, 1) * 3).clamp_(max=1)))
    edge_colour = one_of((2, colours.white()), (1, disc * 0.4))
    picture = picture.lerp_(edge_colour, edge * (between(0.2, 1) * chance(0.35) * ~is_print))
    picture = picture.lerp_(ink, face * between(0.75, 1.4).clamp(max=1))
    gloss = within(torch.hypot(x - around(0.2), y + between(0.2, 0.6)), between(0.15, 0.55), between(2, 10))
    return picture.lerp_(colours.white(), gloss * (between(0.1, 0.55) * chance(0.15) * is_solid))


def worn(pictures: Tensor, is_print: Tensor) -> Tensor:
    """As after printing, scaling, a camera or a chat program."""
    pictures = pictures * (1 + around(0.03) * torch.randn(1, 3, 1, 1)) * between(0.65, 1.6).clamp(max=1)
    pictures = pictures.lerp_(between(0.4, 1), between(0, 0.4) * chance(0.25))
    pictures += torch.randn(BATCH, 1, SIZE, SIZE) * between(0, 0.2) ** 2
    parts = []
    for part, printed in zip(pictures.chunk(8), is_print.chunk(8)):
        if random.random() < 0.55:
            part = F.interpolate(part, random.randint(17, 30), mode="bilinear", antialias=random.random() < 0.6)
            if random.random() < 0.3:
                part = torch.where(printed, (part.mean(1, keepdim=True) > random.uniform(0.45, 0.62)).float(), part)
        strip = (part.clamp(0, 1) * 255).byte().permute(0, 2, 3, 1).flatten(0, 1).contiguous().numpy()
        if random.random() < 0.5:
            file = io.BytesIO()
            Image.fromarray(strip).save(file, "JPEG", quality=random.randint(35, 95))
            strip = np.array(Image.open(file))
        part = torch.from_numpy(strip).unflatten(0, (len(part), -1)).permute(0, 3, 1, 2) / 255
        parts.append(F.interpolate(part, SIZE, mode="bilinear"))
    return torch.cat(parts)


def draw_batch(faces: Faces) -> Batch:
    kinds = torch.multinomial(KIND_SHARES, BATCH, replacement=True).view(BATCH, 1, 1, 1)
    is_empty, is_black, is_print = kinds == EMPTY, chance(0.5), chance(0.2)
    turns = one_of((86, around(0.04)), (7, around(0.04) + math.pi), (7, between(-math.pi, math.pi)))
    stretch = around(0.035).exp()
    x, y = turned(ACROSS * stretch + around(0.02), DOWN / stretch + around(0.02), around(0.015))

    board = torch.where(is_print, one_of((3, colours.white()), (1, colours.colour((25, 60), (0, 0.25), (0.7, 1)))),
                        colours.board_colour())
    picture = draw_board(board, x, y, faces, is_print)
    # Where the character names the side, it counts for more than the colours, which some books have the other way.
    is_swapped = ((kinds == 0) | (kinds == 2) | (kinds == 6)) & chance(0.03)
    disc, ink = colours.piece_colours(is_black ^ is_swapped, board, is_print)
    next_x, next_y = turned(between(0.88, 1.05), around(0.05), between(0, 4).floor() * math.pi / 2)
    neighbour = within(torch.hypot(x - next_x, y - next_y), between(0.42, 0.6), between(8, SIZE)) * chance(0.4)
    picture = picture.lerp_(disc * between(0.3, 1), neighbour)
    mark, mark_colour = highlight(x, y), one_of((3, colours.any_colour()), (1, colours.white()))
    has_mark, is_mark_over = chance(0.14) | is_empty & chance(0.2), chance(0.4)
    picture = picture.lerp_(mark_colour, mark * (has_mark & ~is_mark_over))

    # An empty point may have a dot, a blank disc, or the ghost of a piece.
    is_ghost, is_dot = is_empty & chance(0.08), is_empty & chance(0.3)
    places = [faces.of_piece(kind, side) if kind < EMPTY else faces.any_of(OTHERS) if kind == FOREIGN else
              faces.of_piece(random.randrange(7), side) if ghost else 0
              for kind, side, ghost in zip(*(each.flatten().tolist() for each in (kinds, is_black.int(), is_ghost)))]
    size = torch.where(is_dot & ~is_ghost, between(0.25, 0.65) ** 2, between(0.33, 0.52))
    disc = torch.where(is_dot & chance(0.7), mark_colour, disc)
    lift = around(0.02) + between(0, 0.1) * chance(0.2)
    piece = draw_piece(picture, x + around(0.025), y + lift, size, disc, ink, faces.masks[places], turns, is_print)
    opacity = torch.where(is_ghost, between(0.1, 0.3), is_dot * between(0.5, 1.5))
    picture = picture.lerp_(piece, torch.where(is_empty, opacity, between(0.42, 6)).clamp(max=1))

    over = torch.maximum(mark * (has_mark & is_mark_over) * between(0.4, 0.9),
                         arrow(x, y) * (chance(0.06) | is_empty & chance(0.12)) * between(0.35, 1))
    picture = picture.lerp_(mark_colour, over)
    return Batch(worn(picture, is_print), kinds.flatten(), is_black.flatten(), turns.flatten())
