"""Long calls. Each runs on a thread of its own without the GIL, so that the caller's thread can still hear Ctrl-C."""

import atexit
import functools
import json
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from . import _native
from ._exchange import fields

Result = TypeVar("Result")

_SECONDS_TO_STOP = 3
_running: dict[threading.Thread, _native.Signals] = {}
_is_exiting = threading.Event()


def run(work: Callable[[_native.Signals], Result],
        on_waiting: Callable[[_native.Signals], None] | None = None) -> Result:
    """Whatever interrupts the wait also stops the work."""
    signals = _native.Signals()
    outcome: Future[Result] = Future()

    def work_and_report() -> None:
        try:
            outcome.set_result(work(signals))
        except BaseException as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=work_and_report, name="chuhe", daemon=True)
    try:
        _running[thread] = signals
        _leave_if_exiting()
        thread.start()
        while not _has_ended(outcome):
            if on_waiting:
                on_waiting(signals)
    finally:
        del _running[thread]
        _stop(thread, signals)
    _leave_if_exiting()  # the work may have been stopped short of an answer
    if on_waiting:
        on_waiting(signals)
    return outcome.result()


def _leave_if_exiting() -> None:
    if _is_exiting.is_set() and threading.current_thread().daemon:
        raise SystemExit


def _stop(thread: threading.Thread, signals: _native.Signals) -> None:
    """Work that waits for a silent pipe cannot hear the stop, and is left to end when the pipe does."""
    signals.stop()
    if thread.is_alive():
        thread.join(_SECONDS_TO_STOP)


def _has_ended(outcome: Future[Any]) -> bool:
    try:
        outcome.exception(timeout=0.05)
    except TimeoutError:
        return False
    return True


def ask(session: _native.Session, route: str, progress: Callable[[Any], object] | None = None, /,
        **given: object) -> Any:
    """The answer of a route. `progress` is called on the caller's thread, and ends the work by returning True."""
    request = fields(**given)
    if progress is None:
        return json.loads(run(lambda signals: session.call(route, request, signals, None)))
    news: queue.SimpleQueue[str] = queue.SimpleQueue()

    def pass_on(signals: _native.Signals) -> None:
        while not news.empty():
            if progress(json.loads(news.get())) is True:
                signals.stop()

    return json.loads(run(lambda signals: session.call(route, request, signals, news.put), pass_on))


def ask_at_once(route: str, /, **given: object) -> Any:
    """For a route that needs no search, and so no thread."""
    return json.loads(_plain_session().call(route, fields(**given), _native.Signals(), None))


@functools.cache
def _plain_session() -> _native.Session:
    return _native.Session(_native.read_settings(fields(), None, None, b"none", None, None))


@atexit.register
def _stop_all() -> None:
    """A daemon thread may still be waiting for a search, which would take the cores from the exit."""
    _is_exiting.set()
    for thread, signals in list(_running.items()):
        _stop(thread, signals)
