import { create } from "zustand";
import { persist } from "zustand/middleware";
import { MAX_QUESTION_CHARS, MIN_QUESTION_CHARS } from "@/api/generated/limits";
import type { Format, Schemas } from "@/api/types";
import { createUploads, type Upload } from "@/trial/uploads";
import { tabStorage } from "@/ui/kept";

/** What is unset follows the server's default. */
export interface Draft {
  question: string;
  context: string;
  format?: Format;
  /** Set for a comparison. */
  options?: string[];
  /** What was typed as options before the comparison was switched off. */
  shelvedOptions?: string[];
  precedents?: boolean;
  readAll?: boolean;
  webSearch?: boolean;
  review?: Schemas["Disclosure"]["review"];
  /** The `contents` that an example or an earlier trial put in. They can be had again. */
  given?: string;
}

const BLANK: Draft = { question: "", context: "" };

/** Kept for the life of the tab, so that a refusal or a reload loses nothing that was typed. */
export const useDraft = create(persist(() => BLANK, { name: "draft", storage: tabStorage() }));
export const useDraftFiles = createUploads("draft");

/** In characters, as the server counts them. */
export const length = (text: string) => Array.from(text).length;

export const isQuestion = (text: string) => length(text) >= MIN_QUESTION_CHARS && length(text) <= MAX_QUESTION_CHARS;

export const edit = (change: Partial<Draft>) => useDraft.setState(change);

export function compare(on: boolean) {
  const { options, shelvedOptions = ["", ""] } = useDraft.getState();
  edit({ options: on ? shelvedOptions : undefined, shelvedOptions: options });
}

export function discard() {
  useDraft.setState(BLANK, true);
  useDraftFiles.getState().replace([]);
}

/** All that the user would lose with the form, as one text. It is empty for a blank form. */
function contents() {
  const { question, context, options = [] } = useDraft.getState();
  const files = useDraftFiles.getState().files.map(({ id, name }) => id ?? name);
  return [question, context, ...options, ...files].join("\n").trim();
}

/** Puts another case in the form, after asking if that would lose the user's own words or files. */
export async function replaceDraft(source: string, load: () => Promise<[Draft, Omit<Upload, "key">[]]>) {
  const mayLose = (now: string) =>
    !now || now === useDraft.getState().given || confirm(`Replace the text and files in the form with ${source}?`);
  const before = contents();
  if (!mayLose(before)) return false;
  const [draft, files] = await load();
  if (contents() !== before && !mayLose(contents())) return false;
  const uploads = useDraftFiles.getState();
  for (const { key, id } of uploads.files) if (!files.some((file) => file.id === id)) uploads.remove(key);
  uploads.replace(files);
  useDraft.setState(draft, true);
  edit({ given: contents() });
  return true;
}
