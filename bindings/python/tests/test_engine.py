import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal

import chuhe
import numpy
import pandas
import pytest
from chuhe import Board, Engine, Limit, Move
from support import CHECKING_FOR_EVER, EXAMPLES, MATE_IN_ONE, answers, command, without

FENS = [Board(f"startpos moves {move}").fen() for move in Board().legal_moves] + [MATE_IN_ONE]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_analysis_is_that_of_analyze(lang: Literal["en", "zh"]) -> None:
    chuhe.set_language(lang)
    ours = Engine(threads=1).analyse(Board("startpos moves h2e2"), Limit(depth=5), lines=2, threat=True, why="a9a8",
                                     exclude=[Move.from_uci("h9g7")])
    [theirs] = answers("analyze", "--moves", "h2e2", "--depth", 5, "--lines", 2, "--threat", "--why", "a9a8",
                       "--exclude", "h9g7", "--threads", 1, lang=lang)
    assert without(ours, "seconds") == without(theirs, "seconds")
    assert chuhe.Analysis.__required_keys__ <= ours.keys() <= chuhe.Analysis.__annotations__.keys()


def test_it_plays_and_knows_the_history() -> None:
    with Engine() as engine:
        played = engine.play(MATE_IN_ONE, time=0.05)
        assert played.move and not Board(f"{MATE_IN_ONE} moves {played.move}").legal_moves
        assert played.info["engine"]["limits"] == {"milliseconds": 50}
        assert engine.play(Board(CHECKING_FOR_EVER)).move is None


def test_a_boards_rules_come_before_the_engines() -> None:
    engine = Engine(rules="chinese")
    assert [engine.solve(board)["rules"] for board in (Board(MATE_IN_ONE), Board(MATE_IN_ONE, rules="asian"))] == [
        "chinese", "asian"]
    found = engine.analyse_many([Board(), Board(rules="asian")], nodes=10)
    assert [each["rules"].split()[0] for each in found] == ["chinese", "asian"]


def test_progress_is_heard_and_can_end_the_search() -> None:
    depths: list[int] = []

    def hear(so_far: chuhe.Analysis) -> bool:
        depths.append(so_far["depth"])
        return so_far["depth"] >= 3

    assert Engine().analyse(Board(), depth=60, progress=hear)["best"]
    assert depths[0] == 1 and depths == sorted(depths)
    with pytest.raises(ZeroDivisionError):
        Engine().analyse(Board(), depth=60, progress=lambda _: 1 / 0)


def test_reviews_are_those_of_batch() -> None:
    theirs = [without(item, "source", "index", "run") for item in answers("batch", EXAMPLES, "--nodes", 200)]
    games = list(chuhe.read_games(EXAMPLES))
    assert [chuhe.review(game, nodes=200) for game in games] == Engine().review_many(games, nodes=200) == theirs
    assert chuhe.review(games[0].end().board(), nodes=200)["plies"] == theirs[0]["plies"]
    assert chuhe.Review.__required_keys__ <= theirs[0].keys()
    assert len(pandas.json_normalize(theirs[0]["plies"])["score.cp"]) == 10
    annotated = "".join(Engine().annotate(game, nodes=200).pgn() for game in games)
    assert annotated == command("batch", EXAMPLES, "--nodes", 200, "--format", "pgn").stdout.decode()


def test_solutions_are_those_of_solve() -> None:
    ours = chuhe.solve(MATE_IN_ONE, shortest=True)
    assert without(ours, "seconds") == without(answers("solve", MATE_IN_ONE, "--shortest")[0], "seconds")
    assert ours["mate"] == 1 and ours.keys() == chuhe.Solution.__required_keys__


def test_lists_of_positions_are_those_of_batch() -> None:
    Path("list.fen").write_text("\n".join(FENS))
    theirs = [without(item, "source", "index", "run") for item in answers("batch", "list.fen", "--nodes", 300)]
    assert Engine(threads=3).analyse_many(FENS, nodes=300) == theirs
    assert Engine(threads=3).evaluate(map(Board, FENS)) == [item["static_cp"] for item in theirs]
    assert Engine().evaluate([]) == [] and Engine().analyse_many([]) == []
    for call in (Engine().evaluate, Engine().analyse_many, chuhe.to_arrays):
        with pytest.raises(ValueError, match="item 2 of the list"):
            call([FENS[0], "9/9"])


def test_perft() -> None:
    assert [chuhe.perft(Board(), depth) for depth in range(5)] == [1, 44, 1920, 79666, 3290240]
    assert chuhe.divide("startpos", 2, threads=1, hash=0) == answers("perft", 2, "--divide")[0]["divide"]


def test_arrays_say_what_boards_say() -> None:
    boards = [*map(Board, FENS), Board(MATE_IN_ONE + " moves a1d1")]
    arrays = chuhe.to_arrays(boards)
    planes, mask = arrays.planes(), arrays.move_mask()
    for index, board in enumerate(boards):
        pieces = numpy.zeros(90)
        for square, piece in board.piece_map().items():
            pieces[square] = piece.piece_type if piece.color == chuhe.RED else -piece.piece_type
            plane = piece.piece_type - 1 + (0 if piece.color == chuhe.RED else 7)
            assert planes[index, plane, chuhe.square_rank(square), chuhe.square_file(square)]
        assert (arrays.pieces[index].ravel() == pieces).all() and planes[index].sum() == len(board.piece_map())
        assert set(map(Move.from_number, numpy.flatnonzero(mask[index]))) == set(board.legal_moves)
        assert (arrays.turn[index], arrays.check[index]) == (board.turn, board.is_check())
    assert chuhe.to_arrays([]).planes().shape == (0, 14, 10, 9)


def best_move(board: Board) -> str | None:
    return Engine(threads=2).analyse(board, depth=5, only=["a1d1"])["best"]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_threads_share_an_engine_and_processes_get_boards() -> None:
    engine = Engine(threads=1, hash=1)

    def nodes_in(fen: str) -> int:
        return engine.analyse(fen, depth=4, fresh=True)["nodes"]

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(nodes_in, FENS[:8])) == list(map(nodes_in, FENS[:8]))
    best_move(Board(MATE_IN_ONE))  # so that there are threads to lose in the fork
    with multiprocessing.get_context("fork").Pool(2) as processes:
        assert processes.map(best_move, [Board(MATE_IN_ONE)] * 2) == ["a1d1"] * 2
