import { CircleStop, Hourglass, WifiOff } from "lucide-react";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import type { Status } from "@/api/types";
import { useTrial } from "@/trial/context";
import { costOf } from "@/trial/cost";
import { agentName, modelName, STATUS } from "@/trial/looks";
import { actsOf, currentAct } from "@/trial/progress";
import { ACTS, hasEnded } from "@/trial/state";
import { Button } from "@/ui/Button";
import { DialogButton } from "@/ui/DialogButton";
import { bytes, count, duration } from "@/ui/format";
import { useNow } from "@/ui/hooks";
import { Meter } from "@/ui/Meter";
import { Notice, Refusal, Working } from "@/ui/Notice";
import { NUMERALS, PROGRESS } from "./Status";

/** What needs the reader stands at the top of the page, which may be far above them. */
const CALLS: Partial<Record<Status, string>> = { awaiting_review: "Review", error: "See why" };

/** The five acts and the running totals. It stays in view as the record grows. */
export function Docket() {
  const { trial, shared } = useTrial();
  const acts = actsOf(trial);
  const current = hasEnded(trial.status) ? undefined : currentAct(trial);
  const call = CALLS[trial.status];
  return (
    <div className="sticky top-2 z-10 flex flex-wrap items-center justify-between gap-x-6 gap-y-1 rounded-xl border bg-card px-2 py-1.5 shadow-card">
      <ol aria-label="The five acts" className="flex flex-wrap items-center">
        {ACTS.map((act, index) => {
          const { text, icon: Icon, style } = PROGRESS[acts[act]];
          return (
            <li key={act}>
              <button
                type="button"
                aria-current={act === current ? "step" : undefined}
                onClick={() => document.getElementById(act)?.scrollIntoView()}
                className={`flex min-h-9 items-center gap-0.5 rounded-lg px-1 text-sm sm:gap-1.5 sm:px-2.5 hover:bg-well ${act === current ? "bg-well font-semibold" : "text-soft"}`}
              >
                <Icon className={style} />
                {act !== current && (
                  <span aria-hidden className="sm:hidden">
                    {NUMERALS[index]}
                  </span>
                )}
                <span className={act === current ? "" : "max-sm:sr-only"}>{act}</span>
                <span className="sr-only">: {text}</span>
              </button>
            </li>
          );
        })}
      </ol>
      {!shared && (
        <div className="flex grow items-center justify-between gap-3 ps-1 sm:ps-2.5 lg:grow-0">
          <Spending />
          <div className="flex gap-1">
            {call && (
              <Button look="primary" onClick={() => scrollTo(0, 0)}>
                {call}
              </Button>
            )}
            {current && <Cancel />}
          </div>
        </div>
      )}
    </div>
  );
}

function Spending() {
  const { clock, usage } = useTrial().trial;
  const now = useNow(clock.since !== undefined);
  const elapsed = clock.seconds + Math.max(0, now - (clock.since ?? now)) / 1_000;
  return (
    <p className="pe-2.5 text-xs text-soft tabular-nums">
      {duration(elapsed)} · {count(usage.tokens)} tokens · {costOf(usage)}
    </p>
  );
}

function Cancel() {
  const { id } = useTrial();
  const cancel = useAction(() => ok(api.POST("/{session_id}/cancel", about(id))));
  return (
    <DialogButton look="quiet" icon={CircleStop} text="Cancel" title="Cancel this trial?">
      <p>
        What the court has found so far is kept. A cancelled trial cannot be resumed, but you can file its case again,
        with the same files.
      </p>
      <Refusal error={cancel.error} />
      <Button look="danger" busy={cancel.busy} onClick={cancel.run}>
        Cancel the trial
      </Button>
    </DialogButton>
  );
}

/** Why nothing seems to be happening, and for a screen reader, what is. */
export function Delays({ lost }: { lost: boolean }) {
  const { trial } = useTrial();
  const { status, waits, download, queuePosition } = trial;
  return (
    <div role="status" className="space-y-3 *:not-first:mb-0 has-[>div]:mb-6">
      <p className="sr-only">{status === "running" ? `Now: ${currentAct(trial)}` : STATUS[status].text}</p>
      {lost && (
        <Notice tone="against" icon={WifiOff}>
          The connection was lost. Reconnecting. Nothing of the trial is lost.
        </Notice>
      )}
      {status === "created" && queuePosition !== undefined && (
        <Notice icon={Hourglass}>Waiting for a free court. Place in the queue: {queuePosition}.</Notice>
      )}
      {Object.entries(waits).map(([agent, wait]) => (
        <Notice key={agent} icon={Hourglass}>
          {agentName(agent)} waits{!wait.silent && ` for ${modelName(wait.model)}`}. {wait.reason}{" "}
          {wait.silent ? "You can wait, or cancel the trial." : <Countdown until={wait.until} />}
        </Notice>
      ))}
      {download && (
        <div className="card" aria-live="off">
          {download.step === "load" ? (
            <Working>Loading {download.model}</Working>
          ) : (
            <Meter
              name={`${download.step === "download" ? "Downloading" : "Converting"} ${download.model}. This happens once.`}
              share={download.total_bytes ? download.done_bytes / download.total_bytes : 0}
              text={download.total_bytes ? `${bytes(download.done_bytes)} of ${bytes(download.total_bytes)}` : ""}
            />
          )}
        </div>
      )}
    </div>
  );
}

function Countdown({ until }: { until: number }) {
  const left = (until - useNow(true)) / 1_000;
  return <span role="timer">{left > 0 ? `Next try in ${duration(left)}.` : "Trying again."}</span>;
}
