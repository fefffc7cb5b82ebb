import type { ReactNode } from "react";
import { Prose } from "@/trial/Cite";
import { ClaimRefs } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { agentName } from "@/trial/looks";
import { actsOf } from "@/trial/progress";
import { ACTS, hasEnded, isComparison, type Act } from "@/trial/state";
import { Votes } from "@/trial/Votes";
import { Arrive } from "@/ui/Arrive";
import { Card, Part } from "@/ui/Card";
import { CrossExamination } from "./CrossExamination";
import { Debate } from "./Debate";
import { Docket } from "./Docket";
import { Investigation } from "./Investigation";
import { AgentStatus, NUMERALS, Objections } from "./Status";

const PURPOSE: Record<Act, string> = {
  Investigation: "The question is put neutrally, and the record is read.",
  Debate: "Each side argues alone. Neither sees the other's case.",
  "Cross-Examination": "Each claim is checked against its passages. Witnesses settle the contested ones.",
  Ruling: "Independent votes in both orders, tallied by code.",
  Synthesis: "The plan, with an answer to each objection.",
};
const ROUTES = {
  vote: "The case goes to the vote.",
  careful_vote: "The judge is told to take extra care.",
  review: "The case goes to a person first.",
};

/** The props are other features' parts, which stand in the first act and the last two. */
export function Acts({
  findings,
  rankings,
  ruling,
  plan,
}: Record<"findings" | "rankings" | "ruling" | "plan", ReactNode>) {
  const { trial } = useTrial();
  const progress = actsOf(trial);
  const content: Record<Act, ReactNode> = {
    Investigation: <Investigation findings={findings} />,
    Debate: <Debate />,
    "Cross-Examination": <CrossExamination />,
    Ruling: (
      <>
        <Deliberation>
          {isComparison(trial) ? rankings : trial.votes.length > 0 && <Votes votes={trial.votes} />}
        </Deliberation>
        {trial.verdict && <Arrive className="space-y-6">{ruling}</Arrive>}
      </>
    ),
    Synthesis: (
      <>
        <Objections during="Synthesis" />
        {trial.synthesis ? (
          <Arrive>{plan}</Arrive>
        ) : (
          <Card
            level={3}
            title="The plan"
            action={<AgentStatus agent="synthesis" progress={progress.Synthesis} doing="Writing" />}
          />
        )}
      </>
    ),
  };
  return (
    <div className="space-y-10">
      <Docket />
      {ACTS.map((act, index) => (
        <section
          key={act}
          id={act}
          aria-label={`Act ${index + 1}: ${act}`}
          className="scroll-mt-8 space-y-4 sm:scroll-mt-0"
        >
          <header className="flex flex-wrap items-baseline gap-x-4">
            <h2 className={`text-3xl ${progress[act] === "pending" ? "text-soft" : ""}`}>
              <span className="me-1 text-brass">{NUMERALS[index]}.</span> {act}
            </h2>
            <p className="aside">
              {progress[act] === "pending" && hasEnded(trial.status) ? "Not reached." : PURPOSE[act]}
            </p>
          </header>
          {progress[act] !== "pending" && content[act]}
        </section>
      ))}
      <StruckText />
    </div>
  );
}

function Deliberation({ children }: { children: ReactNode }) {
  const { trial } = useTrial();
  const { gate, review } = trial;
  return (
    <Card
      level={3}
      title="The votes"
      note={gate && [...gate.reasons, ROUTES[gate.route]].join(" ")}
      action={<AgentStatus agent="judge" progress={actsOf(trial).Ruling} doing="Voting" />}
    >
      {review && (
        <Part title={review.action === "approve" ? "Approved by the reviewer" : "Dismissed by the reviewer"}>
          {review.note && <Prose text={review.note} />}
          {review.strike.length > 0 && (
            <p className="text-sm">
              Struck: <ClaimRefs ids={review.strike} />
              {review.withholds && review.action === "approve" && (
                <span className="mt-1 block text-soft">
                  The opening and answer of a side that lost a claim are withheld from the votes too.
                </span>
              )}
            </p>
          )}
        </Part>
      )}
      <Objections during="Ruling" />
      {children}
    </Card>
  );
}

function StruckText() {
  const { struck } = useTrial().trial;
  if (struck.length === 0) return null;
  return (
    <Card title="Struck from the record" note="This text failed a check and was not repaired. No judge read it.">
      <ul className="space-y-3">
        {struck.map(({ agent, text, reason }, index) => (
          <li key={index}>
            <p dir="auto" className="text-soft line-through">
              {text}
            </p>
            <p className="text-sm text-against">
              {agentName(agent)}: {reason}
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
