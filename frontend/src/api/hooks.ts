import { useState } from "react";
import useSWR, { useSWRConfig, type Key } from "swr";
import { api, ApiError, ok } from "./client";

export const SESSION = "session";

export const useSession = () => useSWR(SESSION, () => ok(api.GET("/session")), { revalidateOnFocus: true });

export const useDisclosure = () => useSWR("disclosure", () => ok(api.GET("/disclosure")));

export function useDomainColour(name: string) {
  const { data } = useSWR("domains", () => ok(api.GET("/domains")));
  return data?.domains.find((domain) => domain.name === name)?.colour;
}

/** Data that changes on the server. `every` gives the milliseconds until the next look, or 0 for none. */
export function useLive<Data>(key: Key, fetcher: () => Promise<Data>, every: (data: Data) => number) {
  const read = useSWR(key, fetcher, { keepPreviousData: true, revalidateOnFocus: true });
  // Given a function, SWR would ask it before any data came, and after one 0 never again.
  const refreshInterval = read.data === undefined ? 0 : every(read.data);
  useSWR(refreshInterval ? key : null, fetcher, { refreshInterval, revalidateIfStale: false });
  return read;
}

/** Something that the user sets off. `run` never throws: a refusal is kept in `error`, until any `input` changes. */
export function useAction<Args extends unknown[]>(perform: (...args: Args) => Promise<unknown>, input: unknown[] = []) {
  const { mutate } = useSWRConfig();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error>();
  const [seen, setSeen] = useState(input);
  if (input.some((value, index) => value !== seen[index])) {
    setSeen(input);
    setError(undefined);
  }

  async function run(...args: Args) {
    setBusy(true);
    setError(undefined);
    try {
      await perform(...args);
    } catch (failure) {
      setError(failure as Error);
      if (failure instanceof ApiError && failure.status === 401) void mutate(SESSION);
    } finally {
      setBusy(false);
    }
  }
  return { run, busy, error };
}
