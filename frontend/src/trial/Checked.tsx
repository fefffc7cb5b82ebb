import { Calculator, Target } from "lucide-react";
import type { Schemas } from "@/api/types";
import { Badge } from "@/ui/Badge";
import { Prose } from "./Cite";
import { CHECK } from "./looks";

type Checked = Schemas["Checked"];

export const isAgainst = (checked?: Checked) => checked?.status === "contradicted" || checked?.status === "not_shown";

export const CheckBadge = ({ checked }: { checked: Checked }) => (
  <Badge {...CHECK[checked.status]} text={checked.label} />
);

/** What was checked of a claim or a finding, and by what. */
export function HowChecked({ checked }: { checked?: Checked }) {
  if (!checked) return null;
  const tone = isAgainst(checked) ? "text-against" : checked.status === "unchecked" ? "text-brass" : "text-soft";
  return (
    <div className={`space-y-1 text-xs ${tone}`}>
      <p>{[checked.by_code, checked.by_model, checked.effect].join(" ")}</p>
      <Prose text={checked.reason} className="text-sm" />
    </div>
  );
}

/** A trial of an earlier release kept a sum without its result. */
export function Sums({ of }: { of: { computed?: string[]; calculation?: string | null } }) {
  const steps = of.computed?.length ? of.computed : of.calculation ? [of.calculation] : [];
  if (steps.length === 0) return null;
  return (
    <div className="aside flex gap-1.5">
      <Calculator className="mt-0.5" />
      <p className="min-w-0">
        Computed by code:{" "}
        {steps.map((step, index) => (
          <code key={index} className={`text-[0.8125rem] ${steps.length > 1 ? "block" : ""}`}>
            {step}
          </code>
        ))}
      </p>
    </div>
  );
}

export function Targets({ targets = [] }: { targets?: string[] }) {
  if (targets.length === 0) return null;
  return (
    <p className="flex gap-1.5 text-sm text-brass">
      <Target className="mt-0.5" />
      <span className="min-w-0">
        Proposed, and not from the record: <bdi>{targets.join("; ")}</bdi>
      </span>
    </p>
  );
}
