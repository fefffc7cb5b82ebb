import { ApiError } from "@/api/client";
import { keep, recall } from "@/ui/kept";

/** Sends under one `Idempotency-Key` until a reply comes, so that pressing again after a lost one pays once. */
export async function once<Reply>(name: string, send: (header: { "idempotency-key": string }) => Promise<Reply>) {
  const slot = `${name}/key`;
  // `randomUUID` is missing where the page is served without TLS.
  const key = recall<string>(slot) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  keep(slot, key);
  try {
    const reply = await send({ "idempotency-key": key });
    keep(slot, undefined);
    return reply;
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409 && error.message.includes("Idempotency-Key"))) throw error;
    keep(slot, undefined);
    throw new Error(
      "Your earlier try did start a trial, before these changes. It is in History. Press again to start another.",
    );
  }
}
