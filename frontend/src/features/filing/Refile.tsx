import { BookOpen, FilePen } from "lucide-react";
import { useLocation } from "wouter";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import { useTrial } from "@/trial/context";
import { hasEnded } from "@/trial/state";
import { Button } from "@/ui/Button";
import { Refusal } from "@/ui/Notice";
import { replaceDraft } from "./draft";

/** Opens the form with the trial's case and files in it. Nothing starts until the form is sent. */
function useRefiling(readAll: boolean) {
  const { id } = useTrial();
  const [, navigate] = useLocation();
  return useAction(async () => {
    const replaced = await replaceDraft("this case", async () => {
      const filed = await ok(api.GET("/{session_id}/filing", about(id)));
      const draft = {
        question: filed.question,
        context: filed.context,
        format: filed.output_format,
        options: filed.options.length ? filed.options : undefined,
        webSearch: filed.web_search,
        review: filed.review,
        precedents: filed.precedents,
        readAll: readAll || filed.reading === "full",
      };
      return [draft, filed.files.map(({ exhibit_id, ...file }) => ({ ...file, id: exhibit_id, filed: true }))];
    });
    if (replaced) navigate("/");
  });
}

export function FileAgain() {
  const refile = useRefiling(false);
  return (
    <>
      <Button
        icon={FilePen}
        busy={refile.busy}
        title="Opens this case and its files in the form, to change for a new trial"
        onClick={refile.run}
      >
        File again
      </Button>
      <Refusal error={refile.error} />
    </>
  );
}

/** Puts a case that was read in part back in the form, set to be read whole. The form then gives the time. */
export function Refile() {
  const { trial, shared } = useTrial();
  const refile = useRefiling(true);
  const { coverage } = trial;
  // More time is no help with a page that is only a picture, nor where there was no limit on time.
  const cutShort = trial.readingMode === "auto" && coverage && coverage.passages_read < coverage.passages_total;
  if (shared || !cutShort || !hasEnded(trial.status)) return null;
  return (
    <div className="mt-2.5 flex flex-wrap items-center gap-x-3 gap-y-1">
      <Button icon={BookOpen} busy={refile.busy} onClick={refile.run}>
        Have all of it read
      </Button>
      <p className="text-xs text-soft">Opens this case and its files in the form, for a new trial.</p>
      <Refusal error={refile.error} />
    </div>
  );
}
