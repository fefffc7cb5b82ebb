import { Compass } from "lucide-react";
import { Prose } from "@/trial/Cite";
import { ClaimLine } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { Card, Part } from "@/ui/Card";
import { Notice } from "@/ui/Notice";

export function Doubts() {
  const doubts = useTrial().trial.analysis?.what_would_change;
  if (!doubts) return null;
  const lists = {
    "Claims that no witness settled": doubts.unexamined_claims,
    "Facts with a single source": doubts.single_source_facts,
  };
  return (
    <Card title="What would change this ruling">
      <Notice icon={Compass}>
        <b className="font-semibold">The cheapest next check</b>
        <Prose text={doubts.next_check} />
      </Notice>
      <div className="grid gap-x-10 gap-y-6 md:grid-cols-2">
        {Object.entries(lists).map(([title, points]) => (
          <Part key={title} title={title}>
            {points.length === 0 && <p className="aside">None.</p>}
            <ul className="space-y-4 text-sm">
              {points.map(({ claim_id: id, statement }) => (
                <li key={id}>
                  <ClaimLine id={id} statement={statement} />
                </li>
              ))}
            </ul>
          </Part>
        ))}
      </div>
    </Card>
  );
}
