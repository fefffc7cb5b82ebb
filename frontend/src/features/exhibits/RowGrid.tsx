import { useCallback } from "react";
import useSWR from "swr";
import { api, ok } from "@/api/client";
import { count } from "@/ui/format";

interface Props {
  trialId: string;
  passageId: string;
  locator: string;
}

const FIGURE = /^\P{L}*\d\P{L}*$/u;

/** A cited row among its neighbours, under its table's headings. Nothing, if the passage is no such row. */
export function RowGrid({ trialId, passageId, locator }: Props) {
  const params = { path: { session_id: trialId, passage_id: passageId }, query: { locator } };
  const { data } = useSWR(
    ["grid", trialId, passageId],
    () => ok(api.GET("/{session_id}/passages/{passage_id}/grid", { params })),
    { revalidateIfStale: false },
  );
  const reveal = useCallback((row: HTMLElement | null) => {
    row?.scrollIntoView({ block: "nearest" });
    // The grid has just taken room from the passages below it.
    row?.closest("dialog")?.querySelector("li[aria-current]")?.scrollIntoView({ block: "center" });
  }, []);
  if (!data?.grid) return null;

  const { place, note, headings, rows, row_count, hidden_rows } = data.grid;
  const isNumbered = rows.some((row) => row.number !== null);
  const align = headings.map((_, at) =>
    2 * rows.filter(({ cells }) => FIGURE.test(cells[at] ?? "")).length > rows.length ? "text-end" : "text-start",
  );
  const size = `${count(row_count)} ${row_count === 1 ? "row" : "rows"} of ${count(headings.length)} ${headings.length === 1 ? "column" : "columns"}`;
  return (
    <section aria-label="The row in its table" className="flex max-h-[45dvh] shrink-0 flex-col border-b bg-well">
      <p className="aside px-5 py-2 sm:px-7">
        <bdi className="font-semibold text-ink">{place}</bdi>: {size}
        {hidden_rows > 0 && `. Hidden rows left out: ${count(hidden_rows)}`}. <bdi>{note}</bdi>
      </p>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
      <div tabIndex={0} className="overflow-auto -outline-offset-2">
        <table className="w-full text-sm tabular-nums **:[td,th]:border-t **:[td,th]:px-2.5 **:[td,th]:py-1 **:[td,th]:first:ps-5 **:[td,th]:last:pe-5 sm:**:[td,th]:first:ps-7 sm:**:[td,th]:last:pe-7">
          <thead className="sticky top-0 bg-well align-bottom text-xs text-soft">
            <tr>
              {isNumbered && (
                <th scope="col" className="w-0 text-start font-normal">
                  Row
                </th>
              )}
              {headings.map((heading, at) =>
                heading ? (
                  <th key={at} scope="col" dir="auto" className={`font-semibold ${align[at]}`}>
                    {heading}
                  </th>
                ) : (
                  <td key={at} aria-label="No heading" />
                ),
              )}
            </tr>
          </thead>
          <tbody className="align-top">
            {rows.map(({ number, cells, cited }, index) => (
              <tr key={index} {...(cited && { ref: reveal, "aria-current": true, className: "bg-mark font-semibold" })}>
                {isNumbered && (
                  <th scope="row" className="text-start font-normal text-soft">
                    {number}
                  </th>
                )}
                {cells.map((cell, at) => (
                  <td key={at} className={`${align[at]} ${cell.length > 30 ? "min-w-56" : "whitespace-nowrap"}`}>
                    <bdi>{cell}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
