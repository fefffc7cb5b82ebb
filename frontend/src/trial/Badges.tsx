import type { Ruling, Status } from "@/api/types";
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

/** The ruling, and the status unless the trial simply ran to its end. */
export function Disposition({ status, ruling }: { status: Status; ruling?: Ruling | null }) {
  return (
    <>
      {ruling && <Badge {...RULING[ruling]} />}
      {(!ruling || status !== "complete") && <Badge {...STATUS[status]} />}
    </>
  );
}
