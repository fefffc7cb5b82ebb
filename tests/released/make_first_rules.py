"""Makes first_rules.tar.xz: the databases and records that the release with the first rules (7fcf57d) leaves.

It runs on that release, with its own test support:

    git worktree add ../released 7fcf57d
    PYTHONPATH=../released/backend:../released python tests/released/make_first_rules.py
"""

import json
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support import records, replies
from tests.support.court import MEMO, running_court
from tests.support.documents import long_report, make_pdf
from tests.support.loopback import eventually
from tests.support.model import MockModel, Refusal

ARCHIVE = Path(__file__).with_name("first_rules.tar.xz")
ENDED = [
    "proceed",
    "reject",
    "conditional",
    "split",
    "ungrounded",
    "struck",
    "reviewed",
    "dismissed",
    "mistrial",
    "resumed",
    "compared_with_a_tie",
    "appealed",
    "unwieldy",
]
REPORT = "\n\n".join(long_report(20, 9))
CUT_OFF_AT = ["framing", "research", "argument", "testimony", "vote", "plan"]


def reset(model, small=False):
    model._scripts.clear()
    model.script("*", records._small_step if small else None)


def one_condition(court, model):
    """The first rules call this `proceed`, and the second `conditional`."""
    conditions = [["Both resellers renew their contracts in writing."], []]
    model.script(
        "vote", lambda request: replies.vote(request, probability=1) | {"conditions": conditions.pop()}
    )
    return court.start()


def scanned(court, model):
    upload = court.upload("scan.pdf", make_pdf([MEMO, "Nobody can read this."], scanned=(2,))).json()
    return court.start(documents=[], exhibit_ids=[upload["exhibit_id"]])


def long_record(court, model):
    return court.start(documents=[{"name": "report.txt", "text": REPORT}])


def afterwards(court, trial):
    court.ok("POST", f"/{trial}/followup", json={"question": "What would the billing system cost?"})
    court.ok("POST", f"/{trial}/stress")
    court.ok("POST", f"/{trial}/outcome", json={"proposition_held": True})
    return court.ok("GET", f"/{trial}/share")["share_token"]


def cut_off(court, model, act, marker, text=MEMO):
    """The trial is left waiting for a reply, as if its server had been killed."""
    seen = []
    model.hold(act, lambda request: marker in request.text and not seen.append(request))
    documents = [{"name": f"{marker} memo.txt", "text": text}]
    trial = court.start(f"Should we raise prices for {marker} customers?", documents=documents)
    eventually(lambda: seen)
    return trial


def hear(direct, small, model):
    trials, shares = {}, {}
    for run in [*(getattr(records, name) for name in ENDED), one_condition, scanned, long_record]:
        reset(model)
        trials[run.__name__] = run(direct, model)
        direct.wait(trials[run.__name__])
    reset(model)
    shares["proceed"] = afterwards(direct, trials["proceed"])
    trials["paused"] = records._paused(direct)
    trials["paused_comparison"] = records._compare(direct, review="always")
    direct.wait(trials["paused_comparison"], "awaiting_review")

    reset(model, small=True)
    for name, trial in {
        "small_steps": small.start(),
        "small_steps_compared": records._compare(small),
    }.items():
        trials[name] = trial
        small.wait(trial, "complete")
    shares["small_steps"] = afterwards(small, trials["small_steps"])
    trials["small_steps_paused"] = records._paused(small)
    model.script("*", Refusal(401, "Invalid API Key"))
    trials["small_steps_mistrial"] = small.start()
    small.wait(trials["small_steps_mistrial"], "error")
    reset(model, small=True)
    trials["small_steps_cut_off"] = cut_off(small, model, "greeting", "Danish")

    reset(model)
    for act, marker in zip(CUT_OFF_AT, ["Irish", "Dutch", "Swiss", "Greek", "Czech", "Welsh"], strict=True):
        text = REPORT if act == "research" else MEMO
        trials[f"cut_off_at_{act}"] = cut_off(direct, model, act, marker, text)
    return trials, shares


def main():
    with tempfile.TemporaryDirectory() as folder, MockModel().running() as model:
        data, kept = Path(folder, "data"), Path(folder, "kept")
        kept.mkdir()
        environment = model.environment | {"VERDICT_DATA_DIR": str(data), "VERDICT_RATE_LIMIT": "0"}
        with (
            running_court(**environment) as direct,
            running_court(**environment, VERDICT_SMALL_STEPS="true") as small,
        ):
            trials, shares = hear(direct, small, model)
            for name, trial in trials.items():
                if (response := direct.get(f"/{trial}/record")).status_code == 200:
                    (kept / f"{name}.record.json").write_bytes(response.content)
            for name in ("verdict.db", "checkpoints.db"):
                with closing(sqlite3.connect(data / name)) as live:
                    live.execute("VACUUM INTO ?", [str(kept / name)])
            model.release()
        with closing(sqlite3.connect(kept / "verdict.db")) as copy, copy:
            # A lease ends by the clock, which may be behind where the tests run.
            copy.execute("UPDATE trials SET lease_until = 0")
        (kept / "index.json").write_text(json.dumps({"trials": trials, "shares": shares}))
        with tarfile.open(ARCHIVE, "w:xz", preset=9) as archive:
            for path in sorted(kept.iterdir()):
                entry = tarfile.TarInfo(path.name)
                entry.size = path.stat().st_size
                with path.open("rb") as file:
                    archive.addfile(entry, file)


if __name__ == "__main__":
    main()
