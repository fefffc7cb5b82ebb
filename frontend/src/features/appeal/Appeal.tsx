import { Undo2 } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import { useTrial } from "@/trial/context";
import { Disclosure } from "@/trial/Disclosure";
import { Documents } from "@/trial/Documents";
import { once } from "@/trial/once";
import { createUploads } from "@/trial/uploads";
import { Button } from "@/ui/Button";
import { DialogButton } from "@/ui/DialogButton";
import { TextArea } from "@/ui/Fields";
import { Form } from "@/ui/Form";
import { useKept } from "@/ui/kept";
import { Notice, Refusal } from "@/ui/Notice";

export function Appeal() {
  const { id, trial } = useTrial();
  const [, navigate] = useLocation();
  const form = `${id}/appeal`;
  const [grounds, setGrounds] = useKept(form, "");
  const [store] = useState(() => createUploads(form));
  const uploads = useStore(store);
  const appeal = useAction(async () => {
    const started = await uploads.file((evidence) =>
      once(form, (header) =>
        ok(
          api.POST("/{session_id}/appeal", { params: { ...about(id).params, header }, body: { grounds, ...evidence } }),
        ),
      ),
    );
    navigate(`/trials/${started.session_id}`);
    setGrounds(undefined);
    uploads.replace([]);
  }, [grounds, uploads.files]);
  return (
    <DialogButton icon={Undo2} text="Appeal" title="Appeal this ruling">
      <p>
        A new trial hears the same exhibits with what you add, and shows what changed. Its ruling takes the place of
        this one, whose record stays as it is.
      </p>
      {trial.account?.on_appeal && (
        <Notice>A later appeal has ruled. To keep what that one added, appeal its ruling and not this one.</Notice>
      )}
      <Form onSubmit={appeal.run}>
        <TextArea
          label="Grounds"
          placeholder="What is new, or what the court got wrong."
          required={uploads.files.length === 0}
          value={grounds}
          onChange={(event) => setGrounds(event.target.value)}
        />
        <Documents label="New documents" uploads={uploads} />
        <Disclosure />
        <Refusal error={appeal.error} />
        <Button type="submit" look="primary" busy={appeal.busy}>
          File the appeal
        </Button>
      </Form>
    </DialogButton>
  );
}
