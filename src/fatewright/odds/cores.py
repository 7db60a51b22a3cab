"""Worker processes for long sums."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

_LOWEST_PRIORITY = 19
_MOST_WORKERS = 61
"""Windows can wait on no more."""


def count() -> int:
    """The cores that this process may use."""
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


class _Pool(ProcessPoolExecutor):
    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        """A worker starts here. It inherits the blocking of Ctrl-C, for the second before it can ignore that itself."""
        if sys.platform == "win32":
            return super().submit(work, *arguments, **named)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(work, *arguments, **named)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def pool(workers: int, *, idle: bool = False) -> ProcessPoolExecutor:
    """Spawned, since forking copies locks and sockets. `idle` workers give way to everything else on the machine."""
    return _Pool(workers, multiprocessing.get_context("spawn"), _settle_in, (idle,))


def dismiss(workers: ProcessPoolExecutor) -> None:
    """At once, even in mid-call. The executor has no way of its own before Python 3.14."""
    processes = list((workers._processes or {}).values())
    workers.shutdown(wait=False, cancel_futures=True)
    for process in processes:
        process.terminate()


def _settle_in(idle: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole family, and is the parent's to answer.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if idle:
        with suppress(OSError):
            _give_way()


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process, idle_class = ctypes.c_void_p(-1), 0x40
        ctypes.windll.kernel32.SetPriorityClass(this_process, idle_class)
    else:
        os.nice(_LOWEST_PRIORITY)


def _end_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
