import { Gavel } from "lucide-react";
import type { Ref } from "react";
import useSWR from "swr";
import { useLocation } from "wouter";
import { api, ok } from "@/api/client";
import { MAX_CONTEXT_CHARS, MAX_QUESTION_CHARS } from "@/api/generated/limits";
import { useAction, useDisclosure, useDomainColour } from "@/api/hooks";
import type { Format, Schemas } from "@/api/types";
import { DomainBadge } from "@/trial/Badges";
import { Disclosure } from "@/trial/Disclosure";
import { Documents } from "@/trial/Documents";
import { once } from "@/trial/once";
import { Button } from "@/ui/Button";
import { Choice, Switch, TextArea } from "@/ui/Fields";
import { Form } from "@/ui/Form";
import { count, label } from "@/ui/format";
import { useSettled } from "@/ui/hooks";
import { Refusal } from "@/ui/Notice";
import { Dictate } from "./Dictate";
import { compare, discard, edit, isQuestion, length, useDraft, useDraftFiles } from "./draft";
import { useEstimate } from "./estimate";
import { Forecast } from "./Forecast";
import { Offer, Options } from "./Options";

/** Shown near the limit. A `maxLength` would cut pasted text without a word. */
const nearLimit = (text: string, most: number) =>
  text.length > most * 0.9 ? `${count(length(text))} of at most ${count(most)} characters.` : undefined;

function useDetection(typed: string) {
  const question = useSettled(typed.trim());
  const valid = isQuestion(question);
  const detect = () => ok(api.POST("/detect-domain", { body: { question } }));
  const { data } = useSWR(valid && ["detect", question], detect, { keepPreviousData: true });
  return valid ? data : undefined;
}

export function FilingForm({ questionRef }: { questionRef: Ref<HTMLTextAreaElement> }) {
  const draft = useDraft();
  const uploads = useDraftFiles();
  const [, navigate] = useLocation();
  const defaults = useDisclosure().data;
  const formats = useSWR("formats", () => ok(api.GET("/formats"))).data?.formats ?? [];
  const detection = useDetection(draft.question);
  const estimate = useEstimate(draft, uploads.files);
  const colour = useDomainColour(detection?.domain ?? "");

  const format = draft.format ?? detection?.suggested_format ?? "executive";
  const webSearch = draft.webSearch ?? defaults?.web_search ?? false;
  const review = draft.review ?? defaults?.review ?? "never";

  async function send(evidence: Pick<Schemas["Filing"], "exhibit_ids" | "admit">) {
    const body = {
      question: draft.question,
      context: draft.context.trim() || null,
      output_format: format,
      ...evidence,
      web_search: webSearch,
      review: draft.review,
      precedents: draft.precedents ?? false,
      reading: draft.readAll ? ("full" as const) : undefined,
    };
    if (!draft.readAll && (await estimate.isPartialUntold())) {
      throw new Error("Not started yet: the court would read only part of this. See below, then start again.");
    }
    const { options } = draft;
    return once("draft", (header) =>
      options
        ? ok(api.POST("/compare", { params: { header }, body: { ...body, options } }))
        : ok(api.POST("/start", { params: { header }, body })),
    );
  }
  const start = useAction(async () => {
    const started = await uploads.file(send);
    navigate(`/trials/${started.session_id}`);
    discard();
  }, [draft, uploads.files]);

  return (
    <Form aria-label="File a case" className="card space-y-5" onSubmit={start.run}>
      <div>
        <TextArea
          ref={questionRef}
          label="What must be decided?"
          placeholder="Should we raise our price from $49 to $59 in April?"
          hint={nearLimit(draft.question, MAX_QUESTION_CHARS)}
          required
          className="min-h-22! font-serif text-2xl! leading-snug font-semibold lining-nums"
          value={draft.question}
          onChange={(event) => edit({ question: event.target.value })}
        />
        <div className="mt-1 -mb-3 flex min-h-9 flex-wrap items-center gap-x-2">
          <span role="status" title={detection?.reasoning} className="text-xs text-soft">
            {detection && (
              <>
                Likely domain <DomainBadge name={detection.domain} colour={colour} />
              </>
            )}
          </span>
          <Dictate onText={(text) => edit({ question: `${useDraft.getState().question} ${text}`.trim() })} />
        </div>
      </div>
      {detection?.either_or && <Offer />}
      <TextArea
        label="Context (optional)"
        placeholder="What is at stake, what you know, and by when you must decide."
        hint={nearLimit(draft.context, MAX_CONTEXT_CHARS)}
        value={draft.context}
        onChange={(event) => edit({ context: event.target.value })}
      />
      <Documents label="Documents" uploads={uploads} />
      <Choice
        label="Write the plan for"
        hint={formats.find((entry) => entry.id === format)?.description}
        value={format}
        options={formats.map(({ id }) => ({ value: id as Format, text: label(id) }))}
        onChange={(chosen) => edit({ format: chosen })}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <Switch
          label="Search the web"
          hint="Results become exhibits."
          checked={webSearch}
          onChange={(on) => edit({ webSearch: on })}
        />
        <Switch
          label="Review before the vote"
          hint="Strike claims, or leave a note."
          checked={review !== "never"}
          onChange={(on) => edit({ review: on ? "always" : "never" })}
        />
        <Switch
          label="Compare options"
          hint="Rank two to five on one record."
          checked={draft.options !== undefined}
          onChange={compare}
        />
        <Switch
          label="Use my earlier trials"
          hint="They become precedents."
          checked={draft.precedents ?? false}
          onChange={(on) => edit({ precedents: on })}
        />
      </div>
      <Options />
      {review !== "never" && (
        <Choice
          label="Pause for my review"
          value={review}
          options={[
            { value: "always", text: "Always" },
            { value: "auto", text: "Only when the evidence is in doubt" },
          ]}
          onChange={(chosen) => edit({ review: chosen })}
        />
      )}
      <Refusal error={start.error} />
      <Forecast {...estimate} />
      <div className="flex flex-col justify-between gap-4 border-t pt-5 sm:flex-row sm:items-center">
        <Disclosure webSearch={webSearch} precedents={draft.precedents} costTold />
        <Button type="submit" look="primary" icon={Gavel} busy={start.busy} className="min-h-11 px-5">
          Start the trial
        </Button>
      </div>
    </Form>
  );
}
