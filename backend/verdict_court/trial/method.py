"""The one seam between a trial and the way in which a model is put to work.

`direct` asks for each output in one call. `stepwise` builds it from many small ones. Both give their output
to the same guards under the same keys: `framing`, `research`, `argument:SIDE`, `examination`, `answer:SIDE`,
`testimony:CLAIM`, `vote:NUMBER`, `ranking:NUMBER`, `plan` and `follow_up`. The key of a smaller step starts with
its act's key and a slash.
"""

from collections.abc import Sequence
from typing import Protocol

from verdict_court.record import acts
from verdict_court.record.base import Side
from verdict_court.record.comparison import Ranking
from verdict_court.record.guidance import Ballot, Brief, Hearing
from verdict_court.runtime.context import TrialContext
from verdict_court.witnesses.witness import Witness


class Method(Protocol):
    async def frame(self, trial: TrialContext, domains: Sequence[str]) -> acts.Framing: ...

    async def frame_options(self, trial: TrialContext, domains: Sequence[str]) -> acts.Framing: ...

    async def research(self, trial: TrialContext, brief: Brief) -> acts.Research: ...

    async def argue(
        self, trial: TrialContext, brief: Brief, side: Side, research: acts.Research
    ) -> acts.Argument: ...

    async def examine(
        self, trial: TrialContext, brief: Brief, hearing: Hearing, witnesses: Sequence[Witness]
    ) -> acts.Examination: ...

    async def answer(
        self, trial: TrialContext, brief: Brief, argument: acts.Argument, question: str
    ) -> acts.Answer: ...

    async def testify(
        self, trial: TrialContext, brief: Brief, witness: Witness, summons: acts.Summons, claim: acts.Claim
    ) -> acts.Testimony: ...

    async def vote(
        self, trial: TrialContext, brief: Brief, hearing: Hearing, ballot: Ballot
    ) -> acts.Vote: ...

    async def rank(
        self, trial: TrialContext, brief: Brief, hearings: Sequence[Hearing], ballot: Ballot
    ) -> Ranking: ...

    async def plan(
        self, trial: TrialContext, brief: Brief, hearing: Hearing, verdict: acts.Verdict
    ) -> acts.Plan: ...

    async def follow_up(
        self, trial: TrialContext, brief: Brief, hearing: Hearing, verdict: acts.Verdict, question: str
    ) -> acts.FollowUp: ...
