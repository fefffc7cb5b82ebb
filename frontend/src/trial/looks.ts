import {
  BadgeAlert,
  BadgeCheck,
  BadgeMinus,
  BadgeX,
  Ban,
  BookDashed,
  Check,
  CircleCheck,
  CircleHelp,
  CircleSlash,
  CircleX,
  Clock,
  Equal,
  ListChecks,
  Loader,
  Pause,
  Scale,
  SearchX,
  Split,
  TriangleAlert,
  X,
} from "lucide-react";
import type { Point, Ruling, Schemas, Side, Status, Vote } from "@/api/types";
import type { Look } from "@/ui/Badge";
import { label } from "@/ui/format";
import type { Tone } from "@/ui/tone";

export const SIDE: Record<Side, { stance: string; role: string; tone: Tone }> = {
  prosecutor: { stance: "For", role: "Prosecutor", tone: "for" },
  defense: { stance: "Against", role: "Defense", tone: "against" },
};

export const RULING: Record<Ruling, Look> = {
  proceed: { text: "Proceed", tone: "for", icon: CircleCheck },
  conditional: { text: "Conditional", tone: "brass", icon: ListChecks },
  reject: { text: "Reject", tone: "against", icon: CircleX },
  undecided: { text: "Undecided", tone: "neutral", icon: Scale },
};

export const STATUS: Record<Status, Look> = {
  created: { text: "Queued", tone: "soft", icon: Clock },
  running: { text: "In session", tone: "brass", icon: Loader },
  awaiting_review: { text: "Awaiting review", tone: "brass", icon: Pause },
  complete: { text: "Complete", tone: "soft", icon: Check },
  error: { text: "Mistrial", tone: "against", icon: TriangleAlert },
  cancelled: { text: "Cancelled", tone: "soft", icon: CircleSlash },
};

export const FINDING: Record<Schemas["Testimony"]["verdict_on_claim"], Look> = {
  sustained: { text: "Sustained", tone: "for", icon: Check },
  overruled: { text: "Overruled", tone: "against", icon: Ban },
  inconclusive: { text: "Inconclusive", tone: "neutral", icon: Equal },
};

export const POINT: Record<Point["status"], Look> = {
  answered: { text: "Answered", tone: "for", icon: Check },
  conflicting: { text: "Conflicting", tone: "against", icon: Split },
  not_found: { text: "Not found", tone: "neutral", icon: SearchX },
  not_read: { text: "Not read", tone: "brass", icon: BookDashed },
};

/** The words are the server's. */
export const CHECK: Record<Schemas["Checked"]["status"], Omit<Look, "text">> = {
  supported: { tone: "for", icon: BadgeCheck },
  contradicted: { tone: "against", icon: BadgeX },
  not_shown: { tone: "against", icon: BadgeMinus },
  unchecked: { tone: "brass", icon: BadgeAlert },
  pending: { tone: "soft", icon: Clock },
};

export const CHOICE: Record<Vote["choice"], Look> = {
  proposition: { text: "For", tone: "for", icon: Check },
  opposite: { text: "Against", tone: "against", icon: X },
  insufficient: { text: "Insufficient evidence", tone: "neutral", icon: CircleHelp },
};

/** `witness_data` as "Data witness". An advocate is never named without its side. */
export function agentName(agent: string) {
  if (agent === "prosecutor" || agent === "defense") return `${SIDE[agent].role} (${SIDE[agent].stance})`;
  return label(agent.replace(/^witness_(.*)/, "$1 witness"));
}

/** `groq:llama-3` as "llama-3". */
export const modelName = (model: string) => model.slice(model.indexOf(":") + 1);
