"""The colours of boards and pieces, as programs and books have them."""

import torch
from torch import Tensor

from chance import between, chance, one_of


def colour(hue: tuple[float, float], saturation: tuple[float, float], value: tuple[float, float]) -> Tensor:
    sector = (torch.tensor([5.0, 3.0, 1.0]).view(1, 3, 1, 1) + between(*hue) / 60) % 6
    return between(*value) * (1 - between(*saturation) * torch.minimum(sector, 4 - sector).clamp(0, 1))


def any_colour() -> Tensor:
    return colour((0, 360), (0, 1), (0.2, 1))


def white() -> Tensor:
    return colour((0, 360), (0, 0.08), (0.85, 1.05)).clamp(max=1)


def black() -> Tensor:
    return colour((0, 360), (0, 0.4), (0, 0.24))


def wood() -> Tensor:
    return colour((22, 50), (0.12, 0.7), (0.62, 1))


def red() -> Tensor:
    return colour((-15, 18), (0.6, 1), (0.48, 1))


def blacks_colour() -> Tensor:
    return one_of((6, black()), (1, colour((20, 60), (0, 0.5), (0.15, 0.35))),
                  (3, colour((95, 250), (0.5, 1), (0.25, 0.8))))


def board_colour() -> Tensor:
    return one_of((4, wood()), (1, colour((15, 35), (0.4, 0.8), (0.3, 0.65))), (1, white()), (1, black()),
                  (2, any_colour()))


def piece_colours(is_black: Tensor, board: Tensor, is_print: Tensor) -> tuple[Tensor, Tensor]:
    """The disc's and the character's."""
    own = torch.where(is_black, blacks_colour(), red())
    light = one_of((2, white()), (1, colour((35, 60), (0.1, 0.8), (0.85, 1))))
    pale = one_of((5, wood()), (3, white()), (1, colour((0, 360), (0, 0.3), (0.6, 0.95))))
    bright = torch.where(is_black, one_of((1, white()), (1, colour((90, 230), (0.3, 0.9), (0.7, 1)))),
                         colour((-10, 40), (0.55, 1), (0.8, 1)))
    tinted = torch.where(is_black, colour((90, 250), (0, 0.45), (0.55, 0.9)), colour((-15, 20), (0.2, 0.5), (0.8, 1)))
    on_screen = one_of((62, torch.cat([pale, own], 1)), (24, torch.cat([own, light], 1)),
                       (5, torch.cat([black(), bright], 1)), (5, torch.cat([tinted, own * between(0.3, 1)], 1)))
    # In a few books Black's pieces are hollow too.
    hollow, solid = torch.cat([board, black()], 1), torch.cat([black() + between(0, 0.1), board], 1)
    both = torch.where(is_print, torch.where(is_black & chance(0.9), solid, hollow), on_screen)
    return both[:, :3], both[:, 3:]
