"""A role is handed only its own tools, and each call is recorded."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType

from verdict_court.record.base import Role
from verdict_court.record.checks import Calculated
from verdict_court.record.events import ToolCall, ToolCalled
from verdict_court.record.exhibits import Passage
from verdict_court.runtime.casefile import CaseFile, in_turn
from verdict_court.runtime.event_log import EventLog

SCOPES: Mapping[Role, frozenset[str]] = MappingProxyType(
    {
        "research": frozenset({"record_search", "web_search", "sql"}),
        "advocate": frozenset({"record_search", "calculator", "sql"}),
        "examiner": frozenset({"record_search"}),
        "witness": frozenset({"record_search", "calculator", "precedents", "sql"}),
        "judge": frozenset({"record_search"}),
        "synthesis": frozenset({"record_search", "sql"}),
    }
)


class OutOfScope(Exception):
    pass


class Toolbox:
    def __init__(
        self, agent: str, scope: frozenset[str], log: EventLog, casefile: Callable[[], CaseFile]
    ) -> None:
        self.agent = agent
        self._scope = scope
        self._log = log
        self._casefile = casefile

    def search(self, queries: Sequence[str], hits_each: int) -> list[Passage]:
        """Each query's hits in turn, best first. What tools have fetched takes a turn too."""
        self.require("record_search")
        casefile, asked = self._casefile(), " | ".join(queries)
        hits = [casefile.hits(query, hits_each) for query in queries]
        passages = list(in_turn([casefile.of_origin("tool", asked)[: 3 * hits_each], *hits]))
        self.record("record_search", asked, " ".join(dict.fromkeys(passage.id for passage in passages)))
        return passages

    def precedents(self) -> list[Passage]:
        return self._casefile().of_origin("precedent") if self.allows("precedents") else []

    def note_calculation(self, item: Calculated) -> None:
        if item.calculation:
            self.require("calculator")
            self.record(
                "calculator", item.calculation, "; ".join(line.rpartition("= ")[2] for line in item.computed)
            )

    def allows(self, tool: str) -> bool:
        return tool in self._scope

    def require(self, tool: str) -> None:
        if not self.allows(tool):
            raise OutOfScope(f"{self.agent} may not use {tool}.")

    def record(self, tool: str, given: str, output: str) -> None:
        call = ToolCall(tool=tool, input=given, output=output)
        if not any(event.agent == self.agent and event.data == call for event in self._log.all(ToolCalled)):
            self._log.append(
                ToolCalled(agent=self.agent, content=f"Used {tool.replace('_', ' ')}.", data=call)
            )
