import copy
import pickle
import random
from xml.etree import ElementTree

import chuhe
import pytest
from chuhe import Board, Move
from support import CHECKING_FOR_EVER, MATE_IN_ONE


def leaves(board: Board, depth: int) -> int:
    if depth == 1:
        return len(list(board.legal_moves))
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += leaves(board, depth - 1)
        assert board.pop() == move
    return total


def test_pushing_and_popping_gives_the_published_counts() -> None:
    board = Board()
    assert [leaves(board, depth) for depth in (1, 2, 3)] == [44, 1920, 79666]
    assert board.fen() == "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"


def test_it_tells_the_position() -> None:
    board = Board("startpos moves h2e2 h9g7 e2e6")
    assert (board.turn, board.fullmove_number, board.halfmove_clock, board.ply()) == (chuhe.BLACK, 2, 0, 3)
    assert board.piece_at(chuhe.E6) == chuhe.Piece(chuhe.CANNON, chuhe.RED)
    assert board.piece_at(chuhe.parse_square("h2")) is None
    assert board.piece_map()[chuhe.G7] == chuhe.Piece(chuhe.HORSE, chuhe.BLACK) and len(board.piece_map()) == 31
    assert (board.king(chuhe.RED), board.king(chuhe.BLACK)) == (chuhe.E0, chuhe.E9)
    assert board.pieces(chuhe.CANNON, chuhe.RED) == {chuhe.B2, chuhe.E6}
    assert board.peek() == Move(chuhe.E2, chuhe.E6) and board.root() == Board()
    assert board.is_capture(Move.from_uci("g7e6")) and not board.is_capture(Move.from_uci("a9a8"))
    assert Move.from_uci("G7-E6") in board.legal_moves and "g7e6" not in board.legal_moves


def test_the_legal_moves_follow_the_board() -> None:
    board = Board(MATE_IN_ONE)
    legal = board.legal_moves
    assert board.gives_check(Move.from_uci("a1d1")) and legal
    board.push_uci("a1d1")
    assert not legal and legal.count() == 0


def test_notations() -> None:
    move = Move.from_uci("b0c2")
    assert [Board().san(move, each) for each in (None, "iccs", "chinese", "traditional")] == [
        "H8+7", "b0c2", "马八进七", "馬八進七"]
    assert Board("startpos moves h2e2").variation_san(map(Move.from_uci, ["h9g7", "h0g2"])) == "1... H8+7 2. H2+3"
    chuhe.set_language("zh")
    assert Board().san(move) == "马八进七"


def test_every_move_reads_back_from_every_notation() -> None:
    chance, board = random.Random(1), Board()
    while board.ply() < 120 and not board.is_game_over():
        for move in board.legal_moves:
            for notation in ("iccs", "wxf", "chinese", "traditional"):
                assert board.parse_san(board.san(move, notation)) == move
        board.push(chance.choice(list(board.legal_moves)))


@pytest.mark.parametrize("position, termination, result", [
    (MATE_IN_ONE + " moves a1d1", "checkmate", "1-0"),
    ("3k5/R8/9/9/9/9/9/9/9/4K4 b", "stalemate", "1-0"),
    (CHECKING_FOR_EVER, "perpetual_check", "0-1"),
    ("startpos moves " + "b0c2 b9c7 c2b0 c7b9 " * 2, "repetition", "1/2-1/2"),
    ("3k5/9/9/9/9/9/9/9/9/4K4 w", "insufficient_material", "1/2-1/2")])
def test_outcomes(position: str, termination: str, result: str) -> None:
    board = Board(position)
    outcome = board.outcome()
    assert outcome and (outcome.termination, outcome.result(), board.result()) == (termination, result, result)
    assert outcome.winner == {"1-0": chuhe.RED, "0-1": chuhe.BLACK}.get(result)
    assert (board.is_checkmate(), board.is_stalemate()) == (termination == "checkmate", termination == "stalemate")


def test_an_illegal_move_names_its_rule_and_changes_nothing() -> None:
    board = Board()
    with pytest.raises(chuhe.IllegalMoveError, match="leg is blocked on c0"):
        board.push(Move.from_uci("b0d1"))
    with pytest.raises(chuhe.IllegalMoveError, match="move 2 of the list"):
        board.push_moves("h2e2 h2e2")
    chuhe.set_language("zh")
    with pytest.raises(ValueError, match="蹩马腿"):
        board.push_san("b0d1")
    with pytest.raises(IndexError):
        board.pop()
    assert board == Board() and board.outcome() is None and board.result() == "*"


def test_copies_and_pickles_keep_the_moves_and_the_rules() -> None:
    board = Board("startpos moves b0c2 b9c7", rules="chinese", move_limit=3)
    for other in (board.copy(), copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board))):
        assert other.move_stack == board.move_stack and other.judge()["rules"] == "chinese"
        other.push_uci("a0a1")
        assert other.result() == "1/2-1/2" and board.result() == "*"
    assert board.copy(stack=False).move_stack == []
    assert pickle.loads(pickle.dumps(board.peek())) == board.peek()


def test_a_pickle_of_the_first_version_opens() -> None:
    stored = (b"ccopy_reg\n_reconstructor\n(cchuhe\nBoard\nc__builtin__\nobject\nNtR(dVversion\nI1\nsVattributes\n(ds"
              b"Vfen\nVstartpos\nsVmoves\nVh2e2\nsVrules\nNsVmove_limit\nNsb.")
    assert pickle.loads(stored).move_stack == [Move.from_uci("h2e2")]


def test_images() -> None:
    assert Board(MATE_IN_ONE).mirror().fen() == "4k4/r8/9/9/9/9/9/9/9/3K5 b - - 0 1"
    assert Board(MATE_IN_ONE).flip_horizontal().board_fen() == "5k3/9/9/9/9/9/9/9/8R/4K4"


def test_it_draws_itself() -> None:
    board = Board(MATE_IN_ONE)
    assert "R" in str(board) and "车" in board.unicode() and eval(repr(board)) == board
    assert ElementTree.fromstring(board._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
    assert ElementTree.fromstring(board.svg(size=500, caption="<a & b>")).get("width") == "500"
    pictures = [board.svg(), Board().svg(), board.svg(orientation=chuhe.BLACK), board.svg(squares=[chuhe.E5]),
                board.svg(arrows=[Move.from_uci("a1d1")]), board.svg(style="print"), board.svg(pieces="pictures")]
    assert len(set(pictures)) == len(pictures)
