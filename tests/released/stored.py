"""What the release with the first rules stored. `make_first_rules.py` made it."""

import json
import tarfile
from functools import cache
from pathlib import Path


@cache
def files():
    with tarfile.open(Path(__file__).with_name("first_rules.tar.xz")) as archive:
        return {entry.name: archive.extractfile(entry).read() for entry in archive}


INDEX = json.loads(files()["index.json"])
TRIALS, SHARES = INDEX["trials"], INDEX["shares"]
ENDED = [name for name in TRIALS if f"{name}.record.json" in files()]


def old_record(name):
    return files()[f"{name}.record.json"]


def old_hash(name):
    return json.loads(old_record(name))["result"]["record_hash"]
