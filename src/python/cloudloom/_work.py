"""Long work in the engine, which Ctrl+C stops."""
from __future__ import annotations

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from . import _engine

Answer = TypeVar("Answer")


def interruptibly(
    work: Callable[[_engine.Monitor], Answer], when_stopped: Callable[[Answer], None] | None = None
) -> Answer:
    """Python handles signals only between its own statements, so the work gets a thread, which ends with this call.

    `when_stopped` gets what the work still gave after Ctrl+C, before the interrupt goes on.
    """
    monitor = _engine.Monitor(lambda line: print(line, file=sys.stderr))
    with ThreadPoolExecutor(1) as pool:
        future = None
        try:
            future = pool.submit(work, monitor)
            # A signal that reaches another thread does not end the wait.
            while not wait([future], 0.1).done:
                pass
        except BaseException as interrupt:
            monitor.stop()
            if when_stopped and future and isinstance(interrupt, KeyboardInterrupt) and not future.exception():
                when_stopped(future.result())
            raise
    error = future.exception()
    if error:
        # The frames of the other thread would tell the user nothing.
        raise error.with_traceback(None)
    return future.result()
