import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas } from "@/api/types";
import { Points, Prose } from "@/trial/Cite";
import { useTrial } from "@/trial/context";
import { actsOf } from "@/trial/progress";
import { Arrive } from "@/ui/Arrive";
import { Card, Part } from "@/ui/Card";
import { plural } from "@/ui/format";
import { More } from "@/ui/More";
import { Notice } from "@/ui/Notice";
import { AgentStatus, Objections } from "./Status";

export function Investigation({ findings }: { findings: ReactNode }) {
  const { trial, shared } = useTrial();
  const { research, exhibits, proposition } = trial;
  const passages = exhibits.reduce((sum, exhibit) => sum + exhibit.passage_count, 0);
  const framed = trial.log.some((event) => event.event_type === "proposition");
  const doing = !framed ? "Framing the question" : trial.coverage ? "Writing the findings" : "Reading the record";
  return (
    <Card
      level={3}
      title="Research"
      note={
        shared
          ? undefined
          : exhibits.length
            ? `The record holds ${plural(exhibits.length, "exhibit")} in ${plural(passages, "passage")}.`
            : "There are no exhibits, so every claim will be an assumption."
      }
      action={<AgentStatus agent="research" progress={actsOf(trial).Investigation} doing={doing} />}
    >
      {proposition && !trial.comparison && (
        <Arrive>
          <Part title="The proposition on trial">
            <Prose text={proposition} className="font-serif text-2xl leading-snug font-semibold lining-nums" />
          </Part>
        </Arrive>
      )}
      {trial.advice.map((advice, index) => (
        <Notice key={index} icon={Lightbulb}>
          {advice}
        </Notice>
      ))}
      <Objections during="Investigation" />
      {findings}
      {research && <Background research={research} />}
    </Card>
  );
}

function Background({ research }: { research: Schemas["Research"] }) {
  const lists = Object.entries({
    // Where there are findings, the key data only repeat them.
    "Key data": research.points.length ? [] : research.key_data_points,
    Risks: research.risk_landscape,
    Precedents: research.precedents,
    Stakeholders: research.stakeholders,
  }).filter(([, items]) => items.length);
  return (
    <>
      <Prose text={research.summary} />
      {(research.market_context || lists.length > 0) && (
        <More summary="The research package">
          <Prose text={research.market_context} />
          <div className="grid gap-6 text-sm empty:hidden md:grid-cols-2">
            {lists.map(([title, items]) => (
              <Part key={title} title={title}>
                <Points items={items} />
              </Part>
            ))}
          </div>
        </More>
      )}
    </>
  );
}
