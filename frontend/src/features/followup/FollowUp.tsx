import { CornerDownRight } from "lucide-react";
import { useState } from "react";
import useSWR from "swr";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import { Sums, Targets } from "@/trial/Checked";
import { Cites, Prose } from "@/trial/Cite";
import { useTrial } from "@/trial/context";
import { howMuchWasRead } from "@/trial/reading";
import { Unread } from "@/trial/Unread";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { TextArea } from "@/ui/Fields";
import { Form } from "@/ui/Form";
import { Refusal } from "@/ui/Notice";

export function FollowUp() {
  const { id } = useTrial();
  const [question, setQuestion] = useState("");
  const asked = useSWR(["followups", id], () => ok(api.GET("/{session_id}/followups", about(id))));
  const ask = useAction(async () => {
    await ok(api.POST("/{session_id}/followup", { ...about(id), body: { question } }));
    await asked.mutate();
    setQuestion((typed) => (typed === question ? "" : typed));
  });
  return (
    <Card
      title="Ask the court"
      note="Answers come from the record, under the same checks. A long record may be read again, which can take minutes."
    >
      <div role="log" className="space-y-4 empty:m-0">
        {asked.data?.followups.map((followUp) => (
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
      </div>
      <Form onSubmit={ask.run}>
        <TextArea
          label="Follow-up question"
          required
          value={question}
          onChange={(event) => setQuestion(event.target.value)}
        />
        <Refusal error={ask.error ?? asked.error} />
        <Button type="submit" icon={CornerDownRight} busy={ask.busy}>
          Ask
        </Button>
      </Form>
    </Card>
  );
}
