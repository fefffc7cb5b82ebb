import { BookOpen } from "lucide-react";
import { useLocation } from "wouter";
import { useTrial } from "@/trial/context";
import { hasEnded, isComparison } from "@/trial/state";
import { Button } from "@/ui/Button";
import { useDraft, useDraftFiles } from "./draft";

/** Puts a case that was read in part back in the form, set to be read whole. The form then gives the time. */
export function Refile() {
  const { trial, shared } = useTrial();
  const [, navigate] = useLocation();
  const { decision, coverage } = trial;
  // More time is no help with a page that is only a picture, nor where there was no limit on time.
  const cutShort = trial.readingMode === "auto" && coverage && coverage.passages_read < coverage.passages_total;
  if (shared || !cutShort || !hasEnded(trial.status)) return null;

  function refile() {
    const { question, context } = useDraft.getState();
    const theirOwn = (question || context) && question !== decision.question;
    if (theirOwn && !confirm("Replace what you have typed in the form with this case?")) return;
    useDraft.setState(
      {
        question: decision.question,
        context: [decision.context, trial.appeal?.grounds].filter(Boolean).join("\n\n"),
        format: trial.format,
        options: isComparison(trial) ? trial.hearings.map((hearing) => hearing.name ?? "") : undefined,
        readAll: true,
      },
      true,
    );
    useDraftFiles.getState().askFor(trial.exhibits.filter(({ origin }) => origin === "file").map(({ name }) => name));
    navigate("/");
  }

  return (
    <div className="mt-2.5 flex flex-wrap items-center gap-x-3 gap-y-1">
      <Button icon={BookOpen} onClick={refile}>
        Have all of it read
      </Button>
      <p className="text-xs text-soft">Opens this case in the form, for a new trial. You add the files again.</p>
    </div>
  );
}
