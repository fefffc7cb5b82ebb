"""Which claims rest on which, and where the two sides stand on the same evidence."""

from verdict_court.record.acts import Argument, Claim
from verdict_court.record.analysis import ArgumentGraph, ClaimNode, CommonGround
from verdict_court.record.guidance import Hearing


def passages_of(claim: Claim) -> list[str]:
    return [citation.passage_id for citation in claim.citations]


def as_argued(argument: Argument) -> Argument:
    """With the claims and citations that the check or the reviewer took from it.

    A claim of absence has none, since the check may have put its own in their place.
    """
    claims = [
        claim.model_copy(update={"citations": [] if claim.absent else claim.citations or claim.not_shown_by})
        for claim in sorted(argument.entered, key=lambda claim: (len(claim.id), claim.id))
    ]
    return argument.model_copy(update={"claims": claims, "struck_claims": []})


def graph_of(argument: Argument) -> ArgumentGraph:
    """A claim can build only on earlier ones, so there is no cycle."""
    parents: dict[str, list[str]] = {}
    ancestors: dict[str, set[str]] = {}
    chains: dict[str, list[str]] = {}
    for position, claim in enumerate(argument.claims):
        parents[claim.id] = [
            earlier.id
            for earlier in argument.claims[:position]
            if earlier.id in claim.builds_on or set(passages_of(earlier)) & set(passages_of(claim))
        ]
        ancestors[claim.id] = {name for parent in parents[claim.id] for name in (parent, *ancestors[parent])}
        longest: list[str] = max((chains[parent] for parent in parents[claim.id]), key=len, default=[])
        chains[claim.id] = [*longest, claim.id]
    nodes = [
        ClaimNode(
            claim_id=claim.id,
            passage_ids=passages_of(claim),
            builds_on=parents[claim.id],
            carries=[name for name, above in ancestors.items() if claim.id in above],
        )
        for claim in argument.claims
    ]
    return ArgumentGraph(
        nodes=nodes,
        foundations=[node.claim_id for node in nodes if not node.builds_on],
        critical_path=max(chains.values(), key=len, default=[]),
        concentration=round(max(((1 + len(node.carries)) / len(nodes) for node in nodes), default=0), 4),
    )


def carried(hearing: Hearing) -> dict[str, list[str]]:
    """For each claim, those that fall with it."""
    graphs = map(graph_of, hearing.arguments.values())
    return {node.claim_id: node.carries for graph in graphs for node in graph.nodes}


def common_ground(hearing: Hearing) -> list[CommonGround]:
    by_side = [
        {name for claim in argument.claims for name in passages_of(claim)}
        for argument in hearing.arguments.values()
    ]
    return [
        CommonGround(passage_id=name, claim_ids=[c.id for c in hearing.claims if name in passages_of(c)])
        for name in sorted(set.intersection(*by_side))
    ]


def load_bearing(hearing: Hearing) -> dict[str, int]:
    """How much a witness would settle about each claim: what falls with it, and the passages in dispute."""
    disputed = [name for ground in common_ground(hearing) for name in ground.claim_ids]
    return {name: len(others) + disputed.count(name) for name, others in carried(hearing).items()}
