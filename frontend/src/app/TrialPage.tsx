import { ApiError } from "@/api/client";
import { Appeal } from "@/features/appeal/Appeal";
import { FileAgain } from "@/features/filing/Refile";
import { Delete } from "@/features/manage/Delete";
import { Export } from "@/features/manage/Export";
import { Share } from "@/features/share/Share";
import { useAccounted } from "@/trial/account";
import { TrialProvider } from "@/trial/context";
import { hasEnded } from "@/trial/state";
import { useWatchedTrial } from "@/trial/store";
import { Refusal, Working } from "@/ui/Notice";
import { Courtroom } from "./Courtroom";
import { Missing } from "./Missing";
import { SharedPreview } from "./SharedPage";

export function TrialPage({ id, view }: { id: string; view?: string }) {
  const { trial: watched, link } = useWatchedTrial(id);
  const { trial, error } = useAccounted(watched);
  if (link === "gone" || (error instanceof ApiError && error.status === 404))
    return <Missing title="No such trial" note="It was deleted, or it is someone else's." />;
  if (!trial && error) return <Refusal error={error} />;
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
      <FileAgain />
      <Delete />
    </>
  );
  return (
    <TrialProvider trial={trial}>
      <Courtroom base={`/trials/${id}`} view={view} lost={link === "lost"} actions={actions} />
    </TrialProvider>
  );
}
