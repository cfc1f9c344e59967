"""A position and the moves that led to it."""

import enum
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, Self, cast

from . import _native
from ._answers import Judgement
from ._errors import Error, IllegalMoveError
from ._exchange import Notation, RuleSet, check_pickle, notation_named, rules_named, say, text, wrong_type
from ._jobs import ask_at_once
from ._pieces import (PIECE_OF_LETTER, RED, Color, Move, Piece, PieceType, Square, checked_square, move_numbered,
                      number_of, square_name)

STARTING_FEN = _native.read_position("startpos").fen()
_PICKLE_VERSION = 1


class Termination(enum.StrEnum):
    """The rule that ended a game. Each equals its keyword in chuhe's JSON."""

    CHECKMATE = enum.auto()
    STALEMATE = enum.auto()
    PERPETUAL_CHECK = enum.auto()
    PERPETUAL_CHASE = enum.auto()
    PERPETUAL_MATE_THREAT = enum.auto()
    PERPETUAL_ATTACK = enum.auto()
    REPETITION = enum.auto()
    MOVE_LIMIT = enum.auto()
    INSUFFICIENT_MATERIAL = enum.auto()


@dataclass(frozen=True)
class Outcome:
    """How a game ended."""

    termination: Termination
    winner: Color | None
    """None for a draw."""
    reason: str
    """In words."""

    def result(self) -> str:
        """As in PGN: "1-0", "0-1" or "1/2-1/2"."""
        return _native.result_text(self.winner)


class LegalMoves:
    """A live view of a board's legal moves, for `for`, `in`, `len` and `bool`."""

    __slots__ = ("_board",)

    def __init__(self, board: "Board") -> None:
        self._board = board

    def __iter__(self) -> Iterator[Move]:
        return map(move_numbered, self._board._line.legal_moves())

    def __len__(self) -> int:
        return self._board._line.count_legal_moves()

    def count(self) -> int:
        """How many there are."""
        return len(self)

    def __contains__(self, move: object) -> bool:
        return isinstance(move, Move) and self._board.is_legal(move)

    def __repr__(self) -> str:
        return f"<LegalMoves ({', '.join(map(str, self))})>"


class Board:
    """A position and the moves that led to it. It is always valid: an impossible position or move raises a ValueError.

    `fen` is anything that the command line takes as a position, so it may end in "moves h2e2 ...". `rules` and
    `move_limit` say how the game ends; where they are None, an `Engine` applies its own.
    """

    def __init__(self, fen: str = STARTING_FEN, *, rules: RuleSet | None = None, move_limit: int | None = None) -> None:
        self._line = _native.read_position(text(fen))
        self._rule_set = rules
        self._move_limit = move_limit
        self._rules = rules_named(rules, move_limit)

    def _with_line(self, line: _native.Line) -> Self:
        board = object.__new__(type(self))
        board.__dict__.update(self.__dict__, _line=line)
        return board

    def _fields(self) -> dict[str, Any]:
        return {"fen": self._line.start_fen(), "moves": " ".join(map(str, self.move_stack)), "rules": self._rule_set,
                "move_limit": self._move_limit}

    # The position

    @property
    def turn(self) -> Color:
        """RED or BLACK."""
        return self._line.is_reds_turn()

    @property
    def fullmove_number(self) -> int:
        """The FEN's last field."""
        return self._line.move_number()

    @property
    def halfmove_clock(self) -> int:
        """The plies since the last capture that count towards the move limit."""
        return self._line.counted_plies()

    def ply(self) -> int:
        """The plies since the start of the game, by `fullmove_number`."""
        return 2 * (self.fullmove_number - 1) + (self.turn != RED)

    def fen(self) -> str:
        """With all six fields."""
        return self._line.fen()

    def board_fen(self) -> str:
        """Only the FEN's first field."""
        return self.fen().partition(" ")[0]

    def set_fen(self, fen: str) -> None:
        """Starts afresh from this position."""
        self._line = _native.read_position(text(fen))

    def reset(self) -> None:
        """Starts afresh from the usual position."""
        self.set_fen(STARTING_FEN)

    def piece_at(self, square: Square) -> Piece | None:
        """What stands on a point."""
        return PIECE_OF_LETTER.get(self._line.letters()[checked_square(square)])

    def piece_map(self) -> dict[Square, Piece]:
        """Every piece, by its point."""
        return {square: PIECE_OF_LETTER[letter] for square, letter in enumerate(self._line.letters()) if letter != "."}

    def pieces(self, piece_type: PieceType, color: Color) -> set[Square]:
        """Where that side's pieces of that type stand."""
        wanted = Piece(piece_type, color)
        return {square for square, piece in self.piece_map().items() if piece == wanted}

    def king(self, color: Color) -> Square:
        """Where that side's general stands."""
        return self._line.letters().index("K" if color == RED else "k")

    def zobrist_hash(self) -> int:
        """64 bits that stand for the pieces and the turn. They may change with chuhe's version."""
        return self._line.key()

    # Moves

    @property
    def legal_moves(self) -> LegalMoves:
        """The moves that the pieces may make, even if a repetition or the move limit has ended the game."""
        return LegalMoves(self)

    @property
    def move_stack(self) -> list[Move]:
        """The moves so far, as a new list."""
        return list(map(move_numbered, self._line.moves()))

    def is_legal(self, move: Move) -> bool:
        """Whether it is among `legal_moves`."""
        return self._line.is_legal(number_of(move))

    def is_capture(self, move: Move) -> bool:
        """Whether a legal move takes a piece."""
        return self.is_legal(move) and self.piece_at(move.to_square) is not None

    def gives_check(self, move: Move) -> bool:
        """Whether a legal move gives check."""
        return self.is_legal(move) and self._line.gives_check(number_of(move))

    def push(self, move: Move) -> None:
        """Makes a move, or raises an IllegalMoveError that names the rule against it."""
        try:
            self._line.push(number_of(move))
        except Error as error:
            raise IllegalMoveError(str(error), error.kind) from None

    def pop(self) -> Move:
        """Takes back the last move and returns it. With none, it raises an IndexError."""
        return move_numbered(self._line.pop())

    def peek(self) -> Move:
        """The last move. With none, it raises an IndexError."""
        return move_numbered(self._line.last_move())

    # Notations

    def parse_san(self, san: str) -> Move:
        """Reads a legal move in any notation, such as "h2e2", "C2.5" or "炮二平五"."""
        try:
            return move_numbered(self._line.read_move(text(san)))
        except Error as error:
            raise IllegalMoveError(str(error), error.kind) from None

    def push_san(self, san: str) -> Move:
        """Makes a move that is given in any notation, and returns it."""
        move = self.parse_san(san)
        self.push(move)
        return move

    parse_uci = parse_san
    push_uci = push_san

    def push_moves(self, moves: str) -> None:
        """Makes all the moves of a text such as "1. 炮二平五 马8进7", or if one is illegal, none."""
        try:
            self._line = self._line.after(text(moves))
        except Error as error:
            raise IllegalMoveError(str(error), error.kind) from None

    def san(self, move: Move, notation: Notation | None = None) -> str:
        """Writes a legal move. By default that is in WXF, or after `set_language("zh")` in Chinese."""
        native_notation = notation_named(say("wxf", "chinese") if notation is None else notation)
        try:
            return self._line.write_move(number_of(move), native_notation)
        except Error as error:
            raise IllegalMoveError(str(error), error.kind) from None

    def variation_san(self, moves: Iterable[Move], notation: Notation | None = None) -> str:
        """Writes a line from this position, with its move numbers."""
        board = self.copy(stack=False)
        words: list[str] = []
        for move in moves:
            if board.turn == RED or not words:
                words.append(f"{board.fullmove_number}{'.' if board.turn == RED else '...'}")
            words.append(board.san(move, notation))
            board.push(move)
        return " ".join(words)

    # The end of the game

    def is_check(self) -> bool:
        """Whether the side to move is in check."""
        return self._line.is_check()

    def is_checkmate(self) -> bool:
        """Whether the side to move is in check and has no move."""
        return self.is_check() and not self.legal_moves

    def is_stalemate(self) -> bool:
        """Whether the side to move is not in check and has no move, which loses too."""
        return not self.is_check() and not self.legal_moves

    def outcome(self) -> Outcome | None:
        """How this position ends the game, or None. Nothing needs to be claimed."""
        found = self._line.outcome(self._rules)
        return None if found is None else Outcome(Termination(found[0]), found[1], found[2])

    def is_game_over(self) -> bool:
        """Whether there is an `outcome`."""
        return self._line.outcome(self._rules) is not None

    def result(self) -> str:
        """As in PGN: "1-0", "0-1", "1/2-1/2", or "*" while the game goes on."""
        outcome = self.outcome()
        return "*" if outcome is None else outcome.result()

    def judge(self, notation: Notation | None = None) -> Judgement:
        """The answer of `chuhe judge`: the first ending among the moves, its grounds, and the opening."""
        return cast(Judgement, ask_at_once("judge", **self._fields(), notation=notation))

    # Copies

    def copy(self, *, stack: bool = True) -> Self:
        """Another board. Without `stack`, it has no moves to take back or to repeat."""
        return self._with_line(self._line.copy() if stack else _native.read_position(self.fen()))

    def root(self) -> Self:
        """A board with the position before the first move."""
        return self._with_line(_native.read_position(self._line.start_fen()))

    def mirror(self) -> Self:
        """The position with top for bottom and Red for Black, and no moves."""
        return self._with_line(self._line.transformed(True))

    def flip_horizontal(self) -> Self:
        """The position with left for right, and no moves."""
        return self._with_line(self._line.transformed(False))

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        others = {name: value for name, value in self.__dict__.items()
                  if name not in ("_line", "_rules", "_rule_set", "_move_limit")}
        return {"version": _PICKLE_VERSION, "attributes": others} | self._fields()

    def __setstate__(self, state: dict[str, Any]) -> None:
        check_pickle(state["version"], _PICKLE_VERSION)
        Board.__init__(self, state["fen"], rules=state["rules"], move_limit=state["move_limit"])
        self._line = self._line.after(state["moves"])
        self.__dict__.update(state["attributes"])

    def __eq__(self, other: object) -> bool:
        return self.fen() == other.fen() if isinstance(other, Board) else NotImplemented

    # Pictures

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.fen()!r})"

    def __str__(self) -> str:
        return self._line.diagram(False).rstrip("\n")

    def unicode(self) -> str:
        """As `str` draws it, but with the Chinese characters."""
        return self._line.diagram(True).rstrip("\n")

    def svg(self, *, size: int = 360, orientation: Color = RED, arrows: Iterable[Move] = (),
            squares: Iterable[Square] = (), caption: str = "", style: Literal["colour", "print"] = "colour",
            pieces: Literal["chinese", "traditional", "pictures"] = "chinese") -> str:
        """The picture of `chuhe diagram`, with the last move marked. `size` is its width in pixels."""
        answer = ask_at_once("diagram", **self._fields(), width=size, style=style, pieces=pieces, caption=caption,
                             bottom="red" if orientation == RED else "black", arrows=list(map(str, arrows)),
                             marks=list(map(square_name, squares)))
        return cast(str, answer["text"])

    def _repr_svg_(self) -> str:
        return self.svg()


Position = Board | str
"""A board, or anything that `Board` takes."""


def fields_of(position: Position) -> dict[str, Any]:
    if isinstance(position, Board):
        return position._fields()
    if isinstance(position, str):
        return {"fen": position}
    raise wrong_type("chuhe.Board | str", position)


def each_of(positions: Iterable[Position]) -> Iterable[Position]:
    """One FEN is iterable too, and its letters would be refused one by one."""
    if isinstance(positions, str):
        raise wrong_type("list", positions)
    return positions


def fens_of(positions: Iterable[Position]) -> list[str]:
    return [each.fen() if isinstance(each, Board) else text(each) for each in each_of(positions)]
