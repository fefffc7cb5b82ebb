"""Lists each passage of ordinary documents that is masked or withheld. Exits with 1 if there is one.

python -m tests.bench.filters PATH...

A path is a document, a folder of them, or a file of cases as `verdict eval` reads them.
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from verdict_court.evidence.reading import read_document, read_text
from verdict_court.guards.instructions import addresses_court
from verdict_court.guards.secrets import MASK, mask
from verdict_court.record.errors import BadInput
from verdict_court.record.exhibits import Document


def documents_in(path: Path) -> Iterator[Document]:
    if path.is_dir():
        for inner in sorted(path.iterdir()):
            yield from documents_in(inner)
    elif path.suffix == ".jsonl":
        for line in filter(None, path.read_text("utf-8").split("\n")):
            for document in json.loads(line).get("documents", []):
                yield read_text(document["name"], document["text"], mask)
    else:
        try:
            yield read_document(path.name, path.read_bytes(), mask)
        except BadInput as refusal:
            print("     not read:", refusal)


def check(path: Path) -> bool:
    documents = list(documents_in(path))
    passages = [(document.name, passage) for document in documents for passage in document.passages]
    start = time.perf_counter()
    # A passage is masked once more in each prompt, where a table's cell stands beside its heading.
    masked = [(name, p) for name, p in passages if MASK in mask(f"{p.locator}\n{p.text}")]
    withheld = [(name, p) for name, p in passages if addresses_court(p.text)]
    seconds = time.perf_counter() - start
    for what, found in [("masked", masked), ("withheld", withheld)]:
        for name, passage in found:
            print(f"     {what}: {name}, {passage.locator}: {mask(passage.text)}")
    print(
        "FAIL" if masked or withheld or not passages else "ok  ",
        f"{path.name}: {len(documents)} documents, {len(passages):,} passages, "
        f"{len(masked)} masked, {len(withheld)} withheld, in {seconds:.2f} s",
    )
    return bool(passages) and not masked and not withheld


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    results = [check(path) for path in parser.parse_args().paths]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
