import { CircleAlert, Eye, FileCheck2, LoaderCircle, Upload as UploadIcon, X } from "lucide-react";
import { useState, type DragEvent } from "react";
import { MAX_FILE_BYTES } from "@/api/generated/limits";
import { Button } from "@/ui/Button";
import { DialogButton } from "@/ui/DialogButton";
import { plural } from "@/ui/format";
import { Passages } from "./Passages";
import { originalOf, type Upload, type Uploads } from "./uploads";

/** Takes dropped or chosen files, and shows what the court read in each. */
export function Documents({ label, uploads }: { label: string; uploads: Uploads }) {
  const [over, setOver] = useState(false);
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
            PDF, Word, Excel, CSV, HTML, Markdown or text, up to {MAX_FILE_BYTES / 2 ** 20} MB each
          </span>
        </span>
        <input
          type="file"
          multiple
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
  onRemove: () => void;
}

function FileRow({ file: { name, read, refusal }, original, onRemove }: RowProps) {
  return (
    <li className="flex items-center gap-1 py-2 text-sm">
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
          {refusal ?? (read ? `Read: ${plural(read.passages.length, "passage")}` : "Reading")}
        </p>
        {original && (
          <p className="text-xs text-brass">
            The same text as <bdi>{original.name}</bdi>, so the two are one exhibit.
          </p>
        )}
        {read?.warnings.map((warning) => (
          <p key={warning} className="text-xs text-brass">
            {warning}
          </p>
        ))}
      </div>
      {read && (
        <DialogButton terse look="quiet" icon={Eye} text="Preview" title={name}>
          <p className="aside">This is all the text that the court has of the file.</p>
          <Passages passages={read.passages} />
        </DialogButton>
      )}
      <Button look="quiet" icon={X} aria-label={`Remove ${name}`} onClick={onRemove} />
    </li>
  );
}
