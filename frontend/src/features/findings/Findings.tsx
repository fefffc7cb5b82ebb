import { Quote as QuoteIcon } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Point } from "@/api/types";
import { Cites, Prose, Quote } from "@/trial/Cite";
import { useTrial } from "@/trial/context";
import { POINT } from "@/trial/looks";
import { howMuchWasRead, pointsOf } from "@/trial/reading";
import { Unread } from "@/trial/Unread";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Asker, PointsTable } from "./PointsTable";

const COLUMNS = [{ title: "Status", className: "w-32" }, { title: "Finding" }];

/** What the record says on each point at issue. `remedy` offers a way to have unread pages read. */
export function Findings({ remedy }: { remedy: ReactNode }) {
  const { trial } = useTrial();
  const [quoted, setQuoted] = useState(false);
  const [points, { coverage }] = [pointsOf(trial), trial];
  if (points.length === 0) return null;
  return (
    <section aria-label="Findings" className="space-y-3">
      <header className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-56">
          <h3 className="mb-1 text-2xl">Findings</h3>
          <Asker />
          {coverage && coverage.passages_total > 0 && <p className="aside">{howMuchWasRead(coverage)}</p>}
        </div>
        {points.some((point) => point.citations.length) && (
          <Button icon={QuoteIcon} onClick={() => setQuoted(!quoted)}>
            {quoted ? "Hide the passages" : "Quote the passages"}
          </Button>
        )}
      </header>
      <PointsTable
        name="Findings"
        columns={COLUMNS}
        rows={points.map((point) => ({
          question: point.question,
          cells: [
            <Badge key="status" {...POINT[point.status]} />,
            <Finding key="finding" point={point} quoted={quoted} />,
          ],
        }))}
      />
      {coverage && <Unread coverage={coverage}>{remedy}</Unread>}
    </section>
  );
}

function Finding({ point: { status, finding, citations }, quoted }: { point: Point; quoted: boolean }) {
  // Framed as a gap, so that it is never taken for a finding that there is none.
  const gap = status === "not_read" ? "rounded-md border border-dashed border-brass bg-brass/7 px-3 py-2" : "";
  return (
    <div className={`space-y-2 ${gap}`}>
      <Prose text={finding} />
      {quoted ? (
        citations.map((citation, index) => <Quote key={index} citation={citation} />)
      ) : (
        <Cites citations={citations} />
      )}
    </div>
  );
}
