import { EyeOff, FileText, Sigma } from "lucide-react";
import type { Citation } from "@/api/types";
import { exhibitOf } from "./claims";
import { useTrial } from "./context";
import { QueryResult } from "./QueryResult";

/** What a share link holds in the place of a text that it does not show. */
const GAP = /^\[((?:Withheld|Hidden)\b[^\]]*)\]$/;

export function Gap({ text }: { text: string }) {
  return (
    <p className="flex w-fit gap-1.5 rounded-md border border-dashed border-edge px-2 py-0.5 font-sans text-sm font-normal text-soft">
      <EyeOff className="mt-0.5" />
      {text}
    </p>
  );
}

/** A locator's headings, and then its page or, if it has none, its last part. */
const PLACE = /^(?:(.*?), )??((?:page|slide)s? \d.*|[^,]*)$/s;

/** One line, on which the name and the headings give way so that the page stays in sight. */
export function Place({ before, locator }: { before: string; locator: string }) {
  const [, headings, place = locator] = PLACE.exec(locator) ?? [];
  return (
    <span className="flex min-w-0 font-normal">
      <span className="truncate">
        <bdi>{headings ? `${before}, ${headings}` : before}</bdi>
      </span>
      <span className="max-w-full shrink-0 truncate">
        , <bdi>{place}</bdi>
      </span>
    </span>
  );
}

export function Cite({ citation }: { citation: Citation }) {
  const { inspect } = useTrial();
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-label={`${citation.passage_id} ${citation.exhibit}, ${citation.locator}`}
      title={citation.quote}
      className="chip"
      onClick={() => inspect({ passageId: citation.passage_id, citation })}
    >
      {citation.query ? <Sigma className="size-3.5" /> : <FileText className="size-3.5" />}
      <span className="shrink-0 font-semibold">{citation.passage_id}</span>{" "}
      <Place before={citation.exhibit} locator={citation.locator} />
    </button>
  );
}

export function Cites({ citations }: { citations: Citation[] }) {
  if (citations.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-1.5">
      {citations.map((citation, index) => (
        <Cite key={index} citation={citation} />
      ))}
    </div>
  );
}

/** A passage known only by its id. An id of no exhibit stays plain text. */
export function PassageRef({ id }: { id: string }) {
  const { trial, shared, inspect } = useTrial();
  const exhibit = trial.exhibits.find((summary) => summary.id === exhibitOf(id));
  const number = Number(id.split(".")[1]);
  if (shared && !exhibit) return <span className="chip pointer-events-none border-dashed">{id} withheld</span>;
  if (!exhibit || number < 1 || number > exhibit.passage_count) return id;
  return (
    <button type="button" aria-haspopup="dialog" className="chip" onClick={() => inspect({ passageId: id })}>
      {id}
    </button>
  );
}

/** Text from a model, in its own direction, with each passage that it names made a link. */
export function Prose({ text, className }: { text: string; className?: string }) {
  // A small model is not asked for every text.
  if (!text) return null;
  const gap = GAP.exec(text)?.[1];
  if (gap) return <Gap text={gap} />;
  return (
    <p dir="auto" className={`whitespace-pre-line ${className ?? ""}`}>
      {text
        .replaceAll(/[[(](E\d+\.\d+(?:[,;] *E\d+\.\d+)*)[\])]/g, "$1")
        .split(/\b(E\d+\.\d+)\b/)
        .map((part, index) => (index % 2 ? <PassageRef key={index} id={part} /> : part))}
    </p>
  );
}

export function Points({ items }: { items: string[] }) {
  return (
    <ul className="space-y-1.5">
      {items.map((item, index) => (
        <li key={index} className="flex gap-2.5">
          <span className="mt-2.5 size-1 shrink-0 rounded-full bg-brass" />
          <Prose text={item} className="min-w-0 flex-1" />
        </li>
      ))}
    </ul>
  );
}

/** The passage's own words, which code has inserted. */
export function Quote({ citation }: { citation: Citation }) {
  return (
    <figure className="space-y-1.5 border-s-2 border-brass/50 ps-3">
      {citation.query ? (
        <QueryResult query={citation.query} result={citation.quote} />
      ) : (
        <blockquote dir="auto" className="text-sm text-soft">
          {citation.quote}
        </blockquote>
      )}
      <figcaption className="flex">
        <Cite citation={citation} />
      </figcaption>
    </figure>
  );
}
