import type { ComponentProps, ReactNode } from "react";
import { More } from "./More";
import { Table } from "./Table";

export const AXIS = { stroke: "var(--color-line)", tick: { fill: "var(--color-soft)", fontSize: 12 }, tickLine: false };
export const GRID = { stroke: "var(--color-line)", strokeDasharray: "2 4" };

interface Props extends ComponentProps<typeof Table> {
  height: number;
  legend?: ReactNode;
  children: ReactNode;
}

/** A picture, with the same figures as a table for anyone who cannot see it. */
export function Chart({ height, legend, children, ...table }: Props) {
  return (
    <div className="space-y-2">
      <div role="img" aria-label={`Chart: ${table.caption}`} style={{ height }}>
        {children}
      </div>
      {legend && <div className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-soft">{legend}</div>}
      <More summary="The figures">
        <Table {...table} />
      </More>
    </div>
  );
}
