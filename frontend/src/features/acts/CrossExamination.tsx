import { TriangleAlert } from "lucide-react";
import type { Side } from "@/api/types";
import { Sums } from "@/trial/Checked";
import { Cites, Prose } from "@/trial/Cite";
import { ClaimRef, TestimonyView } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { Columns, EachHearing, SideCard, Speech } from "@/trial/Hearings";
import { agentName, FINDING } from "@/trial/looks";
import { progressOf } from "@/trial/progress";
import { isArgued, type Hearing } from "@/trial/state";
import { Arrive } from "@/ui/Arrive";
import { Badge } from "@/ui/Badge";
import { Card } from "@/ui/Card";
import { plural } from "@/ui/format";
import { AgentStatus, Objections } from "./Status";

export function CrossExamination() {
  return (
    <EachHearing>
      {(hearing) => (
        <>
          <Witnesses hearing={hearing} />
          <Columns>{(side) => <Reply hearing={hearing} side={side} />}</Columns>
        </>
      )}
    </EachHearing>
  );
}

function Witnesses({ hearing }: { hearing: Hearing }) {
  const { trial } = useTrial();
  // The Result keeps an option's testimony but not its examination.
  const called = hearing.examination?.contested ?? hearing.testimony.map((told) => ({ ...told, issue: "" }));
  const examined = hearing.examination ?? trial.gate;
  const found = called.length
    ? `The judge contests ${plural(called.length, "claim")}.`
    : "No claim is contested, so no witness is called.";
  return (
    <Card
      level={3}
      title="Judge and witnesses"
      note={hearing.examination && found}
      action={
        <AgentStatus
          agent="judge"
          progress={progressOf(trial.status, isArgued(hearing), examined)}
          doing="Checking each claim, and examining both cases"
        />
      }
    >
      <Objections during="Cross-Examination" option={hearing.option} />
      {called.length > 0 && (
        <div className="grid gap-3 md:auto-cols-fr md:grid-flow-col">
          {called.map(({ claim_id: id, witness_type: type, issue }) => {
            const agent = `witness_${type}`;
            const testimony = hearing.testimony.find((told) => told.claim_id === id);
            return (
              <Arrive key={id} className="min-w-0 space-y-2.5 rounded-lg border p-4">
                <p className="flex flex-wrap items-center gap-2 text-sm">
                  <b className="font-semibold">{agentName(agent)}</b> <ClaimRef id={id} />
                </p>
                {issue && <Prose text={issue} className="aside" />}
                {testimony ? (
                  <>
                    <Badge {...FINDING[testimony.verdict_on_claim]} />
                    <TestimonyView testimony={testimony} />
                  </>
                ) : hearing.unheard.includes(id) ? (
                  <Badge text="Failed: no witness was heard" tone="against" icon={TriangleAlert} />
                ) : (
                  <AgentStatus
                    agent={agent}
                    progress={progressOf(trial.status, true, false)}
                    doing="Searching the record"
                  />
                )}
              </Arrive>
            );
          })}
        </div>
      )}
    </Card>
  );
}

function Reply({ hearing, side }: { hearing: Hearing; side: Side }) {
  const { trial } = useTrial();
  const answer = hearing.answers.find((given) => given.agent === side);
  const question = answer?.question ?? hearing.examination?.questions[side];
  if (!question) return null;
  const progress = progressOf(trial.status, true, answer);
  const status =
    trial.gate && !answer ? (
      <Badge text="No answer" tone="against" icon={TriangleAlert} />
    ) : (
      <AgentStatus agent={side} progress={progress} doing="Answering" />
    );
  return (
    <SideCard side={side} status={status}>
      <div className="border-s-2 ps-3">
        <p className="eyebrow">The judge asks</p>
        <Prose text={question} className="font-medium" />
      </div>
      {answer && (
        <Arrive className="space-y-2.5">
          <Speech hearing={hearing} side={side} kind="Answer" text={answer.answer} />
          <Sums of={answer} />
          <Cites citations={answer.citations} />
        </Arrive>
      )}
    </SideCard>
  );
}
