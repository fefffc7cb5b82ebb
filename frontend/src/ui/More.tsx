import { ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";

/** Detail that is drawn only once it is asked for. */
export function More({ summary, children }: { summary: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="flex min-h-6 w-fit list-none items-center gap-1 rounded text-sm font-medium text-brass">
        <ChevronRight className={`transition-transform ${open ? "rotate-90" : ""}`} />
        {summary}
      </summary>
      {open && <div className="mt-3 space-y-4">{children}</div>}
    </details>
  );
}
