import { useState } from "react";
import useSWR from "swr";
import { Link } from "wouter";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import type { Schemas } from "@/api/types";
import { Prose } from "@/trial/Cite";
import { useTrial } from "@/trial/context";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { Choice, TextArea } from "@/ui/Fields";
import { Form } from "@/ui/Form";
import { day } from "@/ui/format";
import { dropKept, useKept } from "@/ui/kept";
import { Notice, Pending, Refusal } from "@/ui/Notice";

export function Outcome() {
  const { id } = useTrial();
  const [editing, setEditing] = useKept(`${id}/outcome/editing`, false);
  const { data, error, mutate } = useSWR(["outcome", id], () => ok(api.GET("/{session_id}/outcome", about(id))));
  // What was removed fills the form, so that a slip can be undone.
  const [removed, setRemoved] = useState<Schemas["Outcome"] | null>(null);
  const remove = useAction(async () => {
    setRemoved(await ok(api.DELETE("/{session_id}/outcome", about(id))));
    await mutate(null, { revalidate: false });
  });
  const note = (
    <>
      Recorded outcomes show how well the court is{" "}
      <Link href="/calibration" className="link">
        calibrated
      </Link>
      .
    </>
  );
  return (
    <Card title="How did it turn out?" note={note}>
      {data === undefined ? (
        <Pending error={error} />
      ) : data && !editing ? (
        <div className="space-y-3">
          <p role="status">
            <b className="font-semibold">The proposition {data.proposition_held ? "held" : "did not hold"}.</b>{" "}
            <span className="aside">
              Recorded on {day(data.recorded_at)}
              {data.session_id !== id && ", on another trial of this decision"}.
            </span>
          </p>
          {data.note && <Prose text={data.note} />}
          <Refusal error={remove.error} />
          <div className="flex gap-2">
            <Button onClick={() => setEditing(true)}>Change</Button>
            <Button look="quiet" busy={remove.busy} onClick={remove.run}>
              Remove
            </Button>
          </div>
        </div>
      ) : (
        <>
          {!data && removed && <Notice role="status">The outcome was removed. Record it again to undo that.</Notice>}
          <Record
            earlier={data ?? removed}
            onRecorded={(outcome) => {
              void mutate(outcome, { revalidate: false });
              dropKept(`${id}/outcome`);
            }}
          />
          {data && (
            <Button look="quiet" onClick={() => dropKept(`${id}/outcome`)}>
              Keep it as it was
            </Button>
          )}
        </>
      )}
    </Card>
  );
}

function Record({
  earlier,
  onRecorded,
}: {
  earlier: Schemas["Outcome"] | null;
  onRecorded: (outcome: Schemas["Outcome"]) => void;
}) {
  const { id, trial } = useTrial();
  const [held, setHeld] = useKept(`${id}/outcome/held`, earlier ? String(earlier.proposition_held) : undefined);
  const [note, setNote] = useKept(`${id}/outcome/note`, earlier?.note ?? "");
  const record = useAction(async () => {
    const body = { proposition_held: held === "true", note: note.trim() || null };
    onRecorded(await ok(api.POST("/{session_id}/outcome", { ...about(id), body })));
  }, [note]);
  return (
    <Form onSubmit={record.run}>
      <Choice
        label="Whatever the ruling was, did the proposition prove right?"
        hint={<bdi>{trial.proposition}</bdi>}
        value={held}
        options={[
          { value: "true", text: "It held" },
          { value: "false", text: "It did not hold" },
        ]}
        onChange={setHeld}
      />
      {held && (
        <>
          <TextArea label="What happened (optional)" value={note} onChange={(event) => setNote(event.target.value)} />
          <Refusal error={record.error} />
          <Button type="submit" busy={record.busy}>
            Record the outcome
          </Button>
        </>
      )}
    </Form>
  );
}
