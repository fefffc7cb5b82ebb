import { useEffect, useEffectEvent } from "react";
import type { AroundNavHandler } from "wouter";

// Each open dialog has an entry in the history, so that the browser's Back closes it and stays on the page.
const closers: (() => void)[] = [];
const entries = () => (history.state as { dialogs?: number } | null)?.dialogs ?? 0;
/** Set while entries are being taken out, which the browser does a moment later. */
let travel: { arrive?: () => void } | undefined;

function matchHistory() {
  if (travel) return;
  while (entries() < closers.length) history.pushState({ dialogs: entries() + 1 }, "");
  if (entries() > closers.length) {
    travel = {};
    history.go(closers.length - entries());
  }
}

const closeFrom = (depth: number) => closers.splice(depth).forEach((close) => close());

addEventListener("popstate", () => {
  const ended = travel;
  travel = undefined;
  if (ended) ended.arrive?.();
  else closeFrom(entries());
  matchHistory();
});

/** For a dialog, for as long as it is mounted. */
export function useBackCloses(close: () => void) {
  const onBack = useEffectEvent(close);
  useEffect(() => {
    const closer = () => onBack();
    closers.push(closer);
    // A moment later, so that a dialog which takes another's place keeps its entry.
    queueMicrotask(matchHistory);
    return () => {
      if (closers.includes(closer)) closers.splice(closers.indexOf(closer), 1);
      queueMicrotask(matchHistory);
    };
  }, []);
}

/** Leaving a page from a dialog takes the dialog's entry out first, or Back would later stop on it. */
export const afterDialogs: AroundNavHandler = (navigate, to, options) => {
  closeFrom(0);
  matchHistory();
  if (travel) travel.arrive = () => navigate(to, options);
  else navigate(to, options);
};
