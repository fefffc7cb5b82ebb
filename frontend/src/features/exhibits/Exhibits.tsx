import { FileText, Globe, Landmark, MessageSquareText, Sigma, Wrench } from "lucide-react";
import { Points } from "@/trial/Cite";
import { citationsOf, exhibitOf } from "@/trial/claims";
import { useTrial } from "@/trial/context";
import { howMuchWasRead } from "@/trial/reading";
import { Unread } from "@/trial/Unread";
import { Button } from "@/ui/Button";
import { Card, Part } from "@/ui/Card";
import { count, plural } from "@/ui/format";

const ORIGINS = {
  context: { icon: MessageSquareText, text: "Typed at filing" },
  file: { icon: FileText, text: "File" },
  web: { icon: Globe, text: "Web result" },
  tool: { icon: Wrench, text: "Outside tool" },
  precedent: { icon: Landmark, text: "Earlier trial" },
  query: { icon: Sigma, text: "Computed from a table" },
};

export function Exhibits() {
  const { trial, shared, inspect } = useTrial();
  const cited = [...new Map(citationsOf(trial).map((citation) => [citation.passage_id, citation])).values()];
  const total = trial.exhibits.reduce((sum, exhibit) => sum + exhibit.passage_count, 0);
  // Until the reading ends, and in a trial of an earlier release, all that is known is what the prompts held.
  const shown = new Set(
    trial.log.flatMap((event) => (event.event_type === "model_call" ? event.data.passage_ids : [])),
  );
  const { coverage } = trial;
  const note = coverage
    ? howMuchWasRead(coverage)
    : !shared && `The court was shown ${count(shown.size)} of ${plural(total, "passage")}.`;
  return (
    <Card title="Exhibits" note={total ? note : shared ? "This link names none." : "This trial has none."}>
      {coverage && <Unread coverage={coverage} />}
      <ul className="divide-y">
        {trial.exhibits.map(({ id, name, origin, passage_count: passages, withheld, admitted = [], warnings }) => {
          const { icon: Icon, text } = ORIGINS[origin];
          return (
            <li key={id} className="flex items-center gap-3.5 py-3">
              <Icon className="size-5 text-brass" />
              <div className="min-w-0 flex-1">
                <p className="font-medium">
                  <span className="me-2 text-soft">{id}</span> <bdi>{name}</bdi>
                </p>
                <p className="text-xs text-soft">
                  {text} · {plural(passages, "passage")} ·{" "}
                  {cited.filter((one) => exhibitOf(one.passage_id) === id || one.query?.exhibits.includes(id)).length}{" "}
                  cited
                  {withheld.length > 0 && ` · ${withheld.length} withheld`}
                  {admitted.length > 0 && ` · ${admitted.length} admitted`}
                </p>
                <p className="text-xs text-brass">{warnings.join(" ")}</p>
              </div>
              {!shared && (
                <Button aria-label={`Read ${name}`} aria-haspopup="dialog" onClick={() => inspect({ exhibitId: id })}>
                  Read
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {trial.webQueries.length > 0 && (
        <Part title="Sent to the web search">
          <Points items={trial.webQueries} />
        </Part>
      )}
    </Card>
  );
}
