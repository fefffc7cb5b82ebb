import { BellRing, ChevronLeft, ChevronRight, Columns3, Undo2 } from "lucide-react";
import { useEffect } from "react";
import useSWR, { mutate } from "swr";
import { Link, useSearchParams } from "wouter";
import { api, ok } from "@/api/client";
import { useDomainColour, useLive } from "@/api/hooks";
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
const ACTIVE_MS = 2_000;
/** Another tab may file, resume or delete a trial. */
const AT_REST_MS = 10_000;

const pace = (page: Schemas["History"]) =>
  page.sessions.some(({ status }) => !hasEnded(status)) ? ACTIVE_MS : AT_REST_MS;

/** The search, the status and the page are in the address, so that Back and a reload return to them. */
function useFilter() {
  const [params, setParams] = useSearchParams();
  const status = params.get("status") ?? "";
  const page = Math.min(Math.max(1, Math.trunc(Number(params.get("page"))) || 1), 1e6);
  const filter = { q: params.get("q") ?? "", status: Object.hasOwn(STATUS, status) ? status : "", page };
  function change(parts: Partial<typeof filter>) {
    const set = Object.entries({ ...filter, page: 1, ...parts }).filter(([, value]) => value && value !== 1);
    setParams(new URLSearchParams(set.map(([name, value]) => [name, String(value)])), { replace: true });
  }
  return [filter, change] as const;
}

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
  const [filter, change] = useFilter();
  const query = {
    q: useSettled(filter.q, 200),
    status: (filter.status || undefined) as Status | undefined,
    offset: (filter.page - 1) * PAGE,
    limit: PAGE,
  };
  const read = () => ok(api.GET("/sessions/history", { params: { query } }));
  const { data, error } = useLive(["history", query], read, pace);
  const pages = Math.max(1, Math.ceil((data?.total ?? 0) / PAGE));
  const turn = (by: number) => change({ page: Math.min(Math.max(1, filter.page + by), pages) });
  // Deleting a trial can take the last page with it.
  useEffect(() => {
    if (data?.offset === query.offset && filter.page > pages) turn(0);
  });
  // The counts beside the list follow it.
  const statuses = data?.sessions.map(({ status }) => status).join();
  useEffect(() => void mutate("analytics"), [statuses]);
  return (
    <section aria-label="Trials" className="card space-y-3">
      <search className="flex gap-2 max-sm:flex-col">
        <input
          type="search"
          aria-label="Search the trials"
          placeholder="Search the trials"
          dir="auto"
          maxLength={200}
          className="field"
          value={filter.q}
          onChange={(event) => change({ q: event.target.value })}
        />
        <select
          aria-label="Status"
          className="field sm:w-44"
          value={filter.status}
          onChange={(event) => change({ status: event.target.value })}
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
              <Button
                icon={ChevronLeft}
                aria-label="Newer"
                className="aria-disabled:opacity-50"
                aria-disabled={filter.page === 1}
                onClick={() => turn(-1)}
              />
              <Button
                icon={ChevronRight}
                aria-label="Older"
                className="aria-disabled:opacity-50"
                aria-disabled={filter.page >= pages}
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
        <Disposition status={trial.status} ruling={trial.ruling} onAppeal={trial.on_appeal} winner={trial.winner} />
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
