import type { Schemas } from "@/api/types";
import { Part } from "@/ui/Card";
import { count, plural } from "@/ui/format";

interface Props {
  query: Schemas["Query"];
  result: string;
}

const TYPED = /‹([^‹›]*)›/;

/** All of it comes from the citation, since a follow-up's result is in no stored exhibit. */
export function QueryResult({ query, result }: Props) {
  return (
    <div className="min-w-0 space-y-3 text-sm">
      <Part title="Asked, in a model's words">
        <p dir="auto">{query.asks}</p>
      </Part>
      <Part title="Run by code">
        <pre className="rounded-md bg-well p-2.5 text-[0.8125rem] whitespace-pre-wrap">
          <code>{query.sql}</code>
        </pre>
      </Part>
      <Part title="Result">
        <ul className="divide-y rounded-md border px-2.5">
          {result.split("\n").map((line, row) => (
            <li key={row} dir="auto" className="py-1.5">
              {line.split(TYPED).map((part, index) => (index % 2 ? <Typed key={index} text={part} /> : part))}
            </li>
          ))}
        </ul>
        {TYPED.test(result) && (
          <p className="text-xs text-soft">
            Words <Typed text="marked like this" /> were typed by a model, and are not from the table.
          </p>
        )}
      </Part>
      <p className="font-medium">
        It counted {count(query.rows_counted)} of {plural(query.rows_total, "row")}.{" "}
        {query.hidden_rows
          ? `Left out: ${plural(query.hidden_rows, "hidden or filtered row")}.`
          : "No row was hidden or filtered out."}
      </p>
    </div>
  );
}

const Typed = ({ text }: { text: string }) => (
  <i title="Typed by a model" className="underline decoration-brass decoration-dotted underline-offset-3">
    {text}
  </i>
);
