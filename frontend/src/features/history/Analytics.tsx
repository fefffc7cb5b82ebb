import useSWR from "swr";
import { api, ok } from "@/api/client";
import { Card, Figure, Part } from "@/ui/Card";
import { count, label, percent } from "@/ui/format";
import { Tally } from "@/ui/Meter";
import { Pending } from "@/ui/Notice";

export function Analytics() {
  const { data, error } = useSWR("analytics", () => ok(api.GET("/sessions/analytics")));
  if (!data) return <Pending error={error} />;
  const tallies = { Rulings: data.ruling_distribution, Domains: data.domain_breakdown, Audiences: data.format_usage };
  const confidence = data.avg_verdict_confidence;
  return (
    <Card title="At a glance">
      <dl className="grid grid-cols-2 gap-4">
        <Figure
          name="Trials"
          value={count(data.total_sessions)}
          note={data.total_sessions > 0 && `${percent(data.completion_rate)} completed`}
        />
        <Figure
          name="Confidence"
          value={confidence === null ? "None" : percent(confidence)}
          note="Mean, uncalibrated"
        />
      </dl>
      {Object.entries(tallies).map(([title, counts]) => (
        <Part key={title} title={title}>
          <Tally counts={counts} name={label} />
        </Part>
      ))}
    </Card>
  );
}
