import { Eye, EyeOff, ScanSearch } from "lucide-react";
import { useCallback, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { count } from "@/ui/format";

/** An exhibit can have a hundred thousand passages, so only those near the reader are drawn. */
const STEP = 40;

interface Props {
  passages: { id?: string; locator: string; text: string; marks?: unknown[] }[];
  cited?: string;
  withheld?: string[];
  admitted?: string[];
  /** Offered for each passage that has a place on a page. */
  onMark?: (id: string) => void;
}

export function Passages({ passages, cited, withheld = [], admitted = [], onMark }: Props) {
  const at = cited ? passages.findIndex((passage) => passage.id === cited) : 0;
  const [from, setFrom] = useState(Math.max(0, at - STEP));
  const [to, setTo] = useState(at + STEP);
  const list = useRef<HTMLOListElement>(null);
  const reveal = useCallback((element: HTMLElement | null) => {
    // After the dialog has opened and taken the focus.
    queueMicrotask(() => {
      element?.focus({ preventScroll: true });
      element?.scrollIntoView({ block: "center" });
    });
  }, []);

  // A browser holds the reader's place by itself, but not at the very top, which is where this button is.
  function showEarlier() {
    const first = list.current?.firstElementChild as HTMLElement;
    const { top } = first.getBoundingClientRect();
    flushSync(() => setFrom(Math.max(0, from - STEP)));
    first.closest(".overflow-y-auto")?.scrollBy(0, first.getBoundingClientRect().top - top);
    first.focus({ preventScroll: true });
  }

  return (
    <>
      {from > 0 && <Button onClick={showEarlier}>Show earlier ({count(from)})</Button>}
      <ol ref={list} className="-mx-3 space-y-0.5">
        {passages.slice(from, to).map(({ id = "", locator, text, marks }, index) => {
          const marked = id === cited;
          return (
            <li
              key={from + index}
              tabIndex={-1}
              {...(marked && { ref: reveal, "aria-current": true })}
              className={`rounded-lg border-s-3 px-3 py-2 ${marked ? "border-brass bg-mark" : "border-transparent"}`}
            >
              <p className="text-xs text-soft">
                {onMark && marks?.length && !marked ? (
                  <button type="button" title="Mark it on the page" className="chip me-2" onClick={() => onMark(id)}>
                    <ScanSearch className="size-3.5" /> {id}
                  </button>
                ) : (
                  id && <b className="me-2 font-semibold">{id}</b>
                )}
                <bdi>{locator}</bdi>{" "}
                {withheld.includes(id) && (
                  <Badge text="Withheld: it addresses the court" tone="against" icon={EyeOff} />
                )}
                {admitted.includes(id) && <Badge text="Admitted by you" tone="brass" icon={Eye} />}
              </p>
              <p dir="auto">{marked ? <mark className="bg-transparent text-ink">{text}</mark> : text}</p>
            </li>
          );
        })}
      </ol>
      {to < passages.length && (
        <Button onClick={() => setTo(to + STEP)}>Show later ({count(passages.length - to)})</Button>
      )}
    </>
  );
}
