import { expect, test } from "vitest";
import type { Claim } from "@/trial/claims";
import { pairUp } from "./pairing";

const claim = (id: string, ...passages: string[]) =>
  ({ id, citations: passages.map((name) => ({ passage_id: name })) }) as Claim;

test("claims on one passage face each other, and none is lost or shown twice", () => {
  const pairs = pairUp(
    [claim("P1", "E1.1"), claim("P2", "E1.5"), claim("P3", "E1.5")],
    [claim("D1"), claim("D2", "E1.4", "E1.5")],
  );
  expect(pairs.map(({ pro, contra, common }) => [pro?.id, contra?.id, common])).toEqual([
    ["P2", "D2", ["E1.5"]],
    ["P1", "D1", []],
    ["P3", undefined, []],
  ]);
});
