import { Link } from "wouter";
import { about, api, ok } from "@/api/client";
import { useLive } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { costOf } from "@/trial/cost";
import { agentName, STATUS } from "@/trial/looks";
import { Card } from "@/ui/Card";
import { Switch } from "@/ui/Fields";
import { count, label, plural } from "@/ui/format";
import { useKept } from "@/ui/kept";
import { Pending, Refusal } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Table } from "@/ui/Table";

type Entry = Schemas["Entry"];

const TROUBLE = ["error", "call_failed", "objection", "struck", "warning", "waiting"];
const REFRESH_MS = 2_000;

/** A mistrial can be resumed. */
const whileOpen = ({ status }: Schemas["Timeline"]) =>
  status === "complete" || status === "cancelled" ? 0 : REFRESH_MS;

export default function Timeline({ id }: { id: string }) {
  const read = () => ok(api.GET("/monitor/{session_id}/timeline", about(id)));
  const { data, error } = useLive(["timeline", id], read, whileOpen);
  const back = (
    <Link href="/monitor" className="link">
      All trials
    </Link>
  );
  return (
    <Page title={`Timeline of ${id.slice(0, 8)}`} note={back}>
      {data ? <Refusal error={error} /> : <Pending error={error} />}
      {data && <Log timeline={data} />}
    </Page>
  );
}

function Log({ timeline: { status, usage, entries } }: { timeline: Schemas["Timeline"] }) {
  const [troubleOnly, setTroubleOnly] = useKept("trouble only", false);
  const start = Date.parse(entries[0]?.timestamp ?? "");
  const offset = (entry?: Entry) => (Date.parse(entry?.timestamp ?? "") - start) / 1_000;
  const total = offset(entries.at(-1)) || 1;
  return (
    <Card
      title="Audit log"
      note={[STATUS[status].text, plural(usage.calls, "call"), plural(usage.tokens, "token"), costOf(usage)].join(
        " · ",
      )}
      action={
        <Switch
          label="Trouble only"
          hint="Objections, waits and failures."
          checked={troubleOnly}
          onChange={setTroubleOnly}
        />
      }
    >
      <Table
        caption="The trial's events"
        columns={["At", "Event", "Agent", "Span", "Tokens"]}
        rows={entries
          .filter((entry) => !troubleOnly || TROUBLE.includes(entry.event_type))
          .map((entry) => [
            <span key="at" className="font-normal whitespace-nowrap text-soft">
              {offset(entry).toFixed(2)} s
            </span>,
            <div key="event" className="max-w-md min-w-48">
              <b className={`me-1 font-semibold ${TROUBLE.includes(entry.event_type) ? "text-against" : ""}`}>
                {label(entry.event_type)}
              </b>{" "}
              <span className="text-soft">{entry.detail}</span>
              <p dir="auto" className="line-clamp-2 text-xs text-soft">
                {entry.text}
              </p>
            </div>,
            `${agentName(entry.agent)}${entry.option ? `, option ${entry.option}` : ""}`,
            <Span key="span" entry={entry} at={offset(entry)} total={total} />,
            entry.tokens && count(entry.tokens),
          ])}
      />
    </Card>
  );
}

function Span({ entry, at, total }: { entry: Entry; at: number; total: number }) {
  const seconds = entry.seconds ?? 0;
  // A wait is recorded as it begins, and a call as it ends.
  const from = entry.event_type === "waiting" ? at : Math.max(0, at - seconds);
  return (
    <div className="flex items-center gap-3">
      <div className="mt-1 h-2 w-48 overflow-hidden rounded-full bg-well pe-1">
        <div
          className={`h-full min-w-1 rounded-full ${TROUBLE.includes(entry.event_type) ? "bg-against" : "bg-brass"}`}
          style={{ marginLeft: `${(100 * from) / total}%`, width: `${(100 * seconds) / total}%` }}
        />
      </div>
      <span className="text-xs whitespace-nowrap text-soft">{entry.seconds !== null && `${seconds.toFixed(2)} s`}</span>
    </div>
  );
}
