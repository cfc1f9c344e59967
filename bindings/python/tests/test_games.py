import copy
import io
import itertools
import os
import pickle
import threading
import zipfile
from pathlib import Path
from typing import Any

import chuhe
import pytest
from chuhe import Board, Game, Move
from support import EXAMPLES, MATE_IN_ONE, answers, command

STUDY = '[Red "许银川"]\n[Result "1-0"]\n\n{start} 1. h2e2! {good} (1. b0c2 b9c7) h9g7 1-0\n'


def read(text: str, **options: Any) -> list[Game]:
    return list(chuhe.read_games(io.StringIO(text), **options))


def test_a_game_has_its_headers_moves_comments_and_variations() -> None:
    [game] = read(STUDY)
    assert game.headers == {"Red": "许银川", "Result": "1-0"} and game.errors == []
    assert list(map(str, game.mainline_moves())) == ["h2e2", "h9g7"]
    first, other = game.variations
    assert (game.comment, first.comment, first.nag) == ("start", "good", 1)
    assert other.end().board() == Board("startpos moves b0c2 b9c7")
    assert pickle.loads(pickle.dumps(game)).to_dict() == game.to_dict()


def test_changes_are_written() -> None:
    [game] = read(STUDY)
    game.headers.update(Black="吕钦", Result="0-1")
    game.variations.reverse()
    game.end().add_variation(Move.from_uci("a0b0"), comment="new")
    chuhe.write_games(game, "changed.pgn")
    [item] = answers("convert", "changed.pgn")
    assert (item["tags"]["Black"], item["result"], item["moves"]) == ("吕钦", "0-1", ["b0c2", "b9c7", "a0b0"])
    assert item["comments"] == {"0": "start", "3": "new"} and item["variations"][0]["moves"] == ["h2e2", "h9g7"]
    game.variations[0].move = Move.from_uci("b0d1")
    with pytest.raises(ValueError, match="b0d1 is illegal"):
        game.pgn()


def test_the_headers_say_where_a_game_starts_and_by_which_rules() -> None:
    game = Game()
    game.headers.update(FEN=MATE_IN_ONE, RuleSet="chinese")
    last = game.add_variation(Move.from_uci("a1d1"))
    assert last.board().is_checkmate() and last.board().judge()["rules"] == "chinese"
    assert read(game.pgn())[0].end().board() == last.board()
    del game.headers["FEN"]
    assert game.board() == Board()
    with pytest.raises(ValueError, match="a1d1 is illegal"):
        game.pgn()
    game.headers["FEN"] = "9/9"
    with pytest.raises(ValueError, match="in the FEN header"):
        game.board()


def test_a_new_start_keeps_the_moves_that_were_read() -> None:
    [game] = read(STUDY)
    game.headers["FEN"] = odds = chuhe.STARTING_FEN.replace("RNBAKABNR", "1NBAKABNR")
    item = game.to_dict()
    assert (item["fen"], item["moves"], item["comments"]["0"]) == (odds, ["h2e2", "h9g7"], "start")


def test_a_node_of_any_depth_is_pickled_with_its_game() -> None:
    game = Game(Board("startpos moves " + "b0c2 b9c7 c2b0 c7b9 " * 500))
    game.end().add_variation(Move.from_uci("a0a1"))
    node = game.end().parent.add_variation(Move.from_uci("h2e2"), comment="here")  # type: ignore[union-attr]
    for other_game, other in (pickle.loads(pickle.dumps([game, node])), copy.deepcopy([game, node])):
        assert other is not node and other.game() is other_game and other.is_end()
        assert (other.ply(), other.san(), other.comment) == (2001, "C2.5", "here")
    node.parent = None
    with pytest.raises(ValueError, match="in no game"):
        node.board()


def test_a_pickle_of_a_later_version_is_refused() -> None:
    revive, (version, item), _ = Game().__reduce__()
    assert revive(version, item).board() == Board()
    with pytest.raises(ValueError, match="later version"):
        revive(version + 1, item)


def test_a_board_becomes_a_game_with_its_result_and_rules() -> None:
    [game] = read(Game(Board(MATE_IN_ONE + " moves a1d1", rules="chinese")).pgn())
    assert game.headers["Result"] == "1-0" and game.end().board().judge()["rules"] == "chinese"


@pytest.mark.parametrize("extension", ["pgn", "jsonl", "json", "fen", "ubb", "xqf"])
def test_it_writes_the_bytes_that_convert_writes(extension: str) -> None:
    Path("study.pgn").write_text(STUDY, encoding="utf-8")
    paths = ["study.pgn"] if extension == "xqf" else ["study.pgn", str(EXAMPLES)]
    count = chuhe.write_games(chuhe.read_games(paths), f"ours.{extension}", notation="chinese")
    command("convert", *paths, "--notation", "chinese", "--output", f"theirs.{extension}")
    assert Path(f"ours.{extension}").read_bytes() == Path(f"theirs.{extension}").read_bytes()
    assert count == 2 * len(paths) - 1


def test_a_failed_write_leaves_the_earlier_file() -> None:
    Path("one.xqf").write_text("earlier")
    with pytest.raises(ValueError, match="holds one game"):
        chuhe.write_games(chuhe.read_games(EXAMPLES), "one.xqf")
    with pytest.raises(ValueError, match="cannot be written as"):
        chuhe.write_games([], "games.docx")
    with pytest.raises(ValueError, match="was left as it was"):
        chuhe.write_games(iter([]), "one.xqf", format="pgn")
    assert os.listdir() == ["one.xqf"] and Path("one.xqf").read_text() == "earlier"


@pytest.mark.parametrize("extension, flags", [("pgn", ["--gbk"]), ("xqf", [])])
def test_a_character_beyond_gbk_gets_the_warning_of_convert(extension: str, flags: list[str]) -> None:
    Path("study.pgn").write_text(STUDY.replace("许银川", "Nguyễn"), encoding="utf-8")
    with pytest.warns(UserWarning, match="ễ is not in GBK") as told:
        chuhe.write_games(chuhe.read_games("study.pgn"), f"ours.{extension}", gbk=bool(flags))
    theirs = command("convert", "study.pgn", *flags, "--output", f"theirs.{extension}")
    assert str(told[0].message) in theirs.stderr.decode()
    assert Path(f"ours.{extension}").read_bytes() == Path(f"theirs.{extension}").read_bytes()


def test_archives_encodings_and_filters() -> None:
    with zipfile.ZipFile("棋谱.zip", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.pgn", (STUDY * 2).encode("gbk"))
    assert [game.headers["Red"] for game in chuhe.read_games("棋谱.zip", encoding="gbk")] == ["许银川"] * 2
    assert [game.source for game in chuhe.read_games("棋谱.zip", encoding="gbk", unique=True)] == ["棋谱.zip/a.pgn"]
    assert [game.index for game in chuhe.read_games(EXAMPLES, result="red")] == [2]
    assert [game.index for game in chuhe.read_games(EXAMPLES, position=Board("startpos moves h2e2 h9g7"))] == [1]


def test_damaged_games_are_told_of() -> None:
    text = '[Red "a"]\n1. h2e2 a9a1 *\n\n[Red "b"]\n1. a0a9 *\n\n' + STUDY
    with pytest.warns(chuhe.ReadWarning) as told:
        games = read(text)
    assert [len(game.mainline_moves()) for game in games] == [1, 2] and len(told) == 2
    assert "line 2" in games[0].errors[0]
    with pytest.raises(ValueError, match="a9a1"):
        read(text, strict=True)
    with pytest.warns(chuhe.ReadWarning), pytest.raises(ValueError, match="a0a9"):
        read('[Red "b"]\n1. a0a9 *\n')
    with pytest.raises(ValueError, match="missing.pgn"):
        chuhe.read_games("missing.pgn")


def test_reading_is_lazy_and_lets_other_threads_run() -> None:
    os.mkfifo("endless.pgn")

    def feed() -> None:
        with pytest.raises(BrokenPipeError), open("endless.pgn", "wb", buffering=0) as pipe:
            while True:
                pipe.write(STUDY.encode() * 100)

    feeder = threading.Thread(target=feed, daemon=True)
    feeder.start()
    assert [game.index for game in itertools.islice(chuhe.read_games("endless.pgn"), 3)] == [1, 2, 3]
    feeder.join()


def test_a_library_gives_the_answers_of_games() -> None:
    library = chuhe.Library("games.db")
    assert (library.add(EXAMPLES)["added"], library.add([EXAMPLES])["added"], library.count(result="0-1")) == (2, 0, 1)
    [tree] = answers("games", "tree", "--moves", "h2e2", "--db", "games.db")
    assert library.tree("startpos moves h2e2") == tree["moves"]
    assert library.players() == answers("games", "players", "--db", "games.db")[0]["players"]
    assert [game.to_dict() for game in library.games(red="Red")] == answers("games", "find", "--db", "games.db")
    [found] = library.find(position="startpos moves h2e2 h9g7")
    assert len(library.game(found["id"]).mainline_moves()) == found["plies"] == 10
    assert library.remove(found["id"]) and library.count() == 1
    with pytest.raises(chuhe.Error) as refusal:
        library.game(found["id"])
    assert refusal.value.kind == "not_found"


def test_a_library_lists_more_games_than_a_server_would() -> None:
    boards = [Board(f"startpos moves {first} {second}") for first in Board().legal_moves
              for second in Board(f"startpos moves {first}").legal_moves]
    chuhe.write_games(boards, "all.jsonl")
    library = chuhe.Library()
    assert library.add("all.jsonl")["added"] == len(library.find()) > 1000
