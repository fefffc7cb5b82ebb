import { useEffect, useRef } from "react";
import { about, api, ok } from "@/api/client";
import { useAction, useLive } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { refreshAccount } from "./account";
import { useTrial } from "./context";

const REFRESH_MS = 400;

/** The server's jobs of one kind that are running or have failed, with what the finished ones have produced. */
export function useJobs<Product>(kind: Schemas["Job"]["kind"], read: () => Promise<Product>) {
  const { id } = useTrial();
  const { data, error, mutate } = useLive(
    ["jobs", id, kind],
    async () => {
      // In this order, so that no job is seen to be done before its product is there.
      const { jobs } = await ok(api.GET("/{session_id}/jobs", about(id)));
      return { jobs, product: await read() };
    },
    (seen) => (seen.jobs.some(({ status }) => status === "running") ? REFRESH_MS : 0),
  );

  // The ruling's notices tell of a stress test, whichever view is open when it ends.
  const tests = data?.jobs.filter((job) => job.kind === "stress" && job.status === "done").length;
  const told = useRef(0);
  useEffect(() => {
    if (tests && tests !== told.current) void refreshAccount();
    told.current = tests ?? 0;
  }, [tests]);

  /** Even after a failure: the request may have arrived though its reply did not. */
  const thenRefresh = (request: Promise<unknown>) => request.finally(() => mutate());
  const withdraw = useAction((job: Schemas["Job"]) => {
    const params = { path: { session_id: id, job_id: job.id } };
    return thenRefresh(ok(api.DELETE("/{session_id}/jobs/{job_id}", { params })));
  });
  return {
    open: data?.jobs.filter((job) => job.kind === kind && job.status !== "done"),
    product: data?.product,
    error: (withdraw.error ?? error) as Error | undefined,
    thenRefresh,
    withdraw: withdraw.run,
  };
}

export const failureOf = (job?: Schemas["Job"]) =>
  job?.failure ? new Error(`${job.failure.cause} ${job.failure.remedy}`) : undefined;
