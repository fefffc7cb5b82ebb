import { Check, FlaskConical, Repeat2, TrendingDown, TriangleAlert } from "lucide-react";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { useTrial } from "@/trial/context";
import { failureOf, useJobs } from "@/trial/jobs";
import { RULING } from "@/trial/looks";
import { Badge, type Look } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { percent } from "@/ui/format";
import { Refusal, Working } from "@/ui/Notice";

export function Stress() {
  const { id } = useTrial();
  const jobs = useJobs("stress", () => ok(api.GET("/{session_id}/stress", about(id))));
  const { open, product: data, error, thenRefresh, withdraw } = jobs;
  const job = open?.at(-1);
  const running = job?.status === "running";
  const test = useAction(() => thenRefresh(ok(api.POST("/{session_id}/jobs/stress", about(id)))), [data?.timestamp]);
  return (
    <Card
      title="Stress test"
      note="The court really votes again: without each key claim, without each exhibit, and with the question asked the opposite way. That costs model calls."
      action={
        open &&
        !data?.complete && (
          <Button look="primary" icon={FlaskConical} busy={test.busy || running} onClick={test.run}>
            {running ? "Voting" : data ? "Take the missing votes" : "Stress this ruling"}
          </Button>
        )
      }
    >
      {running && job && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Working>Voting again. This can take as long as the trial did, and goes on if you leave.</Working>
          <Button look="quiet" onClick={() => withdraw(job)}>
            Stop the test
          </Button>
        </div>
      )}
      <Refusal error={(running ? undefined : test.error) ?? failureOf(job) ?? error} />
      {data && (
        <>
          <p role="status" className="font-medium">
            {data.summary}
          </p>
          <ul aria-label="The ruling under each change" className="divide-y text-sm">
            {data.probes.map((probe, index) => (
              <li key={index} className="flex gap-x-6 gap-y-1 py-2.5 max-sm:flex-col">
                <p dir="auto" className="min-w-0 flex-1">
                  {probe.label}
                </p>
                <div className="sm:w-60">
                  <Effect probe={probe} effect={data.effects[index]} />{" "}
                  {probe.ruling && probe.probability !== null && (
                    <span className="ms-1 text-soft">
                      {RULING[probe.ruling].text}, {percent(probe.probability)} for
                    </span>
                  )}
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </Card>
  );
}

const EFFECTS: Partial<Record<Schemas["Stress"]["effects"][number], Look>> = {
  flips: { text: "Flips", tone: "against", icon: Repeat2 },
  changes: { text: "Changes", tone: "brass", icon: Repeat2 },
  weakens: { text: "Weakens", tone: "brass", icon: TrendingDown },
  holds: { text: "Holds", tone: "for", icon: Check },
};

function Effect({ probe, effect = "untested" }: { probe: Schemas["Probe"]; effect?: keyof typeof EFFECTS }) {
  const look = EFFECTS[effect];
  if (look) return <Badge {...look} />;
  return (
    <>
      <Badge text="Not tested" tone="brass" icon={TriangleAlert} />
      <p className="text-xs text-soft">{probe.failure}</p>
    </>
  );
}
