import type { Citation, Schemas, Side } from "@/api/types";
import { pointsOf } from "./reading";
import { SIDES, type Hearing, type Trial } from "./state";

/** A claim with all that the court did to it. */
export interface Claim extends Omit<Schemas["Claim"], "verified"> {
  side: Side;
  /** Why no judge reads it. */
  struck?: string;
  struckBy?: Schemas["StruckClaim"]["struck_by"];
  checked?: Schemas["Checked"];
  testimony?: Schemas["Testimony"];
}

export function claimsOf(trial: Trial, hearing: Hearing, side: Side): Claim[] {
  const { claims = [], struck_claims: struck = [] } = hearing.arguments[side] ?? {};
  return [...claims, ...struck.map((claim) => ({ ...claim, struck: claim.reason, struckBy: claim.struck_by }))]
    .map((claim) => ({
      ...claim,
      side,
      checked: trial.account?.checks[claim.id],
      testimony: hearing.testimony.find((told) => told.claim_id === claim.id),
    }))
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
  const claims = allClaims(trial);
  const cited = [...pointsOf(trial), ...claims, ...heard, ...trial.votes].flatMap((part) => part.citations);
  return [...cited, ...claims.flatMap((claim) => claim.not_shown_by ?? [])];
}

export const exhibitOf = (passageId: string) => passageId.split(".")[0] ?? passageId;
