import { CircleAlert, Eye, FileCheck2, LoaderCircle, Upload as UploadIcon, X } from "lucide-react";
import { useEffect, useMemo, useState, type DragEvent } from "react";
import { FILE_TYPES, FILE_TYPES_IN_WORDS, MAX_FILE_BYTES } from "@/api/generated/limits";
import type { Schemas } from "@/api/types";
import { Button } from "@/ui/Button";
import { DialogButton } from "@/ui/DialogButton";
import { plural } from "@/ui/format";
import { Passages } from "./Passages";
import { Screened } from "./Screened";
import { originalOf, type Upload, type Uploads } from "./uploads";

/** Takes dropped or chosen files, and shows what the court read in each. */
export function Documents({ label, uploads }: { label: string; uploads: Uploads }) {
  const [over, setOver] = useState(false);
  const { restore } = uploads;
  useEffect(restore, [restore]);
  const drag = (isOver: boolean) => (event: DragEvent) => {
    event.preventDefault();
    setOver(isOver);
    if (event.type === "drop") uploads.add([...event.dataTransfer.files]);
  };
  return (
    <div className="space-y-1.5">
      <p className="text-sm font-semibold">{label}</p>
      <label
        className={`relative flex items-center gap-3.5 rounded-lg border border-dashed px-4 py-4 outline-offset-2 outline-brass transition-colors hover:bg-well/60 has-focus-visible:outline-2 ${over ? "border-brass bg-mark" : "border-edge"}`}
      >
        <UploadIcon className="size-5 text-brass" />
        <span className="text-sm">
          Drop files here, or <span className="link">choose files</span>
          <span className="block text-xs text-soft">
            {FILE_TYPES_IN_WORDS}, up to {MAX_FILE_BYTES / 2 ** 20} MB each
          </span>
        </span>
        <input
          type="file"
          multiple
          accept={Object.values(FILE_TYPES).flat().join(",")}
          title=""
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onDragOver={drag(true)}
          onDragLeave={drag(false)}
          onDrop={drag(false)}
          onChange={({ target }) => {
            uploads.add([...(target.files ?? [])]);
            target.value = "";
          }}
        />
      </label>
      <ul aria-label={label} aria-live="polite" className="divide-y">
        {uploads.files.map((file) => (
          <FileRow
            key={file.key}
            file={file}
            original={originalOf(file, uploads.files)}
            onAdmit={(numbers) => uploads.admit(file.key, numbers)}
            onRemove={() => uploads.remove(file.key)}
          />
        ))}
      </ul>
    </div>
  );
}

interface RowProps {
  file: Upload;
  original?: Upload;
  onAdmit: (numbers: number[]) => void;
  onRemove: () => void;
}

function Preview({ read, admitted }: { read: Schemas["Uploaded"]; admitted: number[] }) {
  const passages = useMemo(() => read.passages.map((passage, index) => ({ ...passage, id: `${index + 1}` })), [read]);
  const withheld = read.withheld.map(({ number }) => number).filter((number) => !admitted.includes(number));
  return (
    <>
      <p className="aside">
        This is all the text that the court has of the file.{withheld.length > 0 && " No model reads what is withheld."}
      </p>
      <Passages passages={passages} withheld={withheld.map(String)} admitted={admitted.map(String)} />
    </>
  );
}

function FileRow({ file: { name, progress, read, refusal, admitted = [] }, original, onAdmit, onRemove }: RowProps) {
  const reading = progress ? `Reading: ${progress.done} of ${plural(progress.total, "scanned page")}` : "Reading";
  return (
    <li className="py-2 text-sm">
      <div className="flex items-center gap-1">
        <span className="me-2">
          {read ? (
            <FileCheck2 className="size-5 text-for" />
          ) : refusal ? (
            <CircleAlert className="size-5 text-against" />
          ) : (
            <LoaderCircle className="size-5 animate-spin text-soft" />
          )}
        </span>
        <div className="min-w-0 flex-1">
          <bdi className="font-medium">{name}</bdi>
          <p className={`text-xs ${refusal ? "text-against" : "text-soft"}`}>
            {refusal ?? (read ? `Read: ${plural(read.passages.length, "passage")}` : reading)}
          </p>
          {progress && !read && !refusal && (
            <progress
              aria-label={`Reading ${name}`}
              value={progress.done}
              max={progress.total}
              className="h-2 w-full accent-brass"
            />
          )}
          {original && (
            <p className="text-xs text-brass">
              The same text as <bdi>{original.name}</bdi>, so the two are one exhibit.
            </p>
          )}
          {read?.warnings.slice(0, read.warnings.length - read.passage_warnings).map((warning) => (
            <p key={warning} className="text-xs text-brass">
              {warning}
            </p>
          ))}
        </div>
        {read && (
          <DialogButton terse look="quiet" icon={Eye} text="Preview" title={name}>
            <Preview read={read} admitted={admitted} />
          </DialogButton>
        )}
        <Button look="quiet" icon={X} aria-label={`Remove ${name}`} onClick={onRemove} />
      </div>
      {read && <Screened read={read} admitted={admitted} onAdmit={onAdmit} />}
    </li>
  );
}
