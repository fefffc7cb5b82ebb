import type { Citation, Schemas, Side } from "@/api/types";
import { pointsOf } from "./reading";
import { SIDES, type Hearing, type Trial } from "./state";

/** A claim with all that the court did to it. */
export interface Claim extends Omit<Schemas["Claim"], "verified"> {
  side: Side;
  /** Why no judge reads it. */
  struck?: string;
  /** The check struck it, for saying that the record lacks something. */
  byCheck?: boolean;
  /** What it says is missing was looked for in all of the record. */
  absenceConfirmed?: boolean;
  testimony?: Schemas["Testimony"];
}

/** As the Result tells it: a refuted claim cites what the check found, in place of what its side cited. */
function struckByCheck({ status, finding, citations }: Schemas["AbsenceCheck"]): Partial<Claim> {
  const reason = `The record has what it says is missing. ${finding}`.trim();
  return status === "found"
    ? { byCheck: true, struck: reason, basis: "cited", citations }
    : {
        byCheck: true,
        struck: "It says that the record lacks something, which was not looked for in all of the record.",
      };
}

export function claimsOf(trial: Trial, hearing: Hearing, side: Side): Claim[] {
  const { claims = [], struck_claims: struck = [] } = hearing.arguments[side] ?? {};
  const fate = ({ id, absent }: Schemas["Claim"]): Partial<Claim> => {
    const check = hearing.absences.find((checked) => checked.claim_id === id);
    if (check && check.status !== "not_found") return struckByCheck(check);
    if (trial.review?.strike.includes(id)) return { struck: "Struck by the reviewer." };
    // A Result keeps no check that passed, but none is outstanding once the judge has examined.
    return { absenceConfirmed: Boolean(absent && (check ?? hearing.examination ?? trial.gate)) };
  };
  return [
    ...claims.map((claim) => ({ ...claim, ...fate(claim) })),
    ...struck.map((claim) => ({ ...claim, struck: claim.reason, byCheck: claim.struck_by === "check" })),
  ]
    .map((claim) => ({ ...claim, side, testimony: hearing.testimony.find((told) => told.claim_id === claim.id) }))
    .toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
}

export const allClaims = (trial: Trial, hearings = trial.hearings) =>
  hearings.flatMap((hearing) => SIDES.flatMap((side) => claimsOf(trial, hearing, side)));

export const hasFallen = (claim: Claim) => Boolean(claim.struck) || claim.testimony?.verdict_on_claim === "overruled";

/** A reviewer's strike keeps the side's opening and answer from the votes, as either may repeat the claim. */
export function isWithheld(trial: Trial, hearing: Hearing, side: Side) {
  const { review } = trial;
  if (!review?.withholds || review.action !== "approve") return false;
  return claimsOf(trial, hearing, side).some((claim) => review.strike.includes(claim.id));
}

export function citationsOf(trial: Trial): Citation[] {
  const heard = trial.hearings.flatMap(({ testimony, answers }) => [...testimony, ...answers]);
  return [...pointsOf(trial), ...allClaims(trial), ...heard, ...trial.votes].flatMap((part) => part.citations);
}

export const exhibitOf = (passageId: string) => passageId.split(".")[0] ?? passageId;
