import useSWR, { useSWRConfig } from "swr";
import { api, ok } from "@/api/client";
import { MAX_CONTEXT_CHARS, MIN_OPTIONS } from "@/api/generated/limits";
import type { Schemas } from "@/api/types";
import { readSoFar, type Upload } from "@/trial/uploads";
import { useSettled } from "@/ui/hooks";
import { isQuestion, length, type Draft } from "./draft";

export type Estimate = Schemas["Estimate"];

/** The trial as it would be held by default and, if that would read more, with no limit on the reading's time. */
export interface Estimates {
  auto: Estimate;
  full?: Estimate;
}

const TYPING_MS = 600;
/** How long a start waits for an estimate that has not come. */
const PATIENCE_MS = 4_000;

export const isPartial = (estimate: Estimate) => estimate.passages_to_read < estimate.passages_total;

/** All that the estimate depends on, as JSON. The question's wording is left out, so typing it asks nothing. */
function recordOf({ question, context, options = [], precedents }: Draft, files: Upload[]) {
  const { exhibit_ids: ids, admit } = readSoFar(files);
  if (!isQuestion(question.trim()) || length(context) > MAX_CONTEXT_CHARS || !(ids.length || context.trim())) return;
  const named = options.filter((option) => option.trim());
  return JSON.stringify({
    context: context.trim() || null,
    exhibit_ids: ids,
    admit,
    options: named.length >= MIN_OPTIONS ? named : undefined,
    precedents,
  });
}

async function estimate(question: string, record: string): Promise<Estimates> {
  const body: Schemas["Filing"] = { question, ...JSON.parse(record) };
  const auto = await ok(api.POST("/estimate", { body }));
  if (!auto.full) return { auto };
  // `auto.full` does not say whether the budget lets that reading reach the end.
  return { auto, full: await ok(api.POST("/estimate", { body: { ...body, reading: "full" } })) };
}

export function useEstimate(draft: Draft, files: Upload[]) {
  const { mutate } = useSWRConfig();
  const record = recordOf(draft, files);
  const settled = useSettled(record, TYPING_MS);
  const { data, error, isLoading } = useSWR(
    record && settled && ["estimate", settled],
    ([, asked]: [string, string]) => estimate(draft.question, asked),
    { keepPreviousData: true, shouldRetryOnError: false },
  );
  const estimates = record && !error ? data : undefined;
  const stale = record !== settled || isLoading;

  /** Whether a start now would outrun the news that the reading is partial. No answer counts as no. */
  async function isPartialUntold() {
    if (!record || !stale || (estimates && isPartial(estimates.auto))) return false;
    const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const found = await Promise.race([estimate(draft.question, record).catch(() => undefined), patience]);
    if (!found || !isPartial(found.auto)) return false;
    await mutate(["estimate", record], found, { revalidate: false });
    return true;
  }

  return { estimates, stale, failed: Boolean(record && error), isPartialUntold };
}
