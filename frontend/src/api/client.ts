import createClient from "openapi-fetch";
import type { paths } from "./generated/schema";

export const PREFIX = "/api/verdict";

type Unprefixed = { [Path in keyof paths as Path extends `${typeof PREFIX}${infer Rest}` ? Rest : never]: paths[Path] };

export const api = createClient<Unprefixed>({ baseUrl: PREFIX });
/** For the routes without the prefix. */
export const server = createClient<paths>();

/** A request that failed, with a message that a person can act on. The status is 0 if nothing answered. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

type Answer<Data> = { data?: Data; error?: unknown; response: Response };

/** The body of a 200. Anything else, the 202 of an unfinished trial included, throws an `ApiError`. */
export async function ok<Data>(request: Promise<Answer<Data>>): Promise<Exclude<Data, { detail: string }>> {
  const { data, error, response } = await request.catch(() => {
    throw new ApiError("Verdict's server did not answer. Check that it is running, then try again.", 0);
  });
  if (response.status === 200) return data as Exclude<Data, { detail: string }>;
  const detail = ((error ?? data) as { detail?: unknown } | undefined)?.detail;
  const message = typeof detail === "string" ? detail : `The server answered with status ${response.status}.`;
  throw new ApiError(message, response.status);
}

/** The request options that name a trial. */
export const about = (id: string) => ({ params: { path: { session_id: id } } });
