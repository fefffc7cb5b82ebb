import { Fragment, type ReactNode } from "react";
import type { Side } from "@/api/types";
import { SideLabel } from "./ClaimView";
import { useTrial } from "./context";
import { SIDES, type Hearing } from "./state";

/** Draws the trial's one hearing, or each option's under its name. */
export function EachHearing({ children }: { children: (hearing: Hearing) => ReactNode }) {
  return useTrial().trial.hearings.map((hearing) => (
    <Fragment key={hearing.option}>
      {hearing.name && (
        <h3 className="flex items-baseline gap-3 pt-3 text-2xl">
          <span className="eyebrow shrink-0">Option {hearing.option}</span>{" "}
          <bdi className="min-w-0">{hearing.name}</bdi>
        </h3>
      )}
      {children(hearing)}
    </Fragment>
  ));
}

/** For on the left and Against on the right. */
export function Columns({ children }: { children: (side: Side) => ReactNode }) {
  return (
    <div className="grid gap-4 md:grid-cols-2 md:gap-6">
      {SIDES.map((side) => (
        <Fragment key={side}>{children(side)}</Fragment>
      ))}
    </div>
  );
}

export function SideCard({ side, status, children }: { side: Side; status?: ReactNode; children: ReactNode }) {
  return (
    <section className={`card space-y-4 border-t-3 ${side === "prosecutor" ? "border-t-for" : "border-t-against"}`}>
      <header className="flex items-center justify-between gap-3">
        <h3 className="text-2xl">
          <SideLabel side={side} />
        </h3>
        {status}
      </header>
      {children}
    </section>
  );
}
