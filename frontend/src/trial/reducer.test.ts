import { expect, test } from "vitest";
import type { Event, Schemas } from "@/api/types";
import { withAccount } from "./account";
import { allClaims, isWithheld } from "./claims";
import { costOf } from "./cost";
import { actsOf } from "./progress";
import { howMuchWasRead, pointsOf } from "./reading";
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

test("claims carry their testimony, and what the server says has become of them", () => {
  const heard = after(argues("defense", "D1"), argues("prosecutor", "P1"), [
    "witness_complete",
    { claim_id: "P1", verdict_on_claim: "overruled" },
  ]);
  const struck = { agent: "defense", claims: [], struck_claims: [{ id: "D1", reason: "Not so.", struck_by: "check" }] };
  const account = { points: [], arguments: { 0: [struck] }, checks: { P1: { status: "unchecked" } } };
  expect(allClaims(withAccount(heard, account as unknown as Schemas["TrialAccount"]))).toMatchObject([
    { id: "P1", testimony: { verdict_on_claim: "overruled" }, checked: { status: "unchecked" } },
    { id: "D1", struck: "Not so.", struckBy: "check" },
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

test("sections add up in any order, and a resumed reading never goes back", () => {
  const section = (place: string, read: number, ...found: string[][]): Told => [
    "section_read",
    {
      place,
      passages_read: read,
      passages_total: 90,
      found: found.map((ids) => ids.map((id) => ({ passage_id: id }))),
    },
  ];
  const { reading } = after(
    ["reading_planned", { sections: [{}, {}, {}] }],
    section("pages 7 to 9", 40, ["E1.70"], []),
    section("pages 1 to 3", 30, ["E1.2"], ["E1.9"]),
  );
  expect(reading).toEqual({
    sections: 3,
    sectionsRead: 2,
    latest: { place: "pages 1 to 3", passages_read: 40, passages_total: 90 },
    found: [[{ passage_id: "E1.70" }, { passage_id: "E1.2" }], [{ passage_id: "E1.9" }]],
  });
});

test("a record with an illegible page is not called all read", () => {
  const told = (read: number, ...unread: string[]) =>
    howMuchWasRead({ passages_read: read, passages_total: 9, unread });
  expect([told(9), told(4, "pages 2 to 3"), told(9, "a scan")]).toEqual([
    "The court read all of the record (9 passages).",
    "The court read 4 of 9 passages.",
    "The court read 9 passages, but could not make out all of the record.",
  ]);
});

test("the events of an earlier release have no points", () => {
  const trial = after(["proposition", { proposition: "Raise.", options: [] }], ["research_complete", { summary: "" }]);
  expect([trial.questions, pointsOf(trial), trial.research?.points]).toEqual([[], [], []]);
});

test("a strike withholds its own side's words, and did not in an earlier release", () => {
  const withheld = (review: object) => {
    const trial = after(argues("prosecutor", "P1"), argues("defense", "D1"), [
      "review_submitted",
      { action: "approve", strike: ["D1"], ...review },
    ]);
    return (["prosecutor", "defense"] as const).map((side) => isWithheld(trial, trial.hearings[0]!, side));
  };
  expect(withheld({ withholds: true })).toEqual([false, true]);
  expect(withheld({})).toEqual([false, false]);
});
