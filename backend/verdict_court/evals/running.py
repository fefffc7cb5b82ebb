"""Puts each case to the court and to its baselines."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic import JsonValue, ValidationError

from verdict_court.evals import baselines, checking
from verdict_court.evals.attempts import Attempt, Checked, Run, Tried
from verdict_court.evals.cases import Matter, Pair, Suite, TrialCase
from verdict_court.evals.sandbox import Sandbox, open_sandbox
from verdict_court.record import limits
from verdict_court.record.errors import BadInput
from verdict_court.record.reading import ReadingMode
from verdict_court.service.requests import TextDocument
from verdict_court.settings import Settings

_RUN = "run.json"


@dataclass(frozen=True)
class Design:
    probes: int
    """How many trials of each source are also asked the opposite way, and without their documents."""
    baselines: bool
    voting: bool = True
    reading: ReadingMode = "auto"


async def evaluate(
    settings: Settings, suite: Suite, design: Design, folder: Path, on_progress: Callable[[str], None]
) -> Run:
    if not suite.trials and not suite.pairs:
        raise BadInput("There are no cases to run.")
    probed, trials, pairs = suite.leading(design.probes), [], []
    async with open_sandbox(settings, folder, design.reading) as sandbox:
        for number, case in enumerate(suite.trials, 1):
            with _naming(case.id):
                for tried in await _try(sandbox, case, design, case.id in probed):
                    trials.append(tried)
                    on_progress(f"trial {number} of {len(suite.trials)}: {tried.case.id}: {tried.grade}")
        for number, pair in enumerate(suite.pairs, 1):
            with _naming(pair.id):
                checked = Checked(pair=pair, check=await _check(sandbox, pair))
            pairs.append(checked)
            on_progress(f"pair {number} of {len(suite.pairs)}: {checked.check.grade(checked.truth)}")
        run = Run.model_validate(
            _masked(Run(trials=trials, pairs=pairs).model_dump(mode="json"), sandbox.services.mask)
        )
        (folder / _RUN).write_text(run.model_dump_json(), encoding="utf-8")
    return run


def _masked(value: JsonValue, mask: Callable[[str], str]) -> JsonValue:
    """The run holds the cases as they were written, and a key in one must not be kept."""
    if isinstance(value, dict):
        return {name: _masked(item, mask) for name, item in value.items()}
    if isinstance(value, list):
        return [_masked(item, mask) for item in value]
    return mask(value) if isinstance(value, str) else value


def read_run(folder: Path) -> Run:
    try:
        return Run.model_validate_json((folder / _RUN).read_bytes())
    except (OSError, ValidationError):
        raise BadInput(f"{folder} holds no finished run. Run `verdict eval` with that --out first.") from None


@contextmanager
def _naming(case_id: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"Case {case_id}: {error}") from None


async def _try(sandbox: Sandbox, case: TrialCase, design: Design, probed: bool) -> list[Tried]:
    """A case that brings its own opposite question counts once each way."""
    first, *others = [await _beside_baselines(sandbox, way, design) for way in case.both_ways]
    turned = others[0].court if others else None
    if probed and not turned and first.court.opposite:
        statement = first.court.opposite.rstrip(".")[: limits.MAX_QUESTION_CHARS - 30]
        turned = await sandbox.trial(case.asked_as(f"Is the following true: {statement}?"))
    control = await sandbox.trial(case.bare) if probed else None
    guess = (
        await sandbox.aside("one call", case.bare, baselines.one_call)
        if probed and design.baselines
        else None
    )
    return [first.model_copy(update={"turned": turned, "control": control, "guess": guess}), *others]


async def _beside_baselines(sandbox: Sandbox, case: TrialCase, design: Design) -> Tried:
    court = await sandbox.trial(case)
    if not design.baselines:
        return Tried(case=case, court=court)
    one_call = await sandbox.aside("one call", case, baselines.one_call)
    vote = partial(baselines.voting, tokens=court.tokens)
    voting = await sandbox.aside(f"voting {court.tokens}", case, vote) if design.voting else None
    return Tried(case=case, court=court, one_call=one_call, voting=voting)


async def _check(sandbox: Sandbox, pair: Pair) -> Attempt:
    matter = Matter(
        question="Is the claim true?", documents=[TextDocument(name="passage.txt", text=pair.passage)]
    )
    return await sandbox.aside(f"check {pair.claim}", matter, lambda trial: checking.check(trial, pair.claim))
