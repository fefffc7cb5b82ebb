import { CornerDownRight } from "lucide-react";
import { useRef } from "react";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { Sums, Targets } from "@/trial/Checked";
import { Cites, Prose } from "@/trial/Cite";
import { useTrial } from "@/trial/context";
import { failureOf, useJobs } from "@/trial/jobs";
import { once } from "@/trial/once";
import { howMuchWasRead } from "@/trial/reading";
import { Unread } from "@/trial/Unread";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { TextArea } from "@/ui/Fields";
import { Form } from "@/ui/Form";
import { keep, recall, useKept } from "@/ui/kept";
import { Refusal, Working } from "@/ui/Notice";

export function FollowUp() {
  const { id } = useTrial();
  const typed = `${id}/question`;
  const [question, setQuestion] = useKept(typed, "");
  const field = useRef<HTMLTextAreaElement>(null);
  const { open, product, error, thenRefresh, withdraw } = useJobs("followup", () =>
    ok(api.GET("/{session_id}/followups", about(id))),
  );
  const send = (asked: string, header?: { "idempotency-key": string }) =>
    thenRefresh(
      ok(
        api.POST("/{session_id}/jobs/followup", { params: { ...about(id).params, header }, body: { question: asked } }),
      ),
    );
  const ask = useAction(async () => {
    await once(typed, (header) => send(question, header));
    if (recall(typed) === question) keep(typed, undefined);
  }, [question]);
  const again = useAction((job: Schemas["Job"]) => send(job.question ?? ""));
  /** The pressed button is about to go. */
  function act(action: (job: Schemas["Job"]) => unknown, job: Schemas["Job"]) {
    action(job);
    field.current?.focus({ preventScroll: true });
  }
  return (
    <Card
      title="Ask the court"
      note="Answers come from the record, under the same checks. A long record may be read again, which can take minutes."
    >
      <div role="log" className="space-y-4 empty:m-0">
        {product?.followups.map((followUp) => (
          <div key={followUp.timestamp} className="space-y-2 border-b pb-4">
            <p dir="auto" className="font-semibold">
              {followUp.question}
            </p>
            <Prose text={followUp.answer} />
            <Sums of={followUp} />
            <Targets targets={followUp.targets} />
            <Cites citations={followUp.citations} />
            {followUp.coverage && (
              <>
                <p className="text-xs text-soft">Read again for this question. {howMuchWasRead(followUp.coverage)}</p>
                <Unread coverage={followUp.coverage} />
              </>
            )}
          </div>
        ))}
        {open?.map((job) => (
          <div key={job.id} className="space-y-2 border-b pb-4">
            <p dir="auto" className="font-semibold">
              {job.question}
            </p>
            {job.failure ? <Refusal error={failureOf(job)} /> : <Working>The court is answering.</Working>}
            <div className="flex gap-2">
              {job.failure && (
                <Button busy={again.busy} onClick={() => act(again.run, job)}>
                  Ask again
                </Button>
              )}
              <Button look="quiet" onClick={() => act(withdraw, job)}>
                Withdraw the question
              </Button>
            </div>
          </div>
        ))}
      </div>
      <Form onSubmit={ask.run}>
        <TextArea
          ref={field}
          label="Follow-up question"
          required
          value={question}
          onChange={(event) => setQuestion(event.target.value)}
        />
        <Refusal error={ask.error ?? again.error ?? error} />
        <Button type="submit" icon={CornerDownRight} busy={ask.busy}>
          Ask
        </Button>
      </Form>
    </Card>
  );
}
