"""The processor time of commands that call no model."""

import resource
import tempfile
from pathlib import Path
from statistics import median

from tests.bench.rig import FILING, figure
from tests.released.stored import old_record
from tests.support.court import verdict
from verdict_court.settings import Settings

_RUNS = 3
_COMMANDS = (
    "--help",
    "keys list",
    "examples",
    "examples --times",
    "exhibit memo.txt",
    "verify record.json",
    "backup backup.db",
    "restore backup.db",
)


def _spent():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _seconds(command, folder):
    unset = {name.upper(): "" for name in Settings.model_fields}
    # An installed package has its bytecode already.
    own = {"VERDICT_DATA_DIR": str(folder / "data"), "PYTHONDONTWRITEBYTECODE": ""}
    if command.startswith("backup"):
        (folder / "backup.db").unlink(missing_ok=True)
    before = _spent()
    done = verdict(*command.split(), cwd=folder, **unset | own)
    assert done.returncode == 0, done.stderr
    return _spent() - before


def commands():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "memo.txt").write_text(FILING["documents"][0]["text"])
        (folder / "record.json").write_bytes(old_record("proceed"))
        return [
            figure(
                f"Processor time of verdict {command}",
                median(_seconds(command, folder) for _ in range(_RUNS)),
                " s",
                at_most=1,
            )
            for command in _COMMANDS
        ]
