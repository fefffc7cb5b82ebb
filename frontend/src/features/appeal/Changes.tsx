import { ArrowRight, Equal, Minus, Plus, RotateCcw } from "lucide-react";
import type { Schemas } from "@/api/types";
import { Prose, Quote } from "@/trial/Cite";
import { ClaimRef } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { RULING, SIDE } from "@/trial/looks";
import { Badge, type Look } from "@/ui/Badge";
import { Card, Figure, Part } from "@/ui/Card";
import { More } from "@/ui/More";
import { TONES } from "@/ui/tone";

type Row = Schemas["ClaimRow"];

const CHANGE: Record<Row["change"], Look> = {
  new: { text: "New", tone: "brass", icon: Plus },
  dropped: { text: "Dropped", tone: "neutral", icon: Minus },
  kept: { text: "Kept", tone: "soft", icon: Equal },
  returned: { text: "Made again", tone: "against", icon: RotateCcw },
};

export function Changes() {
  const { appeal, account } = useTrial().trial;
  const told = account?.changes;
  if (!appeal || !told) return null;
  return (
    <Card title="What changed on appeal" note="Claims are matched by their passages and words, which is a heuristic.">
      <dl className="grid w-fit gap-x-10 gap-y-3 sm:grid-cols-2">
        <Ruled name="First trial" ruled={told.before} />
        <Ruled name="On appeal" ruled={told.after} />
      </dl>
      {appeal.grounds && (
        <Part title="Grounds">
          <Prose text={appeal.grounds} />
        </Part>
      )}
      {told.decisive.length > 0 && (
        <Part title={told.about_decisive}>
          {told.decisive.map((citation) => (
            <Quote key={citation.passage_id} citation={citation} />
          ))}
        </Part>
      )}
      {told.struck.length > 0 && (
        <Part title="Struck before this appeal">
          <Claims rows={told.struck} />
        </Part>
      )}
      <Part title="Claims and testimony">
        <Claims rows={told.moved} />
        {told.same.length > 0 && (
          <More summary={`Unchanged (${told.same.length})`}>
            <Claims rows={told.same} />
          </More>
        )}
      </Part>
    </Card>
  );
}

function Ruled({ name, ruled: { ruling, headline, chance } }: { name: string; ruled: Schemas["Ruled"] }) {
  return (
    <Figure
      name={name}
      value={<span className={ruling ? TONES[RULING[ruling].tone] : ""}>{headline}</span>}
      note={chance && `${chance} for the proposition`}
    />
  );
}

function Claims({ rows }: { rows: Row[] }) {
  return (
    <ul className="divide-y text-sm">
      {rows.map((row, index) => (
        <li key={index} className="space-y-1 py-2.5">
          <p className="flex flex-wrap items-center gap-2 text-xs text-soft">
            <Badge {...CHANGE[row.change]} />
            {row.claim_id ? <ClaimRef id={row.claim_id} /> : SIDE[row.agent].stance}
            {row.before}
            {row.before !== row.after && (
              <>
                <ArrowRight aria-label="then" role="img" className="size-3" />
                {row.after}
              </>
            )}
          </p>
          <Prose text={row.statement} />
          {row.statement_before && <Prose text={`First worded: ${row.statement_before}`} className="text-soft" />}
        </li>
      ))}
    </ul>
  );
}
