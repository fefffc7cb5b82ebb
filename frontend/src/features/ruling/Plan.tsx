import { BellRing } from "lucide-react";
import { Targets } from "@/trial/Checked";
import { Points, Prose } from "@/trial/Cite";
import { ClaimLine, ClaimRefs } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { Card, Part } from "@/ui/Card";
import { day } from "@/ui/format";
import { More } from "@/ui/More";

export function Plan() {
  const { synthesis: plan, verdict, format, account } = useTrial().trial;
  if (!plan) return null;
  const lapsed = account?.on_appeal && account.on_appeal !== "upheld";
  const { unanswered } = plan.coverage;
  return (
    <Card
      title={verdict?.ruling === "undecided" ? "Next steps: finding out" : "Next steps"}
      note={
        lapsed
          ? "This plan and its tripwires lapsed with the ruling."
          : `Written for the ${format} audience. Its targets and dates are proposals.`
      }
    >
      <Prose text={plan.improved_idea} className="max-w-4xl text-[1.0625rem]" />
      <div className="grid gap-x-10 gap-y-6 border-t pt-5 empty:hidden md:grid-cols-2">
        {plan.actions.length > 0 && (
          <Part title="Actions">
            <ol className="space-y-3">
              {plan.actions.map(({ action, due }, index) => (
                <li key={index} className="flex gap-3">
                  <span className="grid size-6 shrink-0 place-items-center rounded-full border border-brass/40 text-xs font-semibold text-brass">
                    {index + 1}
                  </span>
                  <div className="min-w-0 flex-1">
                    <Prose text={action} />
                    <p className="text-xs text-soft">By {day(due)}</p>
                  </div>
                </li>
              ))}
            </ol>
          </Part>
        )}
        {plan.tripwires.length > 0 && (
          <Part title="Tripwires: signs that it is going wrong">
            <ul className="space-y-3">
              {plan.tripwires.map(({ signal, response, check_on: date }, index) => (
                <li key={index} className="flex gap-3">
                  <BellRing className="mt-1 text-brass" />
                  <div className="min-w-0 flex-1">
                    <Prose text={signal} />
                    <Prose text={response} className="aside" />
                    <p className="text-xs text-soft">Check on {day(date)}</p>
                  </div>
                </li>
              ))}
            </ul>
          </Part>
        )}
      </div>
      <Targets targets={plan.targets} />
      {plan.contingencies.length > 0 && (
        <More summary={`Contingencies (${plan.contingencies.length})`}>
          <Points items={plan.contingencies} />
        </More>
      )}
      {plan.responses.length > 0 && (
        <More summary={`The answer to each objection (${plan.responses.length})`}>
          {plan.responses.map(({ claim_id: id, objection, response }, index) => (
            <div key={index} className="grid gap-x-10 gap-y-2 border-t pt-4 text-sm md:grid-cols-2">
              <ClaimLine id={id} statement={objection} />
              <Prose text={response} className="min-w-0 border-s-2 border-brass/50 ps-3" />
            </div>
          ))}
        </More>
      )}
      {unanswered.length > 0 && (
        <p className="text-sm">
          Objections that the plan leaves unanswered: <ClaimRefs ids={unanswered} />
        </p>
      )}
    </Card>
  );
}
