import { Check, Circle, CircleSlash, Hand, Hourglass, LoaderCircle, Pause, type LucideIcon } from "lucide-react";
import { useTrial } from "@/trial/context";
import { agentName } from "@/trial/looks";
import type { Progress } from "@/trial/progress";
import type { Act } from "@/trial/state";
import { Arrive } from "@/ui/Arrive";
import { Notice } from "@/ui/Notice";

export const NUMERALS = ["I", "II", "III", "IV", "V"];

export const PROGRESS: Record<Progress, { text: string; icon: LucideIcon; style: string }> = {
  pending: { text: "Not begun", icon: Circle, style: "text-edge" },
  running: { text: "In progress", icon: LoaderCircle, style: "animate-spin text-brass" },
  paused: { text: "Paused", icon: Pause, style: "text-brass" },
  done: { text: "Done", icon: Check, style: "text-for" },
  stopped: { text: "Stopped", icon: CircleSlash, style: "text-against" },
};

/** What an agent is doing now. */
export function AgentStatus({ agent, progress, doing }: { agent: string; progress: Progress; doing: string }) {
  const waiting = useTrial().trial.waits[agent] && progress === "running";
  const { text, icon: Icon, style } = waiting ? { text: "Waiting", icon: Hourglass, style: "" } : PROGRESS[progress];
  return (
    <span className="inline-flex shrink-0 items-center gap-1.5 text-xs text-soft">
      <Icon className={`size-3.5 ${style}`} />
      {progress === "running" && !waiting ? doing : text}
    </span>
  );
}

interface Filter {
  during: Act;
  /** Unset: any. */
  option?: number | null;
  agent?: string;
}

export function Objections({ during, option, agent }: Filter) {
  return useTrial()
    .trial.objections.filter(
      (raised) =>
        raised.during === during &&
        (option === undefined || raised.option === option) &&
        (agent === undefined || raised.agent === agent),
    )
    .map((raised, index) => (
      <Arrive key={index}>
        <Notice icon={Hand}>
          <b className="font-semibold">Objection</b>{" "}
          <span className="text-soft">
            to {agentName(raised.agent)}, draft {raised.attempt}
          </span>
          {[...new Set(raised.faults.map((fault) => fault.message))].map((message) => (
            <p key={message} dir="auto">
              {message}
            </p>
          ))}
        </Notice>
      </Arrive>
    ));
}
