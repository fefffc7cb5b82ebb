import type { Citation } from "@/api/types";
import { Cites, Quote } from "@/trial/Cite";
import { useTrial } from "@/trial/context";
import { howMuchWasRead } from "@/trial/reading";
import { hasEnded, type Reading } from "@/trial/state";
import { Unread } from "@/trial/Unread";
import { Arrive } from "@/ui/Arrive";
import { count, plural } from "@/ui/format";
import { Meter } from "@/ui/Meter";
import { More } from "@/ui/More";
import { Asker, PointsTable } from "./PointsTable";

/** Passages quoted for a point before the rest are folded away. A long record yields hundreds. */
const IN_VIEW = 2;

/** The points at issue before they have findings, with what the reading has turned up for each. */
export function ReadingProgress() {
  const { questions, reading, coverage, status } = useTrial().trial;
  if (questions.length === 0 && !reading) return null;
  const points = questions.length ? questions : ["What bears on the proposition?"];
  const found = reading?.found ?? [];
  const listed = found[points.length]?.length ? [...points, "What else should the asker know?"] : points;
  const nothing = hasEnded(status) ? "The trial stopped before a finding was made." : "Nothing yet.";
  return (
    <Arrive>
      <section aria-label="Points at issue" className="space-y-3">
        <header>
          <h3 className="mb-1 text-2xl">Points at issue</h3>
          <Asker />
          {coverage && <p className="aside">{howMuchWasRead(coverage)}</p>}
        </header>
        {reading && !coverage && <Sections reading={reading} />}
        <PointsTable
          name="Points at issue"
          columns={[{ title: "Found so far" }]}
          rows={listed.map((question, point) => ({
            question,
            cells: [<Found key="found" citations={found[point] ?? []} nothing={nothing} />],
          }))}
        />
        {coverage && <Unread coverage={coverage} />}
      </section>
    </Arrive>
  );
}

/** Sections are read side by side and the likeliest first, so there is no one page that the court has reached. */
function Sections({ reading: { sections, sectionsRead, latest } }: { reading: Reading }) {
  return (
    <div className="space-y-1.5">
      <Meter
        name={`${count(sectionsRead)} of ${plural(sections, "section")} read`}
        share={latest ? latest.passages_read / latest.passages_total : 0}
        text={latest ? `${count(latest.passages_read)} of ${plural(latest.passages_total, "passage")}` : ""}
      />
      <p className="text-xs text-soft">
        The likeliest sections go first.{" "}
        {latest && (
          <>
            Last read: <bdi className="font-medium text-ink">{latest.place}</bdi>.
          </>
        )}
      </p>
    </div>
  );
}

function Found({ citations, nothing }: { citations: Citation[]; nothing: string }) {
  if (citations.length === 0) return <p className="text-soft">{nothing}</p>;
  const rest = citations.slice(IN_VIEW);
  return (
    <Arrive className="space-y-2">
      {citations.slice(0, IN_VIEW).map((citation) => (
        <Quote key={citation.passage_id} citation={citation} />
      ))}
      {rest.length > 0 && (
        <More summary={`${count(rest.length)} more`}>
          <Cites citations={rest} />
        </More>
      )}
    </Arrive>
  );
}
