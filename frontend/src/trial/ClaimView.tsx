import { Lightbulb, SearchX, Strikethrough, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Schemas, Side } from "@/api/types";
import { Badge } from "@/ui/Badge";
import { label } from "@/ui/format";
import { TONES } from "@/ui/tone";
import { CheckBadge, HowChecked, Sums } from "./Checked";
import { Cite, Cites, Prose, Quote } from "./Cite";
import { allClaims, type Claim } from "./claims";
import { useTrial } from "./context";
import { FINDING, SIDE } from "./looks";

export function SideLabel({ side }: { side: Side }) {
  const { stance, role, tone } = SIDE[side];
  return (
    <>
      <span className={TONES[tone]}>{stance}</span> <span className="eyebrow ms-1">{role}</span>
    </>
  );
}

/** A claim's id, which opens the claim. */
export function ClaimRef({ id }: { id: string }) {
  const { trial, inspect } = useTrial();
  const claim = allClaims(trial).find((candidate) => candidate.id === id);
  if (!claim) return <span className="text-xs font-semibold">{id}</span>;
  const { stance, tone } = SIDE[claim.side];
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      title={claim.statement}
      className={`chip shrink-0 border-current/30 bg-current/6 whitespace-nowrap hover:bg-current/12 ${TONES[tone]}`}
      onClick={() => inspect({ claim })}
    >
      <b className="font-semibold">{id}</b> {stance}
    </button>
  );
}

export function ClaimRefs({ ids }: { ids: string[] }) {
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      {ids.map((id) => (
        <ClaimRef key={id} id={id} />
      ))}
    </span>
  );
}

/** Each standing has its own word, icon and line, so that none depends on colour. */
function Standing({ claim }: { claim: Claim }) {
  if (claim.struck)
    return (
      <Badge text={claim.struckBy === "check" ? "Struck by the check" : "Struck"} tone="against" icon={Strikethrough} />
    );
  return (
    <>
      {claim.basis === "assumption" && <Badge text="Assumption" tone="brass" icon={Lightbulb} />}
      {claim.checked && <CheckBadge checked={claim.checked} />}
      {claim.testimony && <Badge {...FINDING[claim.testimony.verdict_on_claim]} />}
    </>
  );
}

function Unsourced({ claim }: { claim: Claim }) {
  if (claim.struck || claim.unsourced_figures.length === 0) return null;
  return (
    <p className="flex gap-1.5 text-sm text-brass">
      <TriangleAlert className="mt-0.5" />
      Unsourced: {claim.unsourced_figures.join("; ")}
    </p>
  );
}

function Absence({ claim }: { claim: Claim }) {
  if (claim.struck || !claim.absent || claim.check !== "supported") return null;
  return (
    <p className="aside flex gap-1.5">
      <SearchX className="mt-0.5" />
      <span className="min-w-0">
        Looked for in all of the record, and not found: <bdi>{claim.absent}</bdi>
      </span>
    </p>
  );
}

/** A claim that is mentioned away from its argument. It still shows what stands behind it. */
export function ClaimLine({ id, statement }: { id: string; statement: string }) {
  const claim = allClaims(useTrial().trial).find((candidate) => candidate.id === id);
  return (
    <div className="min-w-0 space-y-1.5">
      <Prose text={statement} />
      {claim && (
        <>
          <Unsourced claim={claim} />
          <Absence claim={claim} />
          <div className="flex flex-wrap items-center gap-1.5">
            <ClaimRef id={id} />
            <Standing claim={claim} />
            {claim.citations.map((citation, index) => (
              <Cite key={index} citation={citation} />
            ))}
          </div>
        </>
      )}
    </div>
  );
}

/** The fact above it is checked. This is argument, and is not. */
function Inference({ claim }: { claim: Claim }) {
  if (!claim.inference) return null;
  return (
    <div role="group" aria-label="What its side says follows" className="border-s-2 ps-3">
      <p className="text-xs text-soft">What its side says follows (not checked)</p>
      <Prose text={claim.inference} className={`text-sm ${claim.struck ? "text-soft line-through" : ""}`} />
    </div>
  );
}

function Passages({ citations, quoted }: { citations: Schemas["Citation"][]; quoted?: boolean }) {
  if (!quoted) return <Cites citations={citations} />;
  return citations.map((citation, index) => <Quote key={index} citation={citation} />);
}

export function TestimonyView({ testimony }: { testimony: Schemas["Testimony"] }) {
  return (
    <div className="space-y-2">
      <Prose text={testimony.resolution} className="text-sm" />
      <Sums of={testimony} />
      <Cites citations={testimony.citations} />
    </div>
  );
}

interface Props {
  claim: Claim;
  /** With its passages quoted and its witness heard. */
  full?: boolean;
  children?: ReactNode;
}

export function ClaimView({ claim, full, children }: Props) {
  const { struck, testimony } = claim;
  const frame = struck ? "bg-well/60" : claim.basis === "assumption" ? "border-dashed border-edge/70" : "";
  return (
    <article aria-label={`Claim ${claim.id}`} className={`min-w-0 space-y-2.5 rounded-lg border p-4 ${frame}`}>
      <header className="flex flex-wrap items-center gap-1.5">
        <b className={`me-1 text-sm font-semibold ${TONES[SIDE[claim.side].tone]}`}>
          {claim.id} <span className="font-normal">{SIDE[claim.side].stance}</span>
        </b>
        <Standing claim={claim} />
      </header>
      <Prose text={claim.statement} className={struck ? "text-soft line-through" : ""} />
      {struck && <Prose text={`${struck} No judge reads this claim.`} className="text-sm text-against" />}
      <Unsourced claim={claim} />
      <Absence claim={claim} />
      {!struck && <Sums of={claim} />}
      {/* Whoever reads that a passage contradicts the claim should see that passage. */}
      <Passages citations={claim.citations} quoted={full || claim.check === "contradicted"} />
      {claim.not_shown_by?.length > 0 && (
        <div role="group" aria-label="Not shown by" className="space-y-1.5">
          <p className="text-xs text-soft">It cited these, which do not show it</p>
          <Passages citations={claim.not_shown_by} quoted={full} />
        </div>
      )}
      <HowChecked checked={claim.checked} />
      <Inference claim={claim} />
      {full && testimony && (
        <div className="space-y-1 rounded-md bg-well/60 p-3">
          <p className="eyebrow">{label(testimony.witness_type)} witness</p>
          <TestimonyView testimony={testimony} />
        </div>
      )}
      {children}
    </article>
  );
}
