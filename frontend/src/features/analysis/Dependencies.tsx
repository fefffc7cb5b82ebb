import type { Schemas, Side } from "@/api/types";
import { PassageRef } from "@/trial/Cite";
import { ClaimRef, ClaimRefs, SideLabel } from "@/trial/ClaimView";
import { Columns } from "@/trial/Hearings";
import { Card, Part } from "@/ui/Card";
import { plural } from "@/ui/format";
import { Table } from "@/ui/Table";

export function Dependencies({ analysis }: { analysis: Schemas["Analysis"] }) {
  return (
    <Card
      title="What rests on what"
      note="A claim builds on an earlier one that it names, or with which it shares a passage."
    >
      <Columns>{(side) => <Graph side={side} graph={analysis.argument_graphs[side]} />}</Columns>
      <Part title="Evidence on which both sides stand">
        {analysis.common_ground.length === 0 && <p className="aside">None. The sides cite different passages.</p>}
        {analysis.common_ground.map(({ passage_id: id, claim_ids: claims }) => (
          <p key={id} className="text-sm">
            <PassageRef id={id} /> is cited by <ClaimRefs ids={claims} />
          </p>
        ))}
      </Part>
    </Card>
  );
}

function Graph({ side, graph }: { side: Side; graph?: Schemas["ArgumentGraph"] }) {
  if (!graph) return null;
  const refs = (ids: string[], none: string) =>
    ids.length ? <ClaimRefs ids={ids} /> : <span className="text-soft">{none}</span>;
  return (
    <div className="min-w-0 space-y-3">
      <h3 className="text-2xl">
        <SideLabel side={side} />
      </h3>
      <Table
        caption={`Dependencies of the ${side}'s claims`}
        columns={["Claim", "Builds on", "Falls with it"]}
        rows={graph.nodes.map((node) => [
          <ClaimRef key="id" id={node.claim_id} />,
          refs(node.builds_on, "A foundation"),
          refs(node.carries, "Nothing"),
        ])}
      />
      <p className="aside">
        At most {Math.round(graph.concentration * graph.nodes.length)} of {plural(graph.nodes.length, "claim")} would
        fall together.
        {graph.critical_path.length > 1 && (
          <>
            {" "}
            Its longest chain: <ClaimRefs ids={graph.critical_path} />
          </>
        )}
      </p>
    </div>
  );
}
