import { Download } from "lucide-react";
import { useState } from "react";
import { download } from "@/api/download";
import { useAction } from "@/api/hooks";
import { useTrial } from "@/trial/context";
import { Button } from "@/ui/Button";
import { DialogButton } from "@/ui/DialogButton";
import { Switch } from "@/ui/Fields";
import { Refusal } from "@/ui/Notice";

const FORMATS = [
  { id: "pdf", name: "PDF", use: "A report for the board" },
  { id: "docx", name: "Word", use: "The same report, to edit" },
  { id: "markdown", name: "Markdown", use: "For a wiki or a repository" },
  { id: "json", name: "JSON", use: "The whole result, for programs" },
];

export function Export() {
  const [withPrivate, setWithPrivate] = useState(false);
  return (
    <DialogButton icon={Download} text="Export" title="Export">
      {FORMATS.map((format) => (
        <Format key={format.id} {...format} withPrivate={withPrivate} />
      ))}
      <Switch
        label="Include private additions"
        hint="Adds your follow-up questions, your note on the outcome, and what came from your other trials."
        checked={withPrivate}
        onChange={setWithPrivate}
      />
    </DialogButton>
  );
}

function Format({ id, name, use, withPrivate }: (typeof FORMATS)[number] & { withPrivate: boolean }) {
  const trial = useTrial();
  const save = useAction(() => download(`/${trial.id}/export/${id}${withPrivate ? "?include_private=true" : ""}`));
  return (
    <>
      <div className="flex items-center gap-4">
        <Button icon={Download} busy={save.busy} onClick={save.run} className="w-32 justify-start">
          {name}
        </Button>
        <p className="aside">{use}</p>
      </div>
      <Refusal error={save.error} />
    </>
  );
}
