import { expect, test } from "vitest";
import type { Event } from "@/api/types";
import { allClaims } from "./claims";
import { costOf } from "./cost";
import { actsOf } from "./progress";
import { reduce } from "./reducer";

type Told = [type: string, data?: object, more?: object];

const CASE = { decision: { id: "t", question: "Raise?" }, exhibits: [], options: [], appeal: null };
const BEGUN: Told[] = [["trial_opened", CASE], ["research_start"]];

/** Numbers the events, one second apart. */
const record = (...told: Told[]) =>
  told.map(([type, data = {}, more], index) => {
    const timestamp = new Date(index * 1_000).toISOString();
    return { seq: index + 1, event_type: type, agent: "court", option: null, timestamp, data, ...more } as Event;
  });
const replay = (events: Event[]) => events.reduce(reduce, undefined)!;
const after = (...told: Told[]) => replay(record(...BEGUN, ...told));
const argues = (agent: string, id: string, option: number | null = null): Told => [
  `${agent}_complete`,
  { agent, claims: [{ id }], struck_claims: [] },
  { agent, option },
];
const call = (cost: number | null): Told => [
  "model_call",
  { reply: { input_tokens: 7, output_tokens: 3 }, cost_usd: cost },
];

test("an event that comes twice counts once", () => {
  const events = record(...BEGUN, call(0.5), call(0.25));
  expect(replay([...events, ...events.slice(1)]).usage).toEqual({
    calls: 2,
    tokens: 20,
    cost_usd: 0.75,
    unpriced_calls: 0,
  });
});

test("an unknown event changes nothing but the log", () => {
  expect({ ...after(["from_a_plugin"]), log: [] }).toEqual({ ...after(), log: [] });
});

test("a model with no price is not shown as free", () => {
  expect(costOf(after(call(null)).usage)).toBe("no known price");
  expect(costOf(after(call(null), call(0.02)).usage)).toBe("over $0.0200");
  expect(costOf(after(call(0)).usage)).toBe("$0.00");
});

test("a mistrial stops its act, and a resume clears it", () => {
  const failed: Told[] = [["research_complete"], ["error", { kind: "auth" }], ["adjourned", { status: "error" }]];
  expect(after(...failed)).toMatchObject({ status: "error", failure: { kind: "auth" } });
  expect(Object.values(actsOf(after(...failed)))).toEqual(["done", "stopped", "pending", "pending", "pending"]);
  expect(after(...failed, ["trial_resumed"])).toMatchObject({ status: "running", failure: undefined });
});

test("the clock leaves out the queue and the review", () => {
  const trial = after(
    ["review_requested"],
    ["other"],
    ["review_submitted"],
    ["pipeline_complete", { status: "complete" }],
  );
  expect(trial.clock).toEqual({ seconds: 2, since: undefined });
});

test("a wait lasts until its own agent is heard from", () => {
  const wait: Told = ["waiting", { seconds: 30 }, { agent: "defense" }];
  expect(after(wait, argues("prosecutor", "P1")).waits.defense?.until).toBe(32_000);
  expect(after(wait, argues("defense", "D1")).waits).toEqual({});
});

test("a download shows until the model answers, and is not in the log", () => {
  const loading = { seq: null, event_type: "model_loading", data: { done_bytes: 5 } } as Event;
  const events = record(...BEGUN, call(0));
  const during = replay([...events.slice(0, 2), loading]);
  expect([during.download?.done_bytes, during.log.length]).toEqual([5, 2]);
  expect(reduce(during, events[2]!)?.download).toBeUndefined();
});

test("claims carry their testimony and the reviewer's strikes", () => {
  const trial = after(
    argues("defense", "D1"),
    argues("prosecutor", "P1"),
    ["witness_complete", { claim_id: "P1", verdict_on_claim: "overruled" }],
    ["review_submitted", { strike: ["D1"] }],
  );
  expect(allClaims(trial).map((claim) => [claim.id, claim.testimony?.verdict_on_claim, claim.struck])).toEqual([
    ["P1", "overruled", undefined],
    ["D1", undefined, "Struck by the reviewer."],
  ]);
});

test("each option of a comparison keeps its own debate and its own act", () => {
  const trial = replay(
    record(
      ["trial_opened", { ...CASE, options: ["Rent", "Buy"] }],
      ["research_start"],
      ["research_complete"],
      argues("prosecutor", "P2.1", 2),
      argues("defense", "D2.1", 2),
      ["objection", {}, { option: 1 }],
      ["objection", {}, { option: 2 }],
    ),
  );
  expect(trial.hearings.map((hearing) => [hearing.name, allClaims(trial, [hearing]).length])).toEqual([
    ["Rent", 0],
    ["Buy", 2],
  ]);
  expect(trial.objections.map((raised) => raised.during)).toEqual(["Debate", "Cross-Examination"]);
  expect(actsOf(trial).Debate).toBe("running");
});
