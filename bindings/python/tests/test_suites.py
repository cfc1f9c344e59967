"""The command line's answers, on the project's own cases and on the shared suites."""

import itertools
import warnings
from pathlib import Path

import chuhe
import pytest
from chuhe import Board
from support import ROOT, answers, command, rows_of, shared, without


def suite(name: str) -> list[dict[str, str]]:
    return rows_of(shared("suites/" + name))


def test_perft() -> None:
    for line in shared("suites/perft.epd").read_text().splitlines():
        fen, *counts = line.split(";")
        assert Board(fen).legal_moves.count() == int(counts[0].split()[1])
        assert chuhe.perft(fen, 3, hash=0) == int(counts[2].split()[1])


def test_positions_are_read_or_refused_in_the_same_words() -> None:
    for row in suite("positions.tsv"):
        if row["expect"] == "ok":
            assert Board(row["input"]).legal_moves.count() == int(row["moves"]), row["id"]
            continue
        with pytest.raises(ValueError) as refusal:
            Board(row["input"])
        if row["input"].strip():
            assert str(refusal.value) in command("judge", "--", row["input"]).stderr.decode(), row["id"]


@pytest.mark.parametrize("name, rules", [("repetition.tsv", "asian"), ("repetition-chinese.tsv", "chinese"),
                                         ("motifs.tsv", "asian")])
def test_rulings(name: str, rules: chuhe.RuleSet) -> None:
    for row in suite(name):
        board = Board(row["fen"], rules=rules)
        board.push_moves(row["moves"])
        [theirs] = answers("judge", row["fen"], "--moves", row["moves"], "--rules", rules)
        assert board.judge() == theirs, row["id"]
        while len(board.move_stack) > theirs["ply"]:
            board.pop()
        outcome = board.outcome()
        assert (board.result(), outcome and outcome.termination) == (theirs["result"], theirs["rule"]), row["id"]


def test_mates() -> None:
    for row in suite("motifs.tsv")[:20]:
        [theirs] = answers("solve", row["fen"], "--nodes", 20_000)
        assert without(chuhe.solve(row["fen"], nodes=20_000), "seconds") == without(theirs, "seconds"), row["id"]


def test_endings() -> None:
    fens = [row["fen"] for row in suite("endings.tsv")]
    Path("endings.fen").write_text("\n".join(fens))
    theirs = [without(item, "source", "index", "run") for item in answers("batch", "endings.fen", "--nodes", 500)]
    assert chuhe.Engine().analyse_many(fens, nodes=500) == theirs


def test_reviews() -> None:
    games = list(itertools.islice(chuhe.read_games(shared("suites/reviews.jsonl")), 2))
    chuhe.write_games(games, "games.pgn")
    theirs = [item["plies"] for item in answers("batch", "games.pgn", "--nodes", 100)]
    assert [item["plies"] for item in chuhe.Engine().review_many(games, nodes=100)] == theirs


@pytest.mark.parametrize("folder", ["examples", "corpus/formats", "field"])
def test_files(folder: str) -> None:
    path = ROOT / folder if folder == "examples" else shared(folder)
    warnings.simplefilter("ignore", chuhe.ReadWarning)
    theirs = [item for item in answers("convert", path) if item["status"] != "refused"]
    assert [game.to_dict() for game in chuhe.read_games(path)] == theirs
    for game, item in zip(chuhe.read_games(path), theirs):
        assert list(map(str, game.mainline_moves())) == item["moves"]
