"""Show on a terminal that long work is going on."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from exact.progress import heard_by

_CLEAR_LINE = "\r\x1b[K"
_SECONDS_BEFORE_SHOWING = 1.0
_SECONDS_BETWEEN_UPDATES = 0.2


class _StatusLine:
    """One line of standard error that says what is being done, and for how long."""

    def __init__(self, activity: str) -> None:
        self.activity = activity
        self.message = activity
        self.started = time.monotonic()
        self.finished = threading.Event()

    def hear(self, news: str) -> None:
        """Take a job's news as the message. Empty news means that the job has ended."""
        self.message = news or self.activity

    def draw_until_finished(self) -> None:
        """Keep the line up to date, and then clear it. Quick work ends before anything is drawn."""
        if self.finished.wait(_SECONDS_BEFORE_SHOWING):
            return
        self._draw()
        while not self.finished.wait(_SECONDS_BETWEEN_UPDATES):
            self._draw()
        print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)

    def _draw(self) -> None:
        seconds = time.monotonic() - self.started
        print(f"{_CLEAR_LINE}{self.message} ({seconds:.0f} s)", end="", file=sys.stderr, flush=True)


@contextmanager
def showing_progress(activity: str) -> Iterator[None]:
    """Show a status line while the block runs, if standard error is a terminal.

    Args:
        activity: What the line says while the work gives no news of its own, such as "counting".
    """
    if not sys.stderr.isatty():
        yield
        return
    line = _StatusLine(activity)
    thread = threading.Thread(target=line.draw_until_finished, daemon=True)
    thread.start()
    try:
        with heard_by(line.hear):
            yield
    finally:
        line.finished.set()
        thread.join()
