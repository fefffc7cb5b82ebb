"""What the nodes of one trial work with."""

from collections.abc import Sequence
from dataclasses import dataclass

from verdict_court.domains.library import Library
from verdict_court.harness.court import Court
from verdict_court.outside.tools import Sources
from verdict_court.record.base import Role
from verdict_court.roles.choice import method_for
from verdict_court.roles.method import Method
from verdict_court.search.web import WebSearch
from verdict_court.witnesses.witness import Witness


@dataclass(frozen=True)
class Chambers:
    """What all trials of a process share."""

    library: Library
    witnesses: Sequence[Witness]
    web: WebSearch
    sources: Sources


@dataclass(frozen=True)
class Sitting:
    court: Court
    chambers: Chambers

    async def method(self, role: Role) -> Method:
        return await method_for(self.court, self.court.settings.models[role])
