import { useEffect } from "react";
import { mutate } from "swr";
import { api, ok } from "@/api/client";
import { SESSION, useSession } from "@/api/hooks";
import { forgetEverything } from "@/ui/kept";

const OWNER = "owner";
const RECHECK_MS = 5_000;
const LINK = "#sign-in=";

const otherTabs = new BroadcastChannel(SESSION);
const recheck = () => void mutate(SESSION);
otherTabs.addEventListener("message", recheck);

/** Every tab shares the cookie, so each is told. */
export async function changeSession(request: Promise<unknown>) {
  const session = await request;
  otherTabs.postMessage(null);
  await mutate(SESSION, session, { revalidate: false });
}

export const signIn = (key: string) => changeSession(ok(api.POST("/session", { body: { key } })));

/** Why the link that opened this page did not sign anyone in. */
export let linkRefusal: Error | undefined;

/** Signs in with the link that `verdict serve` printed, if that is the address. Its secret leaves the address. */
export async function followLink() {
  // Pasting the link over this very page loads nothing by itself.
  addEventListener("hashchange", () => location.hash.startsWith(LINK) && location.reload());
  const { hash, pathname, search } = location;
  if (!hash.startsWith(LINK)) return;
  history.replaceState(null, "", pathname + search);
  await signIn(hash.slice(LINK.length)).catch((error: Error) => (linkRefusal = error));
}

/**
 * The session, as long as this tab holds nothing of another owner. Once its owner has gone, `discard` is called
 * and the page is loaded afresh, so that no cache or store keeps anything.
 */
export function useTabSession(discard: () => void) {
  const { data: session, error } = useSession();
  const owner = session?.owner;
  const earlier = sessionStorage.getItem(OWNER);
  const changed = owner !== undefined && earlier !== null && earlier !== owner;

  useEffect(() => {
    if (changed) {
      forgetEverything();
      discard();
      // Without the query, which can hold a search.
      history.replaceState(null, "", location.pathname);
      location.reload();
    } else if (owner) {
      sessionStorage.setItem(OWNER, owner);
      // Nothing else would tell a page at rest that its key was revoked.
      const timer = setInterval(recheck, RECHECK_MS);
      return () => clearInterval(timer);
    }
    return undefined;
  }, [changed, owner, discard]);

  return { session: changed ? undefined : session, error };
}
