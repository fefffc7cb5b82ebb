"""The research package: the record's own sentences, sorted by what the weighing found."""

import re
from collections.abc import Iterable

from verdict_court.guards.figures import figures_in
from verdict_court.record.acts import Research
from verdict_court.record.base import SIDES
from verdict_court.record.exhibits import Passage
from verdict_court.record.guidance import Brief
from verdict_court.runtime.act import submit
from verdict_court.runtime.calling import Step
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.pointing import in_order
from verdict_court.trial.stepwise.asking import excerpt
from verdict_court.trial.stepwise.leaning import favouring, leanings
from verdict_court.trial.stepwise.matter import decision_in

_STEP = Step(key="research", role="research", agent="research")
_PRECEDENT = re.compile(r"\b(?:competitors?|rivals?|pilot|last time|previous\w*|similar|we tried)\b", re.I)
_STAKEHOLDER = re.compile(
    r"\b(?:customers|clients|users|patients|staff|employees|engineers|investors|shareholders|suppliers|"
    r"partners|regulators?|landlord|tenants|students|members|auditors|board|(?:support|sales) team)\b",
    re.IGNORECASE,
)


def _listed(passages: Iterable[Passage], most: int) -> list[str]:
    return [f"{excerpt(passage.text)} [{passage.id}]" for passage in in_order(list(passages)[:most])]


async def research(trial: TrialContext, brief: Brief) -> Research:
    weighed = await leanings(trial, brief.framing, _STEP)
    read = [leaning.passage for leaning in weighed]
    sides = {side: [leaning.passage for leaning in favouring(weighed, side)] for side in SIDES}
    weightiest = [leaning.passage for leaning in sorted(weighed, key=lambda leaning: -abs(leaning.odds))]
    neutral = [passage for passage in read if not any(passage in own for own in sides.values())]
    decision = decision_in(brief.framing)
    risks = sides["prosecutor" if decision.turned else "defense"] if decision else []
    found = (
        "Each passage was weighed by itself, for and against." if read else "There are no exhibits to read."
    )
    package = Research(
        summary=f"To be decided: {brief.framing.proposition} {found}",
        market_context=" ".join(_listed(neutral, 1)),
        key_data_points=_listed((passage for passage in weightiest if figures_in(passage.text)), 5),
        precedents=_listed((passage for passage in weightiest if _PRECEDENT.search(passage.text)), 2),
        stakeholders=list(
            dict.fromkeys(name.capitalize() for p in read for name in _STAKEHOLDER.findall(p.text))
        )[:5],
        risk_landscape=_listed(risks, 4),
    )
    return submit(trial, _STEP, package, [passage.id for passage in read])
