import { expect, test } from "vitest";
import { layOut } from "./layout";

test("a node stands below its longest path, and peers share a row evenly", () => {
  const places = layOut({
    nodes: [..."dabc"].map((id) => ({ id, label: id, status: "pending" })),
    edges: ["ab", "ac", "bd", "ad"].map((pair) => ({ from: pair[0]!, to: pair[1]!, type: "direct" })),
  });
  expect([...places].map(([id, { row, x }]) => [id, row, x])).toEqual([
    ["d", 2, 0.5],
    ["a", 0, 0.5],
    ["b", 1, 0.25],
    ["c", 1, 0.75],
  ]);
});
