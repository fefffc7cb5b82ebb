import { Check, Circle, LoaderCircle, Minus, TriangleAlert } from "lucide-react";
import useSWR from "swr";
import { about, api, ok } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useTrial } from "@/trial/context";
import { Card } from "@/ui/Card";
import { label } from "@/ui/format";
import { useSettled } from "@/ui/hooks";
import { Pending } from "@/ui/Notice";
import { layOut, type Place } from "./layout";

const ROW = 94;
const NODE = 66;
const NARROWEST_NODE = 72;
/** These change no node, and a long record makes hundreds. */
const WITHIN_A_NODE = ["model_call", "act_accepted", "section_read"];
const LOOKS = {
  pending: { icon: Circle, style: "text-soft" },
  running: { icon: LoaderCircle, style: "border-brass text-brass [&>*>svg]:animate-spin" },
  complete: { icon: Check, style: "border-for/50 text-for" },
  skipped: { icon: Minus, style: "border-dashed text-soft" },
  failed: { icon: TriangleAlert, style: "border-against text-against" },
};

export function Pipeline() {
  const { trial, id } = useTrial();
  const moves = useSettled(trial.log.filter((event) => !WITHIN_A_NODE.includes(event.event_type)).length, 100);
  const { data, error } = useSWR(["graph", id, moves], () => ok(api.GET("/{session_id}/graph", about(id))), {
    keepPreviousData: true,
  });
  return (
    <Card
      title="Pipeline"
      note="The graph that runs this trial, with the witnesses really called. A dashed path is taken only when needed."
    >
      {data ? <Drawing graph={data} /> : <Pending error={error} />}
    </Card>
  );
}

/** In percent, with room at the side for the edges that pass a row by. */
const across = ({ x }: { x: number }) => 2 + x * 96;

function path(from: Place, to: Place) {
  const [x1, y1, x2, y2] = [across(from), from.row * ROW + NODE, across(to), to.row * ROW];
  if (to.row - from.row === 1) return `M${x1} ${y1}C${x1} ${y2 - 6} ${x2} ${y1 + 6} ${x2} ${y2}`;
  // Around the row between.
  return `M${x1} ${y1 - NODE / 2}H95Q99.5 ${y1 - NODE / 2} 99.5 ${y1}V${y2}Q99.5 ${y2 + NODE / 2 - 8} 95 ${y2 + NODE / 2 - 8}H${x2}`;
}

function Drawing({ graph }: { graph: Schemas["Graph"] }) {
  const places = layOut(graph);
  const height = Math.max(...[...places.values()].map((place) => place.row)) * ROW + NODE;
  const minWidth = Math.max(...[...places.values()].map((place) => place.peers)) * NARROWEST_NODE;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div role="group" aria-label="Pipeline graph" tabIndex={0} className="overflow-x-auto">
      <div className="relative mx-auto" style={{ height, minWidth, maxWidth: Math.max(640, minWidth * 2) }}>
        <svg
          aria-hidden
          viewBox={`0 0 100 ${height}`}
          preserveAspectRatio="none"
          className="absolute size-full fill-none stroke-edge/70"
        >
          {graph.edges.map((edge, index) => {
            const [from, to] = [places.get(edge.from), places.get(edge.to)];
            const dashes = edge.type === "conditional" ? "3 4" : undefined;
            return (
              from &&
              to && <path key={index} d={path(from, to)} strokeDasharray={dashes} vectorEffect="non-scaling-stroke" />
            );
          })}
        </svg>
        <ol>
          {graph.nodes.map(({ id, label: name, status }) => {
            const { row = 0, x = 0, peers = 1 } = places.get(id) ?? {};
            const { icon: Icon, style } = LOOKS[status];
            return (
              <li
                key={id}
                className={`absolute flex max-w-44 -translate-x-1/2 flex-col items-center justify-center rounded-lg border bg-card px-0.5 text-center text-[0.6875rem] leading-[1.15] sm:text-xs ${style}`}
                style={{ top: row * ROW, left: `${across({ x })}%`, width: `${92 / peers}%`, height: NODE }}
              >
                <span className="font-semibold text-ink">{name}</span>
                <span className="mt-0.5 flex items-center gap-0.5 max-sm:text-[0.625rem]">
                  <Icon className="size-3" /> {label(status)}
                </span>
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}
