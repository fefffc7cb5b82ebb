import { Appeal } from "@/features/appeal/Appeal";
import { Delete } from "@/features/manage/Delete";
import { Export } from "@/features/manage/Export";
import { Share } from "@/features/share/Share";
import { TrialProvider } from "@/trial/context";
import { hasEnded } from "@/trial/state";
import { useWatchedTrial } from "@/trial/store";
import { Working } from "@/ui/Notice";
import { Courtroom } from "./Courtroom";
import { Missing } from "./Missing";
import { SharedPreview } from "./SharedPage";

export function TrialPage({ id, view }: { id: string; view?: string }) {
  const { trial, link } = useWatchedTrial(id);
  if (link === "gone") return <Missing title="No such trial" note="It was deleted, or it is someone else's." />;
  if (!trial)
    return (
      <Working>{link === "lost" ? "Verdict's server does not answer. Trying again." : "Opening the record"}</Working>
    );
  const actions = (
    <>
      {hasEnded(trial.status) && (
        <>
          <Export />
          <Share Page={SharedPreview} />
          {trial.verdict && <Appeal />}
        </>
      )}
      <Delete />
    </>
  );
  return (
    <TrialProvider trial={trial}>
      <Courtroom base={`/trials/${id}`} view={view} lost={link === "lost"} actions={actions} />
    </TrialProvider>
  );
}
