import { useEffect } from "react";
import { mutate } from "swr";
import { create } from "zustand";
import { about, api, ApiError, ok } from "@/api/client";
import { SESSION, useLive } from "@/api/hooks";
import { follow, type Link } from "@/api/stream";
import type { Event } from "@/api/types";
import { reduce } from "./reducer";
import { lastSeq, type Trial } from "./state";

/** The one trial that is open. Opening another starts from nothing, so two can never mix. */
interface Watch {
  id?: string;
  trial?: Trial;
  link: Link;
  /** How many events there were on opening. Nothing is shown before they have all been replayed. */
  backlog: number;
  /** Rises to open the socket again. */
  round: number;
}

const MISTRIAL_MS = 2_000;
const NOTHING: Watch = { link: "connecting", backlog: Infinity, round: 0 };
const useWatch = create<Watch>(() => NOTHING);

/** The socket closes at a mistrial, so a resumed trial needs a new one. */
export const watchAgain = () => useWatch.setState(({ round }) => ({ round: round + 1 }));

function watch(id: string) {
  let pending: Event[] = [];
  let stopped = false;
  const update = (change: Partial<Watch>) => !stopped && useWatch.setState({ id, ...change });

  // A replay sends hundreds of frames at once. They are drawn together.
  function flush() {
    update({ trial: pending.reduce(reduce, useWatch.getState().trial) });
    pending = [];
  }

  // A socket cannot say why it was refused. This request can.
  async function askStatus() {
    try {
      const { event_count: count } = await ok(api.GET("/{session_id}/status", about(id)));
      update({ backlog: Math.min(count, useWatch.getState().backlog) });
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) void mutate(SESSION);
      else update({ backlog: 0 });
    }
  }

  const stop = follow(id, lastSeq(useWatch.getState().trial), {
    onEvent: (event) => pending.push(event) === 1 && setTimeout(flush),
    onLink: (link) => {
      update({ link });
      if (link === "lost") void askStatus();
    },
  });
  void askStatus();
  return () => {
    stopped = true;
    stop();
  };
}

/** No socket is open at a mistrial, so the page asks whether another tab has resumed or deleted it. */
function useResumedElsewhere(id: string, { trial, link }: Watch) {
  const seen = lastSeq(trial);
  async function look() {
    const moved = await ok(api.GET("/{session_id}/status", about(id))).then(
      (status) => status.event_count > seen,
      (error: ApiError) => error.status === 404,
    );
    if (moved && useWatch.getState().link === "ended") watchAgain();
    return moved;
  }
  useLive(link === "ended" && trial?.status === "error" && ["mistrial", id, seen], look, () => MISTRIAL_MS);
}

export function useWatchedTrial(id: string): { trial?: Trial; link: Link } {
  const state = useWatch();
  useEffect(() => () => useWatch.setState(NOTHING, true), [id]);
  useEffect(() => watch(id), [id, state.round]);
  useResumedElsewhere(id, state);
  if (state.id !== id) return NOTHING;
  return { link: state.link, trial: lastSeq(state.trial) >= state.backlog ? state.trial : undefined };
}
