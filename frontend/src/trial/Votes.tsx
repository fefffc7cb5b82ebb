import type { Vote } from "@/api/types";
import { Arrive } from "@/ui/Arrive";
import { Badge } from "@/ui/Badge";
import { Part } from "@/ui/Card";
import { percent } from "@/ui/format";
import { Sums } from "./Checked";
import { Cites, Points, Prose } from "./Cite";
import { ClaimRefs } from "./ClaimView";
import { CHOICE, modelName } from "./looks";

export const heardFirst = (vote: Vote) => `Heard ${vote.order === "for_first" ? "For" : "Against"} first`;

export function Votes({ votes }: { votes: Vote[] }) {
  return (
    <div className="grid gap-3 md:grid-cols-2">
      {votes.map((vote, index) => (
        <Arrive key={index} className="min-w-0 space-y-2.5 rounded-lg border bg-card p-4">
          <p className="flex flex-wrap items-center gap-2 text-sm">
            <b className="font-semibold">Vote {index + 1}</b> <Badge {...CHOICE[vote.choice]} />
            <span className="ms-auto text-xs text-soft">{heardFirst(vote)}</span>
          </p>
          <Prose text={vote.reasoning} className="text-sm" />
          {vote.conditions.length > 0 && (
            <div className="text-sm">
              <Part title="Its conditions">
                <Points items={vote.conditions} />
              </Part>
            </div>
          )}
          <Sums of={vote} />
          <ClaimRefs ids={vote.relies_on} />
          <Cites citations={vote.citations} />
          <p className="text-xs text-soft">
            {modelName(vote.model)} gives the proposition {percent(vote.probability)}.
          </p>
        </Arrive>
      ))}
    </div>
  );
}
