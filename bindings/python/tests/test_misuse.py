"""Whatever Python does, the process lives on."""

import copy
import inspect
import os
import select
import signal
import sqlite3
import subprocess
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import chuhe
import pytest
from chuhe import Board, Engine, Game, Move
from support import EXAMPLES, MATE_IN_ONE, python

ENDLESS_CALLS = [
    "chuhe.Engine().analyse('startpos', depth=100)",
    "chuhe.Engine().analyse_many(['startpos'] * 9, depth=100)",
    "chuhe.review('startpos moves h2e2', depth=100)",
    "chuhe.solve('startpos', time=1000)",
    "chuhe.perft('startpos', 8, hash=0)",
    "list(chuhe.read_games('-', player='nobody'))",
    "chuhe.write_games([chuhe.Board()], 'lonely.pipe')",
    "chuhe.write_games([chuhe.Board()] * 9999, 'full.pipe')",
    "chuhe.Engine(network='lonely.pipe')",
    "chuhe.Library().add('lonely.pipe')",
    "chuhe.Library('locked.db')",
    f"chuhe.Library('written.db').add('{EXAMPLES}')"]


def endless_games() -> subprocess.Popen[bytes]:
    return subprocess.Popen(["yes", '[Red "a"]\n1. h2e2 *\n'], stdout=subprocess.PIPE)


@pytest.fixture
def things_to_wait_for() -> Iterator[None]:
    os.mkfifo("lonely.pipe")
    os.mkfifo("full.pipe")
    chuhe.Library("written.db")
    with (open("full.pipe", "r+b", buffering=0), closing(sqlite3.connect("locked.db")) as locked,
          closing(sqlite3.connect("written.db")) as written):
        locked.execute("BEGIN EXCLUSIVE")
        written.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.usefixtures("things_to_wait_for")
@pytest.mark.parametrize("call", ENDLESS_CALLS)
def test_a_long_call_frees_the_gil_and_obeys_ctrl_c(call: str) -> None:
    # Only if the call frees the GIL can the timer speak.
    code = ("import chuhe, signal, threading\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
            "threading.Timer(0.3, lambda: print('running', flush=True)).start()\n"
            f"try: {call}\nexcept KeyboardInterrupt: print(chuhe.perft('startpos', 1))")
    with (endless_games() as games,
          subprocess.Popen(python(code), stdin=games.stdout, stdout=subprocess.PIPE, text=True) as process):
        try:
            assert process.stdout and select.select([process.stdout], [], [], 30)[0]
            assert process.stdout.readline() == "running\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30)[0] == "44\n"  # a wait for a lock would end by itself at 60
        finally:
            process.kill()


@pytest.mark.parametrize("call", [ENDLESS_CALLS[0], "chuhe.perft('startpos', 1)", ENDLESS_CALLS[4],
                                  f"list(chuhe.read_games('{EXAMPLES}'))", "list(chuhe.read_games('-', ecco='E00'))",
                                  "chuhe.write_games(chuhe.Board(), 'out.pgn')"])
def test_python_exits_cleanly_while_a_daemon_thread_is_in_a_call(call: str) -> None:
    # The exit lasts long enough for the thread to ask for the GIL.
    code = (f"import chuhe, threading, time\ndef work():\n while True: {call}\n"
            "class Slow:\n def __del__(self, sleep=time.sleep): sleep(0.2)\ntime.slow = Slow()\n"
            "threading.Thread(target=work, daemon=True).start()\ntime.sleep(0.2)")
    with endless_games() as games:
        done = subprocess.run(python(code), stdin=games.stdout, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


def odd_values() -> list[Any]:
    nested: list[Any] = []
    for _ in range(500):
        nested = [nested]
    return [None, -1, 0, 2**70, 1.5, float("nan"), "", "\0", "\ud800", "九" * 5000, b"\xff", [], [None], nested,
            {"fen": 1}, object(), Move(0, 0), Move(chuhe.A1, chuhe.D9)]


def entry_points() -> Iterator[tuple[Callable[..., Any], dict[str, Any]]]:
    """Each public callable, and good arguments for it."""
    good = {"position": MATE_IN_ONE, "positions": [MATE_IN_ONE], "game": Game(), "games": [Game()], "depth": 1,
            "path": "out.pgn", "paths": EXAMPLES, "move": Move(chuhe.A0, chuhe.A1), "id": 1, "board": Board(),
            "item": Game().to_dict(), "fen": chuhe.STARTING_FEN, "san": "b2e2", "uci": "a0a1", "name": "a0",
            "moves": [], "language": "en", "symbol": "K", "number": 1, "square": 0, "from_square": 0, "to_square": 1,
            "piece_type": chuhe.PAWN, "color": chuhe.RED}
    library = chuhe.Library("games.db")
    library.add(EXAMPLES)
    node = Game().add_variation(Move.from_uci("h2e2")).add_variation(Move.from_uci("h9g7"))
    owners = [chuhe, Board(), Game(), node, Move(0, 1), Engine(threads=1, hash=1), library]
    for owner in owners:
        for name in [name for name in dir(owner) if not name.startswith("_") and callable(getattr(owner, name))]:
            member = getattr(copy.deepcopy(owner) if isinstance(owner, (Board, Game)) else owner, name)
            is_plain = isinstance(member, type) and issubclass(member, (dict, Exception, str, chuhe.LegalMoves))
            if is_plain or "chuhe" not in str(getattr(member, "__module__", "")):
                continue
            arguments: dict[str, Any] = {}
            for each in inspect.signature(member).parameters.values():
                if each.name == "options":
                    arguments |= {"nodes": 10, "depth": None, "time": None, "notation": None}
                elif each.name == "filters":
                    arguments |= dict.fromkeys(["player", "since", "ecco", "material", "position"])
                else:
                    arguments[each.name] = good.get(each.name) if each.default is each.empty else each.default
            yield member, arguments


def test_any_argument_gives_an_answer_or_an_exception() -> None:
    warnings.simplefilter("ignore")
    Path("out.pgn").write_bytes(EXAMPLES.read_bytes())
    answered, refused = set(), set()
    for call, arguments in entry_points():
        for name in arguments:
            for value in (arguments[name], *odd_values()):
                try:
                    answer = call(**arguments | {name: value})
                    list(answer) if isinstance(answer, Iterator) else answer
                    answered.add(call.__qualname__)
                except (ValueError, TypeError):
                    refused.add(call.__qualname__)
    # If the other arguments were wrong too, the odd one would never be reached.
    assert refused - answered == set()
    assert {"read_games", "write_games", "Board.push", "Engine.analyse", "Library.find"} <= refused


@pytest.mark.parametrize("kind, method", [(Board, Board.fen), (Game, Game.pgn), (Engine, Engine.close)])
def test_objects_that_were_never_made_raise(kind: type, method: Callable[[Any], object]) -> None:
    with pytest.raises(AttributeError, match="no attribute '_"):
        method(object.__new__(kind))


def test_limits_are_refused_in_words() -> None:
    board = Board("startpos moves " + "b0c2 b9c7 c2b0 c7b9 " * 2500)
    with pytest.raises(ValueError, match="at most 10000 plies"):
        board.push_uci("b0c2")
    assert len(Game(board).end().board().move_stack) == 10_000
    with pytest.raises(ValueError, match="hash should be a whole number from 1 to"):
        Engine(hash=10**9)
    with pytest.raises(ValueError, match="time should be"):
        Engine().analyse(board, time=-1)
    with pytest.raises(TypeError, match="there is no option 'dept'"):
        Engine().analyse(board, dept=3)  # type: ignore[call-arg]
    with pytest.raises(TypeError, match="give lines"):
        Engine().analyse(board, multipv=3)  # type: ignore[call-arg]
    with pytest.raises(ValueError, match="should be one move"):
        Board().push_san("h2e2 b2e2")
    Path("text.db").write_text("This is no database. " * 20)
    with pytest.raises(ValueError, match="text.db"):
        chuhe.Library("text.db")


def test_a_game_that_is_its_own_variation_is_refused() -> None:
    game = Game()
    node = game.add_variation(Move.from_uci("h2e2"))
    node.variations.append(node)
    with pytest.raises(TypeError):
        game.pgn()
