import type { Coverage, Schemas } from "@/api/types";
import { count, plural } from "@/ui/format";
import type { Reading, Trial } from "./state";

export function withSection(reading: Reading, { found, ...section }: Schemas["ReadingProgress"]): Reading {
  // A resumed trial counts from nothing again.
  const read = Math.max(section.passages_read, reading.latest?.passages_read ?? 0);
  return {
    sections: reading.sections,
    sectionsRead: reading.sectionsRead + 1,
    latest: { ...section, passages_read: read },
    found: found.map((citations, point) => [...(reading.found[point] ?? []), ...citations]),
  };
}

/** The points with their findings. A trial of an earlier release has none. */
export const pointsOf = (trial: Trial) => trial.research?.points ?? [];

/** Every passage may have been read, and a page that is only a picture still not. */
export const isWhole = (coverage: Coverage) =>
  coverage.passages_read === coverage.passages_total && coverage.unread.length === 0;

export function howMuchWasRead(coverage: Coverage) {
  const { passages_read: read, passages_total: total } = coverage;
  if (isWhole(coverage)) return `The court read all of the record (${plural(total, "passage")}).`;
  if (read === total) return `The court read ${plural(total, "passage")}, but could not make out all of the record.`;
  return `The court read ${count(read)} of ${plural(total, "passage")}.`;
}
