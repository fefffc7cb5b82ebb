"""The four audiences that a plan can be written for."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Audience(NamedTuple):
    description: str
    style: str


AUDIENCES: Mapping[str, Audience] = MappingProxyType(
    {
        "executive": Audience(
            "The decision, its stakes and who does what next",
            "an executive: lead with the decision, name owners, use no jargon",
        ),
        "technical": Audience(
            "Trade-offs, failure modes and a safe rollout",
            "engineers: name trade-offs, failure modes, measurements and the way back",
        ),
        "legal": Audience(
            "Obligations, exposure and the clauses behind them",
            "counsel: name obligations, exposure, and the clause or rule behind each",
        ),
        "investor": Audience(
            "Returns, downside and milestones",
            "investors: name the return, the downside, and the milestones that release money",
        ),
    }
)
