import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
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
  webSearch?: boolean;
  review?: Schemas["Disclosure"]["review"];
}

const BLANK: Draft = { question: "", context: "" };

/** Kept for the life of the tab, so that a refusal, a new sign-in or a reload loses nothing that was typed. */
export const useDraft = create(
  persist(() => BLANK, { name: "draft", storage: createJSONStorage(() => sessionStorage) }),
);
export const useDraftFiles = createUploads();

export const edit = (change: Partial<Draft>) => useDraft.setState(change);

export function discard() {
  useDraft.setState(BLANK, true);
  useDraftFiles.getState().replace([]);
}
