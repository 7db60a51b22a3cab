"""Locks between processes, which the system drops when their holder dies."""

import os
import sys
from pathlib import Path

CAN_LOCK = sys.platform != "win32"

if sys.platform != "win32":
    import fcntl


class FileLock:
    """Where the system has no flock, it locks nothing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: int | None = None

    def take(self, *, wait: bool = True) -> bool:
        if sys.platform != "win32":
            if self._file is None:
                self._file = os.open(self._path, os.O_CREAT | os.O_RDONLY, 0o644)
            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            except BlockingIOError:
                return False
        return True

    def close(self) -> None:
        if self._file is not None:
            os.close(self._file)
            self._file = None

    def __enter__(self) -> None:
        self.take()

    def __exit__(self, *error: object) -> None:
        if sys.platform != "win32" and self._file is not None:
            fcntl.flock(self._file, fcntl.LOCK_UN)
