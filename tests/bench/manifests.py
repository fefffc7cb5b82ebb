"""Checks folders of documents against their manifest.json, by what `verdict exhibit` prints.

python -m tests.bench.manifests FOLDER... [--only PART_OF_A_NAME]

In an entry, one printed line must hold all of `together`, and none may hold any of `never`. Or it has
`expect`: a `phrase` that one line holds, or `refuse`, whose first word the refusal names.
"""

import argparse
import io
import json
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from verdict_court.cli.inspect import exhibit
from verdict_court.record.errors import BadInput


def fault_of(file: Path, entry: dict) -> str | None:
    expected = entry.get("expect", {})
    phrase = expected.get("phrase") or expected.get("phrase_if_ocr")
    wanted = [phrase] if phrase else entry.get("together")
    try:
        with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()):
            exhibit(file)
    except BadInput as refusal:
        cause = str(refusal).removeprefix(file.name)
        return None if not wanted and expected["refuse"].split()[0] in cause else f"refused: {refusal}"
    if not wanted:
        return "was read, and should have been refused"
    lines = printed.getvalue().splitlines()
    if wrong := [line for line in lines if any(never in line for never in entry.get("never", []))]:
        return f"misread: {wrong[0]}"
    if not any(all(part in line for part in wanted) for line in lines):
        nearest = max(lines, key=lambda line: sum(len(part) for part in wanted if part in line))
        return f"no line holds {wanted}. The nearest: {nearest}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--only", default="")
    options = parser.parse_args()
    failures = 0
    for folder in options.folders:
        entries = json.loads((folder / "manifest.json").read_text("utf-8"))
        entries = [entry for entry in entries if options.only in entry["file"]]
        passed = 0
        for entry in entries:
            start = time.process_time()
            fault = fault_of(folder / entry["file"], entry)
            seconds = time.process_time() - start
            print("FAIL" if fault else "ok  ", f"{entry['file']} ({seconds:.1f} s of CPU)", fault or "")
            passed += not fault
        print(f"{folder.name}: {passed} of {len(entries)}")
        failures += len(entries) - passed
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
