import { Columns3, Plus, X } from "lucide-react";
import { flushSync } from "react-dom";
import { MAX_OPTIONS, MIN_OPTIONS } from "@/api/generated/limits";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { compare, edit, useDraft } from "./draft";

const focusOption = (number: number) =>
  document.querySelector<HTMLElement>(`input[aria-label="Option ${number}"]`)?.focus();

/** Offers the mode. Only the user knows what the options are. */
export function Offer() {
  const comparing = useDraft((draft) => draft.options !== undefined);
  if (comparing) return null;
  function accept() {
    flushSync(() => compare(true));
    focusOption(1);
  }
  return (
    <Notice role="status" icon={Columns3}>
      <p>Is this a choice between options? One trial would argue only one of them.</p>
      <Button className="mt-2" onClick={accept}>
        Name the options to compare
      </Button>
    </Notice>
  );
}

/** The button that was pressed may be gone afterwards, so the keyboard is given a field. */
function editOptions(options: string[], focus: number) {
  flushSync(() => edit({ options }));
  focusOption(Math.min(focus, options.length));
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
              onClick={() => editOptions(options.toSpliced(index, 1), index + 1)}
            />
          )}
        </div>
      ))}
      <div className="flex items-center justify-between gap-3">
        <p className="text-xs text-soft">Doing nothing is always ranked too.</p>
        {options.length < MAX_OPTIONS && (
          <Button look="quiet" icon={Plus} onClick={() => editOptions([...options, ""], MAX_OPTIONS)}>
            Add an option
          </Button>
        )}
      </div>
    </fieldset>
  );
}
