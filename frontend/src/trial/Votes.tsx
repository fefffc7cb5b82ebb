import type { Vote } from "@/api/types";
import { Arrive } from "@/ui/Arrive";
import { Badge } from "@/ui/Badge";
import { percent } from "@/ui/format";
import { Cites, Prose } from "./Cite";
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
          <ClaimRefs ids={vote.relies_on} />
          <Cites citations={vote.citations} />
          <p className="text-xs text-soft">
            {modelName(vote.model)} gives the proposition {percent(vote.probability)} (
            {vote.probability_source === "tokens" ? "from token probabilities" : "its own estimate"}).
          </p>
        </Arrive>
      ))}
    </div>
  );
}
