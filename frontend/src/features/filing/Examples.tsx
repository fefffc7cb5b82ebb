import { Clock, LoaderCircle, Paperclip } from "lucide-react";
import useSWR from "swr";
import { api, ok } from "@/api/client";
import { useAction, useDisclosure } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { roughly } from "@/ui/format";
import { Refusal } from "@/ui/Notice";
import { replaceDraft, useDraft } from "./draft";
import { isPartial, type Estimate } from "./estimate";

function Takes({ estimate }: { estimate?: Estimate }) {
  // The line is there before its words, so that no button moves under the pointer.
  return (
    <span className="flex min-h-4 items-center gap-1.5 text-xs text-soft">
      {estimate && (
        <>
          <Clock className="size-3" />
          Takes {roughly(estimate.seconds)} on your model{isPartial(estimate) && ", read in part"}
        </>
      )}
    </span>
  );
}

export function Examples({ onChosen }: { onChosen: () => void }) {
  const { data } = useSWR("examples", () => ok(api.GET("/examples")));
  const models = useDisclosure().data?.models;
  const { data: estimates } = useSWR(models && ["example estimates", models], () => ok(api.GET("/examples/estimates")));
  const choose = useAction(async (example: Schemas["Example"]) => {
    const replaced = await replaceDraft("this example", async () => {
      const params = { path: { example_id: example.id } };
      const files = await ok(api.POST("/examples/{example_id}/exhibits", { params }));
      const { webSearch, review, precedents } = useDraft.getState();
      const { question, context, output_format: format } = example;
      return [
        { question, context: context ?? "", format, webSearch, review, precedents },
        files.map((read) => ({ name: read.name, id: read.exhibit_id, read })),
      ];
    });
    if (replaced) onChosen();
  });
  if (!data) return null;
  return (
    <section className="space-y-3">
      <h2 className="eyebrow flex items-center gap-2">
        Or try a fictional case {choose.busy && <LoaderCircle className="animate-spin" />}
      </h2>
      <ul className="space-y-2">
        {data.examples.map((example) => (
          <li key={example.id}>
            <button
              type="button"
              onClick={() => choose.busy || choose.run(example)}
              className="w-full rounded-lg border bg-card/60 px-4 py-3 text-start transition-colors hover:border-brass hover:bg-card"
            >
              <span className="block font-serif text-xl leading-snug font-semibold">{example.title}</span>
              <span className="flex items-center gap-1.5 text-xs text-soft">
                <Paperclip className="size-3" />
                {example.files.join(", ")}
              </span>
              <Takes estimate={estimates?.[example.id]} />
            </button>
          </li>
        ))}
      </ul>
      <Refusal error={choose.error} />
    </section>
  );
}
