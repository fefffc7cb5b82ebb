import { Trash2 } from "lucide-react";
import { useLocation } from "wouter";
import { about, api, ok } from "@/api/client";
import { useAction } from "@/api/hooks";
import { useTrial } from "@/trial/context";
import { Button } from "@/ui/Button";
import { DialogButton } from "@/ui/DialogButton";
import { Refusal } from "@/ui/Notice";

export function Delete() {
  const { id } = useTrial();
  const [, navigate] = useLocation();
  const erase = useAction(async () => {
    await ok(api.DELETE("/{session_id}", about(id)));
    navigate("/history", { replace: true });
  });
  return (
    <DialogButton terse look="quiet" icon={Trash2} text="Delete" title="Delete this trial?">
      <p>This erases the trial, its share link, and the documents that no other trial uses. It cannot be undone.</p>
      <Refusal error={erase.error} />
      <Button look="danger" busy={erase.busy} onClick={erase.run}>
        Delete for good
      </Button>
    </DialogButton>
  );
}
