import { Trash2 } from "lucide-react";
import { useState } from "react";
import useSWR from "swr";
import { useLocation } from "wouter";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { useTrial } from "@/trial/context";
import { Button } from "@/ui/Button";
import { DialogButton } from "@/ui/DialogButton";
import { day } from "@/ui/format";
import { dropKept } from "@/ui/kept";
import { Pending, Refusal } from "@/ui/Notice";

const HOLDS: Record<Schemas["Holder"]["kind"], string> = {
  precedent:
    "It read the proposition and outcome note. If you keep it, they leave its pages, link and reports, and stay in its record file.",
  appeal: "An appeal. If you keep it, it still shows the question, context, documents and first ruling.",
  retrial: "A new trial of the case. If you keep it, it still shows the question, context and documents.",
};

export function Delete() {
  return (
    <DialogButton terse look="quiet" icon={Trash2} text="Delete" title="Delete this trial?">
      <Deleting />
    </DialogButton>
  );
}

/** A trial that is erased too can have holders of its own. */
async function holdersOf(ids: string[]) {
  const answers = await Promise.all(ids.map((id) => ok(api.GET("/{session_id}/holders", about(id)))));
  const all = answers.flatMap(({ holders }) => holders);
  return all.filter((holder, index) => all.findIndex((other) => other.session_id === holder.session_id) === index);
}

function Deleting() {
  const { id, trial } = useTrial();
  const [, navigate] = useLocation();
  const [also, setAlso] = useState<string[]>([]);
  const found = useSWR(["holders", id, ...also], () => holdersOf([id, ...also]), { keepPreviousData: true });
  const holders = found.data ?? [];
  // Nothing is erased that the list no longer shows.
  const chosen = also.filter((other) => holders.some((holder) => holder.session_id === other));
  const erase = useAction(async () => {
    await ok(api.DELETE("/{session_id}", { params: { ...about(id).params, query: { also: chosen } } }));
    [id, ...chosen].forEach(dropKept);
    navigate("/history", { replace: true });
  });
  const toggle = (other: string) =>
    setAlso(chosen.includes(other) ? chosen.filter((kept) => kept !== other) : [...chosen, other]);
  return (
    <>
      <p>
        This erases the trial, its share link, an outcome that was recorded on it, and the documents that no other trial
        uses. It cannot be undone.
      </p>
      {trial.appeal && trial.verdict && !trial.account?.on_appeal && (
        <p>If an earlier ruling of this decision is left, it stands again, on its share link too.</p>
      )}
      {(!found.data || found.error) && <Pending error={found.error} />}
      {holders.length > 0 && (
        <fieldset className="min-w-0 space-y-2">
          <legend className="text-sm font-semibold">Some of its text is sealed in other trials' records</legend>
          {holders.map(({ session_id: other, question, created_at: created, kind }) => (
            <div key={other} className="space-y-1.5 rounded-lg border p-3 text-sm">
              <p className="line-clamp-3">
                <a href={`/trials/${other}`} target="_blank" className="link">
                  <bdi>{question}</bdi>
                </a>{" "}
                <span className="whitespace-nowrap text-soft">{day(created)}</span>
              </p>
              <p className="text-xs text-soft">{HOLDS[kind]}</p>
              <label className="flex w-fit items-center gap-2 font-medium">
                <input
                  type="checkbox"
                  className="size-4 accent-brass"
                  checked={also.includes(other)}
                  onChange={() => toggle(other)}
                />
                Erase it too<span className="sr-only">: {question}</span>
              </label>
            </div>
          ))}
        </fieldset>
      )}
      <Refusal error={erase.error} />
      <Button look="danger" busy={erase.busy} disabled={found.isValidating || !found.data} onClick={erase.run}>
        {chosen.length > 0 ? `Delete ${chosen.length + 1} trials for good` : "Delete for good"}
      </Button>
    </>
  );
}
