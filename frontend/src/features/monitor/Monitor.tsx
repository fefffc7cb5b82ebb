import useSWR from "swr";
import { Link } from "wouter";
import { api, ok, server } from "@/api/client";
import type { Schemas } from "@/api/types";
import { Disposition } from "@/trial/Badges";
import { costOf } from "@/trial/cost";
import { modelName } from "@/trial/looks";
import { Card, Figure } from "@/ui/Card";
import { count, label, percent } from "@/ui/format";
import { Tally } from "@/ui/Meter";
import { Pending, Refusal } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Table } from "@/ui/Table";

const LIVE = { refreshInterval: 5_000 };

const seconds = (milliseconds: number) => `${(milliseconds / 1_000).toFixed(2)}\u00a0s`;

export default function Monitor() {
  const { data, error } = useSWR("monitor", () => ok(api.GET("/monitor")), LIVE);
  const health = useSWR("health", () => ok(server.GET("/health")), LIVE).data;
  return (
    <Page title="Monitor" note="Every owner's trials, with no other owner's case text.">
      {data ? <Refusal error={error} /> : <Pending error={error} />}
      {data && (
        <>
          <dl className="card grid grid-cols-2 gap-6 md:grid-cols-5">
            <Figure name="Running" value={count(data.trials.running ?? 0)} />
            <Figure name="Queued" value={count(data.trials.created ?? 0)} />
            <Figure name="In review" value={count(data.trials.awaiting_review ?? 0)} />
            <Figure name="Mistrials" value={count(data.trials.error ?? 0)} />
            {health && (
              <Figure
                name="Server"
                value={label(health.health)}
                note={Object.entries(health.checks).flatMap(([name, check]) =>
                  check.ok ? [] : `${label(name)}: ${check.detail} `,
                )}
              />
            )}
          </dl>
          <Docket title="Active trials" trials={data.active} />
          <Calls monitor={data} />
          <Docket title="Recently ended" trials={data.recent} />
        </>
      )}
    </Page>
  );
}

function Calls({ monitor }: { monitor: Schemas["Monitor"] }) {
  const span = `Over the latest ${count(monitor.window_calls)} at most.`;
  const spent = (name: string, usage: Schemas["Usage"]) => [
    name,
    count(usage.calls),
    count(usage.tokens),
    costOf(usage),
  ];
  return (
    <>
      <Card title="Model calls by role" note={`${span} Follow-ups, stress tests and deleted trials are counted.`}>
        <Table
          caption="Latency and errors by role"
          columns={["Role", "Calls", "Failed", "p50", "p95", "p99"]}
          rows={Object.entries(monitor.roles).map(([role, calls]) => [
            label(role),
            count(calls.invocations),
            `${count(calls.failures)}\u00a0(${percent(calls.error_rate)})`,
            ...[calls.p50_duration_ms, calls.p95_duration_ms, calls.p99_duration_ms].map(seconds),
          ])}
        />
      </Card>
      <div className="grid gap-6 md:grid-cols-2">
        <Card title="Objections by guard" note={span}>
          <Tally counts={monitor.objections} name={label} />
        </Card>
        <Card title="Spending" note="On the same calls.">
          <Table
            caption="Spending by model"
            columns={["Model", "Calls", "Tokens", "Cost"]}
            rows={[
              ...Object.entries(monitor.usage_by_model).map(([model, usage]) => spent(modelName(model), usage)),
              spent("All", monitor.usage),
            ]}
          />
        </Card>
      </div>
    </>
  );
}

function Docket({ title, trials }: { title: string; trials: Schemas["TrialOverview"][] }) {
  if (trials.length === 0) return <Card title={title} note="None." />;
  return (
    <Card title={title}>
      <Table
        caption={title}
        columns={["Timeline", "Status", "Question", "Owner", "Filed (UTC)", "Events"]}
        rows={trials.map((trial) => [
          <Link key="timeline" href={`/monitor/${trial.session_id}`} className="link">
            {trial.session_id.slice(0, 8)}
          </Link>,
          <Disposition key="status" status={trial.status} />,
          <p key="question" dir="auto" className="line-clamp-2 max-w-md min-w-48">
            {trial.question ?? <span className="text-soft">Private to its owner</span>}
          </p>,
          trial.owner,
          <span key="filed" className="whitespace-nowrap">
            {new Date(trial.created_at).toLocaleString("en-GB", {
              dateStyle: "medium",
              timeStyle: "short",
              timeZone: "UTC",
            })}
          </span>,
          count(trial.event_count),
        ])}
      />
    </Card>
  );
}
