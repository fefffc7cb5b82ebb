import { ShieldAlert, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas, Verdict, Vote } from "@/api/types";
import { PassageRef, Points, Prose } from "@/trial/Cite";
import { ClaimLine } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { Figures } from "@/trial/Figures";
import { CHOICE, RULING } from "@/trial/looks";
import { optionName } from "@/trial/state";
import { heardFirst } from "@/trial/Votes";
import { Badge } from "@/ui/Badge";
import { Part } from "@/ui/Card";
import { label, percent, plural } from "@/ui/format";
import { TONES } from "@/ui/tone";
import { Notices } from "./Notices";

type Told = { verdict: Verdict; account: Schemas["Account"] };

const LONG_HEADLINE = 24;

/** `findings` stand straight after the reasons, before how the court weighed the claims. */
export function RulingCard({ findings }: { findings?: ReactNode }) {
  const { verdict, account, comparison } = useTrial().trial;
  // The account follows the ruling's event by a moment.
  if (!verdict || account?.ruling !== verdict.ruling) return null;
  // An option that ranks first has won, also when it is doing nothing.
  const { tone: own, icon: Icon } = RULING[comparison && verdict.ruling !== "undecided" ? "proceed" : verdict.ruling];
  const tone = account.on_appeal === "overturned" ? "soft" : own;
  const size = account.headline.length > LONG_HEADLINE ? "text-3xl sm:text-4xl" : "text-4xl sm:text-6xl";
  return (
    <section aria-label="The ruling" className="card overflow-hidden p-0">
      <header
        className={`space-y-3 border-t-4 border-b border-t-current bg-current/5 p-5 sm:px-8 sm:py-7 ${TONES[tone]}`}
      >
        <div className="flex flex-wrap items-center gap-x-5 gap-y-1">
          <h2 className={`flex min-w-0 items-center gap-3 ${size}`}>
            <Icon className="size-9 stroke-[1.25] sm:size-11" />
            <span className="sr-only">Ruling: </span>
            <span className="min-w-0">{account.headline}</span>
          </h2>
          <p className="text-sm font-medium sm:pt-2">{account.meaning}</p>
        </div>
        {account.subject && (
          <div className="text-ink">
            <p className="eyebrow">{comparison ? "That is" : "The proposition"}</p>
            <Prose text={account.subject} className="font-serif text-2xl leading-snug font-semibold lining-nums" />
          </div>
        )}
      </header>
      <div className="space-y-5 border-b p-5 sm:px-8">
        <Notices />
        <Figures figures={account.counts} />
      </div>
      <Band aside={account.chance && <Chance verdict={verdict} chance={account.chance} />}>
        <Reasons verdict={verdict} account={account} />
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
    <div className={`grid ${aside ? "lg:grid-cols-[1fr_21rem]" : ""}`}>
      <div className="min-w-0 space-y-6 p-5 sm:p-8">{children}</div>
      {aside && <div className="min-w-0 space-y-6 p-5 max-lg:border-t sm:p-8 lg:border-s">{aside}</div>}
    </div>
  );
}

function Reasons({ verdict, account }: Told) {
  const lists = {
    [verdict.ruling === "conditional" ? "Conditions to meet first" : "Conditions that a minority of the votes named"]:
      account.conditions,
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

function Chance({ verdict, chance }: { verdict: Verdict; chance: Schemas["Figure"] }) {
  const { comparison } = useTrial().trial;
  return (
    <Part title={chance.name}>
      <p className="font-serif text-5xl leading-none font-semibold lining-nums">{chance.value}</p>
      {!comparison && (
        <>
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
        </>
      )}
      <p className="text-xs text-soft">{label(chance.note)}.</p>
    </Part>
  );
}

function Ballots({ verdict }: { verdict: Verdict }) {
  const { trial } = useTrial();
  const { comparison } = trial;
  const names: Partial<Record<Vote["choice"], string>> = comparison
    ? { proposition: optionName(trial, comparison.leading), opposite: optionName(trial, comparison.rival) }
    : {};
  return (
    <Part title="Votes">
      <ul className="space-y-1.5">
        {verdict.votes.map((vote, index) => (
          <li key={index} className="flex flex-wrap items-center justify-between gap-x-2 text-xs text-soft">
            {names[vote.choice] ? (
              <bdi className="min-w-0 font-semibold text-ink">{names[vote.choice]}</bdi>
            ) : (
              <Badge {...CHOICE[vote.choice]} />
            )}
            {comparison ? `Options ${vote.order === "for_first" ? "as filed" : "reversed"}` : heardFirst(vote)}
          </li>
        ))}
      </ul>
    </Part>
  );
}
