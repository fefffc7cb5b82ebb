import { ArrowRight, Equal, Minus, Plus } from "lucide-react";
import type { Ruling, Schemas } from "@/api/types";
import { Prose, Quote } from "@/trial/Cite";
import { ClaimRef } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { FINDING, RULING, SIDE } from "@/trial/looks";
import { Badge, type Look } from "@/ui/Badge";
import { Card, Figure, Part } from "@/ui/Card";
import { percent } from "@/ui/format";
import { More } from "@/ui/More";
import { TONES } from "@/ui/tone";

type Change = Schemas["ClaimChange"];

const CHANGE: Record<Change["change"], Look> = {
  new: { text: "New", tone: "brass", icon: Plus },
  dropped: { text: "Dropped", tone: "neutral", icon: Minus },
  kept: { text: "Kept", tone: "soft", icon: Equal },
};

const moved = (claim: Change) => claim.change !== "kept" || claim.finding_before !== claim.finding_after;

export function Changes() {
  const { appeal } = useTrial().trial;
  if (!appeal?.changes) return null;
  const { changes, grounds } = appeal;
  const same = changes.claims.filter((claim) => !moved(claim));
  return (
    <Card title="What changed on appeal" note={changes.summary}>
      <dl className="grid w-fit grid-cols-2 gap-x-10">
        <Ruled name="First trial" ruling={changes.ruling_before} probability={changes.probability_before} />
        <Ruled name="On appeal" ruling={changes.ruling_after} probability={changes.probability_after} />
      </dl>
      {grounds && (
        <Part title="Grounds">
          <Prose text={grounds} />
        </Part>
      )}
      {changes.decisive.length > 0 && (
        <Part title={changes.ruling_changed ? "The passages that made the difference" : "Newly cited passages"}>
          {changes.decisive.map((citation) => (
            <Quote key={citation.passage_id} citation={citation} />
          ))}
        </Part>
      )}
      <Part title="Claims and testimony">
        <Claims claims={changes.claims.filter(moved)} />
        {same.length > 0 && (
          <More summary={`Unchanged (${same.length})`}>
            <Claims claims={same} />
          </More>
        )}
      </Part>
    </Card>
  );
}

function Ruled({ name, ruling, probability }: { name: string; ruling: Ruling; probability: number }) {
  const { text, tone } = RULING[ruling];
  return (
    <Figure
      name={name}
      value={<span className={TONES[tone]}>{text}</span>}
      note={`${percent(probability)} for the proposition`}
    />
  );
}

function Claims({ claims }: { claims: Change[] }) {
  const finding = (found: Change["finding_before"]) => (found ? FINDING[found].text : "Not examined");
  return (
    <ul className="divide-y text-sm">
      {claims.map((claim, index) => (
        <li key={index} className="space-y-1 py-2.5">
          <p className="flex flex-wrap items-center gap-2 text-xs text-soft">
            <Badge {...CHANGE[claim.change]} />
            {claim.id_after ? <ClaimRef id={claim.id_after} /> : SIDE[claim.agent].stance}
            {claim.change !== "new" && finding(claim.finding_before)}
            {claim.change === "kept" && moved(claim) && <ArrowRight aria-label="then" role="img" className="size-3" />}
            {claim.change !== "dropped" && moved(claim) && finding(claim.finding_after)}
          </p>
          <Prose text={claim.statement} />
        </li>
      ))}
    </ul>
  );
}
