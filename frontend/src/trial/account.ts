import { useMemo } from "react";
import useSWR, { mutate } from "swr";
import { about, api, ok } from "@/api/client";
import type { Event, Schemas } from "@/api/types";
import type { Trial } from "./state";

const KEY = "account";
/** After these the server's account reads otherwise. Each check is entered together with an examination. */
const TELLING = new Set<Event["event_type"]>([
  "warning",
  "research_complete",
  "prosecutor_complete",
  "defense_complete",
  "examination_complete",
  "gate",
  "review_submitted",
  "verdict_complete",
  "analysis_complete",
  "trial_resumed",
  "pipeline_complete",
]);

/** For what changes the account from outside the record, such as a stress test. */
export const refreshAccount = () => mutate((key) => Array.isArray(key) && key[0] === KEY);

/** The events give claims and findings as they were made. The server says what has become of them. */
export function withAccount(trial: Trial, account: Schemas["TrialAccount"]): Trial {
  const { research, hearings } = trial;
  return {
    ...trial,
    account,
    research: research && account.points.length ? { ...research, points: account.points } : research,
    hearings: hearings.map((hearing) => {
      const examined = account.arguments[hearing.option ?? 0]?.filter(({ agent }) => hearing.arguments[agent]) ?? [];
      const sides = Object.fromEntries(examined.map((argument) => [argument.agent, argument]));
      return { ...hearing, arguments: { ...hearing.arguments, ...sides } };
    }),
  };
}

/** A watched trial with its account. Nothing is shown without one, as a struck claim would seem to stand. */
export function useAccounted(watched?: Trial) {
  const id = watched?.decision.id;
  const turn = watched?.log.findLast((event) => TELLING.has(event.event_type))?.seq;
  const { data, error } = useSWR(id && [KEY, id, turn], () => ok(api.GET("/{session_id}/account", about(id!))), {
    keepPreviousData: true,
    revalidateOnFocus: true,
  });
  const trial = useMemo(
    () => (watched && data && data.session_id === id ? withAccount(watched, data) : undefined),
    [watched, data, id],
  );
  return { trial, error: error as Error | undefined };
}
