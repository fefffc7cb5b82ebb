import { useEffect, useEffectEvent, useRef } from "react";

const isOurs = () => (history.state as { layer?: boolean } | null)?.layer === true;
const enter = () => isOurs() || history.pushState({ layer: true }, "");

/** While something is open it has an entry in the history, so that the browser's Back closes it and stays on the page. */
export function useBackCloses(open: boolean, close: () => void) {
  const entered = useRef(false);
  /** Closing takes the entry out again, which the browser does a moment later. */
  const leaving = useRef(false);
  const onTravel = useEffectEvent(() => {
    if (open && leaving.current) enter();
    else if (open && !isOurs()) close();
    leaving.current = false;
  });
  useEffect(() => {
    const listener = () => onTravel();
    addEventListener("popstate", listener);
    return () => removeEventListener("popstate", listener);
  }, []);
  useEffect(() => {
    if (open) enter();
    else if (entered.current && isOurs() && !leaving.current) {
      leaving.current = true;
      history.back();
    }
    entered.current = open;
  }, [open]);
}
