"""Measures an embedded model on whole trials. A run that is stopped carries on where it was.

    python -m tests.bench.embedded memo OUT.jsonl
    python -m tests.bench.embedded cases OUT.jsonl [--cases FILE.jsonl]

Each line of OUT.jsonl holds a trial's whole Result, to be read as well as counted.
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

import psutil

import verdict_court
from verdict_court.record.result import fold
from verdict_court.settings import Settings
from verdict_court.trials import examples, filing
from verdict_court.trials.courthouse import OPERATOR
from verdict_court.trials.requests import Filing
from verdict_court.trials.runner import Runner
from verdict_court.wiring import open_courthouse

LOPSIDED = Path(verdict_court.__file__).parent / "evals" / "suites" / "lopsided.jsonl"
ANSWERS = {"proceed": "yes", "conditional": "yes", "reject": "no", "undecided": "unknown"}
OPPOSITES = {"yes": "no", "no": "yes"}


def read_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()] if path.exists() else []


def both_ways(rows):
    for row in rows:
        yield row
        if "opposite_question" in row:
            answer = OPPOSITES.get(row["answer"], "unknown")
            yield row | {
                "id": f"{row['id']}/opposite",
                "question": row["opposite_question"],
                "answer": answer,
            }


def processes():
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def cpu_seconds():
    return sum(sum(process.cpu_times()[:2]) for process in processes())


async def run_trial(house, runner, case, whole):
    started, cpu_before, peak = time.monotonic(), cpu_seconds(), 0
    head = await filing.file_case(house, OPERATOR, case, stop_at_ruling=not whole)
    running = asyncio.create_task(runner.advance(head.id))
    while not running.done():
        peak = max(peak, sum(process.memory_info().rss for process in processes()))
        await asyncio.wait([running], timeout=0.5)
    await running
    result = fold(await house.events(head.id))
    return {
        "given": ANSWERS[result.verdict.ruling] if result.verdict else "mistrial",
        "seconds": round(time.monotonic() - started, 1),
        "cpu_seconds": round(cpu_seconds() - cpu_before, 1),
        "peak_gb": round(peak / 1e9, 2),
        "result": result.model_dump(mode="json"),
    }


async def memo_case(house):
    example = examples.find("pricing")
    memo = next(path for path in examples.files(example) if path.suffix == ".pdf")
    uploaded = await filing.upload(house, OPERATOR, memo.name, memo.read_bytes())
    return Filing(question=example.question, exhibit_ids=[uploaded.id], web_search=False, review="never")


async def measure(options):
    memo = options.what == "memo"
    rows = [{"id": "memo", "answer": "yes"}] if memo else both_ways(read_lines(options.cases))
    done = {line["id"] for line in read_lines(options.out)}
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(_env_file=None, verdict_data_dir=folder, verdict_model=options.model)
        async with open_courthouse(settings) as house:
            runner = Runner(house)
            async with runner.in_session():
                for row in (row for row in rows if row["id"] not in done):
                    case = (
                        await memo_case(house)
                        if memo
                        else Filing(
                            question=row["question"],
                            documents=row["documents"],
                            web_search=False,
                            review="never",
                        )
                    )
                    line = {"id": row["id"], "answer": row["answer"]} | await run_trial(
                        house, runner, case, memo
                    )
                    with options.out.open("a", encoding="utf-8") as out:
                        print(json.dumps(line), file=out)
                    print(*(f"{key}={value}" for key, value in line.items() if key != "result"), flush=True)


def outcome(line):
    if line["given"] == line["answer"]:
        return "right"
    if line["given"] == OPPOSITES.get(line["answer"]):
        return "opposite"
    return {"unknown": "hedged", "mistrial": "mistrial"}.get(line["given"], "decided the undecidable")


def report(lines):
    print(f"{len(lines)} trials:", dict(Counter(map(outcome, lines))))
    for measure in ("seconds", "cpu_seconds"):
        print(f"median {measure}: {median(line[measure] for line in lines):.0f}")
    print(f"peak memory: {max(line['peak_gb'] for line in lines)} GB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["memo", "cases"])
    parser.add_argument("out", type=Path)
    parser.add_argument("--cases", type=Path, default=LOPSIDED)
    parser.add_argument("--model", default="local:HuggingFaceTB/SmolLM2-1.7B-Instruct")
    arguments = parser.parse_args()
    asyncio.run(measure(arguments))
    report(read_lines(arguments.out))
