import { CircleOff, EyeOff } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import type { Side } from "@/api/types";
import { Badge } from "@/ui/Badge";
import { Notice } from "@/ui/Notice";
import { Prose } from "./Cite";
import { claimsOf, hasFallen, isWithheld } from "./claims";
import { SideLabel } from "./ClaimView";
import { useTrial } from "./context";
import { SIDE } from "./looks";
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

interface Party {
  hearing: Hearing;
  side: Side;
}

/** Says so when a side has argued and is left with nothing. */
export function NothingStands({ hearing, side }: Party) {
  const { trial } = useTrial();
  if (!hearing.arguments[side] || !claimsOf(trial, hearing, side).every(hasFallen)) return null;
  return (
    <Notice tone="neutral" icon={CircleOff}>
      No claim of the {SIDE[side].stance} side stands: each was struck or overruled.
    </Notice>
  );
}

/** A side's opening or answer. The reader still sees one that the votes did not. */
export function Speech({ hearing, side, kind, text }: Party & { kind: "Opening" | "Answer"; text: string }) {
  const withheld = isWithheld(useTrial().trial, hearing, side);
  if (!text) return null;
  if (!withheld) return <Prose text={text} className={kind === "Opening" ? "pb-1 text-soft" : ""} />;
  return (
    <div className="space-y-2 rounded-lg bg-well/60 p-4">
      <Badge text={`${kind} withheld`} tone="against" icon={EyeOff} />
      <Prose text={text} className="text-soft" />
      <p className="text-sm text-against">The reviewer struck a claim of this side, so no vote reads this.</p>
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
