"""Measures Verdict against its targets, on a mock model. Exits with 1 if one is missed."""

import argparse
import sys

from tests.bench import (
    commands,
    courtroom,
    documents,
    features,
    load,
    one_trial,
    originals,
    reading,
    tables,
    tokens,
)

PARTS = {
    "overhead": one_trial.overhead,
    "instant": one_trial.instant,
    "tokens": tokens.tokens,
    "features": features.features,
    "reading": reading.reading,
    "documents": documents.documents,
    "ocr": documents.ocr,
    "courtroom": courtroom.courtroom,
    "marked-page": originals.marked_page,
    "large-uploads": originals.large_uploads,
    "large-table": tables.large_table,
    "query": tables.grouped_query,
    "four-on-a-table": tables.four_on_a_table,
    "commands": commands.commands,
    "history": load.history,
    "fifty": load.fifty,
    "two-hundred": load.two_hundred,
    "workers": load.workers,
}
# These wait for a quota, ten minutes in all.
ON_REQUEST = {"free-tier": tokens.free_tier, "free-reading": reading.free_reading}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    usual, parts = f"By default {', '.join(PARTS)}.", PARTS | ON_REQUEST
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{usual} Also {', '.join(ON_REQUEST)}.")
    chosen = parser.parse_args().parts or PARTS
    if unknown := set(chosen) - set(parts):
        parser.error(f"No such part: {', '.join(sorted(unknown))}. Choose from {', '.join(parts)}.")
    missed = sum(not met for name in chosen for met in parts[name]())
    print(f"Targets missed: {missed}." if missed else "Every target is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
