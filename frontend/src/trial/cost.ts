import type { Schemas } from "@/api/types";
import { dollars } from "@/ui/format";

/** A model with no known price is never shown as free. */
export function costOf({ cost_usd: cost, unpriced_calls: unpriced }: Schemas["Usage"]) {
  if (unpriced === 0) return dollars(cost);
  return cost > 0 ? `over ${dollars(cost)}` : "no known price";
}
