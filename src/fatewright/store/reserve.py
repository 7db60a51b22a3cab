"""Disk space that a server holds back, so that a pause, a line or a removal can be stored when the disk is full."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

RESERVE_BYTES = 2_000_000
_SLICE = RESERVE_BYTES // 10


def fill(path: Path) -> None:
    """Only from plenty, so that it never takes the last of the room."""
    with suppress(OSError), path.open("ab") as file:
        if (missing := RESERVE_BYTES - file.tell()) > 0 and shutil.disk_usage(path).free > 2 * RESERVE_BYTES:
            # Some file systems store zeros in no space.
            file.write(os.urandom(missing))


def release(path: Path) -> None:
    """A slice at a time, since other writes use up whatever is left over."""
    with suppress(OSError):
        os.truncate(path, max(0, path.stat().st_size - _SLICE))
