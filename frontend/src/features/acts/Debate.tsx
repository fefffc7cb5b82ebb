import type { Side } from "@/api/types";
import { claimsOf } from "@/trial/claims";
import { ClaimView } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { Columns, EachHearing, NothingStands, SideCard, Speech } from "@/trial/Hearings";
import { progressOf } from "@/trial/progress";
import type { Hearing } from "@/trial/state";
import { Arrive } from "@/ui/Arrive";
import { AgentStatus, Objections } from "./Status";

export function Debate() {
  return (
    <EachHearing>{(hearing) => <Columns>{(side) => <Advocate hearing={hearing} side={side} />}</Columns>}</EachHearing>
  );
}

function Advocate({ hearing, side }: { hearing: Hearing; side: Side }) {
  const { trial } = useTrial();
  const argument = hearing.arguments[side];
  const progress = progressOf(trial.status, trial.research, argument);
  return (
    <SideCard side={side} status={<AgentStatus agent={side} progress={progress} doing="Preparing its case" />}>
      <Objections during="Debate" option={hearing.option} agent={side} />
      {argument && (
        <Arrive className="space-y-3">
          <NothingStands hearing={hearing} side={side} />
          <Speech hearing={hearing} side={side} kind="Opening" text={argument.opening} />
          {claimsOf(trial, hearing, side).map((claim) => (
            <ClaimView key={claim.id} claim={claim} />
          ))}
        </Arrive>
      )}
    </SideCard>
  );
}
