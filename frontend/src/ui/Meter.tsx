import type { ReactNode } from "react";
import { percent } from "./format";
import { TONES, type Tone } from "./tone";

interface Props {
  name: ReactNode;
  share: number;
  /** The figure beside the bar. The share as a percentage by default. */
  text?: string;
  tone?: Tone;
}

export function Meter({ name, share, text = percent(share), tone = "brass" }: Props) {
  return (
    <div className="text-sm">
      <div className="flex justify-between gap-3">
        <span className="min-w-0">{name}</span>
        <span className="shrink-0 text-soft tabular-nums">{text}</span>
      </div>
      <div className={`mt-1 h-1.5 rounded-full bg-line/70 ${TONES[tone]}`}>
        <div className="h-full rounded-full bg-current transition-[width]" style={{ width: percent(share) }} />
      </div>
    </div>
  );
}

/** Counts by name, the largest first. */
export function Tally({ counts, name }: { counts: Record<string, number>; name: (key: string) => ReactNode }) {
  const rows = Object.entries(counts).toSorted((a, b) => b[1] - a[1]);
  const total = rows.reduce((sum, [, amount]) => sum + amount, 0);
  if (total === 0) return <p className="aside">None yet.</p>;
  return (
    <div className="space-y-3">
      {rows.map(([key, amount]) => (
        <Meter key={key} name={name(key)} share={amount / total} text={String(amount)} />
      ))}
    </div>
  );
}
