import type { ReactNode } from "react";
import type { Schemas } from "@/api/types";
import { SideLabel } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { SIDE } from "@/trial/looks";
import { SIDES } from "@/trial/state";
import { Card } from "@/ui/Card";
import { label } from "@/ui/format";
import { Meter } from "@/ui/Meter";
import type { Tone } from "@/ui/tone";

export function Grades({ analysis }: { analysis: Schemas["Analysis"] }) {
  const rules = useTrial().trial.verdict?.rules ?? 1;
  return (
    <Card
      title="Quality of the work"
      note={
        rules > 1
          ? "Counted by code. Only what passed its check earns a grade, and what was not read lowers it. A grade is a heuristic."
          : "An earlier release counted these, from the form of each case alone. A wrong case could get a good grade."
      }
    >
      <div className="grid gap-x-10 gap-y-8 lg:grid-cols-3">
        {SIDES.map((side) => (
          <Grade
            key={side}
            name={<SideLabel side={side} />}
            quality={analysis.argument_quality[side]}
            tone={SIDE[side].tone}
          />
        ))}
        <Grade name="Research" quality={analysis.research_quality} tone="brass" />
      </div>
    </Card>
  );
}

function Grade({ name, quality, tone }: { name: ReactNode; quality?: Schemas["Quality"]; tone: Tone }) {
  if (!quality) return null;
  return (
    <div className="min-w-0 space-y-4">
      <h3 className="flex items-baseline justify-between border-b pb-2 text-2xl">
        <span>{name}</span> <span>Grade {quality.grade}</span>
      </h3>
      {quality.dimensions.map(({ name: dimension, score, basis }) => (
        <div key={dimension}>
          <Meter
            name={label(dimension)}
            share={score ?? 0}
            text={score === null ? "Nothing to count" : ""}
            tone={tone}
          />
          <p className="mt-1 text-xs text-soft">{basis}</p>
        </div>
      ))}
    </div>
  );
}
