import { EyeOff } from "lucide-react";
import { useCallback, useState } from "react";
import type { Schemas } from "@/api/types";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { count } from "@/ui/format";

/** An exhibit can have a hundred thousand passages, so only those near the reader are drawn. */
const STEP = 40;

interface Props {
  passages: (Schemas["Excerpt"] & { id?: string })[];
  cited?: string;
  withheld?: string[];
}

export function Passages({ passages, cited, withheld = [] }: Props) {
  const at = cited ? passages.findIndex((passage) => passage.id === cited) : 0;
  const [from, setFrom] = useState(Math.max(0, at - STEP));
  const [to, setTo] = useState(at + STEP);
  const reveal = useCallback((element: HTMLElement | null) => {
    // After the dialog has opened and taken the focus.
    queueMicrotask(() => {
      element?.focus({ preventScroll: true });
      element?.scrollIntoView({ block: "center" });
    });
  }, []);
  return (
    <>
      {from > 0 && <Button onClick={() => setFrom(Math.max(0, from - STEP))}>Show earlier ({count(from)})</Button>}
      <ol className="-mx-3 space-y-0.5">
        {passages.slice(from, to).map(({ id, locator, text }, index) => {
          const marked = cited !== undefined && id === cited;
          return (
            <li
              key={from + index}
              {...(marked && { ref: reveal, tabIndex: -1, "aria-current": true })}
              className={`rounded-lg border-s-3 px-3 py-2 ${marked ? "border-brass bg-mark" : "border-transparent"}`}
            >
              <p className="text-xs text-soft">
                {id && <b className="me-2 font-semibold">{id}</b>}
                <bdi>{locator}</bdi>{" "}
                {id && withheld.includes(id) && (
                  <Badge text="Withheld: it addresses the court" tone="against" icon={EyeOff} />
                )}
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
