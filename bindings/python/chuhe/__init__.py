"""Xiangqi: the rules, game files, and a fast engine. It follows the habits of python-chess.

>>> import chuhe
>>> board = chuhe.Board()
>>> board.push_san("炮二平五")
Move.from_uci('h2e2')
>>> board.legal_moves.count()
45

The manual's page on Python has the rest.
"""

from . import _native
from ._answers import (Analysis, BatchAnalysis, ImportCounts, Judgement, Line, ListedGame, Opening, PlayedMove, Player,
                       Ply, Review, Score, Solution)
from ._arrays import Arrays, to_arrays
from ._board import STARTING_FEN, Board, LegalMoves, Outcome, Position, Termination
from ._engine import Engine, Limit, Options, PlayResult, ReviewOptions, SolveOptions, divide, perft, review, solve
from ._errors import Error, IllegalMoveError, ReadWarning
from ._exchange import Notation, RuleSet, set_language
from ._files import Filters, read_games, write_games
from ._game import Game, GameNode
from ._library import Library
from ._pieces import (ADVISOR, BLACK, CANNON, CHARIOT, ELEPHANT, HORSE, KING, PAWN, PIECE_TYPES, RED, SQUARE_NAMES,
                      SQUARES, Color, Move, Piece, PieceType, Square, parse_square, square_file, square_name,
                      square_rank)
from ._squares import *  # noqa: F401, F403

__version__ = _native.VERSION

__all__ = [
    "ADVISOR", "Analysis", "Arrays", "BLACK", "BatchAnalysis", "Board", "CANNON", "CHARIOT", "Color", "ELEPHANT",
    "Engine", "Error", "Filters", "Game", "GameNode", "HORSE", "IllegalMoveError", "ImportCounts", "Judgement", "KING",
    "LegalMoves", "Library", "Limit", "Line", "ListedGame", "Move", "Notation", "Opening", "Options", "Outcome", "PAWN",
    "PIECE_TYPES", "Piece", "PieceType", "PlayResult", "PlayedMove", "Player", "Ply", "Position", "RED", "ReadWarning",
    "Review", "ReviewOptions", "RuleSet", "SQUARES", "SQUARE_NAMES", "STARTING_FEN", "Score", "Solution",
    "SolveOptions", "Square", "Termination", "divide", "parse_square", "perft", "read_games", "review", "set_language",
    "solve", "square_file", "square_name", "square_rank", "to_arrays", "write_games",
]

# Pickles and tracebacks then have the public name, whichever file defines a class.
for _value in map(globals().get, __all__):
    if isinstance(_value, type) and _value.__module__.startswith("chuhe."):
        _value.__module__ = "chuhe"
