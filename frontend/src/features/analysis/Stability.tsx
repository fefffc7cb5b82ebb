import { TriangleAlert } from "lucide-react";
import type { Schemas } from "@/api/types";
import { ClaimRefs } from "@/trial/ClaimView";
import { Card, Figure } from "@/ui/Card";
import { count, label, percent } from "@/ui/format";
import { Notice } from "@/ui/Notice";

export function Stability({ stability }: { stability: Schemas["Stability"] }) {
  const { evidence_score: score, low, high, holds, runs, pivotal_witnesses: pivotal } = stability;
  return (
    <Card
      title="Weight of the evidence"
      note="An index from 0 to 1, from the claims, the check and the witnesses. It is no probability, and the votes play no part in it."
    >
      <dl className="grid gap-6 sm:grid-cols-3">
        <Figure
          name="Index, where 0.50 is even"
          value={score.toFixed(2)}
          note={`${low.toFixed(2)} to ${high.toFixed(2)} in nine of ten perturbed runs`}
        />
        <Figure
          name="Under perturbation"
          value={label(stability.label)}
          note={`The lead held in ${count(holds * runs)} of ${count(runs)} runs, with whatever was not checked or read counted against it`}
        />
        <Figure
          name="Pivotal witnesses"
          value={pivotal.length || "None"}
          note={
            pivotal.length ? (
              <>
                The lead changes without the witness on <ClaimRefs ids={pivotal} />
              </>
            ) : (
              "No one witness decides the lead"
            )
          }
        />
      </dl>
      <div aria-hidden>
        <div className="flex h-2.5 gap-0.5 overflow-hidden rounded-full">
          <span className="bg-for" style={{ width: percent(score) }} />
          <span className="flex-1 bg-against" />
        </div>
        <p className="mt-1 flex justify-between text-xs font-medium">
          <span className="text-for">For</span>
          <span className="text-against">Against</span>
        </p>
      </div>
      {stability.agrees_with_ruling === false && (
        <Notice icon={TriangleAlert}>This score leans the other way from the ruling.</Notice>
      )}
    </Card>
  );
}
