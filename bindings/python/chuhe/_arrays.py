"""Positions and their legal moves as NumPy arrays. NumPy is imported only when they are asked for."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _native
from ._board import Position, fens_of
from ._jobs import run
from ._pieces import PIECE_TYPES, SQUARES

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

# The layout of ArrayRow in the native module.
_ROW = [("moves", "i2", (128,)), ("pieces", "i1", (10, 9)), ("turn", "?"), ("check", "?")]


@dataclass(frozen=True, eq=False)
class Arrays:
    """N positions. The first index is always the position's."""

    pieces: NDArray[numpy.int8]
    """(N, 10, 9), by rank and file from a0: the piece's type, negative for Black, and 0 for none."""
    turn: NDArray[numpy.bool_]
    """(N,): True for Red."""
    check: NDArray[numpy.bool_]
    """(N,): whether the side to move is in check."""
    moves: NDArray[numpy.int16]
    """(N, 128): the `number` of each legal move, and then -1."""

    def planes(self) -> NDArray[numpy.bool_]:
        """(N, 14, 10, 9): a plane for each of Red's types of piece, and then for each of Black's."""
        import numpy

        codes = numpy.array([*PIECE_TYPES, *(-kind for kind in PIECE_TYPES)], numpy.int8)
        return numpy.equal(self.pieces[:, None], codes[:, None, None])

    def move_mask(self) -> NDArray[numpy.bool_]:
        """(N, 8100): whether the move with each `number` is legal."""
        import numpy

        mask = numpy.zeros((len(self.moves), len(SQUARES) ** 2), numpy.bool_)
        positions, slots = numpy.nonzero(self.moves >= 0)
        mask[positions, self.moves[positions, slots]] = True
        return mask


def to_arrays(positions: Iterable[Position]) -> Arrays:
    """Reads boards or FENs and lists their legal moves, on every core. It needs NumPy."""
    import numpy

    fens = fens_of(positions)
    rows = numpy.frombuffer(run(lambda signals: _native.array_rows(fens, signals)), numpy.dtype(_ROW))
    return Arrays(rows["pieces"].copy(), rows["turn"].copy(), rows["check"].copy(), rows["moves"].copy())
