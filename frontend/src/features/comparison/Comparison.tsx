import { ArrowDown, ArrowUp, CircleHelp, Minus, Split } from "lucide-react";
import type { Schemas } from "@/api/types";
import { PassageRef, Prose } from "@/trial/Cite";
import { useTrial } from "@/trial/context";
import { modelName } from "@/trial/looks";
import { optionName } from "@/trial/state";
import { Arrive } from "@/ui/Arrive";
import { Badge, type Look } from "@/ui/Badge";
import { Card } from "@/ui/Card";
import { label } from "@/ui/format";
import { Table } from "@/ui/Table";

const RATING: Record<Schemas["Cell"]["rating"], Look> = {
  strong: { text: "Strong", tone: "for", icon: ArrowUp },
  fair: { text: "Fair", tone: "brass", icon: Minus },
  weak: { text: "Weak", tone: "against", icon: ArrowDown },
  unknown: { text: "Unknown", tone: "soft", icon: CircleHelp },
  disputed: { text: "Disputed", tone: "neutral", icon: Split },
};

export function Standings() {
  const { trial } = useTrial();
  if (!trial.comparison) return null;
  const { standings, criteria } = trial.comparison;
  const tied = (place: number) => standings.filter((standing) => standing.place === place).length > 1;
  return (
    <Card
      title="The options, ranked"
      note="All were tried on one record, and ranked in both orders. A rating with no passage is the judge's own opinion."
    >
      <Table
        caption="The options by criterion"
        columns={["Option", ...criteria.map(label)]}
        rows={standings.map(({ name, place, cells }) => [
          <span
            key="name"
            className="flex min-w-36 items-baseline gap-3 font-serif text-xl leading-tight font-semibold lining-nums"
          >
            <span className="text-brass">{place}</span>{" "}
            <span>
              <bdi>{name}</bdi> {tied(place) && <span className="eyebrow">Tied</span>}
            </span>
          </span>,
          // By place, since the criteria that a share link withholds all read the same.
          ...criteria.map((_, index) => <Rating key={index} cell={cells[index]} />),
        ])}
      />
    </Card>
  );
}

function Rating({ cell }: { cell?: Schemas["Cell"] }) {
  return (
    <span className="flex flex-wrap items-center gap-1.5">
      <Badge {...RATING[cell?.rating ?? "unknown"]} />
      {cell?.citations.map(({ passage_id: id }) => (
        <PassageRef key={id} id={id} />
      ))}
    </span>
  );
}

export function Rankings() {
  const { trial } = useTrial();
  return (
    <div className="grid gap-3 empty:hidden md:grid-cols-2">
      {trial.rankings.map(({ model, order, tiers, reasoning }, index) => (
        <Arrive key={index} className="min-w-0 space-y-2.5 rounded-lg border p-4 text-sm">
          <p className="text-xs text-soft">
            {modelName(model)}, with the options {order === "for_first" ? "as filed" : "reversed"}
          </p>
          <ol className="list-inside list-decimal font-semibold">
            {tiers.map((tier) => (
              <li key={tier.join()}>{tier.map((option) => optionName(trial, option)).join(", tied with ")}</li>
            ))}
          </ol>
          <Prose text={reasoning} />
        </Arrive>
      ))}
    </div>
  );
}
