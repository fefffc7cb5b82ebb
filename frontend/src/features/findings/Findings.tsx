import { BadgeAlert, Quote as QuoteIcon } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Point, Schemas } from "@/api/types";
import { CheckBadge, HowChecked, isAgainst, Sums } from "@/trial/Checked";
import { Cites, Prose, Quote } from "@/trial/Cite";
import { useTrial } from "@/trial/context";
import { POINT } from "@/trial/looks";
import { howMuchWasRead, pointsOf } from "@/trial/reading";
import { Unread } from "@/trial/Unread";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Asker, PointsTable } from "./PointsTable";

const COLUMNS = [{ title: "Status", className: "w-36" }, { title: "Finding" }];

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
        rows={points.map((point, index) => {
          const checked = trial.account?.checks[`F${index + 1}`];
          return {
            question: point.question,
            cells: [
              <Status key="status" point={point} checked={checked} />,
              <Finding key="finding" point={point} checked={checked} quoted={quoted} />,
            ],
          };
        })}
      />
      {coverage && <Unread coverage={coverage}>{remedy}</Unread>}
    </section>
  );
}

interface Found {
  point: Point;
  checked?: Schemas["Checked"];
}

function Status({ point, checked }: Found) {
  return (
    <span className="flex flex-wrap gap-1.5">
      {isAgainst(checked) ? (
        <Badge text="Doubted" tone="against" icon={BadgeAlert} />
      ) : (
        <Badge {...POINT[point.status]} />
      )}
      {checked && <CheckBadge checked={checked} />}
    </span>
  );
}

function Finding({ point, checked, quoted }: Found & { quoted: boolean }) {
  const doubted = isAgainst(checked);
  // Framed, so that a gap is never taken for a finding that there is none, nor a doubted finding for a fact.
  const colours = doubted ? "border-against bg-against/5" : point.status === "not_read" && "border-brass bg-brass/7";
  return (
    <div className={`space-y-2 ${colours ? `rounded-md border border-dashed px-3 py-2 ${colours}` : ""}`}>
      <Prose text={point.finding} className={doubted ? "text-soft line-through" : ""} />
      <Sums of={point} />
      {quoted || doubted ? (
        point.citations.map((citation, index) => <Quote key={index} citation={citation} />)
      ) : (
        <Cites citations={point.citations} />
      )}
      <HowChecked checked={checked} />
    </div>
  );
}
