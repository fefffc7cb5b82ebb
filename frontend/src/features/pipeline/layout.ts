import type { Schemas } from "@/api/types";

export interface Place {
  row: number;
  /** Of its centre, from 0 to 1. */
  x: number;
  /** How many nodes share its row. */
  peers: number;
}

/** Puts each node one row below the lowest node that leads to it. */
export function layOut({ nodes, edges }: Pick<Schemas["Graph"], "nodes" | "edges">): Map<string, Place> {
  const rows = new Map<string, number>();
  const rowOf = (id: string): number => {
    const row =
      rows.get(id) ?? Math.max(-1, ...edges.filter((edge) => edge.to === id).map((edge) => rowOf(edge.from))) + 1;
    rows.set(id, row);
    return row;
  };
  return new Map(
    nodes.map((node) => {
      const row = rowOf(node.id);
      const peers = nodes.filter((other) => rowOf(other.id) === row);
      return [node.id, { row, x: (peers.indexOf(node) + 0.5) / peers.length, peers: peers.length }];
    }),
  );
}
