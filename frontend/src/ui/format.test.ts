import { afterEach, expect, test, vi } from "vitest";
import { day, duration, percent, roughly } from "./format";

afterEach(() => vi.unstubAllEnvs());

test("only a certainty reads as one", () => {
  expect([0, 0.001, 0.125, 0.5, 0.996, 1].map(percent)).toEqual(["0%", "1%", "13%", "50%", "99%", "100%"]);
});

test("a day is the same in every time zone", () => {
  vi.stubEnv("TZ", "America/Los_Angeles");
  expect([day("2027-03-01"), day("2027-03-01T02:00:00Z")]).toEqual(["1 Mar 2027", "1 Mar 2027"]);
});

test("durations carry over", () => {
  expect([-1, 59.6, 3_725].map(duration)).toEqual(["0 s", "1 min 0 s", "1 h 2 min"]);
});

test("a forecast gives no seconds", () => {
  expect([59, 61, 425, 3_590].map(roughly)).toEqual([
    "under a minute",
    "about 1 min",
    "about 7 min",
    "about 1 h 0 min",
  ]);
});
