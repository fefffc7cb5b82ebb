import type { ReactNode } from "react";
import { Prose } from "@/trial/Cite";
import { useTrial } from "@/trial/context";

interface Row {
  question: string;
  cells: ReactNode[];
}

interface Props {
  name: string;
  /** Those after the question's. */
  columns: { title: string; className?: string }[];
  rows: Row[];
}

/** A row for each point at issue. On a phone its cells stack, so that nothing is out of sight to the side. */
export function PointsTable({ name, columns, rows }: Props) {
  return (
    <table aria-label={name} className="figures stacking table-fixed">
      <thead>
        <tr>
          <th scope="col" className="w-[28%]">
            Point at issue
          </th>
          {columns.map(({ title, className }) => (
            <th key={title} scope="col" className={className}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ question, cells }, row) => (
          <tr key={row}>
            <th scope="row">
              <div
                data-number={`${row + 1}.`}
                className="flex gap-1.5 before:font-normal before:text-soft before:content-[attr(data-number)]"
              >
                <Prose text={question} className="min-w-0 font-semibold" />
              </div>
            </th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Which party the points are read for. A shared report does not say. */
export function Asker() {
  const { asker } = useTrial().trial;
  if (!asker) return null;
  return (
    <p className="aside">
      Who is asking: <bdi className="font-medium text-ink">{asker}</bdi>
    </p>
  );
}
