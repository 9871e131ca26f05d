"""Stop a symbolic step that takes too long.

SymPy cannot be cancelled, and signals work in the main thread only. So a second thread watches the time, and
raises an exception in the working one.
"""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from exact.errors import LimitError

SECONDS = 5.0
_running = threading.local()


class TimeLimitError(LimitError):
    """The work was cut short. Unlike other bad input, it leaves a claim `unchecked`."""


class _Expired(BaseException):
    """What the watching thread raises. It is not an Exception, which SymPy catches in places."""


class _Clock:
    """A timer that interrupts the thread which made it."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.thread = ctypes.c_ulong(threading.get_ident())

    def start(self) -> None:
        self.stopped = threading.Event()
        self.lock = threading.Lock()
        threading.Thread(target=self._watch, args=(self.stopped, self.lock), daemon=True).start()

    def _watch(self, stopped: threading.Event, lock: threading.Lock) -> None:
        wait = self.seconds
        while not stopped.wait(wait):
            with lock:
                if not stopped.is_set():
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(self.thread, ctypes.py_object(_Expired))
            wait = 0.5  # Again, in case the first landed in a destructor and was dropped.

    def stop(self) -> None:
        with self.lock:
            self.stopped.set()


@contextmanager
def deadline(seconds: float | None = None) -> Iterator[None]:
    """Raise TimeLimitError if the body outlasts `seconds`. Inside another deadline, the outer one rules."""
    if getattr(_running, "clock", None):
        yield
        return
    clock = _running.clock = _Clock(seconds or SECONDS)
    try:
        try:
            clock.start()
            yield
        finally:
            clock.stop()
    except _Expired:
        clock.stop()
        raise TimeLimitError(f"the algebra passed its time limit of {clock.seconds:g} s") from None
    except (RecursionError, MemoryError, OverflowError):
        raise TimeLimitError("the formula is too large or nests too deeply to work out") from None
    finally:
        _running.clock = None


@contextmanager
def off_the_clock() -> Iterator[None]:
    """Stop the running deadline for work that has a limit of its own. It starts anew afterwards."""
    clock = getattr(_running, "clock", None)
    if clock:
        clock.stop()
    _running.clock = None
    try:
        yield
    finally:
        _running.clock = clock
        if clock:
            clock.start()
