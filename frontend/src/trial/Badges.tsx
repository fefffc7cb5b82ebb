import { Undo2 } from "lucide-react";
import type { Ruling, Schemas, Status } from "@/api/types";
import { Badge } from "@/ui/Badge";
import { label } from "@/ui/format";
import { RULING, STATUS } from "./looks";

export function DomainBadge({ name, colour }: { name: string; colour?: string }) {
  return (
    <span className="inline-flex items-center gap-1.5 rounded-full border bg-card px-2.5 py-0.5 text-xs font-medium text-ink">
      <span
        className="size-2 rounded-full bg-edge"
        style={{ background: colour && `light-dark(${colour}, color-mix(in oklab, ${colour}, white 40%))` }}
      />
      {label(name)}
    </span>
  );
}

const FATE_TONES = { overturned: "against", amended: "brass", upheld: "soft" } as const;

interface Disposed {
  status: Status;
  ruling?: Ruling | null;
  onAppeal?: Schemas["TrialSummary"]["on_appeal"];
  /** The option that leads a comparison. */
  winner?: string | null;
}

/** The ruling, what an appeal made of it, and the status unless the trial simply ran to its end. */
export function Disposition({ status, ruling, onAppeal, winner }: Disposed) {
  const stands = !onAppeal || onAppeal === "upheld";
  const text = winner ? (
    <span className="flex min-w-0 gap-1">
      <bdi className="max-w-40 truncate">{winner}</bdi> ranks first
    </span>
  ) : (
    ruling && RULING[ruling].text
  );
  return (
    <>
      {onAppeal && <Badge text={`${label(onAppeal)} on appeal`} tone={FATE_TONES[onAppeal]} icon={Undo2} />}
      {ruling && <Badge {...RULING[ruling]} text={text} {...(!stands && { tone: "soft", text: <s>{text}</s> })} />}
      {(!ruling || status !== "complete") && <Badge {...STATUS[status]} />}
    </>
  );
}
