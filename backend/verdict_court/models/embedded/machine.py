"""What the engine needs of this machine. Checked before a download of gigabytes, on Linux."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path

from verdict_court.record.errors import OR_ANOTHER_MODEL, WITH_ANOTHER_MODEL, Failure

OPENMP = "libgomp.so.1"
CPU_INFO = Path("/proc/cpuinfo")


def _lacks_avx2() -> bool:
    """Only x86 processors list `flags`."""
    with suppress(OSError), CPU_INFO.open() as lines:
        return next(("avx2" not in line.split() for line in lines if line.startswith("flags")), False)
    return False


def shortcoming() -> Failure | None:
    if sys.platform != "linux":
        return None
    if _lacks_avx2():
        cause = "The embedded model needs a processor with AVX2, and this one has none."
        return Failure(
            kind="configuration", cause=cause, remedy=f"Choose a hosted model, {WITH_ANOTHER_MODEL}."
        )
    try:
        ctypes.CDLL(OPENMP)
    except OSError:
        cause = "The embedded model needs the library libgomp, which is not installed."
        remedy = f"Install it (apt install libgomp1, or dnf install libgomp), then resume. {OR_ANOTHER_MODEL}"
        return Failure(kind="configuration", cause=cause, remedy=remedy)
    return None
