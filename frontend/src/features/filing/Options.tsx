import { Columns3, Plus, X } from "lucide-react";
import { MAX_OPTIONS, MIN_OPTIONS } from "@/api/generated/limits";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { edit, useDraft } from "./draft";

/** Offers to compare the options that an either-or question names. */
export function Offer({ options }: { options: string[] }) {
  const comparing = useDraft((draft) => draft.options !== undefined);
  if (options.length < MIN_OPTIONS) return null;
  return (
    <Notice role="status" icon={Columns3}>
      <p>
        {comparing
          ? "The options below will be compared."
          : "This reads as a choice between options. One trial would argue only one of them."}
      </p>
      {!comparing && (
        <Button className="mt-2 max-w-full py-1 text-start" onClick={() => edit({ options })}>
          <span className="min-w-0">Compare {new Intl.ListFormat("en").format(options)}</span>
        </Button>
      )}
    </Notice>
  );
}

export function Options() {
  const { options } = useDraft();
  if (!options) return null;
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="text-sm font-semibold">Options</legend>
      {options.map((option, index) => (
        <div key={index} className="flex items-center gap-1">
          <input
            aria-label={`Option ${index + 1}`}
            placeholder={`Option ${index + 1}`}
            dir="auto"
            required
            className="field"
            value={option}
            onChange={(event) => edit({ options: options.with(index, event.target.value) })}
          />
          {options.length > MIN_OPTIONS && (
            <Button
              look="quiet"
              icon={X}
              aria-label={`Remove option ${index + 1}`}
              onClick={() => edit({ options: options.toSpliced(index, 1) })}
            />
          )}
        </div>
      ))}
      <div className="flex items-center justify-between gap-3">
        <p className="text-xs text-soft">Doing nothing is always ranked too.</p>
        {options.length < MAX_OPTIONS && (
          <Button look="quiet" icon={Plus} onClick={() => edit({ options: [...options, ""] })}>
            Add an option
          </Button>
        )}
      </div>
    </fieldset>
  );
}
