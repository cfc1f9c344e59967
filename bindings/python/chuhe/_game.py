"""A game with its headers, comments and variations."""

import json
import operator
from collections.abc import Iterator
from functools import cached_property
from typing import Any, cast

from . import _native
from ._answers import Opening
from ._board import Board
from ._errors import Error
from ._exchange import Notation, check_pickle, say, text, wrong_type
from ._jobs import ask_at_once
from ._pieces import Move, move_numbered, number_of

_PICKLE_VERSION = 1


class GameNode:
    """A move of a game, and all that follows it. The game itself is the node before the first move."""

    parent: "GameNode | None" = None
    move: Move | None = None
    comment: str = ""
    nag: int = 0
    """The move's mark, as PGN numbers them: 1 for "!", 2 for "?", and 0 for none."""

    def __init__(self, parent: "GameNode", move: Move, comment: str = "", nag: int = 0) -> None:
        self.parent, self.move, self.comment, self.nag = parent, move, comment, nag
        self._replies: list[GameNode] = []

    @property
    def variations(self) -> "list[GameNode]":
        """The replies, of which the first continues this line. The list may be changed."""
        return self._replies

    def _path(self) -> "tuple[Game, list[GameNode]]":
        """The game, and the nodes from its first move to this one."""
        nodes: dict[GameNode, None] = {}
        node: GameNode | None = self
        while not isinstance(node, Game):
            if node is None or node in nodes:
                raise _outside_game()
            nodes[node] = None
            node = node.parent
        return node, list(reversed(nodes))

    def game(self) -> "Game":
        """The game that it belongs to."""
        return self._path()[0]

    def board(self) -> Board:
        """A new board with the position after this move."""
        game, nodes = self._path()
        board = game.board()
        for node in nodes:
            board.push(cast(Move, node.move))
        return board

    def ply(self) -> int:
        """As `Board.ply` counts, after this move."""
        game, nodes = self._path()
        return game.board().ply() + len(nodes)

    def san(self, notation: Notation | None = None) -> str:
        """This move, as `Board.san` writes it. For the game itself it is empty."""
        if self.parent is None or self.move is None:
            return ""
        return self.parent.board().san(self.move, notation)

    def is_end(self) -> bool:
        """Whether no move follows."""
        return not self.variations

    def next(self) -> "GameNode | None":
        """The node that continues this line."""
        return self.variations[0] if self.variations else None

    def mainline(self) -> "Iterator[GameNode]":
        """The nodes that continue this line."""
        node = self
        while node.variations:
            node = node.variations[0]
            yield node

    def mainline_moves(self) -> list[Move]:
        """The moves that continue this line."""
        return [node.move for node in self.mainline() if node.move is not None]

    def end(self) -> "GameNode":
        """The last node of this line."""
        return [self, *self.mainline()][-1]

    def add_variation(self, move: Move, *, comment: str = "", nag: int = 0) -> "GameNode":
        """Adds a legal reply after any others, and returns its node."""
        self.board().push(move)
        self.variations.append(GameNode(self, move, comment, nag))
        return self.variations[-1]

    def __repr__(self) -> str:
        return f"<GameNode {self.move}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle would follow the parents by recursion, for which a game may be too long.
        game, nodes = self._path()
        turns = []
        for parent, node in zip([game, *nodes], nodes):
            if node not in parent.variations:
                raise _outside_game()
            turns.append(parent.variations.index(node))
        return Game._node_at, (game, turns)


def _outside_game() -> Error:
    return Error(say("this node is in no game", "这个节点不在任何棋局里"))


class Game(GameNode):
    """A game, or a position of a file. `Game()` is an empty one, and `Game(board)` has that board's moves."""

    def __init__(self, board: Board | None = None) -> None:
        if board is None:
            board = Board()
        if not isinstance(board, Board):
            raise wrong_type("chuhe.Board", board)
        self._take(_native.record_of_line(board._line, board._rules))

    def _take(self, record: _native.Record) -> None:
        self._as_read = record
        self.comment, self.nag = record.opening_remark()

    @classmethod
    def _of(cls, record: _native.Record) -> "Game":
        game = object.__new__(cls)
        game._take(record)
        return game

    @classmethod
    def from_board(cls, board: Board) -> "Game":
        """A game of the board's moves, with its result."""
        return cls(board)

    @classmethod
    def from_dict(cls, item: dict[str, Any]) -> "Game":
        """The opposite of `to_dict`."""
        return cls._of(_native.record_of_item(json.dumps(item, allow_nan=False)))

    # Most programs read only the moves, so the headers and the nodes are made when they are first asked for.

    @cached_property
    def headers(self) -> dict[str, str]:
        """The tags, in the file's order, and always "Result". They may be changed, "FEN" and "RuleSet" too."""
        return self._headers_as_read()

    def _headers_as_read(self) -> dict[str, str]:
        return dict(self._as_read.tags(), Result=self._as_read.result())

    @cached_property
    def variations(self) -> list[GameNode]:
        """The first moves, of which the first begins the main line. The list may be changed."""
        first_moves: list[GameNode] = []
        nodes: list[GameNode] = [self]
        for parent, number, comment, nag in self._as_read.nodes()[1:]:
            nodes.append(GameNode(nodes[parent], move_numbered(number), comment, nag))
            (nodes[parent].variations if parent else first_moves).append(nodes[-1])
        return first_moves

    def _nodes_by_level(self) -> list[tuple[int, int, str, int]]:
        rows = [(-1, 0, text(self.comment), operator.index(self.nag))]
        nodes: list[GameNode] = [self]
        seen = {id(self)}
        for index, parent in enumerate(nodes):
            for node in parent.variations:
                if not isinstance(node, GameNode) or node.move is None or id(node) in seen:
                    raise wrong_type("chuhe.GameNode", node)
                seen.add(id(node))
                nodes.append(node)
                rows.append((index, number_of(node.move), text(node.comment), operator.index(node.nag)))
        return rows

    def _node_at(self, turns: list[int]) -> GameNode:
        node: GameNode = self
        for turn in turns:
            node = node.variations[turn]
        return node

    def _with_headers(self) -> _native.Record:
        """If the FEN has been changed, it has no moves."""
        if "headers" not in vars(self) or self.headers == self._headers_as_read():
            return self._as_read
        return self._as_read.with_tags([(text(name), str(value)) for name, value in self.headers.items()])

    def _record(self) -> _native.Record:
        """With whatever has been changed."""
        record = self._with_headers()
        has_new_start = record is not self._as_read and record.start_fen() != self._as_read.start_fen()
        if has_new_start or "variations" in vars(self) or (self.comment, self.nag) != record.opening_remark():
            record = record.with_nodes(self._nodes_by_level())
        return record

    @property
    def source(self) -> str:
        """The file that it came from; "archive.zip/inner.xqf" inside an archive."""
        return self._as_read.source()

    @property
    def index(self) -> int:
        """Its number in that file, from 1."""
        return self._as_read.index()

    @property
    def errors(self) -> list[str]:
        """What was wrong with it in the file. It has the moves before the first that could not be played."""
        return self._as_read.problems()

    def board(self) -> Board:
        """A new board with the position before the first move, under the rules that the headers name."""
        record = self._with_headers()
        rules, move_limit = record.named_rules()
        return Board(record.start_fen(), rules=rules, move_limit=move_limit)

    def mainline_moves(self) -> list[Move]:
        """The moves of the main line."""
        if "variations" in vars(self):
            return super().mainline_moves()
        return list(map(move_numbered, self._as_read.main_line()))

    def opening(self) -> Opening | None:
        """The ECCO code and the names of its opening."""
        return cast(Opening | None, json.loads(self._record().opening()))

    def to_dict(self) -> dict[str, Any]:
        """The item that `chuhe convert --json` writes."""
        return cast(dict[str, Any], json.loads(self._record().json()))

    def pgn(self, notation: Notation | None = None) -> str:
        """As `chuhe convert` writes it."""
        return cast(str, ask_at_once("export", game=self.to_dict(), notation=notation)["text"])

    def __str__(self) -> str:
        return self.pgn()

    def __repr__(self) -> str:
        return f"<Game {self.headers.get('Red', '?')} v {self.headers.get('Black', '?')}, {self.headers.get('Result')}>"

    def __reduce__(self) -> tuple[Any, ...]:
        others = {name: value for name, value in vars(self).items()
                  if name not in ("_as_read", "headers", "variations", "comment", "nag")}
        return type(self)._unpickled, (_PICKLE_VERSION, self.to_dict()), others

    @classmethod
    def _unpickled(cls, version: int, item: dict[str, Any]) -> "Game":
        check_pickle(version, _PICKLE_VERSION)
        return cls.from_dict(item)
