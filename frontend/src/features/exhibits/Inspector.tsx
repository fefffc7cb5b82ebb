import { ArrowLeft, Download, ExternalLink } from "lucide-react";
import { useState } from "react";
import useSWR from "swr";
import { api, ok } from "@/api/client";
import { download } from "@/api/download";
import { useAction } from "@/api/hooks";
import type { Citation, Schemas } from "@/api/types";
import { Place } from "@/trial/Cite";
import { allClaims, citationsOf, exhibitOf, type Claim } from "@/trial/claims";
import { ClaimRefs, ClaimView } from "@/trial/ClaimView";
import { useTrial } from "@/trial/context";
import { Passages } from "@/trial/Passages";
import { QueryResult } from "@/trial/QueryResult";
import { Button } from "@/ui/Button";
import { Dialog, SCROLLING } from "@/ui/Dialog";
import { Notice, Pending, Refusal } from "@/ui/Notice";
import { PagePicture } from "./PagePicture";
import { RowGrid } from "./RowGrid";

/** Only chooses the drawer's width until the exhibit has loaded. */
const LIKELY_PICTURED = /\.(pdf|png|jpe?g)$/i;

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
  const { passageId, from } = subject;
  const citation = subject.citation ?? citationsOf(trial).find((known) => known.passage_id === passageId);
  if (citation?.query) return <Computed citation={citation} query={citation.query} from={from} />;
  return <Exhibit key={passageId} exhibitId={exhibitOf(passageId)} {...{ passageId, citation, from }} />;
}

/** It asks the server for nothing, since a follow-up's result is in no stored exhibit. */
function Computed({ citation, query, from }: { citation: Citation; query: Schemas["Query"]; from?: Claim }) {
  const { trial, shared, inspect } = useTrial();
  const sources = shared ? [] : trial.exhibits.filter(({ id }) => query.exhibits.includes(id));
  return (
    <Dialog
      shape="drawer"
      title={citation.exhibit}
      note={<Place before={`Result ${citation.passage_id}`} locator={citation.locator} />}
      onClose={() => inspect()}
    >
      <QueryResult query={query} result={citation.quote} />
      <div className="flex flex-wrap items-center gap-3 empty:hidden">
        <WayBack passageId={citation.passage_id} from={from} />
        {sources.map(({ id, name }) => (
          <Button key={id} onClick={() => inspect({ exhibitId: id })}>
            Read <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

interface Props {
  exhibitId: string;
  passageId?: string;
  citation?: Citation;
  from?: Claim;
}

function Exhibit({ exhibitId, passageId: opened, citation, from }: Props) {
  const { trial, id, shared, inspect } = useTrial();
  const [passageId, mark] = useState(opened);
  const [zoomed, setZoomed] = useState(false);
  const summary = trial.exhibits.find((exhibit) => exhibit.id === exhibitId);
  const params = { path: { session_id: id, exhibit: exhibitId } };
  const { data, error } = useSWR(
    !shared && ["exhibit", id, exhibitId],
    () => ok(api.GET("/{session_id}/exhibits/{exhibit}", { params })),
    { revalidateIfStale: false },
  );
  const save = useAction(() => download(`/${id}/exhibits/${exhibitId}/file`));

  const passage = data?.passages.find((one) => (passageId ? one.id === passageId : one.marks.length));
  const pictured = data
    ? data.passages.some((one) => one.marks.length)
    : !shared && LIKELY_PICTURED.test(summary?.name ?? "");
  const locator = passageId && (passage?.locator ?? citation?.locator);
  const name = passageId ? `Passage ${passageId}` : `Exhibit ${exhibitId}`;
  const computed = data?.passages.find((one) => one.query);
  const text = computed?.query ? (
    <QueryResult query={computed.query} result={computed.text} />
  ) : data ? (
    // Without a key it would keep the place of the lone quote that it replaces, and miss a passage far in.
    <Passages
      key="whole"
      passages={data.passages}
      cited={passageId}
      withheld={summary?.withheld}
      admitted={summary?.admitted}
      onMark={mark}
    />
  ) : (
    <>
      {citation && (
        <Passages passages={[{ id: passageId, locator: citation.locator, text: citation.quote }]} cited={passageId} />
      )}
      {shared ? <Notice>A shared report holds only the passages that it quotes.</Notice> : <Pending error={error} />}
    </>
  );

  return (
    <Dialog
      shape={pictured ? "spread" : "drawer"}
      title={<span className="line-clamp-2">{summary?.name ?? exhibitId}</span>}
      note={locator ? <Place before={name} locator={locator} /> : name}
      onClose={() => inspect()}
      bare
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 border-b px-5 py-2 empty:hidden sm:px-7">
        <WayBack passageId={passageId} from={from} />
        {summary?.url && /^https?:\/\//i.test(summary.url) && (
          <a
            href={summary.url}
            target="_blank"
            rel="noreferrer"
            className="link inline-flex items-center gap-1 text-sm"
          >
            Open the source <ExternalLink className="size-3.5" />
          </a>
        )}
        {!shared && (
          <Button look="quiet" icon={Download} busy={save.busy} onClick={save.run} className="ms-auto -me-3">
            <span className="max-sm:sr-only">{data?.has_original === false ? "Download as text" : "Download"}</span>
          </Button>
        )}
        <Refusal error={save.error} />
      </div>
      {data && !pictured && passageId && locator && <RowGrid trialId={id} passageId={passageId} locator={locator} />}
      <div className={`grid min-h-0 flex-1 ${pictured ? "max-lg:grid-rows-2 lg:grid-cols-[3fr_2fr]" : ""}`}>
        {passage?.marks.length ? (
          <PagePicture key={passage.id} trialId={id} passage={passage} zoomed={zoomed} onZoom={setZoomed} />
        ) : (
          pictured && <p className="aside bg-well p-5">{data && "This passage has no place on a page."}</p>
        )}
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
        <div tabIndex={0} className={`min-w-0 ${SCROLLING}`}>
          {text}
        </div>
      </div>
    </Dialog>
  );
}

/** To the claim whose drawer led here, and to every other claim that cites the passage. */
function WayBack({ passageId, from }: { passageId?: string; from?: Claim }) {
  const { trial, inspect } = useTrial();
  const citing = allClaims(trial).filter(
    ({ id, citations, testimony }) =>
      id !== from?.id && [...citations, ...(testimony?.citations ?? [])].some((one) => one.passage_id === passageId),
  );
  return (
    <>
      {from && (
        <Button icon={ArrowLeft} onClick={() => inspect({ claim: from })}>
          Back to claim {from.id}
        </Button>
      )}
      {citing.length > 0 && (
        <p className="aside min-w-0">
          {from ? "Also cited for" : "Cited for"} <ClaimRefs ids={citing.map((claim) => claim.id)} />
        </p>
      )}
    </>
  );
}
