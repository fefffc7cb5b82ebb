import type { ReactNode } from "react";

interface Props {
  caption: string;
  columns: ReactNode[];
  /** The first cell of a row is its header. */
  rows: ReactNode[][];
}

export function Table({ caption, columns, rows }: Props) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div role="group" aria-label={caption} tabIndex={0} className="relative overflow-x-auto">
      <table className="figures">
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([head, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{head}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
