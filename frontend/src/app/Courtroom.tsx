import { Pause } from "lucide-react";
import { Suspense, useEffect, useState, type ReactNode } from "react";
import { Link } from "wouter";
import { Delays } from "@/features/acts/Docket";
import { Earlier, StruckBefore } from "@/features/appeal/Earlier";
import { Inspector } from "@/features/exhibits/Inspector";
import { Review } from "@/features/review/Review";
import { Interruptions } from "@/features/ruling/Interruptions";
import { Notices } from "@/features/ruling/Notices";
import { Disposition, DomainBadge } from "@/trial/Badges";
import { useTrial } from "@/trial/context";
import { modelName } from "@/trial/looks";
import { hasEnded, type Trial } from "@/trial/state";
import { Motion } from "@/ui/Arrive";
import { More } from "@/ui/More";
import { Notice, Pending } from "@/ui/Notice";
import { PROCEEDINGS, VIEWS } from "./views";

const LONG_QUESTION = 160;
const NEAR_THE_TOP = 200;

interface Props {
  base: string;
  view?: string;
  lost: boolean;
  actions: ReactNode;
}

/** A finished trial opens at its ruling. One that finishes in view turns to it, unless that would interrupt reading. */
function useOpeningView({ status, verdict }: Trial) {
  const ruled = verdict !== undefined && hasEnded(status);
  const [atRuling, setAtRuling] = useState(ruled);
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- it depends on where the reader is at that moment
    if (ruled && scrollY < NEAR_THE_TOP && !document.querySelector("dialog[open]")) setAtRuling(true);
  }, [ruled]);
  return atRuling ? "ruling" : PROCEEDINGS.path;
}

export function Courtroom({ base, view, lost, actions }: Props) {
  const { trial, shared } = useTrial();
  const opening = useOpeningView(trial);
  const views = VIEWS.filter(({ offered }) => !offered || offered(trial, shared));
  const current = views.find(({ path }) => path === (view ?? opening)) ?? PROCEEDINGS;
  return (
    <Motion live={!hasEnded(trial.status)}>
      <Caption actions={actions} />
      <nav
        aria-label="Views of the trial"
        className={`mt-4 mb-6 grid text-center sm:flex sm:gap-x-7 sm:border-b ${views.length > 4 ? "grid-cols-3" : "grid-flow-col"}`}
      >
        {views.map(({ path, name }) => (
          <Link
            key={path}
            href={`${base}/${path}`}
            aria-current={path === current.path ? "page" : undefined}
            className="border-b-2 py-2.5 sm:-mb-px sm:border-transparent text-sm font-medium text-soft hover:text-ink aria-[current]:border-brass aria-[current]:text-ink"
          >
            {name}
          </Link>
        ))}
      </nav>
      <Delays lost={lost} />
      <div className="space-y-6">
        <Notices leading />
        <Interruptions />
        {trial.status === "awaiting_review" && (
          <>
            <StruckBefore />
            {current === PROCEEDINGS && <Review />}
            {current !== PROCEEDINGS && (
              <Notice icon={Pause}>
                The court waits for{" "}
                <Link href={`${base}/${PROCEEDINGS.path}`} className="link">
                  your review
                </Link>
                .
              </Notice>
            )}
          </>
        )}
        <Suspense fallback={<Pending />}>
          <current.Content />
        </Suspense>
      </div>
      <Inspector />
    </Motion>
  );
}

function Caption({ actions }: { actions: ReactNode }) {
  const { trial } = useTrial();
  const { question, context } = trial.decision;
  const leaders = trial.comparison?.standings.filter(({ place }) => place === 1);
  return (
    <header className="space-y-3">
      <title>{`${trial.status === "awaiting_review" ? "Review: " : ""}${question} · Verdict`}</title>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="flex min-w-0 flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-soft">
          <Disposition
            status={trial.status}
            ruling={trial.verdict?.ruling}
            onAppeal={trial.account?.on_appeal}
            winner={leaders?.length === 1 ? leaders[0]?.name : undefined}
          />
          <DomainBadge name={trial.domain} colour={trial.colour} />
          <span>{[trial.account?.day, ...trial.models.map(modelName)].join(" · ")}</span>
          <Earlier />
        </p>
        <div className="flex flex-wrap items-center gap-1.5 sm:gap-2">{actions}</div>
      </div>
      <h1
        dir="auto"
        className={`whitespace-pre-wrap ${question.length > LONG_QUESTION ? "text-2xl" : "text-3xl sm:text-[2.5rem]"}`}
      >
        {question}
      </h1>
      {context && (
        <More summary="Context">
          <p dir="auto" className="max-w-3xl whitespace-pre-wrap text-soft">
            {context}
          </p>
        </More>
      )}
    </header>
  );
}
