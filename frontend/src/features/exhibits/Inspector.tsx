import { ExternalLink } from "lucide-react";
import useSWR from "swr";
import { api, ok } from "@/api/client";
import type { Citation } from "@/api/types";
import { citationsOf, exhibitOf } from "@/trial/claims";
import { ClaimView } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { Passages } from "@/trial/Passages";
import { Dialog } from "@/ui/Dialog";
import { Notice, Pending } from "@/ui/Notice";

/** The drawer in which a claim or a citation is checked. */
export function Inspector() {
  const { trial, subject, inspect } = useTrial();
  if (!subject) return null;
  if ("claim" in subject) {
    return (
      <Dialog shape="drawer" title={`Claim ${subject.claim.id}`} onClose={() => inspect()}>
        <ClaimView claim={subject.claim} full />
      </Dialog>
    );
  }
  if ("exhibitId" in subject) return <Exhibit key={subject.exhibitId} exhibitId={subject.exhibitId} />;
  const { passageId } = subject;
  const citation = subject.citation ?? citationsOf(trial).find((known) => known.passage_id === passageId);
  return <Exhibit key={passageId} exhibitId={exhibitOf(passageId)} passageId={passageId} citation={citation} />;
}

function Exhibit({ exhibitId, passageId, citation }: { exhibitId: string; passageId?: string; citation?: Citation }) {
  const { trial, id, shared, inspect } = useTrial();
  const summary = trial.exhibits.find((exhibit) => exhibit.id === exhibitId);
  const params = { path: { session_id: id, exhibit: exhibitId } };
  const { data, error } = useSWR(
    !shared && ["exhibit", id, exhibitId],
    () => ok(api.GET("/{session_id}/exhibits/{exhibit}", { params })),
    {
      revalidateIfStale: false,
    },
  );
  const locator = citation?.locator ?? data?.passages.find((passage) => passage.id === passageId)?.locator;
  return (
    <Dialog
      shape="drawer"
      title={summary?.name ?? exhibitId}
      note={
        <>
          {passageId ? `Passage ${passageId}` : `Exhibit ${exhibitId}`}
          {locator && (
            <>
              , <bdi>{locator}</bdi>
            </>
          )}
          {summary?.url && /^https?:\/\//i.test(summary.url) && (
            <a href={summary.url} target="_blank" rel="noreferrer" className="link ms-3 inline-flex items-center gap-1">
              Open the source <ExternalLink className="size-3.5" />
            </a>
          )}
        </>
      }
      onClose={() => inspect()}
    >
      {data ? (
        // Without a key it would keep the place of the lone quote that it replaces, and miss a passage far in.
        <Passages key="whole" passages={data.passages} cited={passageId} withheld={summary?.withheld} />
      ) : (
        <>
          {citation && (
            <Passages
              passages={[{ id: passageId, locator: citation.locator, text: citation.quote }]}
              cited={passageId}
            />
          )}
          {shared ? (
            <Notice>A shared report holds only the passages that it quotes.</Notice>
          ) : (
            <Pending error={error} />
          )}
        </>
      )}
    </Dialog>
  );
}
