import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import { MAX_QUESTION_CHARS, MIN_QUESTION_CHARS } from "@/api/generated/limits";
import type { Format, Schemas } from "@/api/types";
import { createUploads } from "@/trial/uploads";

/** What is unset follows the server's default. */
export interface Draft {
  question: string;
  context: string;
  format?: Format;
  /** Set for a comparison. */
  options?: string[];
  precedents?: boolean;
  readAll?: boolean;
  fileNames?: string[];
  webSearch?: boolean;
  review?: Schemas["Disclosure"]["review"];
}

const BLANK: Draft = { question: "", context: "" };

/** Kept for the life of the tab, so that a refusal, a new sign-in or a reload loses nothing that was typed. */
export const useDraft = create(
  persist(() => BLANK, { name: "draft", storage: createJSONStorage(() => sessionStorage) }),
);
// A reload cannot keep the files. It keeps their names, so that the case is not filed without them by mistake.
export const useDraftFiles = createUploads(useDraft.getState().fileNames);
useDraftFiles.subscribe(({ files }) => useDraft.setState({ fileNames: files.map((file) => file.name) }));

/** In characters, as the server counts them. */
export const length = (text: string) => Array.from(text).length;

export const isQuestion = (text: string) => length(text) >= MIN_QUESTION_CHARS && length(text) <= MAX_QUESTION_CHARS;

export const edit = (change: Partial<Draft>) => useDraft.setState(change);

export function discard() {
  useDraft.setState(BLANK, true);
  useDraftFiles.getState().replace([]);
}
