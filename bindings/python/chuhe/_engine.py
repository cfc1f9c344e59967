"""Searching: analysis, reviews, mates and perft."""

import dataclasses
import json
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self, TypedDict, Unpack, cast

from . import _native
from ._answers import Analysis, BatchAnalysis, Review, Solution
from ._board import Board, Position, each_of, fens_of, fields_of
from ._errors import Error
from ._exchange import Notation, Path, RuleSet, fields, file_name, say, wrong_type
from ._files import as_game
from ._game import Game
from ._jobs import ask, run
from ._pieces import Move


@dataclass(frozen=True)
class Limit:
    """When a search ends: at the first of these that is reached. `time` is in seconds."""

    time: float | None = None
    depth: int | None = None
    nodes: int | None = None


class Options(TypedDict, total=False):
    """What every search takes: the fields of a `Limit`, and the notation of `san` and of remarks."""

    time: float | None
    depth: int | None
    nodes: int | None
    notation: Notation | None


class ReviewOptions(Options, total=False):
    """`effort` takes the place of a limit, and is "normal" by default."""

    effort: Literal["quick", "normal", "deep"] | None


class SolveOptions(Options, total=False):
    """`mate` is the most moves, `checks_only` allows only checks, and `shortest` proves that no mate is shorter."""

    mate: int | None
    checks_only: bool
    shortest: bool


@dataclass(frozen=True)
class PlayResult:
    """The engine's move, which is None if the game is over, and the analysis behind it."""

    move: Move | None
    info: Analysis


def _search_fields(limit: Limit | None, options: Mapping[str, Any], known: frozenset[str]) -> dict[str, Any]:
    for name in options.keys() - known:
        advice = say("; give lines", "；请用 lines") if name == "multipv" else ""  # python-chess's word
        raise TypeError(say(f"there is no option {name!r}", f"没有 {name!r} 这个选项") + advice)
    if not isinstance(limit, Limit | None):
        raise wrong_type("chuhe.Limit", limit)
    chosen = dataclasses.asdict(limit or Limit()) | {name: each for name, each in options.items() if each is not None}
    if (seconds := chosen["time"]) is not None:
        if not 0 < seconds < 1e9:
            raise Error(say(f"time should be a positive number of seconds, not {seconds}",
                            f"time 应为正的秒数，而不是 {seconds}"))
        chosen["time"] = math.ceil(1000 * seconds)
    return chosen


def _game_fields(game: Game | Position) -> dict[str, Any]:
    return {"game": game.to_dict()} if isinstance(game, Game) else fields_of(game)


def _words(moves: Iterable[Move | str] | str | None) -> str | None:
    return moves if moves is None or isinstance(moves, str) else " ".join(map(str, moves))


class Engine:
    """chuhe's search, in this process. Its answers are dicts with the fields of the command line's JSON.

    Each argument is as the flag of that name: `threads` is by default every core, and `hash` is in megabytes. `rules`
    and `move_limit` serve for positions that name none. Any thread may call an engine, and Ctrl-C stops every call.
    """

    def __init__(self, *, threads: int | None = None, hash: int | None = None, rules: RuleSet | None = None,
                 move_limit: int | None = None, network: Path | None = None, book: Path | None = None,
                 tablebases: Path | None = None, store: Path | None = None) -> None:
        network_name, book_name, tablebases_name, store_name = (
            None if path is None else file_name(path) for path in (network, book, tablebases, store))
        self._settings = _native.read_settings(fields(threads=threads, hash=hash, rules=rules, move_limit=move_limit),
                                               network_name, book_name, tablebases_name, store_name, None)
        self._session = _native.Session(self._settings)

    def close(self) -> None:
        """Frees the hash tables. The engine can still be used, and then starts afresh."""
        self._session = _native.Session(self._settings)

    quit = close

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def analyse(self, position: Position, limit: Limit | None = None, *, lines: int = 1,
                only: Iterable[Move | str] | None = None, exclude: Iterable[Move | str] | None = None,
                threat: bool = False, why: Move | str | None = None, explain: bool = False, fresh: bool = False,
                progress: Callable[[Analysis], object] | None = None, **options: Unpack[Options]) -> Analysis:
        """Finds the best moves, as `chuhe analyze` does with the flags of these names. With no limit it takes 2 s.

        The hash table is kept from call to call, unless `fresh` is set. `progress` is given each finished depth, and
        can end the search by returning True.
        """
        return cast(Analysis, ask(
            self._session, "analysis", progress, **fields_of(position),
            **_search_fields(limit, options, Options.__optional_keys__), lines=lines, only=_words(only),
            exclude=_words(exclude), threat=bool(threat), why=None if why is None else str(why), explain=bool(explain),
            fresh=bool(fresh)))

    def play(self, position: Position, limit: Limit | None = None, **options: Unpack[Options]) -> PlayResult:
        """Chooses a move, but does not make it."""
        info = self.analyse(position, limit, **options)
        return PlayResult(None if info["best"] is None else Move.from_uci(info["best"]), info)

    def review(self, game: Game | Position, limit: Limit | None = None, **options: Unpack[ReviewOptions]) -> Review:
        """Scores every move of a game or a board, and explains the bad ones, as `chuhe batch` does."""
        answer = ask(self._session, "review", **_game_fields(game),
                     **_search_fields(limit, options, ReviewOptions.__optional_keys__))
        del answer["view"]
        return cast(Review, answer)

    def annotate(self, game: Game | Position, limit: Limit | None = None, **options: Unpack[ReviewOptions]) -> Game:
        """A new game with its review written in, as comments, marks and variations."""
        review = self.review(game, limit, **options)
        return Game.from_dict(
            ask(self._session, "annotate", **_game_fields(game), review=review, notation=options.get("notation")))

    def solve(self, position: Position, limit: Limit | None = None, **options: Unpack[SolveOptions]) -> Solution:
        """Proves a mate for the side to move, or that there is none, as `chuhe solve` does, by default within 5 s."""
        return cast(Solution, ask(self._session, "solve", **fields_of(position),
                                  **_search_fields(limit, options, SolveOptions.__optional_keys__)))

    def evaluate(self, positions: Iterable[Position]) -> list[int]:
        """What the network makes of each position with no search, in hundredths of a pawn from Red's side."""
        fens = fens_of(positions)
        return run(lambda signals: _native.evaluate(self._settings, fens, signals))

    def analyse_many(self, positions: Iterable[Position], limit: Limit | None = None, *, lines: int = 1,
                     **options: Unpack[ReviewOptions]) -> list[BatchAnalysis]:
        """Searches positions side by side, as `chuhe batch` does. The limit is for each, by default 5,000 nodes.

        Each has one thread and an empty hash table, so with `depth` or `nodes` the answers do not depend on `threads`.
        """
        items = list(map(fields_of, each_of(positions)))
        return cast(list[BatchAnalysis], self._batch(items, limit, options, lines))

    def review_many(self, games: Iterable[Game | Board], limit: Limit | None = None,
                    **options: Unpack[ReviewOptions]) -> list[Review]:
        """Reviews games side by side."""
        items = [{"game": as_game(game).to_dict() | {"kind": "game"}} for game in games]
        return cast(list[Review], self._batch(items, limit, options, 1))

    def _batch(self, items: list[dict[str, Any]], limit: Limit | None, options: Mapping[str, Any], lines: int) -> Any:
        return ask(self._session, "batch", items=items, lines=lines,
                   **_search_fields(limit, options, ReviewOptions.__optional_keys__))["items"]


def review(game: Game | Position, limit: Limit | None = None, **options: Unpack[ReviewOptions]) -> Review:
    """`Engine.review`, with a new engine."""
    return Engine().review(game, limit, **options)


def solve(position: Position, limit: Limit | None = None, **options: Unpack[SolveOptions]) -> Solution:
    """`Engine.solve`, with a new engine."""
    return Engine().solve(position, limit, **options)


def _count(position: Position, depth: int, threads: int | None, hash: int | None) -> Any:
    if depth is None:
        raise wrong_type("int", depth)
    request = fields(**fields_of(position), depth=depth, threads=threads, hash=hash)
    return json.loads(run(lambda signals: _native.perft(request, signals)))


def perft(position: Position, depth: int, *, threads: int | None = None, hash: int | None = None) -> int:
    """Counts the sequences of `depth` legal moves, by default on every core. `hash=0` turns the table off."""
    return int(_count(position, depth, threads, hash)["nodes"])


def divide(position: Position, depth: int, *, threads: int | None = None, hash: int | None = None) -> dict[str, int]:
    """The share of `perft` that follows each first move."""
    return {move: int(nodes) for move, nodes in sorted(_count(position, depth, threads, hash)["divide"].items())}
