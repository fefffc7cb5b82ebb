"""The five acts as one graph, and the running of it from its last checkpoint."""

from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

from verdict_court.record.base import RULES
from verdict_court.record.events import ReviewSubmitted
from verdict_court.runtime.context import TrialContext
from verdict_court.trial import argue, check, examine, findings, frame, plan, state, vote, witness
from verdict_court.trial.checkpoints import Checkpoints


def _build() -> StateGraph[state.TrialState, TrialContext]:
    graph = StateGraph(state.TrialState, context_schema=TrialContext)

    # Investigation
    graph.add_node("frame", frame.frame_node, input_schema=state.FrameView)
    graph.add_node("research", findings.research_node, input_schema=state.BriefView)
    graph.add_edge(START, "frame")
    graph.add_edge("frame", "research")

    # Debate
    graph.add_node("prosecutor", argue.prosecutor_node, input_schema=state.BriefView)
    graph.add_node("defense", argue.defense_node, input_schema=state.BriefView)
    graph.add_edge("research", "prosecutor")
    graph.add_edge("research", "defense")

    # Cross-examination
    graph.add_node("check", check.check_node, input_schema=state.ExaminerView)
    graph.add_node("examine", examine.examine_node, input_schema=state.ExaminerView)
    graph.add_node("summon", examine.summon_node, input_schema=state.SummonerView)
    graph.add_node("witness", witness.witness_node, input_schema=state.WitnessView)
    graph.add_node("answer", witness.answer_node, input_schema=state.AnswerView)
    graph.add_edge(["prosecutor", "defense"], "check")
    graph.add_edge(["prosecutor", "defense"], "examine")
    graph.add_edge(["check", "examine"], "summon")
    graph.add_conditional_edges("summon", examine.summon, ["witness", "answer", "gate"])

    # Ruling
    graph.add_node("gate", vote.gate_node, input_schema=state.GateView)
    graph.add_node("review", vote.review_node, input_schema=state.JudgeView)
    graph.add_node("votes", vote.votes_node, input_schema=state.JudgeView)
    graph.add_edge("witness", "gate")
    graph.add_edge("answer", "gate")
    graph.add_conditional_edges("gate", vote.after_gate, ["review", "votes"])
    graph.add_edge("review", "votes")

    # Synthesis
    graph.add_node("synthesis", plan.synthesis_node, input_schema=state.SynthesisView)
    graph.add_conditional_edges("votes", vote.after_votes, ["synthesis", END])
    graph.add_edge("synthesis", END)
    return graph


class TrialGraph:
    def __init__(self, checkpoints: Checkpoints) -> None:
        self._checkpoints = checkpoints
        self._graph = _build().compile(checkpointer=checkpoints)
        drawn = self._graph.get_graph()
        self.nodes = [name for name in drawn.nodes if name not in (START, END)]
        self.edges = [
            (edge.source, edge.target, edge.conditional)
            for edge in drawn.edges
            if edge.source != START and edge.target != END
        ]

    async def advance(self, trial: TrialContext) -> bool:
        """Runs to the end and returns True, or to a pause for review and returns False."""
        trial_id = trial.case.decision.id
        config: RunnableConfig = {"configurable": {"thread_id": trial_id}}
        if trial.case.rules < RULES:
            # Its checkpoints are those of another graph. The record alone is enough to go on from.
            await self.forget(trial_id)
        snapshot = await self._graph.aget_state(config)
        start: state.TrialState | Command[Any] | None = None if snapshot.values else {"trial_id": trial_id}
        if snapshot.interrupts and trial.log.all(ReviewSubmitted):
            start = Command(resume={pause.id: "reviewed" for pause in snapshot.interrupts})
        # Each act is stored in the record, so after a crash the graph runs through it again at no cost.
        final = await self._graph.ainvoke(start, config, context=trial, durability="exit")
        return "__interrupt__" not in final

    async def remembered(self) -> list[str]:
        """The ids of the trials that have checkpoints."""
        return await self._checkpoints.threads()

    async def forget(self, trial_id: str) -> None:
        await self._checkpoints.adelete_thread(trial_id)
