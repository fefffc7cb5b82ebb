import { BellRing, ChevronLeft, ChevronRight, Columns3, Undo2 } from "lucide-react";
import { useState } from "react";
import useSWR from "swr";
import { Link } from "wouter";
import { api, ok } from "@/api/client";
import { useDomainColour } from "@/api/hooks";
import type { Schemas, Status } from "@/api/types";
import { Disposition, DomainBadge } from "@/trial/Badges";
import { STATUS } from "@/trial/looks";
import { hasEnded } from "@/trial/state";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { count, day } from "@/ui/format";
import { useSettled } from "@/ui/hooks";
import { Pending, Refusal } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Analytics } from "./Analytics";
import { Uploads } from "./Uploads";

const PAGE = 20;
const REFRESH_MS = 3_000;

const whileActive = (page?: Schemas["History"]) =>
  page?.sessions.some(({ status }) => !hasEnded(status)) ? REFRESH_MS : 0;

export default function History() {
  return (
    <Page title="History">
      <div className="grid items-start gap-6 lg:grid-cols-[1fr_19rem]">
        <div className="min-w-0 space-y-6">
          <Due />
          <Trials />
          <Uploads />
        </div>
        <Analytics />
      </div>
    </Page>
  );
}

function Due() {
  const { data } = useSWR("due", () =>
    ok(api.GET("/sessions/history", { params: { query: { due: true, limit: PAGE } } })),
  );
  if (!data?.total) return null;
  return (
    <Card
      title={`Tripwires due (${count(data.total)})`}
      note="The day to check has come. Open each, and record how it turned out."
    >
      <Rows trials={data.sessions} />
    </Card>
  );
}

function Trials() {
  const [filter, setFilter] = useState({ words: "", status: "", offset: 0 });
  const query = {
    q: useSettled(filter.words, 200),
    status: (filter.status || undefined) as Status | undefined,
    offset: filter.offset,
    limit: PAGE,
  };
  const { data, error } = useSWR(["history", query], () => ok(api.GET("/sessions/history", { params: { query } })), {
    keepPreviousData: true,
    refreshInterval: whileActive,
  });
  const turn = (pages: number) => setFilter({ ...filter, offset: filter.offset + pages * PAGE });
  return (
    <section aria-label="Trials" className="card space-y-3">
      <search className="flex gap-2 max-sm:flex-col">
        <input
          type="search"
          aria-label="Search the questions"
          placeholder="Search the questions"
          dir="auto"
          maxLength={200}
          className="field"
          value={filter.words}
          onChange={(event) => setFilter({ ...filter, words: event.target.value, offset: 0 })}
        />
        <select
          aria-label="Status"
          className="field sm:w-44"
          value={filter.status}
          onChange={(event) => setFilter({ ...filter, status: event.target.value, offset: 0 })}
        >
          <option value="">Any status</option>
          {Object.entries(STATUS).map(([status, { text }]) => (
            <option key={status} value={status}>
              {text}
            </option>
          ))}
        </select>
      </search>
      {data ? <Refusal error={error} /> : <Pending error={error} />}
      <Rows trials={data?.sessions ?? []} />
      {data && (
        <div className="flex min-h-9 items-center gap-2">
          <p role="status" className="aside me-auto">
            {data.total > 0 ? (
              `${count(data.offset + 1)} to ${count(data.offset + data.sessions.length)} of ${count(data.total)}`
            ) : query.q || query.status ? (
              "No trial matches."
            ) : (
              <>
                No trials yet.{" "}
                <Link href="/" className="link">
                  File the first case
                </Link>
              </>
            )}
          </p>
          {data.total > PAGE && (
            <>
              <Button icon={ChevronLeft} aria-label="Newer" disabled={filter.offset === 0} onClick={() => turn(-1)} />
              <Button
                icon={ChevronRight}
                aria-label="Older"
                disabled={filter.offset + PAGE >= data.total}
                onClick={() => turn(1)}
              />
            </>
          )}
        </div>
      )}
    </section>
  );
}

function Rows({ trials }: { trials: Schemas["TrialSummary"][] }) {
  return (
    <ul className="divide-y">
      {trials.map((trial) => (
        <Row key={trial.session_id} trial={trial} />
      ))}
    </ul>
  );
}

function Row({ trial }: { trial: Schemas["TrialSummary"] }) {
  const colour = useDomainColour(trial.domain);
  return (
    <li className="relative space-y-1.5 py-3.5">
      <Link
        href={`/trials/${trial.session_id}`}
        dir="auto"
        className="line-clamp-2 font-serif text-[1.375rem] leading-snug font-semibold lining-nums after:absolute after:inset-0 hover:text-brass"
      >
        {trial.question}
      </Link>
      {trial.ruling && (
        <p dir="auto" className="text-sm text-soft">
          {trial.proposition}
        </p>
      )}
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-soft">
        <Disposition status={trial.status} ruling={trial.ruling} onAppeal={trial.on_appeal} />
        <DomainBadge name={trial.domain} colour={colour} />
        {trial.option_count > 0 && <Badge text={`${trial.option_count} options`} tone="soft" icon={Columns3} />}
        {trial.appeal_of && <Badge text="Appeal" tone="soft" icon={Undo2} />}
        <span>{day(trial.created_at)}</span>
        <span className="ms-auto inline-flex items-center gap-1">
          {trial.proposition_held !== null
            ? `The proposition ${trial.proposition_held ? "held" : "did not hold"}`
            : trial.check_on && (
                <>
                  <BellRing className="size-3" /> Check on {day(trial.check_on)}
                </>
              )}
        </span>
      </p>
    </li>
  );
}
