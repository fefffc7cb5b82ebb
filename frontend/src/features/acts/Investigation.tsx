import { Lightbulb } from "lucide-react";
import { Points, Prose } from "@/trial/Cite";
import { useTrial } from "@/trial/context";
import { actsOf } from "@/trial/progress";
import { Arrive } from "@/ui/Arrive";
import { Card, Part } from "@/ui/Card";
import { plural } from "@/ui/format";
import { More } from "@/ui/More";
import { Notice } from "@/ui/Notice";
import { AgentStatus, Objections } from "./Status";

export function Investigation() {
  const { trial } = useTrial();
  const { research, exhibits, proposition } = trial;
  const passages = exhibits.reduce((sum, exhibit) => sum + exhibit.passage_count, 0);
  const lists = research && {
    "Key data": research.key_data_points,
    Risks: research.risk_landscape,
    Precedents: research.precedents,
    Stakeholders: research.stakeholders,
  };
  return (
    <Card
      level={3}
      title="Research"
      note={
        exhibits.length
          ? `The record holds ${plural(exhibits.length, "exhibit")} in ${plural(passages, "passage")}.`
          : "There are no exhibits, so every claim will be an assumption."
      }
      action={<AgentStatus agent="research" progress={actsOf(trial).Investigation} doing="Reading the record" />}
    >
      {proposition && !trial.comparison && (
        <Arrive>
          <Part title="The proposition on trial">
            <Prose text={proposition} className="font-serif text-2xl leading-snug font-semibold lining-nums" />
          </Part>
        </Arrive>
      )}
      {trial.advice.map((advice) => (
        <Notice key={advice} icon={Lightbulb}>
          {advice}
        </Notice>
      ))}
      <Objections during="Investigation" />
      {lists && (
        <Arrive className="space-y-3">
          <Prose text={research.summary} />
          <More summary="The research package">
            <Prose text={research.market_context} />
            <div className="grid gap-6 text-sm md:grid-cols-2">
              {Object.entries(lists)
                .filter(([, items]) => items.length)
                .map(([title, items]) => (
                  <Part key={title} title={title}>
                    <Points items={items} />
                  </Part>
                ))}
            </div>
          </More>
        </Arrive>
      )}
    </Card>
  );
}
