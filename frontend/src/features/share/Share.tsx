import { Link2, Link2Off, RefreshCw, Share2, TriangleAlert } from "lucide-react";
import { useState, type ComponentType } from "react";
import useSWR from "swr";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { useTrial } from "@/trial/context";
import { Button } from "@/ui/Button";
import { DialogButton } from "@/ui/DialogButton";
import { Choice, Switch } from "@/ui/Fields";
import { useKept } from "@/ui/kept";
import { Notice, Pending, Refusal } from "@/ui/Notice";
import { Address } from "./Address";
import { Paragraphs } from "./Paragraphs";

type Link = Schemas["Share"];
type Choices = Pick<Link, "include_private" | "hidden">;

interface Props {
  /** Draws the page that a link opens. */
  Page: ComponentType<{ shared: Schemas["Shared"] }>;
}

const MODES = [
  { value: "page", text: "The page" },
  { value: "paragraphs", text: "Hide paragraphs" },
];

const queryOf = ({ include_private, hidden }: Choices) => ({ include_private, hidden: hidden.toSorted().join() });
const same = (one: Choices, other: Choices) => JSON.stringify(queryOf(one)) === JSON.stringify(queryOf(other));

export function Share({ Page }: Props) {
  return (
    <DialogButton icon={Share2} text="Share" title="Share this ruling" shape="wide">
      <Sharing Page={Page} />
    </DialogButton>
  );
}

function usePreview(choices?: Choices) {
  const { id, trial } = useTrial();
  return useSWR(
    choices && ["share preview", id, trial.log.length, queryOf(choices)],
    async () => {
      const params = { ...about(id).params, query: queryOf(choices!) };
      const [shared, { paragraphs }] = await Promise.all([
        ok(api.GET("/{session_id}/share/preview", { params })),
        ok(api.GET("/{session_id}/share/paragraphs", { params })),
      ]);
      return { shared, paragraphs };
    },
    { keepPreviousData: true },
  );
}

function Sharing({ Page }: Props) {
  const { id } = useTrial();
  const params = { ...about(id).params, query: { create: false } };
  const { data: link, error, mutate } = useSWR(["share", id], () => ok(api.GET("/{session_id}/share", { params })));
  const [edited, edit] = useKept<Choices | undefined>(`${id}/share`, undefined);
  const [mode, setMode] = useState("page");
  const choices = edited ?? (link && { include_private: link.include_private, hidden: link.hidden });
  const preview = usePreview(choices);
  const change = useAction(async (request: Promise<Link>) => {
    await mutate(await request, { revalidate: false });
    edit(undefined);
  });
  if (!link || !choices) return <Pending error={error} />;

  const url = link.share_url && location.origin + link.share_url;
  const unsaved = link.outdated || !same(choices, link);
  const toggle = (paragraph: string) =>
    edit({
      ...choices,
      hidden: choices.hidden.includes(paragraph)
        ? choices.hidden.filter((other) => other !== paragraph)
        : [...choices.hidden, paragraph],
    });
  return (
    <>
      <div className="grid gap-x-10 gap-y-4 lg:grid-cols-2">
        <div className="space-y-3">
          <p>
            Anyone with the link can read what is below, and nothing else.{" "}
            {choices.include_private
              ? "That now includes your private text."
              : "Your context, grounds of appeal, review note and other trials are left out, with the text that cites or repeats them."}
          </p>
          {!choices.include_private && (
            <Notice icon={TriangleAlert}>
              A paraphrase can still pass. Read the preview, and hide any paragraph that says too much.
            </Notice>
          )}
          <Switch
            label="Include everything"
            hint="Your context, grounds and review note, what is cited of other trials, and the names of all files."
            checked={choices.include_private}
            onChange={(include_private) => edit({ ...choices, include_private })}
          />
        </div>
        <div className="space-y-3">
          {url && <Address key={url} url={url} />}
          {url && unsaved && (
            <Notice role="status">
              {link.outdated
                ? "The trial has gone on since you shared it. The link shows nothing until you update it."
                : "The link does not have these changes until you update it."}
            </Notice>
          )}
          <Refusal error={change.error} />
          <div className="flex flex-wrap gap-2">
            {(!url || unsaved) && (
              <Button
                look="primary"
                icon={url ? RefreshCw : Link2}
                busy={change.busy}
                // Nothing is shared that the preview has not shown.
                disabled={preview.isLoading || preview.error !== undefined}
                onClick={() => change.run(ok(api.POST("/{session_id}/share", { ...about(id), body: choices })))}
              >
                {url ? "Update the link" : "Create a link"}
              </Button>
            )}
            {url && (
              <Button
                icon={Link2Off}
                busy={change.busy}
                onClick={() => change.run(ok(api.DELETE("/{session_id}/share", about(id))))}
              >
                Revoke the link
              </Button>
            )}
          </div>
        </div>
      </div>
      <div className="border-t pt-4">
        <Choice label="What the link shows" value={mode} options={MODES} onChange={setMode} />
      </div>
      <section aria-label="Preview" aria-busy={preview.isLoading} className="rounded-xl border bg-page p-3 sm:p-6">
        {!preview.data || preview.error ? (
          <Pending error={preview.error} />
        ) : mode === "page" ? (
          <Page shared={preview.data.shared} />
        ) : (
          <Paragraphs paragraphs={preview.data.paragraphs} hidden={choices.hidden} onToggle={toggle} />
        )}
      </section>
    </>
  );
}
