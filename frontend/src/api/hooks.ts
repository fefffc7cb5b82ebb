import { useState } from "react";
import useSWR, { useSWRConfig } from "swr";
import { api, ApiError, ok } from "./client";

export const SESSION = "session";

export const useSession = () => useSWR(SESSION, () => ok(api.GET("/session")), { revalidateOnFocus: true });

export const useDisclosure = () => useSWR("disclosure", () => ok(api.GET("/disclosure")));

export function useDomainColour(name: string) {
  const { data } = useSWR("domains", () => ok(api.GET("/domains")));
  return data?.domains.find((domain) => domain.name === name)?.colour;
}

/** Something that the user sets off. `run` never throws: a refusal is kept in `error`. */
export function useAction<Args extends unknown[]>(perform: (...args: Args) => Promise<unknown>) {
  const { mutate } = useSWRConfig();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error>();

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
