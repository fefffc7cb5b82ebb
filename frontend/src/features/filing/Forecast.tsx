import { Clock } from "lucide-react";
import { Link } from "wouter";
import { useDisclosure, useSession } from "@/api/hooks";
import { EmbeddedCost } from "@/trial/EmbeddedCost";
import { POINT } from "@/trial/looks";
import { Choice } from "@/ui/Fields";
import { count, label, plural, roughly } from "@/ui/format";
import { Notice } from "@/ui/Notice";
import { edit, useDraft } from "./draft";
import { isPartial, type Estimate, type Estimates } from "./estimate";

interface Props {
  estimates?: Estimates;
  /** The form has changed since, and a new estimate is on its way. */
  stale: boolean;
  failed: boolean;
}

/** What the trial will read, take and cost. */
export function Forecast({ estimates, stale, failed }: Props) {
  const readAll = useDraft((draft) => draft.readAll ?? false);
  const chosen = (readAll && estimates?.full) || estimates?.auto;
  return (
    <div role="status" aria-label="Estimate" aria-busy={stale} className="space-y-3 empty:m-0">
      <Embedded />
      {estimates && isPartial(estimates.auto) && <PartialReading {...estimates} readAll={readAll} />}
      {(chosen || failed) && (
        <p className="aside flex gap-2">
          <Clock className="mt-0.5" />
          <span className="min-w-0">
            {chosen ? describe(chosen) : "The time and cost could not be estimated. You can still start."}
          </span>
        </p>
      )}
    </div>
  );
}

function Embedded() {
  const cost = useDisclosure().data?.embedded;
  const operator = useSession().data?.operator;
  if (!cost) return null;
  return (
    <EmbeddedCost cost={cost}>
      <p className="mt-1.5">
        Groq, Ollama and OpenAI offer larger models.{" "}
        {operator ? (
          <Link href="/settings" className="link">
            Choose another model
          </Link>
        ) : (
          "Whoever runs this server can choose one."
        )}
      </p>
    </EmbeddedCost>
  );
}

function price(cost: number | null) {
  if (cost === null) return "no known price";
  if (cost === 0) return "no charge";
  return cost < 0.01 ? "under $0.01" : `about $${cost.toFixed(2)}`;
}

function describe(estimate: Estimate) {
  const { seconds, tokens, cost_usd: cost, passages_to_read: read, passages_total: total } = estimate;
  const reach = isPartial(estimate) ? `${count(read)} of ${plural(total, "passage")}` : "every passage";
  return `${label(roughly(seconds))}, some ${count(Number(tokens.toPrecision(2)))} tokens, ${price(cost)}. The court will read ${reach}.`;
}

function PartialReading({ auto, full, readAll }: Estimates & { readAll: boolean }) {
  return (
    <Notice icon={POINT.not_read.icon}>
      <b className="font-semibold">
        {full ? "This is more than the court reads in five minutes." : "This is more than one trial's budget can read."}
      </b>
      <p className={full && "mb-2.5"}>
        {full ? "Unless you choose otherwise, it" : "It"} reads the likeliest {count(auto.passages_to_read)} of{" "}
        {plural(auto.passages_total, "passage")}, and the ruling names the pages left out.
      </p>
      {full && (
        <Choice
          label="How much should it read?"
          hint="The times are those of the whole trial."
          value={readAll ? "full" : "auto"}
          options={[
            { value: "auto", text: `The likeliest part, ${roughly(auto.seconds)}` },
            {
              value: "full",
              text: `${isPartial(full) ? "All that the budget allows" : "All of it"}, ${roughly(full.seconds)}`,
            },
          ]}
          onChange={(chosen) => edit({ readAll: chosen === "full" })}
        />
      )}
    </Notice>
  );
}
