import { MoveHorizontal } from "lucide-react";
import { useCallback, useState, type ReactNode } from "react";

interface Props {
  caption: string;
  columns: ReactNode[];
  /** The first cell of a row is its header. */
  rows: ReactNode[][];
}

export function Table({ caption, columns, rows }: Props) {
  const [tooWide, setTooWide] = useState(false);
  const measure = useCallback((box: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setTooWide(box.scrollWidth > box.clientWidth + 1));
    for (const part of [box, ...box.children]) observer.observe(part);
    return () => observer.disconnect();
  }, []);
  return (
    <div className="min-w-0">
      {/* A phone hides its scroll bars, and the edge can fall between two columns. */}
      {tooWide && (
        <p className="flex items-center gap-1.5 text-xs font-medium text-brass">
          <MoveHorizontal /> Scroll sideways for all {columns.length} columns
        </p>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
      <div ref={measure} role="group" aria-label={caption} tabIndex={0} className="relative overflow-x-auto">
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
    </div>
  );
}
