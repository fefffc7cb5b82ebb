"""Whether some passages bear a statement out."""

from collections.abc import Sequence

from verdict_court.record.exhibits import Passage
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.stepwise.asking import Prompt, choose, plain

_SYSTEM = "Going by the text alone, say whether the claim is true, false or unknown."
_SHOP = "The shop opened in 2019 and has 12 staff."
_AUDIT = "Ana leads the audit, which is due in May."
_EXAMPLES = tuple(
    (f"Text: {text}\nClaim: {claim}", label)
    for text, claim, label in (
        (_SHOP, "The shop has more than 10 staff.", "true"),
        (_SHOP, "The shop opened in 2021.", "false"),
        (_SHOP, "The shop sells shoes.", "unknown"),
        ("Sales fell after the redesign.", "The redesign was followed by higher sales.", "false"),
        (_AUDIT, "Ana is the firm's best auditor.", "unknown"),
        (_AUDIT, "The audit is led by Ana.", "true"),
    )
)


async def check(
    trial: TrialContext, step: Step, passages: Sequence[Passage], statement: str, given: str = ""
) -> dict[str, float]:
    """The chances of `true`, `false` and `unknown`. `given` is text that is in no exhibit."""
    text = f"{plain(passages)} {given}".strip()
    prompt = Prompt(f"Text: {text}\nClaim: {statement}", _SYSTEM, _EXAMPLES, shown=passages)
    return await choose(trial, step, prompt, ("true", "false", "unknown"))
