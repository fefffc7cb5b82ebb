import type { Event, Result, Schemas, Status } from "@/api/types";
import { opened, reported } from "./opening";
import { currentAct } from "./progress";
import { withSection } from "./reading";
import { lastSeq, type Hearing, type Trial } from "./state";

/** A share link has no events to replay, so its Result arrives as one frame. */
export type Frame = Event | { event_type: "report"; data: Result; account: Schemas["Account"] };

/** The one reducer of live, replayed and shared trials. It ignores a repeated event and an unknown type. */
export function reduce(trial: Trial | undefined, frame: Frame): Trial | undefined {
  if (frame.event_type === "report") return { ...reported(frame.data), account: frame.account };
  if (frame.seq === null) return trial && passing(trial, frame);
  if (frame.seq <= lastSeq(trial)) return trial;
  const before = frame.event_type === "trial_opened" ? opened(frame.data) : trial;
  if (!before) return undefined;
  const { [frame.agent]: _over, ...waits } = before.waits;
  const hearings = before.hearings.map((hearing) =>
    hearing.option === frame.option ? heard(hearing, frame) : hearing,
  );
  const next = { ...before, waits, hearings, log: [...before.log, frame] };
  return { ...next, ...noted(next, frame), ...decided(next, frame) };
}

function passing(trial: Trial, frame: Event): Trial {
  if (frame.event_type === "model_loading") return { ...trial, download: frame.data };
  const position = frame.event_type === "heartbeat" ? (frame.data.queue_position ?? undefined) : trial.queuePosition;
  return position === trial.queuePosition ? trial : { ...trial, queuePosition: position };
}

/** How the trial is running. */
function noted(trial: Trial, event: Event): Partial<Trial> {
  switch (event.event_type) {
    case "research_start":
    case "review_submitted":
      return becomes(trial, "running", event);
    case "trial_resumed":
      return { ...becomes(trial, "running", event), failure: undefined };
    case "review_requested":
      return becomes(trial, "awaiting_review", event);
    case "pipeline_complete":
    case "adjourned":
      return becomes(trial, event.data.status, event);
    case "error":
      return { failure: event.data };
    case "objection": {
      const { agent, option } = event;
      return { objections: [...trial.objections, { ...event.data, agent, option, during: currentAct(trial, option) }] };
    }
    case "struck":
      return { struck: [...trial.struck, event.data] };
    case "model_selected":
      return { models: [...new Set([...trial.models, event.data.model])] };
    case "tool_call":
      return event.data.tool === "web_search" ? { webQueries: [...trial.webQueries, event.data.input] } : {};
    case "waiting": {
      const until = Date.parse(event.timestamp) + event.data.seconds * 1_000;
      return { waits: { ...trial.waits, [event.agent]: { ...event.data, until } } };
    }
    case "model_call":
      return spends(trial, event.data.reply.input_tokens + event.data.reply.output_tokens, event.data.cost_usd);
    case "call_failed":
      return spends(trial, event.data.tokens, event.data.cost_usd);
    default:
      return {};
  }
}

function becomes({ clock }: Trial, status: Status, { timestamp }: Event): Partial<Trial> {
  const at = Date.parse(timestamp);
  const seconds = clock.seconds + (at - (clock.since ?? at)) / 1_000;
  const since = status === "running" ? at : undefined;
  return { status, clock: { seconds, since }, waits: {}, download: undefined, queuePosition: undefined };
}

function spends({ usage }: Trial, tokens: number, cost: number | null): Partial<Trial> {
  return {
    download: undefined,
    usage: {
      calls: usage.calls + 1,
      tokens: usage.tokens + tokens,
      cost_usd: usage.cost_usd + (cost ?? 0),
      unpriced_calls: usage.unpriced_calls + (cost === null ? 1 : 0),
    },
  };
}

/** What the court has found. Events are replayed as they were stored, so an earlier release's have no points. */
function decided(trial: Trial, event: Event): Partial<Trial> {
  switch (event.event_type) {
    case "proposition": {
      const { domain, advice, asker, points, proposition, options } = event.data;
      return { domain, advice, asker, questions: points ?? [], proposition: options.length ? undefined : proposition };
    }
    case "guidance":
      return { colour: event.data.domain.colour };
    case "exhibit_added":
      return { exhibits: [...trial.exhibits, event.data.summary] };
    case "reading_planned":
      return { reading: { sections: event.data.sections.length, sectionsRead: 0, found: [] } };
    case "section_read":
      return { reading: trial.reading && withSection(trial.reading, event.data) };
    case "reading_complete":
      return { coverage: event.data.coverage };
    case "research_complete":
      return { research: { ...event.data, points: event.data.points ?? [] } };
    case "gate":
      return { gate: event.data };
    case "review_submitted":
      return { review: event.data };
    case "vote_cast":
      return { votes: [...trial.votes, event.data] };
    case "ranking_cast":
      return { rankings: [...trial.rankings, event.data] };
    case "comparison_complete":
      return { comparison: event.data, rankings: event.data.rankings, proposition: event.data.proposition };
    case "verdict_complete":
      return { verdict: event.data, votes: event.data.votes };
    case "analysis_complete":
      return { analysis: event.data };
    case "appeal_compared":
      return { appeal: trial.appeal && { ...trial.appeal, changes: event.data } };
    case "synthesis_complete":
      return { synthesis: event.data };
    default:
      return {};
  }
}

function heard(hearing: Hearing, event: Event): Hearing {
  switch (event.event_type) {
    case "prosecutor_complete":
    case "defense_complete":
      return { ...hearing, arguments: { ...hearing.arguments, [event.data.agent]: event.data } };
    case "examination_complete":
      return { ...hearing, examination: event.data };
    case "witness_complete":
      return { ...hearing, testimony: [...hearing.testimony, event.data] };
    case "warning":
      return event.data.claim_id ? { ...hearing, unheard: [...hearing.unheard, event.data.claim_id] } : hearing;
    case "answer_complete":
      return { ...hearing, answers: [...hearing.answers, event.data] };
    default:
      return hearing;
  }
}
