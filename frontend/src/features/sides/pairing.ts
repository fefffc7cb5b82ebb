import type { Claim } from "@/trial/claims";

export interface Pair {
  pro?: Claim;
  contra?: Claim;
  /** The passages that both cite. */
  common: string[];
}

const passages = (claim: Claim) => claim.citations.map((citation) => citation.passage_id);
const inCommon = (a: Claim, b: Claim) => passages(a).filter((id) => passages(b).includes(id));

/** Every claim once: first those that share a passage with an opponent's, then the rest in order. */
export function pairUp(pros: Claim[], contras: Claim[]): Pair[] {
  const free = new Set(contras);
  const met: Pair[] = [];
  const alone: Claim[] = [];
  for (const pro of pros) {
    const contra = [...free].find((candidate) => inCommon(pro, candidate).length > 0);
    if (contra && free.delete(contra)) met.push({ pro, contra, common: inCommon(pro, contra) });
    else alone.push(pro);
  }
  const rest = [...free];
  const length = Math.max(alone.length, rest.length);
  return [...met, ...Array.from({ length }, (_, index) => ({ pro: alone[index], contra: rest[index], common: [] }))];
}
