import type { Status } from "@/api/types";
import { ACTS, hasEnded, isArgued, type Act, type Trial } from "./state";

export type Progress = "pending" | "running" | "paused" | "done" | "stopped";

/** The state of work that has or has not begun and ended, in a trial with this status. */
export function progressOf(status: Status, begun: unknown, ended: unknown): Progress {
  if (ended) return "done";
  if (!begun) return "pending";
  return hasEnded(status) ? "stopped" : status === "awaiting_review" ? "paused" : "running";
}

export function actsOf(trial: Trial, hearings = trial.hearings): Record<Act, Progress> {
  const { status, research, gate, verdict, synthesis } = trial;
  const argued = hearings.every(isArgued);
  return {
    Investigation: progressOf(status, status !== "created", research),
    Debate: progressOf(status, research, argued),
    "Cross-Examination": progressOf(status, argued, gate),
    Ruling: progressOf(status, gate, verdict),
    Synthesis: progressOf(status, verdict && status !== "complete", synthesis),
  };
}

/** The first act that is not over, for one option or for all. */
export function currentAct(trial: Trial, option: number | null = null): Act {
  const acts = actsOf(
    trial,
    trial.hearings.filter((hearing) => option === null || hearing.option === option),
  );
  return ACTS.find((act) => acts[act] !== "done") ?? "Synthesis";
}
