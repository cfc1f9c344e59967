"""Sides, points, pieces and moves: the plain values that a board deals in."""

import functools
import operator
from dataclasses import dataclass
from typing import SupportsIndex

from . import _native
from ._errors import Error
from ._exchange import say, text, wrong_type

Color = bool
RED: Color = True
BLACK: Color = False

PieceType = int
PIECE_TYPES = KING, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, PAWN = tuple(range(1, 8))
_LETTERS = dict(zip(PIECE_TYPES, "kabnrcp"))

Square = int
"""A point, as 9 * rank + file. Files a to i run from Red's left, and ranks 0 to 9 from Red's side."""
SQUARES = tuple(range(90))
SQUARE_NAMES = tuple(file + rank for rank in "0123456789" for file in "abcdefghi")


def checked_square(square: Square) -> Square:
    if not 0 <= (index := operator.index(square)) < len(SQUARES):
        raise Error(say(f"points are numbered from 0 to 89, not {index}", f"点的编号是 0 到 89，而不是 {index}"))
    return index


def square_name(square: Square) -> str:
    """Such as "e0"."""
    return SQUARE_NAMES[checked_square(square)]


def parse_square(name: str) -> Square:
    """The point with a name such as "e0"."""
    if name not in SQUARE_NAMES:
        raise Error(say(f"points run from a0 to i9, not {name!r}", f"点的名字是 a0 到 i9，而不是 {name!r}"))
    return SQUARE_NAMES.index(name)


def square_file(square: Square) -> int:
    """From 0 for the a-file to 8."""
    return checked_square(square) % 9


def square_rank(square: Square) -> int:
    """From 0 on Red's side to 9."""
    return checked_square(square) // 9


@dataclass(frozen=True, slots=True)
class Piece:
    """A type of piece, and its side."""

    piece_type: PieceType
    color: Color

    def __post_init__(self) -> None:
        if self.piece_type not in PIECE_TYPES:
            raise Error(say(f"no piece has the type {self.piece_type!r}", f"没有类型为 {self.piece_type!r} 的棋子"))

    @staticmethod
    def from_symbol(symbol: str) -> "Piece":
        """The piece with this letter in a FEN: K, A, B, N, R, C or P, and in lower case for Black."""
        if symbol not in PIECE_OF_LETTER:
            raise Error(say(f"no piece has the letter {symbol!r}", f"没有用 {symbol!r} 表示的棋子"))
        return PIECE_OF_LETTER[symbol]

    def symbol(self) -> str:
        """Its letter in a FEN."""
        letter = _LETTERS[self.piece_type]
        return letter.upper() if self.color == RED else letter

    def __str__(self) -> str:
        return self.symbol()

    def __repr__(self) -> str:
        return f"Piece.from_symbol({self.symbol()!r})"


PIECE_OF_LETTER = {str(piece): piece for kind in PIECE_TYPES for piece in (Piece(kind, RED), Piece(kind, BLACK))}


@dataclass(frozen=True, slots=True)
class Move:
    """Two points. Only a board can say whether it is legal, and write it in any notation but ICCS."""

    from_square: Square
    to_square: Square

    def __post_init__(self) -> None:
        for name in ("from_square", "to_square"):
            object.__setattr__(self, name, checked_square(getattr(self, name)))

    @staticmethod
    def from_uci(uci: str) -> "Move":
        """Reads ICCS, such as "h2e2" or "H2-E2". Ranks run from 0 to 9."""
        return move_numbered(_native.read_coordinates(text(uci)))

    @staticmethod
    def from_number(number: SupportsIndex) -> "Move":
        """The opposite of `number`."""
        return move_numbered(operator.index(number))

    @property
    def number(self) -> int:
        """90 * from_square + to_square, by which the arrays of `to_arrays` know it."""
        return number_of(self)

    def uci(self) -> str:
        """In ICCS, such as "h2e2"."""
        return SQUARE_NAMES[self.from_square] + SQUARE_NAMES[self.to_square]

    def __str__(self) -> str:
        return self.uci()

    def __repr__(self) -> str:
        return f"Move.from_uci({self.uci()!r})"


# Looking a move up takes a twentieth of the time of making one.
@functools.cache
def move_numbered(number: int) -> Move:
    return Move(*divmod(number, len(SQUARES)))


def number_of(move: Move) -> int:
    if not isinstance(move, Move):
        raise wrong_type("chuhe.Move", move)
    return 90 * move.from_square + move.to_square
