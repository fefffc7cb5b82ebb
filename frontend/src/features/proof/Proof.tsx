import { Check, Download, History, Minus, ShieldAlert, ShieldCheck, X, type LucideIcon } from "lucide-react";
import useSWR from "swr";
import { about, api, ok } from "@/api/client";
import { download } from "@/api/download";
import { useAction } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { useTrial } from "@/trial/context";
import { lastSeq } from "@/trial/state";
import { Button } from "@/ui/Button";
import { Card, Part } from "@/ui/Card";
import { label, plural } from "@/ui/format";
import { Notice, Pending, Refusal } from "@/ui/Notice";
import { Table } from "@/ui/Table";

const CHECK: Record<Schemas["CheckRun"]["status"], { icon: LucideIcon; style: string; note?: string }> = {
  passed: { icon: Check, style: "text-for" },
  failed: { icon: X, style: "text-against" },
  not_applicable: { icon: Minus, style: "text-soft", note: "There was nothing to check." },
  not_run_again: { icon: History, style: "text-soft", note: "Not run again: made under earlier rules." },
};

export function Proof() {
  const { id, trial } = useTrial();
  const { data, error } = useSWR(["proof", id, lastSeq(trial)], () => ok(api.GET("/{session_id}/proof", about(id))));
  return (
    <Card
      title="Proof of procedure"
      note="It shows that the procedure was followed. It does not show that the ruling is right."
    >
      {data ? <Checks proof={data} /> : <Pending error={error} />}
      {data?.record_hash && <Offline hash={data.record_hash} />}
    </Card>
  );
}

function Checks({ proof }: { proof: Schemas["Proof"] }) {
  const loops = proof.loop_metrics?.loops ?? [];
  const passed = proof.tests_run.some(({ status }) => status === "not_run_again")
    ? "The checks that were run again passed."
    : "Every check passed.";
  return (
    <>
      <Notice tone={proof.overall_passed ? "for" : "against"} icon={proof.overall_passed ? ShieldCheck : ShieldAlert}>
        <b className="font-semibold">{proof.overall_passed ? passed : proof.summary}</b> This is the server's check of
        its own record.
      </Notice>
      <ul className="grid gap-x-10 gap-y-3 text-sm md:grid-cols-2">
        {proof.tests_run.map(({ name, shows, status, flaws }) => {
          const { icon: Icon, style, note } = CHECK[status];
          return (
            <li key={name} className="flex gap-2.5">
              <Icon role="img" aria-label={label(status)} className={`mt-0.5 ${style}`} />
              <div className="min-w-0">
                <p className="font-semibold">{label(name)}</p>
                <p className="text-soft">{note ?? shows}</p>
                {flaws.map(({ pointer, message }, index) => (
                  <p key={index} className="text-against">
                    {pointer}: {message}
                  </p>
                ))}
              </div>
            </li>
          );
        })}
      </ul>
      {proof.nondeterminism_detected && (
        <Notice>A model gave different replies to {plural(proof.nondeterminism.length, "repeated request")}.</Notice>
      )}
      {loops.length > 0 && (
        <Table
          caption="Repairs"
          columns={["Act that drew objections", "Faults by attempt", "Outcome"]}
          rows={loops.map((loop) => [loop.act, loop.faults_by_attempt.join(", "), label(loop.outcome)])}
        />
      )}
    </>
  );
}

function Offline({ hash }: { hash: string }) {
  const { id } = useTrial();
  const save = useAction(() => download(`/${id}/record`));
  return (
    <Part title="Check it without trusting this server">
      <p className="aside">
        The record holds every exhibit, prompt and reply. The command needs no model and no network.
      </p>
      <code className="block rounded-lg bg-well p-3 text-[0.8125rem] wrap-anywhere select-all">
        verdict verify verdict-{id.slice(0, 8)}.record.json --expect-hash {hash}
      </code>
      <Refusal error={save.error} />
      <Button icon={Download} busy={save.busy} onClick={save.run}>
        Download the record
      </Button>
    </Part>
  );
}
