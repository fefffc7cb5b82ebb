"""Proposes from one half of a run, and measures on the other."""

import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from difflib import unified_diff
from pathlib import Path
from tempfile import TemporaryDirectory

from verdict_court.evals.attempts import Attempt, Run, Tried
from verdict_court.evals.cases import Matter, TrialCase, digest
from verdict_court.evals.improve.proposal import Proposal, entry_of, propose
from verdict_court.evals.improve.versions import as_yaml, install, write_whole
from verdict_court.evals.report import SIGNIFICANT
from verdict_court.evals.running import read_run
from verdict_court.evals.sandbox import Sandbox, open_sandbox
from verdict_court.evals.scoring import Contest, Row, contest, row
from verdict_court.record.base import Frozen
from verdict_court.record.errors import BadInput
from verdict_court.settings import Settings

_PROPOSALS = "proposals.json"


class _Proposals(Frozen):
    made: int = 0
    open: Proposal | None = None
    """Not yet adopted or turned down. The next call goes on with it."""


class Finding(Frozen):
    proposal: Proposal
    before: Row
    after: Row
    contest: Contest
    threshold: float

    @property
    def objections(self) -> list[str]:
        faults = {
            "The gain is within noise.": self.contest.p_value > self.threshold,
            "It gives more opposite rulings.": self.after.opposite.count > self.before.opposite.count,
            "It gives more mistrials.": self.after.mistrials.count > self.before.mistrials.count,
        }
        return [fault for fault, holds in faults.items() if holds]

    @property
    def gain(self) -> str:
        return (
            f"right on {self.after.right.count} of {self.after.right.n} unseen cases, against "
            f"{self.before.right.count} before (p = {self.contest.p_value:.3f}; needed: {self.threshold:.3f})"
        )

    @property
    def diff(self) -> str:
        target, entries = self.proposal.target, (self.proposal.before, self.proposal.after)
        old, new = (as_yaml(entry).splitlines() for entry in entries)
        old_name, new_name = (f"{target}@{entry.version}" for entry in entries)
        return "\n".join(unified_diff(old, new, old_name, new_name, lineterm="", n=1))


def is_held_out(case: TrialCase) -> bool:
    """By the documents alone, so that cases which share them fall on one side, however a trial went."""
    return (
        int(digest(sorted(document.text for document in case.documents) or case.id.partition("/")[0]), 16) % 2
        == 1
    )


def _threshold(number: int) -> float:
    """Each proposal is measured on the same cases. Over any number of them, these add up to `SIGNIFICANT`."""
    return SIGNIFICANT / (number * (number + 1))


def _choose_targets(run: Run, misses: Sequence[Tried], wanted: str | None, threshold: float) -> list[str]:
    """Those that the misses used, and that enough unseen cases use for a gain to show."""
    used = Counter(target for miss in misses for target in miss.court.versions)
    if wanted and wanted not in used:
        raise BadInput(f"No miss that a proposal may see used {wanted}. They used: {', '.join(used)}.")
    unseen = Counter(
        target for tried in run.trials if is_held_out(tried.case) for target in tried.court.versions
    )
    targets = [
        name for name, _ in used.most_common() if wanted in (None, name) and 0.5 ** unseen[name] <= threshold
    ]
    if not targets:
        raise BadInput(
            "Too few unseen cases use this guidance for any gain to stand out from noise. Add cases."
        )
    return targets


async def experiment(
    settings: Settings, folder: Path, wanted: str | None, on_progress: Callable[[str], None]
) -> Finding:
    run = read_run(folder)
    misses = [t for t in run.trials if t.grade not in ("right", "mistrial") and not is_held_out(t.case)]
    if not misses:
        raise BadInput("The half of the run that a proposal may see has no wrong ruling. Add harder cases.")
    async with open_sandbox(settings, folder) as sandbox:
        state = _read(folder)
        proposal = state.open
        if (
            proposal is None
            or wanted not in (None, proposal.target)
            or entry_of(sandbox.library, proposal.target) != proposal.before
        ):
            targets = _choose_targets(run, misses, wanted, _threshold(state.made + 1))
            trial = await sandbox.open_context(Matter(question="How should the guidance change?"))
            proposal = await propose(trial, sandbox.library, misses, targets)
            _save(folder, state := _Proposals(made=state.made + 1, open=proposal))
        cases = [t.case for t in run.trials if is_held_out(t.case) and proposal.target in t.court.versions]
        before = await _try_all(sandbox, cases, "as it is", on_progress)
        with TemporaryDirectory() as name:
            _copy_guidance(settings.verdict_data_dir, Path(name))
            install(Path(name), proposal)
            async with sandbox.guided_by(Path(name)) as changed:
                after = await _try_all(changed, cases, "changed", on_progress)
    truths = [case.answer for case in cases]
    rights = [
        (new.grade(t) == "right", old.grade(t) == "right")
        for new, old, t in zip(after, before, truths, strict=True)
    ]
    return Finding(
        proposal=proposal,
        before=row("as it is", list(zip(before, truths, strict=True))),
        after=row("changed", list(zip(after, truths, strict=True))),
        contest=contest(rights),
        threshold=_threshold(state.made),
    )


def close_proposal(folder: Path) -> None:
    _save(folder, _Proposals(made=_read(folder).made))


async def _try_all(
    sandbox: Sandbox, cases: Sequence[TrialCase], label: str, on_progress: Callable[[str], None]
) -> list[Attempt]:
    attempts = []
    for number, case in enumerate(cases, 1):
        attempts.append(await sandbox.trial(case))
        on_progress(f"{label}, {number} of {len(cases)}: {case.id}: {attempts[-1].grade(case.answer)}")
    return attempts


def _copy_guidance(source: Path, target: Path) -> None:
    for kind in ("domains", "skills"):
        if (source / kind).is_dir():
            shutil.copytree(source / kind, target / kind)


def _read(folder: Path) -> _Proposals:
    path = folder / _PROPOSALS
    return _Proposals.model_validate_json(path.read_bytes()) if path.exists() else _Proposals()


def _save(folder: Path, state: _Proposals) -> None:
    write_whole(folder / _PROPOSALS, state.model_dump_json().encode())
