#!/usr/bin/env python3
"""Times the Python package beside pyffish and cchess. `scripts/test-python --bench` installs all three and runs this.

Each library does the same work in the quickest way that it offers, and their answers must agree.
"""

import itertools
import statistics
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import cchess
import chuhe
import pyffish

GAMES = Path(__file__).resolve().parents[3] / "shared/corpus/games/sample-200.utf8.pgn"
ROUNDS = 3
LEAST_SECONDS = 0.3
START = chuhe.STARTING_FEN

Line = list[str]


def with_ranks_from_one(line: Line) -> Line:
    return [f"{move[0]}{int(move[1]) + 1}{move[2]}{int(move[3]) + 1}" for move in line]


def chuhe_plays(line: Line, lists: bool) -> tuple[int, str]:
    board, listed = chuhe.Board(), 0
    for move in line:
        listed += len(list(board.legal_moves)) if lists else 0
        board.push_uci(move)
    return listed, board.board_fen()


def pyffish_plays(line: Line, lists: bool) -> tuple[int, str]:
    if not lists:
        return 0, pyffish.get_fen("xiangqi", START, line).split()[0]
    fen, listed = START, 0
    for move in line:
        listed += len(pyffish.legal_moves("xiangqi", fen, []))
        fen = pyffish.get_fen("xiangqi", fen, [move])
    return listed, fen.split()[0]


def cchess_plays(line: Line, lists: bool) -> tuple[int, str]:
    board, listed = cchess.ChessBoard(cchess.FULL_INIT_FEN), 0
    for move in line:
        listed += sum(not board.is_checked_move(*each) for each in board.create_moves()) if lists else 0
        board.move_iccs(move)
        board.next_turn()
    return listed, board.to_fen().split()[0]


def chuhe_reads(files: list[Path]) -> list[Line]:
    return [[move.uci() for move in game.mainline_moves()] for file in files for game in chuhe.read_games(file)]


def cchess_reads(files: list[Path]) -> list[Line]:
    return [cchess.Game.read_from(str(file)).dump_iccs_moves()[0] for file in files]


def seconds_of(work: Callable[[], object]) -> float:
    start = time.process_time()
    for runs in itertools.count(1):
        work()
        if (spent := time.process_time() - start) >= LEAST_SECONDS:
            break
    return spent / runs


def compare(task: str, count: int, unit: str, **works: Callable[[], object]) -> None:
    """The libraries take turns, so that a busy spell of the machine falls on all."""
    answers = [work() for work in works.values()]
    if answers.count(answers[0]) != len(answers):
        raise SystemExit(f"{task}: the answers differ")
    rounds = [{name: seconds_of(work) for name, work in works.items()} for _ in range(ROUNDS)]
    ratios = sorted(min(each[name] for name in each if name != "chuhe") / each["chuhe"] for each in rounds)
    speeds = ", ".join(f"{name} {count / statistics.median(each[name] for each in rounds):,.0f}" for name in works)
    print(f"{task}: {statistics.median(ratios):.0f} times the faster ({ratios[0]:.0f} to {ratios[-1]:.0f}); "
          f"{speeds} {unit} a second", flush=True)


def compare_moves(task: str, lines: list[Line], lists: bool) -> None:
    from_one = list(map(with_ranks_from_one, lines))
    compare(task, sum(map(len, lines)), "positions",
            chuhe=lambda: [chuhe_plays(line, lists) for line in lines],
            pyffish=lambda: [pyffish_plays(line, lists) for line in from_one],
            cchess=lambda: [cchess_plays(line, lists) for line in lines])


def compare_reading(games: list[chuhe.Game], extension: str, notation: chuhe.Notation) -> None:
    """pyffish reads no files. cchess reads one game a file, and the games that it misreads are left out."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{index}.{extension}") for index in range(len(games))]
        for game, file in zip(games, files):
            chuhe.write_games(game, file, notation=notation)
        files = [file for file in files if cchess_reads([file]) == chuhe_reads([file])]
        task = f"reading PGN in {notation}" if extension == "pgn" else "reading XQF"
        compare(f"{task}, {len(files)} games", len(files), "games",
                chuhe=lambda: chuhe_reads(files), cchess=lambda: cchess_reads(files))


def main() -> None:
    if not GAMES.exists():
        raise SystemExit(f"{GAMES} is not there")
    warnings.simplefilter("ignore", chuhe.ReadWarning)  # of the encoding of a file with little Chinese
    games = list(itertools.islice(chuhe.read_games(GAMES, position=START), 40))
    lines = [list(map(str, game.mainline_moves())) for game in games]
    compare_moves("listing and making moves", lines[:4], lists=True)
    compare_moves("making moves", lines, lists=False)
    compare_reading(games, "pgn", "iccs")
    compare_reading(games, "pgn", "chinese")
    compare_reading(games, "xqf", "iccs")


if __name__ == "__main__":
    main()
