"""Stop a symbolic step that takes too long.

Time is counted in seconds of the working thread's own CPU time, so waiting for a busy machine does not
count. SymPy cannot be cancelled, and signals work in the main thread only. So a second thread watches the
time, and raises an exception in the working one.
"""

import ctypes
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial

from exact.errors import LimitError

STEP_SECONDS = 5.0

# In a document, every step has a little time of its own. What it takes beyond that comes out of one reserve.
OWN_SECONDS = 0.1
DOCUMENT_SECONDS = 30.0

_SECONDS_BETWEEN_LOOKS = 0.05


class TimeLimitError(LimitError):
    """The work was cut short. Unlike other bad input, it leaves a claim `unchecked`."""


class _Expired(BaseException):
    """What the watching thread raises. It is not an Exception, which SymPy catches in places."""


def _cpu_clock() -> Callable[[], float]:
    """A clock of this thread's CPU time that another thread can read. Some systems have only the process's."""
    if hasattr(time, "pthread_getcpuclockid"):
        return partial(time.clock_gettime, time.pthread_getcpuclockid(threading.get_ident()))
    return time.process_time


class _Alarm:
    """Calls `ring` from another thread once this thread has worked for so many seconds, until it is stopped."""

    def __init__(self, seconds: float, ring: Callable[[], object]) -> None:
        self.now = _cpu_clock()
        self.due = self.now() + seconds
        self.is_silenced = False
        self.lock = threading.Lock()
        self._stopped = threading.Event()
        self._ring = ring

    @property
    def seconds_left(self) -> float:
        return self.due - self.now()

    def start(self) -> None:
        threading.Thread(target=self._watch, args=(self.seconds_left,), daemon=True).start()

    def _watch(self, wait: float) -> None:
        # CPU time passes no faster than real time, so it is safe to sleep for all that is left.
        while not self._stopped.wait(max(wait, _SECONDS_BETWEEN_LOOKS)):
            with self.lock:
                if self._stopped.is_set():
                    return
                wait = self.seconds_left
                if wait <= 0 and not self.is_silenced:
                    self._ring()
                    wait = 0.5  # Then again, in case an exception landed in a destructor and was dropped.

    def stop(self) -> None:
        with self.lock:
            self._stopped.set()


class _Running(threading.local):
    """The limits that hold in one thread."""

    alarm: _Alarm | None = None
    reserve: float | None = None  # What is left of a document's seconds.


_running = _Running()


@contextmanager
def deadline(seconds: float | None = None, *, in_full: bool = False) -> Iterator[None]:
    """Raise TimeLimitError if the body works for too long. Inside another deadline, the outer one rules.

    Args:
        seconds: The limit. By default it is that of one step.
        in_full: Whether the body gets all that time even in a document whose reserve is used up.
    """
    if _running.alarm:
        yield
        return
    seconds = seconds or STEP_SECONDS
    cause = f"the algebra passed its time limit of {seconds:g} s"
    if _running.reserve is not None and not in_full and OWN_SECONDS + _running.reserve < seconds:
        seconds = OWN_SECONDS + _running.reserve
        cause = f"slow claims have used up the document's time limit of {DOCUMENT_SECONDS:g} s"
    thread = ctypes.c_ulong(threading.get_ident())
    interrupt = partial(ctypes.pythonapi.PyThreadState_SetAsyncExc, thread, ctypes.py_object(_Expired))
    alarm = _running.alarm = _Alarm(seconds, interrupt)
    try:
        try:
            alarm.start()
            yield
        finally:
            alarm.stop()
    except _Expired:
        alarm.stop()
        raise TimeLimitError(cause) from None
    except (RecursionError, MemoryError, OverflowError):
        raise TimeLimitError("the formula is too large or nests too deeply to work out") from None
    finally:
        _running.alarm = None
        _draw_on_reserve(seconds - alarm.seconds_left)


def _draw_on_reserve(seconds_used: float) -> None:
    if _running.reserve is not None and seconds_used > OWN_SECONDS:
        _running.reserve = max(0.0, _running.reserve - (seconds_used - OWN_SECONDS))


@contextmanager
def document_budget() -> Iterator[None]:
    """Let the steps in the body share one reserve. When it is used up, only quick steps are still decided."""
    outer, _running.reserve = _running.reserve, DOCUMENT_SECONDS
    try:
        yield
    finally:
        _running.reserve = outer


@contextmanager
def _silenced(alarm: _Alarm) -> Iterator[None]:
    """Run the body as if there were no deadline. The alarm's time still passes."""
    reserve = _running.reserve
    try:
        with alarm.lock:
            alarm.is_silenced = True
        _running.alarm = _running.reserve = None
        yield
    finally:
        _running.alarm, _running.reserve = alarm, reserve
        alarm.is_silenced = False


@contextmanager
def off_the_clock() -> Iterator[None]:
    """Pause the running deadline, for work that is done only once or has a limit of its own."""
    alarm = _running.alarm
    if alarm is None:
        yield
        return
    with _silenced(alarm):
        started = alarm.now()
        try:
            yield
        finally:
            alarm.due += alarm.now() - started


@contextmanager
def cancelled_after(seconds: float, cancel: Callable[[], object]) -> Iterator[None]:
    """Limit compiled code, which no exception can reach, by calling its own `cancel` from another thread.

    That happens after `seconds`, or when the running deadline passes if that is sooner.
    """
    outer = _running.alarm
    alarm = _Alarm(seconds if outer is None else min(seconds, outer.seconds_left), cancel)
    with nullcontext() if outer is None else _silenced(outer):
        try:
            alarm.start()
            yield
        finally:
            alarm.stop()
    if outer is not None and outer.seconds_left <= 0:
        raise _Expired
