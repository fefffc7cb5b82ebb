import { Repeat2, ShieldAlert, ShieldCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Verdict } from "@/api/types";
import { PassageRef, Points, Prose } from "@/trial/Cite";
import { ClaimLine } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { CHOICE, RULING } from "@/trial/looks";
import { heardFirst } from "@/trial/Votes";
import { Badge } from "@/ui/Badge";
import { Part } from "@/ui/Card";
import { percent, plural } from "@/ui/format";
import { Notice } from "@/ui/Notice";
import { TONES } from "@/ui/tone";

const MEANING = {
  proceed: "The court finds for the proposition.",
  conditional: "The court finds for the proposition, if the conditions below are met first.",
  reject: "The court finds against the proposition.",
  split: "Too close to call: the votes reached no majority.",
  insufficient_evidence: "The evidence is not enough to rule either way.",
};

/** `findings` stand straight after the reasons, before how the court weighed the claims. */
export function RulingCard({ findings }: { findings?: ReactNode }) {
  const { verdict, proposition } = useTrial().trial;
  if (!verdict) return null;
  const { text, tone, icon: Icon } = RULING[verdict.ruling];
  const meaning = verdict.ruling === "undecided" ? (verdict.undecided_because ?? "split") : verdict.ruling;
  return (
    <section aria-label="The ruling" className="card overflow-hidden p-0">
      <header
        className={`space-y-3 border-t-4 border-b border-t-current bg-current/5 p-5 sm:px-8 sm:py-7 ${TONES[tone]}`}
      >
        <div className="flex flex-wrap items-center gap-x-5 gap-y-1">
          <h2 className="flex items-center gap-3 text-5xl sm:text-6xl">
            <Icon className="size-9 stroke-[1.25] sm:size-11" />
            <span className="sr-only">Ruling: </span>
            {text}
          </h2>
          <p className="text-sm font-medium sm:pt-2">{MEANING[meaning]}</p>
        </div>
        {proposition && (
          <div className="text-ink">
            <p className="eyebrow">The proposition</p>
            <Prose text={proposition} className="font-serif text-2xl leading-snug font-semibold lining-nums" />
          </div>
        )}
      </header>
      <Band aside={<Chance verdict={verdict} />}>
        <Reasons verdict={verdict} />
      </Band>
      {findings && <div className="border-t p-5 empty:hidden sm:p-8">{findings}</div>}
      <div className="border-t">
        <Band
          aside={
            <>
              <Ballots verdict={verdict} />
              <Evidence verdict={verdict} />
            </>
          }
        >
          <Weighing verdict={verdict} />
        </Band>
      </div>
    </section>
  );
}

function Band({ aside, children }: { aside: ReactNode; children: ReactNode }) {
  return (
    <div className="grid lg:grid-cols-[1fr_21rem]">
      <div className="min-w-0 space-y-6 p-5 sm:p-8">{children}</div>
      <div className="min-w-0 space-y-6 p-5 max-lg:border-t sm:p-8 lg:border-s">{aside}</div>
    </div>
  );
}

function Reasons({ verdict }: { verdict: Verdict }) {
  const lists = {
    [verdict.ruling === "conditional" ? "Conditions to meet first" : "Conditions that a minority of the votes named"]:
      verdict.conditions,
    [verdict.ruling === "undecided" ? "What would settle it" : "What to find out"]: verdict.missing,
  };
  return (
    <>
      <Prose text={verdict.reasoning} className="text-[1.0625rem]" />
      {Object.entries(lists)
        .filter(([, items]) => items.length)
        .map(([title, items]) => (
          <div key={title} className="rounded-lg border border-brass/40 p-4">
            <Part title={title}>
              <Points items={items} />
            </Part>
          </div>
        ))}
      {verdict.caveats.length > 0 && (
        <Notice icon={TriangleAlert}>
          <div className="space-y-1.5">
            {verdict.caveats.map((caveat, index) => (
              <p key={index}>{caveat}</p>
            ))}
          </div>
        </Notice>
      )}
    </>
  );
}

function Weighing({ verdict }: { verdict: Verdict }) {
  const agreed = verdict.conditions.length ? "None on the choice." : "None. The votes agree.";
  return (
    <>
      {verdict.key_factors.length > 0 && (
        <Part title="What weighed most">
          <ul className="space-y-4">
            {verdict.key_factors.map((factor, index) => (
              <li key={index}>
                <ClaimLine id={verdict.key_claim_ids[index] ?? ""} statement={factor} />
              </li>
            ))}
          </ul>
        </Part>
      )}
      <Part title={verdict.undecided_because === "split" ? "The opinions" : "Dissent"}>
        {verdict.dissent.length ? <Points items={verdict.dissent} /> : <p className="aside">{agreed}</p>}
      </Part>
    </>
  );
}

function Evidence({ verdict }: { verdict: Verdict }) {
  return (
    <Part title="Evidence">
      {verdict.grounded ? (
        <Badge text={`Grounded in ${plural(verdict.citations.length, "passage")}`} tone="for" icon={ShieldCheck} />
      ) : (
        <Badge text="Ungrounded" tone="against" icon={ShieldAlert} />
      )}
      <div className="flex flex-wrap gap-1.5">
        {verdict.citations.map(({ passage_id: id }) => (
          <PassageRef key={id} id={id} />
        ))}
      </div>
    </Part>
  );
}

function Chance({ verdict }: { verdict: Verdict }) {
  const calibrated = useTrial().trial.analysis?.calibrated;
  return (
    <Part title="Chance the proposition is right">
      <p className="font-serif text-5xl leading-none font-semibold lining-nums">{percent(verdict.probability)}</p>
      <div aria-hidden className="relative mt-3 flex h-1.5 gap-0.5">
        <span className="flex-1 rounded-s-full bg-for/35" />
        <span className="flex-1 rounded-e-full bg-against/35" />
        <span
          className="absolute -top-1 size-3.5 -translate-x-1/2 rounded-full border-2 border-card bg-ink"
          style={{ left: percent(1 - verdict.probability) }}
        />
      </div>
      <p aria-hidden className="flex justify-between text-xs font-medium">
        <span className="text-for">For</span>
        <span className="text-against">Against</span>
      </p>
      <p className="text-xs text-soft">
        The mean of the votes' own estimates.{" "}
        {calibrated
          ? `Corrected by ${plural(calibrated.outcomes, "recorded outcome")}, it is ${percent(calibrated.probability)}.`
          : "Uncalibrated."}
      </p>
    </Part>
  );
}

function Ballots({ verdict }: { verdict: Verdict }) {
  const { comparison } = useTrial().trial;
  return (
    <Part title="Votes">
      <ul className="space-y-1.5">
        {verdict.votes.map((vote, index) => (
          <li key={index} className="flex flex-wrap items-center justify-between gap-x-2 text-xs text-soft">
            <Badge {...CHOICE[vote.choice]} />
            {comparison ? `Options ${vote.order === "for_first" ? "as filed" : "reversed"}` : heardFirst(vote)}
          </li>
        ))}
      </ul>
      {verdict.order_flipped && (
        <p className="flex gap-1.5 text-xs text-brass">
          <Repeat2 /> The choice flipped when the order changed.
        </p>
      )}
    </Part>
  );
}
