"""Whatever Python does, the process lives on."""

import inspect
import signal
import subprocess
import warnings
from collections.abc import Callable, Iterator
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
    "list(chuhe.read_games('-', player='nobody'))"]


@pytest.mark.parametrize("call", ENDLESS_CALLS)
def test_a_long_call_frees_the_gil_and_obeys_ctrl_c(call: str) -> None:
    # Only if the call frees the GIL can the timer speak.
    code = ("import chuhe, signal, threading\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
            "threading.Timer(0.3, lambda: print('running', flush=True)).start()\n"
            f"try: {call}\nexcept KeyboardInterrupt: print(chuhe.perft('startpos', 1))")
    with (subprocess.Popen(["yes", '[Red "a"]\n1. h2e2 *\n'], stdout=subprocess.PIPE) as games,
          subprocess.Popen(python(code), stdin=games.stdout, stdout=subprocess.PIPE, text=True) as process):
        try:
            assert process.stdout and process.stdout.readline() == "running\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[0] == "44\n"
        finally:
            process.kill()


@pytest.mark.parametrize("call", [ENDLESS_CALLS[0], "chuhe.perft('startpos', 1)",
                                  f"list(chuhe.read_games('{EXAMPLES}'))"])
def test_python_exits_cleanly_while_a_daemon_thread_is_in_a_call(call: str) -> None:
    code = (f"import chuhe, threading, time\ndef work():\n while True: {call}\n"
            "threading.Thread(target=work, daemon=True).start()\ntime.sleep(0.2)")
    done = subprocess.run(python(code), capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


def odd_values() -> list[Any]:
    nested: list[Any] = []
    for _ in range(500):
        nested = [nested]
    return [None, -1, 0, 2**70, 1.5, float("nan"), "", "\0", "\ud800", "九" * 5000, b"\xff", [], [None], nested,
            {"fen": 1}, object(), Move(0, 0), Move(chuhe.A1, chuhe.D9)]


def entry_points() -> Iterator[tuple[Callable[..., Any], dict[str, Any]]]:
    """Each public callable, and good arguments for it."""
    good = {"position": MATE_IN_ONE, "positions": [MATE_IN_ONE], "game": Game(), "games": [], "depth": 1, "nodes": 10,
            "path": "out.pgn", "paths": EXAMPLES, "move": Move(chuhe.A0, chuhe.A1), "id": 1}
    owners = [chuhe, Board(), Game(), Move(0, 1), Engine(threads=1, hash=1), chuhe.Library("games.db")]
    for owner in owners:
        for member in filter(callable, [getattr(owner, name) for name in dir(owner) if not name.startswith("_")]):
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
    calls = 0
    for call, arguments in entry_points():
        for name in arguments:
            for value in odd_values():
                calls += 1
                try:
                    answer = call(**arguments | {name: value})
                    list(answer) if isinstance(answer, Iterator) else answer
                except (ValueError, TypeError):
                    pass
    assert calls > 2000


def test_objects_that_were_never_made_raise() -> None:
    for kind in (Board, Game, Engine):
        for name in ("fen", "pgn", "close"):
            with pytest.raises(AttributeError):
                getattr(kind.__new__(kind), name)()


def test_limits_are_refused_in_words() -> None:
    board = Board("startpos moves " + "b0c2 b9c7 c2b0 c7b9 " * 2500)
    with pytest.raises(ValueError, match="at most 10000 moves"):
        board.push_uci("b0c2")
    assert len(Game(board).end().board().move_stack) == 10_000
    with pytest.raises(ValueError, match="hash should be a whole number from 1 to"):
        Engine(hash=10**9)
    with pytest.raises(ValueError, match="time should be"):
        Engine().analyse(board, time=-1)
    with pytest.raises(TypeError, match="there is no option 'dept'"):
        Engine().analyse(board, dept=3)  # type: ignore[call-arg]
    Path("text.db").write_text("This is no database. " * 20)
    with pytest.raises(ValueError, match="text.db"):
        chuhe.Library("text.db")


def test_a_game_that_is_its_own_variation_is_refused() -> None:
    game = Game()
    node = game.add_variation(Move.from_uci("h2e2"))
    node.variations.append(node)
    with pytest.raises(TypeError):
        game.pgn()
