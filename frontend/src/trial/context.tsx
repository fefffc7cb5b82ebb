import { createContext, use, useMemo, useState, type ReactNode } from "react";
import type { Citation } from "@/api/types";
import type { Claim } from "./claims";
import type { Trial } from "./state";

/** What the reader asked to check. */
export type Subject =
  { passageId: string; citation?: Citation; from?: Claim } | { claim: Claim } | { exhibitId: string };

interface Court {
  trial: Trial;
  id: string;
  /** Read through a share link, which opens no other route. */
  shared: boolean;
  subject?: Subject;
  inspect: (subject?: Subject) => void;
}

const Context = createContext<Court | undefined>(undefined);

export function TrialProvider({
  trial,
  shared = false,
  children,
}: {
  trial: Trial;
  shared?: boolean;
  children: ReactNode;
}) {
  const [subject, setSubject] = useState<Subject>();
  const court = useMemo(() => {
    const from = subject && "claim" in subject ? subject.claim : undefined;
    const inspect = (next?: Subject) => setSubject(next && "passageId" in next ? { ...next, from } : next);
    return { trial, id: trial.decision.id, shared, subject, inspect };
  }, [trial, shared, subject]);
  return <Context value={court}>{children}</Context>;
}

export function useTrial() {
  const court = use(Context);
  if (!court) throw new Error("useTrial needs a TrialProvider.");
  return court;
}
