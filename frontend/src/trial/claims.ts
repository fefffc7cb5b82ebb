import type { Citation, Schemas, Side } from "@/api/types";
import { SIDES, type Hearing, type Trial } from "./state";

/** A claim with all that the court did to it. */
export interface Claim extends Omit<Schemas["Claim"], "verified"> {
  side: Side;
  /** Why no judge reads it. */
  struck?: string;
  testimony?: Schemas["Testimony"];
}

export function claimsOf(trial: Trial, hearing: Hearing, side: Side): Claim[] {
  const { claims = [], struck_claims: struck = [] } = hearing.arguments[side] ?? {};
  const byReviewer = (id: string) => (trial.review?.strike.includes(id) ? "Struck by the reviewer." : undefined);
  return [
    ...claims.map((claim) => ({ ...claim, struck: byReviewer(claim.id) })),
    ...struck.map((claim) => ({ ...claim, struck: claim.reason })),
  ]
    .map((claim) => ({ ...claim, side, testimony: hearing.testimony.find((told) => told.claim_id === claim.id) }))
    .toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
}

export const allClaims = (trial: Trial, hearings = trial.hearings) =>
  hearings.flatMap((hearing) => SIDES.flatMap((side) => claimsOf(trial, hearing, side)));

export function citationsOf(trial: Trial): Citation[] {
  const heard = trial.hearings.flatMap(({ testimony, answers }) => [...testimony, ...answers]);
  return [...allClaims(trial), ...heard, ...trial.votes].flatMap((part) => part.citations);
}

export const exhibitOf = (passageId: string) => passageId.split(".")[0] ?? passageId;
